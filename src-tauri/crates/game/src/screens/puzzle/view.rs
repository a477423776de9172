//! A puzzle as the page draws it.

use serde::Serialize;
use sttt_coach::{Goal, Highlight, Puzzle, Theme, Trick};
use sttt_rules::{Move, Player};
use ts_rs::TS;

use super::{Pool, PuzzleScreen, PuzzleStatus, Source};
use crate::board::BoardView;
use crate::household::Household;
use crate::line::LineView;
use crate::person::progress::Problem;
use crate::rating::RatingChange;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    source: PuzzleSource,
    goal: PuzzleGoal,
    side: Player,
    board: BoardView,
    status: PuzzleStatus,
    /// For one of today's three: its place among them, from 0.
    daily: Option<usize>,
    round: Option<RoundView>,
    /// That of its lesson or round.
    theme: Option<Theme>,
    /// Once it is solved, the idea that it turned on.
    trick: Option<Trick>,
    /// A wrong move's refutation, an example's solution, or how a one-move solution goes on.
    line: Option<LineView>,
    /// How this puzzle moved the puzzle rating, unless ratings are hidden.
    rating: Option<RatingChange>,
    has_next: bool,
    can_skip: bool,
    /// Whether `review` would open the match that this is a moment of.
    can_review: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum PuzzleSource {
    Length,
    Daily,
    Retry,
    Again,
    Rated,
    Theme,
    Lesson,
    Moment,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum PuzzleGoal {
    Win { moves: u8, left: u8 },
    Improve { on: Move },
    Draw,
    Best,
}

#[derive(Clone, Debug, Serialize, TS)]
struct RoundView {
    /// The place of the one that is showing, from 1.
    number: usize,
    total: usize,
    /// Whether each was solved with no hint and no wrong move, as far as is known.
    results: Vec<bool>,
}

impl PuzzleScreen {
    pub(in crate::screens) fn view(&self, household: &Household, today: i32) -> PuzzleView {
        let person = household.me();
        let (goal, last_move, answer) = match self.problem {
            Problem::Shipped(puzzle) => (
                self.goal_of(puzzle),
                Some(puzzle.last_move),
                puzzle.solution.get(self.sound_moves).copied(),
            ),
            Problem::Own(it) => {
                (PuzzleGoal::Improve { on: it.played() }, it.last_move(), Some(it.best()))
            }
        };
        let has_next = self.next(person, today).is_some();
        let (trick, highlight) = match (self.problem, self.status) {
            (Problem::Shipped(puzzle), PuzzleStatus::Solved | PuzzleStatus::Example) => {
                Some(puzzle.trick()).unzip()
            }
            (_, PuzzleStatus::Wrong { fault }) => (
                None,
                Some(Highlight { cells: Vec::new(), boards: fault.boards().iter().collect() }),
            ),
            _ => (None, None),
        };
        PuzzleView {
            source: self.source_view(),
            goal,
            side: self.game.start().turn(),
            board: BoardView::of(&self.game, self.is_open().then(|| household.tap()))
                .reached_by(last_move)
                .lighting(highlight.as_ref())
                .suggesting(answer.filter(|_| self.status == PuzzleStatus::Hinted)),
            status: self.status,
            daily: if let Source::Daily(_, place) = self.source { Some(place) } else { None },
            round: self.round_view(),
            theme: self.theme(),
            trick,
            line: self.line(),
            rating: self.rating.filter(|_| person.preferences.show_rating),
            has_next,
            can_skip: has_next || self.is_last_of_a_round(),
            can_review: self.moment().is_some(),
        }
    }

    fn goal_of(&self, &Puzzle { goal, win_in, .. }: &Puzzle) -> PuzzleGoal {
        match goal {
            Goal::Win => {
                PuzzleGoal::Win { moves: win_in, left: win_in - (self.sound_moves / 2) as u8 }
            }
            Goal::Draw => PuzzleGoal::Draw,
            Goal::Best => PuzzleGoal::Best,
        }
    }

    fn source_view(&self) -> PuzzleSource {
        match &self.source {
            Source::Daily(..) => PuzzleSource::Daily,
            Source::Retry => PuzzleSource::Retry,
            Source::Round(round) => match round.pool {
                Pool::Again => PuzzleSource::Again,
                Pool::Length(_) => PuzzleSource::Length,
                Pool::Rated => PuzzleSource::Rated,
                Pool::Theme(_) => PuzzleSource::Theme,
                Pool::Lesson(_) => PuzzleSource::Lesson,
                Pool::Moment(..) => PuzzleSource::Moment,
            },
        }
    }

    fn round_view(&self) -> Option<RoundView> {
        let Source::Round(round) = &self.source else { return None };
        let behind = round.behind.iter().map(|&(_, is_solved)| is_solved);
        Some(RoundView {
            number: round.behind.len() + 1,
            total: round.length,
            results: behind.chain(self.first_attempt).collect(),
        })
    }

    fn theme(&self) -> Option<Theme> {
        match self.pool()? {
            Pool::Theme(theme) | Pool::Lesson(theme) => Some(theme),
            _ => None,
        }
    }

    fn line(&self) -> Option<LineView> {
        let moves = match (self.problem, self.status) {
            (Problem::Shipped(puzzle), PuzzleStatus::Example) => &puzzle.solution,
            (Problem::Shipped(it), PuzzleStatus::Solved) if it.goal != Goal::Win => &it.solution,
            _ => &self.refutation,
        };
        LineView::of(&self.game.positions()[self.sound_moves], moves)
    }
}
