//! A game under review, and the other moves that the player tries in it.

use serde::Serialize;
use sttt_coach::{Advice, Exercise, Grade, MoveReview, Summary};
use sttt_rules::notation::Record;
use sttt_rules::{ByPlayer, Game, Move};
use ts_rs::TS;

use super::Context;
use crate::action::Action;
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::job::{Answer, Job};
use crate::matches::Setup;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Reviewing {
    record: Record,
    /// Who played, if the game was played here.
    setup: Option<Setup>,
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
    pub(crate) fn new(record: Record, setup: Option<Setup>, ticket: u64) -> Self {
        let at = record.game.moves().len();
        let line = record.game.clone();
        Self {
            record,
            setup,
            reviews: vec![None; at],
            at,
            line,
            advice: None,
            stalled: false,
            ticket,
        }
    }

    /// The game on the board.
    pub(crate) fn line(&self) -> &Game {
        &self.line
    }

    /// The whole game, whichever move is on the board.
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn setup(&self) -> Option<&Setup> {
        self.setup.as_ref()
    }

    /// The move at `index`, as a puzzle.
    pub(crate) fn exercise(&self, index: usize) -> Option<Exercise> {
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

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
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
                let index = review.index;
                let own_mistake = review.grade >= Grade::Mistake
                    && self.setup.as_ref().is_some_and(|it| it.is_own_move(index, review.player));
                self.reviews[index] = Some(review);
                if let Some(exercise) = self.exercise(index).filter(|_| own_mistake) {
                    cx.profile.progress.add_mistake(exercise);
                }
            }
            _ => self.stalled = true,
        }
    }

    pub(super) fn view(&self) -> ReviewView {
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
            setup: self.setup.clone(),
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
