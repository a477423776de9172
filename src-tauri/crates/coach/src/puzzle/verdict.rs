//! Judges a move in a puzzle, by proof.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Position};

use crate::{Solver, Unfinished};

/// A refutation that wins this quickly is shown in preference to one that merely holds.
const PUNISHMENT_MOVES: u8 = 4;

/// The answer to a move in a puzzle or an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    /// "Solved!"
    Solved,
    /// "Right. Keep going."
    Correct {
        /// The defence that holds out longest.
        reply: Move,
    },
    /// "That wins too, but there is a quicker way."
    Slower,
    /// "Not that one: O answers {refutation}."
    Wrong {
        /// The reply that shows why; `None` if the move ended the game.
        refutation: Option<Move>,
    },
}

/// Judges `mv` where the side to move should win within `moves_left` moves, this one included.
/// `None` if the move is illegal or `stop` was set.
///
/// Every verdict is proved. That is quick for any move at any step of a shipped puzzle; elsewhere
/// it can take as long as solving the game.
pub fn judge(position: &Position, moves_left: u8, mv: Move, stop: &AtomicBool) -> Option<Verdict> {
    Solver::new(stop).judge(&position.play(mv).ok()?, moves_left.saturating_sub(1)).ok()
}

impl Solver<'_> {
    /// Judges the move that led to `position`, whose maker may take `moves_left` more to win.
    pub fn judge(&mut self, position: &Position, moves_left: u8) -> Result<Verdict, Unfinished> {
        if position.outcome().is_some() {
            let won = position.winning_line().is_some();
            return Ok(if won { Verdict::Solved } else { Verdict::Wrong { refutation: None } });
        }
        // The last reply to escape a shorter limit is the one that holds out longest.
        let mut reply = None;
        for moves in 0..=moves_left {
            match (self.escape(position, moves)?, reply) {
                (None, Some(reply)) => return Ok(Verdict::Correct { reply }),
                (escape, _) => reply = escape,
            }
        }
        if let Some(moves) = self.quickest_win(position, PUNISHMENT_MOVES)? {
            return Ok(Verdict::Wrong { refutation: self.winning_move(position, moves)? });
        }
        // A win that is only a little slower is far cheaper to prove with a limit.
        if self.loses(position, moves_left.saturating_add(2))? {
            return Ok(Verdict::Slower);
        }
        let refutation = self.escape(position, Self::EVER)?;
        Ok(if refutation.is_some() { Verdict::Wrong { refutation } } else { Verdict::Slower })
    }
}
