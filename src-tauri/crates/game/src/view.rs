//! What the page draws: its only source of game state.

pub(crate) mod lineup;
pub(crate) mod person;
pub(crate) mod restore;
pub(crate) mod unfinished;
pub(crate) mod version;

use serde::Serialize;
use ts_rs::TS;

use self::person::PersonView;
use self::restore::RestoreView;
use self::unfinished::UnfinishedMatch;
use crate::cue::Cue;
use crate::device::settings::Appearance;
use crate::haptic::Haptic;
use crate::id::PlayerId;
use crate::model::live::RelayView;
use crate::notice::Notices;
use crate::screens::ScreenView;
use crate::settings::Settings;

/// The whole state to draw, and what has just happened. The page reads it as JSON.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Frame {
    pub(crate) view: View,
    /// What has happened since the frame before.
    pub(crate) cues: Vec<Cue>,
    /// How that should be felt, if at all.
    pub haptic: Option<Haptic>,
}

impl Frame {
    pub(crate) fn new(view: View, cues: Vec<Cue>) -> Self {
        let is_felt = view.capabilities.haptics && view.settings.device.haptics;
        Self { haptic: Haptic::of(&cues).filter(|_| is_felt), view, cues }
    }

    /// For a window that has to know its colour before the page does.
    pub fn appearance(&self) -> Appearance {
        self.view.settings.device.appearance
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    pub(crate) settings: Settings,
    pub(crate) capabilities: Capabilities,
    pub(crate) notices: Notices,
    pub(crate) people: Vec<PersonView>,
    /// Whose matches, statistics and progress are shown.
    pub(crate) current: PlayerId,
    pub(crate) people_limit: usize,
    /// A larger backup is refused, so the page need not read it.
    pub(crate) backup_limit_mib: u32,
    /// Unfinished practice that is not on the screen, latest first. Playing on replaces the first.
    pub(crate) practice: Vec<UnfinishedMatch>,
    /// The backup that waits to be confirmed.
    pub(crate) restore: Option<RestoreView>,
    /// While a restore, a reset or a removal is being written: how much of it is, in per cent.
    /// Until it is done, actions are refused.
    pub(crate) saving: Option<u8>,
    /// The calls to make for live matches.
    pub(crate) relay: RelayView,
    pub(crate) screen: ScreenView,
}

/// What this device can do, so that no setting is offered that would do nothing.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct Capabilities {
    /// Whether it can vibrate.
    pub haptics: bool,
}
