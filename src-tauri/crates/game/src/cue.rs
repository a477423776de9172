//! What has just happened, for sound, haptics and announcements. Never stored.

use serde::Serialize;
use sttt_rules::notation::{Format, ReadError};
use sttt_rules::{BoardState, Game, IllegalMove, Move, Player, Slot};
use ts_rs::TS;

/// One thing that has just happened.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Cue {
    /// A mark was made.
    Placed {
        player: Player,
        #[serde(rename = "move")]
        mv: Move,
    },
    /// That mark won a board.
    BoardWon { player: Player, board: Slot },
    /// That mark filled a board with no line.
    BoardDrawn { board: Slot },
    /// Somebody at this device won the match, finished a lesson or solved a puzzle.
    Won,
    /// The CPU won the match.
    Lost,
    /// The match was drawn.
    Drawn,
    /// Moves were taken back.
    Undone,
    /// A hint is ready.
    Hinted,
    /// An answer in a lesson, a puzzle or a retry was right.
    Right,
    /// It was not.
    Wrong,
    /// The game, written out as asked.
    Exported { format: Format, text: String },
    /// The action changed nothing.
    Refused { reason: Refusal },
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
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

/// Plays `mv`, and adds the cues for what it did.
pub(crate) fn play(game: &mut Game, mv: Move, cues: &mut Vec<Cue>) -> Result<(), IllegalMove> {
    let player = game.position().turn();
    game.play(mv)?;
    cues.push(Cue::Placed { player, mv });
    cues.extend(match game.position().board_state(mv.board) {
        BoardState::Open => None,
        BoardState::Won(player) => Some(Cue::BoardWon { player, board: mv.board }),
        BoardState::Drawn => Some(Cue::BoardDrawn { board: mv.board }),
    });
    Ok(())
}
