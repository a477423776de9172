//! The views of the screens that only show what is saved.

use serde::Serialize;
use sttt_coach::{Lesson, Theme};
use sttt_engine::Level;
use ts_rs::TS;

use super::opponents::{LevelView, RatingView};
use super::players::SeatView;
use crate::household::Household;
use crate::household::pairs::PairScore;
use crate::household::person::Person;
use crate::household::progress::Progress;
use crate::household::rank::Rank;
use crate::household::reviews::CommonestFault;
use crate::household::statistics::{RecentResult, Tally, TwoPlayerTally};
use crate::now::Now;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StatisticsView {
    empty: bool,
    rank: Rank,
    overall: Tally,
    levels: Vec<(Level, Tally)>,
    two_player: TwoPlayerTally,
    /// Against the CPU, oldest first.
    recent: Vec<RecentResult>,
    /// Each running score of the current person's, with their own wins first.
    rivals: Vec<(SeatView, PairScore)>,
    rating: Option<RatingView>,
    /// Oldest first; none if the rating is hidden.
    ratings: Vec<PastRating>,
    /// How far it has moved in 30 days, once it has settled.
    month_change: Option<i32>,
    scale: Vec<LevelView>,
    fault: Option<CommonestFault>,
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
        let me @ Person { statistics, .. } = household.me();
        let (pairs, standing) = (household.pairs.of(me.id), me.shown_standing());
        let trail = standing.iter().flat_map(|standing| &standing.trail);
        Self {
            empty: statistics.is_empty(),
            rank: statistics.rank(),
            overall: statistics.overall,
            levels: Level::ALL.map(|level| (level, statistics.against(level))).into(),
            two_player: statistics.two_player,
            recent: statistics.recent.clone().into(),
            rivals: pairs.map(|it| (SeatView::of(&it.seats[1], household), it.score)).collect(),
            rating: RatingView::of(me),
            ratings: trail.map(|point| PastRating { at: point.at, value: point.value }).collect(),
            month_change: standing.and_then(|standing| standing.month_change(now.timestamp)),
            scale: LevelView::all(me),
            fault: me.commonest_fault(),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LearnView {
    /// Each lesson, and whether it is done.
    lessons: Vec<(Lesson, bool)>,
    /// Likewise for the strategy course.
    strategy: Vec<(Theme, bool)>,
}

impl LearnView {
    pub(super) fn of(progress: &Progress) -> Self {
        Self {
            lessons: Lesson::ALL.iter().map(|it| (*it, progress.lessons.contains(it))).collect(),
            strategy: Theme::ALL.iter().map(|it| (*it, progress.strategy.contains(it))).collect(),
        }
    }
}
