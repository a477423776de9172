//! Home, which frames call the menu, and its card.

use serde::Serialize;
use sttt_coach::{Lesson, Theme};
use sttt_rules::{ByPlayer, Game, Player};
use ts_rs::TS;

use super::learning::{Learning, number_of};
use super::links::LinkCount;
use super::players::{CpuView, SeatView, Setup};
use super::puzzle_sets::Day;
use super::{Context, Go, Screen};
use crate::action::PuzzleChoice;
use crate::board::{BoardView, Grid};
use crate::household::Household;
use crate::household::next_step::{Moment, NextStep};
use crate::household::pairs::PairScore;
use crate::household::person::Person;
use crate::household::rank::Rank;
use crate::matches::Match;
use crate::now::Now;
use crate::refusal::Refusal;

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
    /// What `takeStep` would do.
    next: Card,
    week: Vec<Day>,
    links: LinkCount,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Card {
    Resume {
        #[serde(rename = "match")]
        current: UnfinishedMatch,
    },
    /// With its place in the rules course, from 1.
    Rules {
        lesson: Lesson,
        number: usize,
        total: usize,
    },
    /// Where the last match turned.
    Moment {
        board: BoardView,
    },
    /// The strategy lesson for the commonest fault.
    Lesson {
        theme: Theme,
    },
    /// Puzzles on that fault.
    Theme {
        theme: Theme,
    },
    Due {
        count: usize,
    },
    /// Puzzles at their strength.
    Puzzles,
    Opponent {
        #[serde(flatten)]
        cpu: CpuView,
    },
}

impl Card {
    fn of(step: NextStep, household: &Household) -> Self {
        match step {
            NextStep::Resume(it) => Self::Resume { current: UnfinishedMatch::of(it, household) },
            NextStep::Rules(lesson) => {
                Self::Rules { lesson, number: number_of(lesson), total: Lesson::ALL.len() }
            }
            NextStep::Moment(Moment { exercise, .. }) => {
                let board = BoardView::playable_if(false, &Game::new(*exercise.position()));
                Self::Moment { board: board.reached_by(exercise.last_move()) }
            }
            NextStep::Lesson(theme) => Self::Lesson { theme },
            NextStep::Theme(theme) => Self::Theme { theme },
            NextStep::Due(count) => Self::Due { count },
            NextStep::Puzzles => Self::Puzzles,
            NextStep::Opponent(cpu) => Self::Opponent { cpu: CpuView::of(cpu) },
        }
    }
}

pub(super) fn take_step(cx: &mut Context) -> Result<Go, Refusal> {
    let puzzle = match cx.household.next_step(cx.now) {
        NextStep::Resume(kept) => {
            return Ok(Go::Afresh(cx.household.with_guests_named(kept).into()));
        }
        NextStep::Rules(lesson) => return Ok(Go::Deeper(Screen::Lesson(Learning::new(lesson)))),
        NextStep::Opponent(cpu) => {
            let terms = cx.against_cpu(Some(cpu));
            return Ok(Go::Afresh(cx.begin_against_cpu(Some(&terms)).into()));
        }
        NextStep::Moment(_) => PuzzleChoice::Moment,
        NextStep::Lesson(theme) => PuzzleChoice::Lesson { theme },
        NextStep::Theme(theme) => PuzzleChoice::Theme { theme },
        NextStep::Due(_) => PuzzleChoice::Due,
        NextStep::Puzzles => PuzzleChoice::Rated,
    };
    cx.solve(puzzle)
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
    pub(super) fn of(household: &Household, now: Now) -> Self {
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
            next: Card::of(household.next_step(now), household),
            week: Day::week(progress, now.today),
            links: LinkCount::of(household.me()),
        }
    }
}
