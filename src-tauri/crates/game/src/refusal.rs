use serde::Serialize;
use sttt_rules::IllegalMove;
use sttt_rules::notation::ReadError;
use ts_rs::TS;

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks a rule.
    Illegal {
        why: IllegalMove,
    },
    /// The move was chosen on a board that has changed since.
    Outdated,
    NotYourTurn,
    Paused,
    NothingToUndo,
    /// Hints and undo are switched off.
    AssistsOff,
    /// The action makes no sense on this screen, or names something that is not there.
    NotAvailable,
    NameTooLong {
        limit: usize,
    },
    /// The imported text is not a game.
    Unreadable {
        error: ReadError,
    },
}

impl From<IllegalMove> for Refusal {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal { why }
    }
}
