//! The menu, and its card.

use serde::Serialize;
use sttt_coach::{Lesson, Theme};
use sttt_rules::Game;
use ts_rs::TS;

use super::lesson::number_of;
use super::links::LinkCount;
use super::players::{CpuView, UnfinishedMatch};
use super::puzzles::Day;
use super::tournament::TournamentView;
use crate::board::BoardView;
use crate::household::Household;
use crate::household::next_step::NextStep;
use crate::now::Now;
use crate::person::reviews::Moment;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MenuView {
    /// The current person's and the two-player ones, latest first. A new match replaces the first
    /// of its mode.
    unfinished: Vec<UnfinishedMatch>,
    /// What starting the `nextStep` would do.
    next: Card,
    week: Vec<Day>,
    links: LinkCount,
    tournament: Option<TournamentView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Card {
    Resume {
        #[serde(rename = "match")]
        current: UnfinishedMatch,
    },
    Tournament {
        tournament: TournamentView,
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
        cpu: CpuView,
    },
}

impl Card {
    fn of(step: NextStep, household: &Household) -> Self {
        match step {
            NextStep::Resume(it) => Self::Resume { current: UnfinishedMatch::of(it, household) },
            NextStep::Tournament(it) => {
                Self::Tournament { tournament: TournamentView::of(&it, household) }
            }
            NextStep::Rules(lesson) => {
                Self::Rules { lesson, number: number_of(lesson), total: Lesson::ALL.len() }
            }
            NextStep::Moment(Moment { exercise, .. }) => {
                let board = BoardView::of(&Game::new(*exercise.position()), None);
                Self::Moment { board: board.reached_by(exercise.last_move()) }
            }
            NextStep::Lesson(theme) => Self::Lesson { theme },
            NextStep::Theme(theme) => Self::Theme { theme },
            NextStep::Due(count) => Self::Due { count },
            NextStep::Puzzles => Self::Puzzles,
            NextStep::Opponent(cpu) => Self::Opponent { cpu: cpu.into() },
        }
    }
}

impl MenuView {
    pub(super) fn of(household: &Household, now: Now) -> Self {
        let unfinished = household.resumable().into_iter();
        Self {
            unfinished: unfinished.map(|it| UnfinishedMatch::of(it, household)).collect(),
            next: Card::of(household.next_step(now), household),
            week: Day::week(&household.me().progress, now.today),
            links: LinkCount::of(household),
            tournament: household.tournament().map(|it| TournamentView::of(&it, household)),
        }
    }
}
