//! What a move changed, which is said before why.

use serde::Serialize;
use sttt_rules::Outcome;
use ts_rs::TS;

use super::{Grade, MoveReview};
use crate::outlook::{AHEAD, FAIR};

/// How a move changed its player's prospects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Stakes {
    /// "You had a forced win, and this let it go." It is proved.
    LostWin,
    /// "This let O force a win." It is proved.
    AllowedLoss,
    /// "This let O back in."
    LostLead,
    /// "This put you behind."
    FellBehind,
}

impl MoveReview {
    /// `None` unless it changed a proved result, or was a mistake that changed who is ahead.
    pub fn stakes(&self) -> Option<Stakes> {
        let Self { player, before, after, grade, .. } = *self;
        let [win, loss] = [player, player.opponent()].map(|side| Some(Outcome::Win(side)));
        let falls_under = |mark| before.chances(player) >= mark && after.chances(player) < mark;
        if before.proven == win && after.proven != win {
            Some(Stakes::LostWin)
        } else if before.proven != loss && after.proven == loss {
            Some(Stakes::AllowedLoss)
        } else if grade < Grade::Mistake {
            None
        } else if falls_under(FAIR) {
            Some(Stakes::FellBehind)
        } else {
            falls_under(AHEAD).then_some(Stakes::LostLead)
        }
    }
}
