//! The views of the screens that only show what is saved.

use serde::Serialize;
use sttt_coach::Lesson;
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Player};
use ts_rs::TS;

use super::opponents::{LevelView, RatingView};
use super::players::{SeatView, Setup};
use crate::board::Grid;
use crate::household::Household;
use crate::household::pairs::PairScore;
use crate::household::person::Person;
use crate::household::progress::Progress;
use crate::household::rank::Rank;
use crate::household::statistics::{RecentResult, Tally, TwoPlayerTally};
use crate::matches::Match;
use crate::now::Now;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MenuView {
    /// The current person's and the two-player one, latest first.
    unfinished: Vec<UnfinishedMatch>,
    rank: Rank,
    /// The running score of the two players named in the settings.
    pair: PairScore,
    /// The mark that the first of them will have in their next match.
    first_side: Player,
    /// Whether the statistics are empty, and no lesson has been finished.
    newcomer: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct UnfinishedMatch {
    setup: Setup,
    seats: ByPlayer<SeatView>,
    moves: usize,
    grid: Grid,
    /// Whether replacing it would be a loss for the rating.
    rated_loss: bool,
}

impl UnfinishedMatch {
    pub(crate) fn of(current: &Match, household: &Household) -> Self {
        Self {
            setup: Setup::of(current, household),
            seats: SeatView::both(current, household),
            moves: current.game.moves().len(),
            grid: Grid::of(current.game.position()),
            rated_loss: current.is_rated_if_dropped(),
        }
    }
}

impl MenuView {
    pub(super) fn of(household: &Household) -> Self {
        let (Person { statistics, progress, .. }, next) = (household.me(), household.next_seats());
        Self {
            unfinished: household
                .resumable()
                .map(|it| UnfinishedMatch::of(it, household))
                .collect(),
            rank: statistics.rank(),
            pair: household.pairs.score(&next.pair),
            first_side: next.side,
            newcomer: statistics.is_empty() && progress.lessons.is_empty(),
        }
    }
}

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
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LearnView {
    /// Each lesson, and whether it is done.
    lessons: Vec<(Lesson, bool)>,
}

impl LearnView {
    pub(super) fn of(progress: &Progress) -> Self {
        Self {
            lessons: Lesson::ALL.iter().map(|it| (*it, progress.lessons.contains(it))).collect(),
        }
    }
}
