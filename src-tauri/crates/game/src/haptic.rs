//! The vibration that cues call for, on a device that has one.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cue::Cue;

/// The vibrations that phones offer. Later ones are weightier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Haptic {
    /// A light tap, for a mark.
    Light,
    /// A heavy tap, for a board won.
    Heavy,
    /// For a refusal, a wrong answer, the safety net or a clock that is low.
    Warning,
    /// A medium tap, for a drawn match.
    Medium,
    /// For a win.
    Success,
    /// For a loss.
    Error,
}

impl Haptic {
    /// One move can place a mark, win a board and end the match. Only the weightiest is felt.
    pub(crate) fn of(cues: &[Cue]) -> Option<Self> {
        let feel = |cue: &Cue| match cue {
            Cue::Placed { .. } => Some(Self::Light),
            Cue::BoardWon { .. } => Some(Self::Heavy),
            Cue::Refused { .. } | Cue::Wrong | Cue::Warned | Cue::LowOnTime { .. } => {
                Some(Self::Warning)
            }
            Cue::Drawn => Some(Self::Medium),
            Cue::Won => Some(Self::Success),
            Cue::Lost => Some(Self::Error),
            _ => None,
        };
        cues.iter().filter_map(feel).max()
    }
}
