//! The current person's numbers.

use serde::Serialize;
use sttt_engine::Level;
use ts_rs::TS;

use super::opponents::LevelView;
use super::players::SeatView;
use crate::household::Household;
use crate::matches::cpu::Rival;
use crate::now::Now;
use crate::person::Person;
use crate::person::rank::Rank;
use crate::person::reviews::CommonestFault;
use crate::person::statistics::{RecentResult, Tally, TwoPlayerTally};
use crate::scores::Score;
use crate::view::person::RatingView;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StatisticsView {
    empty: bool,
    rank: Rank,
    overall: Tally,
    /// Every level, after Match me and Any strength if they have been played.
    rivals: Vec<(Rival, Tally)>,
    two_player: TwoPlayerTally,
    /// Against the CPU, oldest first.
    recent: Vec<RecentResult>,
    /// Each running score of the current person's, latest first, with their own wins first.
    scores: Vec<(SeatView, Score)>,
    rating: Option<RatingView>,
    /// In the order of play, which their dates need not follow. None if the rating is hidden.
    ratings: Vec<PastRating>,
    /// How far it has moved in 30 days, once it has settled.
    month_change: Option<i32>,
    scale: Vec<LevelView>,
    fault: Option<CommonestFault>,
    /// How many matches their History has, which a reset leaves there.
    history: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PastRating {
    /// In seconds since 1970.
    #[ts(type = "number")]
    at: i64,
    value: u16,
}

impl StatisticsView {
    pub(super) fn of(household: &Household, now: Now) -> Self {
        let (me @ Person { statistics, .. }, totals) = (household.me(), household.totals());
        let points = me.shown_ratings().into_iter().flat_map(|it| it.shown_points());
        let played = [Rival::MatchMe, Rival::AnyStrength]
            .into_iter()
            .filter(|it| statistics.rivals.contains_key(it));
        let rivals = played.chain(Level::ALL.map(Rival::Level));
        Self {
            empty: statistics.is_empty(),
            rank: statistics.rank(),
            overall: statistics.overall,
            rivals: rivals.map(|rival| (rival, statistics.against(rival))).collect(),
            two_player: statistics.two_player,
            recent: statistics.recent.clone().into(),
            scores: totals
                .scores
                .of(me.id)
                .map(|it| (SeatView::of_player(it.players[1], totals), it.score))
                .collect(),
            rating: RatingView::of_matches(me),
            ratings: points.map(|point| PastRating { at: point.at, value: point.value }).collect(),
            month_change: me.shown_ratings().and_then(|it| it.month_change(now.timestamp)),
            scale: LevelView::all(me),
            fault: me.commonest_fault(),
            history: me.history.total(),
        }
    }
}
