//! What each device keeps for itself. A restore offers the backup's, and never merges the two.

pub(crate) mod activity;
pub(crate) mod lineup;
pub(crate) mod settings;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::activity::RecentActivity;
use self::lineup::Lineup;
use self::settings::DeviceSettings;
use crate::id::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Device {
    pub(crate) settings: DeviceSettings,
    pub(crate) lineup: Lineup,
    /// The person who is playing.
    pub(crate) current: PlayerId,
    pub(crate) activity: BTreeMap<PlayerId, RecentActivity>,
}

impl Device {
    pub(crate) fn is_possible(&self) -> bool {
        self.lineup.clocks.is_none_or(|control| control.is_possible())
    }
}
