//! What the UI draws: its only source of game state.

use serde::Serialize;
use ts_rs::TS;

use crate::cue::Cue;
use crate::notice::Notices;
use crate::profile::settings::Settings;
use crate::screens::ScreenView;

/// The whole state to draw, and what has just happened. The UI reads it as JSON.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Frame {
    /// The state.
    pub view: View,
    /// What has happened since the frame before.
    pub cues: Vec<Cue>,
}

/// Everything on the screen.
#[derive(Clone, Debug, Serialize, TS)]
pub struct View {
    /// The player's choices.
    pub settings: Settings,
    pub(crate) device: Device,
    pub(crate) notices: Notices,
    pub(crate) screen: ScreenView,
}

/// What this device can do, so that no setting is offered that would do nothing.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct Device {
    /// Whether it can vibrate.
    pub haptics: bool,
}
