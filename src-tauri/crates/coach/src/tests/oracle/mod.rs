//! The meaning of each fact, worked out the slow and obvious way. `sttt-lab coach` measures hints
//! with it too.

mod board;
mod faults;
mod hints;
mod line;
mod reasons;

use sttt_rules::{Outcome, Position};

use self::board::*;
pub(super) use self::faults::fault_is_true;
pub(super) use self::hints::{idea_is_true, price_is_true, remark_is_true, worth_is_true};
use self::line::Line;
pub(super) use self::reasons::{is_as_true_of, is_vague, reason_is_true, trick_is_true};
use super::{Deed, Fault, Finish, Idea, Landing, Price, Reason, Remark, Trick, Worth};

/// More moves than any game lasts.
pub(super) const EVER: u8 = 81;

pub(super) fn wins_within(position: &Position, moves: u8) -> bool {
    moves > 0 && position.successors().any(|(_, next)| loses_within(&next, moves - 1))
}

pub(super) fn loses_within(position: &Position, moves: u8) -> bool {
    match position.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => position.successors().all(|(_, next)| wins_within(&next, moves)),
    }
}

/// The result of best play.
pub(super) fn result(position: &Position) -> Outcome {
    if wins_within(position, EVER) {
        Outcome::Win(position.turn())
    } else if loses_within(position, EVER) {
        Outcome::Win(position.turn().opponent())
    } else {
        Outcome::Draw
    }
}
