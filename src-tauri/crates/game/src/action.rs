//! Everything that the page may ask for.

use serde::Deserialize;
use sttt_live::Report;
use sttt_rules::Move;
use ts_rs::TS;

use crate::household::people::PeopleAction;
use crate::notice::Notice;
use crate::screens::start::{Purpose, Start};
use crate::screens::{Page, ScreenAction};
use crate::settings::Setting;

/// A request from the player. One that does not apply is refused, and changes nothing.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant explains its fields")]
#[allow(private_interfaces, reason = "a shell reads actions from JSON, and looks into none")]
pub enum Action {
    /// Go to a page.
    Open { page: Page },
    /// Go to the screen before this one.
    Back,
    /// Begin or take up a match, a lesson or a puzzle.
    Start { what: Start },
    /// Read a game or position in any notation. A link to play opens its match, whatever the purpose.
    Import { text: String, purpose: Purpose },

    /// Put a mark on whichever board is showing. `fingerprint` is that board's, as it was drawn.
    Play {
        #[serde(rename = "move")]
        mv: Move,
        fingerprint: u32,
    },
    /// Something that only one screen does. It is refused on any other.
    On { screen: ScreenAction },

    /// Change a setting.
    Change { setting: Setting },
    /// Change who there is, or reset their numbers.
    People { action: PeopleAction },
    /// Write out everything on the device.
    BackUp,
    /// Go on with the backup that a shell has handed over.
    Restore { action: RestoreAction },

    /// Put a notice away.
    Dismiss { notice: Notice },
    /// The page has opened a dialog, or closed the last one. The CPU and the clocks wait behind one.
    Dialog { open: bool },
    /// What became of a call to the relay. It is no sign of the player.
    Relay { report: Report },
    /// The app went to the background.
    Suspend,
    /// The app came back. Any other action says so too, since iOS may never send this.
    Wake,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum RestoreAction {
    /// Answer one of its questions.
    Answer {
        key: String,
        yes: bool,
    },
    /// Do what its plan says.
    Confirm,
    Cancel,
}
