//! A game under review, and the other moves that the player tries in it.

use rand::RngCore;
use serde::Serialize;
use sttt_coach::{Advice, Exercise, Grade, MoveReview, Summary};
use sttt_rules::notation::{Format, Record};
use sttt_rules::{ByPlayer, Game, Move, Position};
use ts_rs::TS;

use super::players::{Setup, record};
use super::solving::Solving;
use super::{Context, Go, Screen};
use crate::action::Action;
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::household::Household;
use crate::job::{Answer, Job};
use crate::matches::Match;
use crate::matches::ending::Ending;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Reviewing {
    record: Record,
    /// The match, if the game was played here.
    played: Option<Match>,
    /// One for each move, filled in as they arrive.
    reviews: Vec<Option<MoveReview>>,
    /// How many of the game's own moves are on the board.
    at: usize,
    /// Those moves, then any that the player is trying.
    line: Game,
    /// The engine's view of the end of `line`.
    advice: Option<Advice>,
    /// The engine failed, and is asked nothing more until the player does something.
    stalled: bool,
    /// See [`Job::Review`].
    ticket: u64,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ReviewView {
    setup: Option<Setup>,
    names: ByPlayer<Option<String>>,
    /// How the game ended, if it has and that is known.
    ending: Option<Ending>,
    board: BoardView,
    /// One for each move; `None` until it has been looked at.
    moves: Vec<Option<MoveReview>>,
    /// Once every move has been.
    summary: Option<Summary>,
    /// How many of the game's own moves are on the board.
    at: usize,
    /// How many other moves follow them.
    tried: usize,
    /// The engine's view of the board, where no move of the game is the subject.
    advice: Option<Advice>,
}

impl Reviewing {
    pub(crate) fn of_match(played: Match, cx: &mut Context) -> Self {
        let unowned = Self::of_record(record(&played, cx.household), cx);
        Self { played: Some(played), ..unowned }
    }

    pub(crate) fn of_record(record: Record, cx: &mut Context) -> Self {
        let at = record.game.moves().len();
        Self {
            line: record.game.clone(),
            record,
            played: None,
            reviews: vec![None; at],
            at,
            advice: None,
            stalled: false,
            ticket: cx.random.next_u64(),
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.line.position()
    }

    /// The move at `index`, as a puzzle.
    fn exercise(&self, index: usize) -> Option<Exercise> {
        Exercise::from_review(&self.record.game, self.reviews.get(index)?.as_ref()?)
    }

    fn tried(&self) -> usize {
        self.line.moves().len() - self.at
    }

    /// The game's move that the board is about.
    fn subject(&self) -> Option<usize> {
        self.at.checked_sub(1).filter(|_| self.tried() == 0)
    }

    fn subject_review(&self) -> Option<&MoveReview> {
        self.reviews[self.subject()?].as_ref()
    }

    /// What should have been played in place of the last move. Playing it takes that move back.
    fn better_move(&self) -> Option<Move> {
        let review = self.subject_review().filter(|review| review.fault.is_some())?;
        Some(review.best)
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
        match *action {
            Action::Export { format: format @ Format::Position } => {
                cx.export(&Record::new(self.line.clone()), format);
            }
            Action::Export { format } => cx.export(&self.record, format),
            Action::TryAgain { index } => {
                let exercise = self.exercise(index).ok_or(Refusal::NotAvailable)?;
                return Ok(Go::Deeper(Screen::Puzzle(Solving::retry(exercise))));
            }
            Action::PlayOn => {
                let seats = self.played.as_ref().map(|played| &played.seats);
                return Ok(Go::Deeper(cx.practice(self.line.clone(), seats)?.into()));
            }
            _ => self.step(action, cx)?,
        }
        Ok(Go::Stay)
    }

    /// Moves through the game, or through other moves that are being tried.
    fn step(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        let before = *self.line.position();
        match *action {
            Action::Seek { moves } if moves <= self.reviews.len() => self.seek(moves),
            Action::Play { mv, .. } => {
                if self.better_move() == Some(mv) {
                    self.seek(self.at - 1);
                }
                cue::play(&mut self.line, mv, cx.cues)?;
            }
            Action::Undo if self.tried() > 0 => {
                self.line.truncate(self.line.moves().len() - 1);
                cx.cues.push(Cue::Undone);
            }
            Action::Undo => return Err(Refusal::NothingToUndo),
            _ => return Err(Refusal::NotAvailable),
        }
        self.advice.take_if(|_| before != *self.line.position());
        self.stalled = false;
        Ok(())
    }

    fn seek(&mut self, moves: usize) {
        self.at = moves;
        self.line = self.record.game.clone();
        self.line.truncate(moves);
    }

    pub(super) fn job(&self) -> Option<Job> {
        let position = *self.line.position();
        if self.stalled {
            None
        } else if self.reviews.iter().any(Option::is_none) {
            Some(Job::Review { game: self.record.game.clone(), ticket: self.ticket })
        } else {
            let due = self.subject().is_none() && self.advice.is_none();
            (due && position.outcome().is_none()).then_some(Job::Advise { position })
        }
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Advice(advice) => self.advice = Some(advice),
            Answer::Reviewed(review) => {
                let (index, is_a_mistake) = (review.index, review.grade >= Grade::Mistake);
                self.reviews[index] = Some(review);
                if is_a_mistake {
                    self.keep_mistake(index, cx.household);
                }
            }
            _ => self.stalled = true,
        }
    }

    /// It becomes a puzzle for the person who made it. A guest's is nobody's.
    fn keep_mistake(&self, index: usize, household: &mut Household) {
        let maker = self.played.as_ref().and_then(|played| {
            let (_, player) = played.own_moves().find(|&(own, _)| own == index)?;
            household.person_mut(played.seats[player].person()?)
        });
        if let Some((maker, exercise)) = maker.zip(self.exercise(index)) {
            maker.progress.add_mistake(exercise);
        }
    }

    pub(super) fn view(&self, household: &Household) -> ReviewView {
        let advice = self.advice.as_ref().filter(|_| self.subject().is_none());
        let (suggestion, highlight) = match (self.subject_review(), advice) {
            // The winning line says it all.
            _ if self.line.position().winning_line().is_some() => (None, None),
            (Some(review), _) if review.fault.is_some() => {
                (Some(review.best), Some(&review.fault_highlight))
            }
            (Some(review), _) if review.best == review.played => {
                (None, Some(&review.reason_highlight))
            }
            (_, Some(advice)) => (Some(advice.best), Some(&advice.highlight)),
            _ => (None, None),
        };
        let mut board = BoardView::playable_if(true, &self.line);
        if let Some(better) = self.better_move() {
            board = board.offering(better, &self.line.positions()[self.at - 1]);
        }
        let complete: Option<Vec<_>> = self.reviews.iter().cloned().collect();
        ReviewView {
            setup: self.played.as_ref().map(|played| Setup::of(played, household)),
            ending: Ending::of(&self.record),
            names: self.record.names.clone(),
            board: board.suggesting(suggestion).lighting(highlight),
            moves: self.reviews.clone(),
            summary: complete.map(|moves| sttt_coach::summarize(&moves)),
            at: self.at,
            tried: self.tried(),
            advice: advice.cloned(),
        }
    }
}
