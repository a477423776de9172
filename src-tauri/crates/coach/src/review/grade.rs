use serde::{Deserialize, Serialize};
use sttt_engine::Score;
use ts_rs::TS;

/// How good a move was, by the expected points that it lost. Later grades are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// No move was found to be better.
    Best,
    /// It lost less than 0.05.
    Good,
    /// It lost less than 0.1.
    Inaccuracy,
    /// It lost less than 0.2. A move that lets a proven win go is at least this.
    Mistake,
    /// It lost 0.2 or more.
    Blunder,
}

impl Grade {
    /// The grade of a move that lost `loss` beside one that was worth `best`.
    pub(crate) fn of_choice(best: Score, loss: f32) -> Self {
        match best {
            // However good the chances that are left, a certain win has gone.
            Score::Win { .. } if loss > 0.0 => Self::of_loss(loss).max(Self::Mistake),
            _ => Self::of_loss(loss),
        }
    }

    /// The grade of a move that was not the best, by its loss alone.
    pub(crate) fn of_loss(loss: f32) -> Self {
        match loss {
            ..0.05 => Self::Good,
            ..0.1 => Self::Inaccuracy,
            ..0.2 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}
