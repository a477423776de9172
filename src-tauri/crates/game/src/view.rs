//! What the UI draws: its only source of game state.

use serde::Serialize;
use ts_rs::TS;

use crate::cue::Cue;
use crate::feel::Feel;
use crate::household::settings::Settings;
use crate::id::PersonId;
use crate::notice::Notices;
use crate::screens::{PersonView, ScreenView, UnfinishedMatch};

/// The whole state to draw, and what has just happened. The UI reads it as JSON.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Frame {
    /// The state.
    pub view: View,
    /// What has happened since the frame before.
    pub cues: Vec<Cue>,
    /// How that should be felt, if at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub feel: Option<Feel>,
}

impl Frame {
    pub(crate) fn new(view: View, cues: Vec<Cue>) -> Self {
        let feel = Feel::of(&cues).filter(|_| view.device.haptics && view.settings.haptics);
        Self { view, cues, feel }
    }
}

/// Everything on the screen.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The player's choices.
    pub settings: Settings,
    pub(crate) device: Device,
    pub(crate) notices: Notices,
    pub(crate) people: Vec<PersonView>,
    /// Whose matches, statistics and progress are shown.
    pub(crate) current: PersonId,
    pub(crate) people_limit: usize,
    /// A larger backup is refused, so the page need not read it.
    pub(crate) backup_limit_mib: u32,
    /// Unfinished practice that is not on the screen, and that playing on would replace.
    pub(crate) practice: Option<UnfinishedMatch>,
    /// Whether the analysis board has the current person's own work, which another game would replace.
    pub(crate) analysis_at_stake: bool,
    pub(crate) screen: ScreenView,
}

/// What this device can do, so that no setting is offered that would do nothing.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct Device {
    /// Whether it can vibrate.
    pub haptics: bool,
}
