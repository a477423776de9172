//! A match that can be taken up again.

use serde::Serialize;
use ts_rs::TS;

use crate::board::Grid;
use crate::household::Household;
use crate::id::MatchId;
use crate::matches::Match;
use crate::screens::players::Players;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct UnfinishedMatch {
    id: MatchId,
    players: Players,
    moves: usize,
    grid: Grid,
    /// Whether replacing it would be a loss for the rating.
    rated_loss: bool,
    /// A tournament's is not, and nor is one of the journey.
    is_replaceable: bool,
}

impl UnfinishedMatch {
    pub(crate) fn of(open: &Match, household: &Household) -> Self {
        Self {
            id: open.id,
            players: Players::of(open, household.totals()),
            moves: open.moves_made(),
            grid: Grid::of(open.game.position()),
            rated_loss: open.is_committed,
            is_replaceable: open.is_replaceable(),
        }
    }
}
