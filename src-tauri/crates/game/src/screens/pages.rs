//! The views of the screens that only show what is saved.

use serde::Serialize;
use sttt_coach::Lesson;
use sttt_engine::Level;
use sttt_rules::Outcome;
use ts_rs::TS;

use crate::board::Grid;
use crate::history::{self, Finished, History};
use crate::matches::{Help, Match, MatchId, Setup};
use crate::profile::Profile;
use crate::profile::pairs::PairScore;
use crate::profile::progress::Progress;
use crate::profile::rank::Rank;
use crate::profile::statistics::{RecentResult, Tally, TwoPlayerTally};

const MATCHES_PER_PAGE: usize = 24;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct MenuView {
    /// Latest first.
    unfinished: Vec<UnfinishedMatch>,
    rank: Rank,
    /// The running score of the two players named in the settings.
    pair: PairScore,
    /// Whether the statistics are empty, and no lesson has been finished.
    newcomer: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct UnfinishedMatch {
    setup: Setup,
    moves: usize,
    grid: Grid,
}

impl UnfinishedMatch {
    pub(crate) fn of(Match { setup, game, .. }: &Match) -> Self {
        Self { setup: setup.clone(), moves: game.moves().len(), grid: Grid::of(game.position()) }
    }
}

impl MenuView {
    pub(super) fn of(profile: &Profile) -> Self {
        Self {
            unfinished: profile.unfinished().iter().map(UnfinishedMatch::of).collect(),
            rank: profile.statistics.rank(),
            pair: profile.pairs.score(&profile.settings.names),
            newcomer: profile.statistics.is_empty() && profile.progress.lessons.is_empty(),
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
}

impl StatisticsView {
    pub(super) fn of(Profile { statistics, .. }: &Profile) -> Self {
        Self {
            empty: statistics.is_empty(),
            rank: statistics.rank(),
            overall: statistics.overall,
            levels: Level::ALL.map(|level| (level, statistics.against(level))).into(),
            two_player: statistics.two_player,
            recent: statistics.recent.clone().into(),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct HistoryView {
    /// Latest first; `None` while the file is being read.
    matches: Option<Vec<PastMatch>>,
    page: usize,
    pages: usize,
    total: usize,
    limit: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PastMatch {
    id: MatchId,
    /// When it ended, in seconds since 1970.
    #[ts(type = "number")]
    at: i64,
    setup: Setup,
    outcome: Outcome,
    help: Help,
    moves: usize,
    grid: Grid,
}

fn history_total(history: Option<History>) -> usize {
    history.map_or(0, |all| all.latest_first().count())
}

pub(crate) fn history_pages(history: Option<History>) -> usize {
    history_total(history).div_ceil(MATCHES_PER_PAGE)
}

impl HistoryView {
    pub(super) fn of(history: Option<History>, page: usize) -> Self {
        let matches = history.map(|all| {
            let shown = all.latest_first().skip(page * MATCHES_PER_PAGE).take(MATCHES_PER_PAGE);
            shown.filter_map(PastMatch::of).collect()
        });
        let (pages, total) = (history_pages(history), history_total(history));
        Self { matches, page, pages, total, limit: history::LIMIT }
    }
}

impl PastMatch {
    fn of(finished: &Finished) -> Option<Self> {
        let past = finished.replay()?;
        Some(Self {
            id: past.id,
            at: finished.ended_at,
            outcome: past.game.position().outcome()?,
            help: past.help,
            moves: past.game.moves().len(),
            grid: Grid::of(past.game.position()),
            setup: past.setup,
        })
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
