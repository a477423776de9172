//! What has just happened, for sound, haptics and announcements. Never stored.

use serde::Serialize;
use sttt_rules::notation::Format;
use sttt_rules::{BoardState, Game, IllegalMove, Move, Outcome, Player, Slot};
use ts_rs::TS;

use crate::matches::seats::Seats;
use crate::records::plan::RestorePlan;
use crate::refusal::Refusal;

/// One thing that has just happened.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Cue {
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
    /// Somebody at this device won the match, finished the last lesson or solved a puzzle.
    Won,
    /// The CPU, or a friend by link, won the match.
    Lost,
    /// The match was drawn.
    Drawn,
    /// A Quick match has begun, and its deal is to be laid out.
    Dealt,
    /// Moves were taken back.
    Undone,
    /// A hint is ready.
    Hinted,
    /// The safety net has held a move back.
    Warned,
    /// An answer in a lesson, a puzzle or a retry was right.
    Right,
    /// It was not.
    Wrong,
    /// The game, written out as asked.
    Exported { format: Format, text: String },
    /// The action changed nothing.
    Refused { reason: Refusal },
    /// That side's clock has just got low.
    LowOnTime { player: Player },
    /// A change to a seat, of the line-up or of a match, was taken.
    SeatChanged,
    /// A change to the people was made, and saved.
    PeopleChanged,
    /// Everything on the device, to be kept as a file, but for so many finished matches that are
    /// `missing` from it, since their files are damaged or cannot be read.
    BackedUp { text: String, missing: usize },
    /// What restoring a backup did.
    Restored { plan: RestorePlan },
    /// A pasted game is on the analysis board.
    Imported,
    /// A link's match is over and not among the person's, so it is shown as a review.
    LinkIsOver,
}

impl Cue {
    pub(crate) fn of_ending(outcome: Outcome, seats: &Seats) -> Self {
        match outcome {
            Outcome::Draw => Self::Drawn,
            Outcome::Win(winner) if seats[winner].is_local() => Self::Won,
            Outcome::Win(_) => Self::Lost,
        }
    }
}

/// Plays `mv`, and adds the cues for what it did.
pub(crate) fn play(game: &mut Game, mv: Move, cues: &mut Vec<Cue>) -> Result<(), IllegalMove> {
    game.play(mv)?;
    tell_last_move(game, cues);
    Ok(())
}

/// Adds the cues for what the last move of `game` did.
pub(crate) fn tell_last_move(game: &Game, cues: &mut Vec<Cue>) {
    let Some(&mv) = game.moves().last() else { return };
    let player = game.position().turn().opponent();
    cues.push(Cue::Placed { player, mv });
    cues.extend(match game.position().board_state(mv.board) {
        BoardState::Open => None,
        BoardState::Won(player) => Some(Cue::BoardWon { player, board: mv.board }),
        BoardState::Drawn => Some(Cue::BoardDrawn { board: mv.board }),
    });
}
