//! The answer to a move that is tried in a puzzle or an exercise.

use serde::{Deserialize, Serialize};
use sttt_rules::Move;

/// How a move was judged. A `line` begins with the move, so `line[1]` is the reply, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    Slower {
        /// The move, and a reply that delays the win.
        line: Vec<Move>,
    },
    /// "Better, and there is more." In an exercise, the move is worth at least 0.05 points more
    /// than the mistake.
    Better,
    /// "Not that one."
    Wrong {
        /// The move and what follows, as far as it takes to show why it fails: six moves at most.
        line: Vec<Move>,
    },
}
