//! A game under review: its story, or the whole of it, with the other moves that are tried in it.

mod story;
mod view;

use serde::Deserialize;
use sttt_coach::{Advice, Exercise, Grade, MoveReview};
use sttt_rules::notation::{Format, Record};
use sttt_rules::{Game, Move, Position};
use ts_rs::TS;

use self::story::Step;
pub(crate) use self::view::ReviewView;
use super::context::Extent;
use super::r#match::MatchScreen;
use super::players::record;
use super::puzzle::PuzzleScreen;
use super::{Context, Go, Screen};
use crate::cue::{self, Cue};
use crate::household::Household;
use crate::job::{Answer, Job};
use crate::matches::Match;
use crate::move_tree::MoveTree;
use crate::refusal::Refusal;
use crate::review::Review;
use crate::transcript::Transcript;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ReviewAction {
    /// Show this step of the story, counted from 0.
    Step {
        place: usize,
    },
    /// Show the whole game, from the same board.
    Study,
    /// Show the board that these moves lead to: the game's, or some that have been tried.
    GoTo {
        path: Vec<Move>,
    },
    /// Take back a move that is being tried.
    Undo,
    /// Look for something better than the game's move at `index`.
    TryAgain {
        index: usize,
    },
    /// Practise against the CPU from the board that is showing, or from before the mistake that is.
    /// In the story, from the winning position that was let go.
    PlayOn,
    /// Put the game, and all that has been tried in it, on the analysis board.
    Analyse,
    Export {
        format: Format,
        extent: Extent,
    },
}

#[derive(Debug)]
pub(crate) struct ReviewScreen {
    record: Record,
    /// The match, if the game was played here.
    played: Option<Match>,
    review: Review,
    /// The step of the story that is showing; `None` while the whole game is.
    step: Option<usize>,
    /// The game, and all that has been tried in it.
    tree: MoveTree,
    /// How many of the game's own moves are on the board. Any after them are being tried.
    at: usize,
    /// Where the player was in the game before trying them.
    place: usize,
    /// The engine's view of the board.
    advice: Option<Advice>,
    /// The engine failed, and is asked nothing more until the player does something.
    stalled: bool,
}

impl From<ReviewScreen> for Screen {
    fn from(screen: ReviewScreen) -> Self {
        Self::Review(Box::new(screen))
    }
}

impl ReviewScreen {
    pub(crate) fn of_match(played: Match, household: &Household) -> Self {
        let unowned = Self::of_record(record(&played, household.totals()));
        Self { played: Some(played), ..unowned }
    }

    pub(crate) fn of_record(record: Record) -> Self {
        let at = record.game.moves().len();
        Self {
            review: Review::of(Transcript::of(&record.game)),
            step: (at > record.dealt).then_some(0),
            tree: MoveTree::of(record.game.clone()),
            record,
            played: None,
            at,
            place: at,
            advice: None,
            stalled: false,
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.tree.showing().position()
    }

    pub(super) fn has_gaps(&self) -> bool {
        !self.review.is_whole()
    }

    fn reviewed(&self, index: usize) -> Option<&MoveReview> {
        self.review.moves.get(index)?.as_ref()
    }

    /// The index of the first move that was neither dealt nor given for practice.
    fn first_chosen(&self) -> usize {
        self.played.as_ref().map_or(self.record.dealt, Match::first_chosen)
    }

    fn tried(&self) -> usize {
        self.tree.showing().moves().len() - self.at
    }

    /// The game's move that the board is about.
    fn subject(&self) -> Option<usize> {
        self.at.checked_sub(1).filter(|&index| index >= self.record.dealt && self.tried() == 0)
    }

    fn subject_review(&self) -> Option<&MoveReview> {
        self.reviewed(self.subject()?)
    }

    /// The subject, if there was a better move. Playing that takes the subject back, unless it is
    /// the game's own next move.
    fn faulty_subject(&self) -> Option<&MoveReview> {
        let next = self.record.game.moves().get(self.at);
        self.subject_review().filter(|review| review.fault.is_some() && next != Some(&review.best))
    }

    pub(super) fn act(&mut self, action: ReviewAction, cx: &mut Context) -> Result<Go, Refusal> {
        match action {
            ReviewAction::Step { place } => {
                let steps =
                    self.story(cx.household).map_or(vec![Step::Gist], |it| story::steps(&it));
                let index = steps.get(place).ok_or(Refusal::NotAvailable)?.index();
                self.travel(|this| this.seek(index.map_or(this.review.moves.len(), |it| it + 1)))?;
                self.step = Some(place);
            }
            ReviewAction::Study => self.travel(|_| Ok(()))?,
            ReviewAction::GoTo { path } => self.travel(|this| this.go_to(&path))?,
            ReviewAction::Undo => {
                self.travel(Self::take_back)?;
                cx.cues.push(Cue::Undone);
            }
            ReviewAction::TryAgain { index } => {
                let reviewed = self.reviewed(index);
                let exercise = reviewed.and_then(|it| Exercise::from_review(&self.record.game, it));
                return Ok(Go::Deeper(
                    PuzzleScreen::retry(exercise.ok_or(Refusal::NotAvailable)?).into(),
                ));
            }
            ReviewAction::PlayOn => {
                let seats = self.played.as_ref().map(|played| played.seats);
                let mut game = self.game_to_play_on();
                if let Some(index) = self.story(cx.household).and_then(|it| self.lost_win(&it)) {
                    game.truncate(index);
                }
                return Ok(Go::Deeper(MatchScreen::practice(game, seats, cx)?.into()));
            }
            ReviewAction::Analyse => return Ok(cx.analyse(self.tree.clone())),
            ReviewAction::Export { format, extent: Extent::Game } if format != Format::Position => {
                cx.export(&self.record, format);
            }
            ReviewAction::Export { format, .. } => cx.export(&self.record_of_line(), format),
        }
        Ok(Go::Stay)
    }

    /// The names and the ending are the game's, and so not those of any other line.
    fn record_of_line(&self) -> Record {
        let line = self.tree.showing();
        if *line == self.record.game { self.record.clone() } else { Record::new(line.clone()) }
    }

    /// A mistake is taken back, since that is the move which the player wants to better.
    fn game_to_play_on(&self) -> Game {
        let mut game = self.tree.showing().clone();
        if let Some(mistake) = self.subject_review().filter(|it| it.grade >= Grade::Mistake) {
            game.truncate(mistake.index);
        }
        game
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let is_better = self.faulty_subject().is_some_and(|review| review.best == mv);
        let (at, tried) = (self.at - usize::from(is_better), self.tried());
        self.travel(|this| this.tree.play(at + tried, mv))?;
        self.at = at;
        if tried == 0 && self.record.game.moves().get(at) == Some(&mv) {
            self.seek(at + 1)?;
        }
        cue::tell_last_move(self.tree.showing(), cx.cues);
        Ok(())
    }

    fn take_back(&mut self) -> Result<(), Refusal> {
        match self.tried() {
            0 => Err(Refusal::NothingToUndo),
            1 => self.seek(self.place),
            tried => self.tree.seek(self.at + tried - 1),
        }
    }

    /// Moves through the game, or through other moves that are being tried, and so out of the story.
    fn travel(&mut self, go: impl FnOnce(&mut Self) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let before = *self.position();
        go(self)?;
        let position = *self.position();
        self.advice.take_if(|_| position != before);
        (self.step, self.stalled) = (None, false);
        Ok(())
    }

    fn seek(&mut self, moves: usize) -> Result<(), Refusal> {
        let path = self.record.game.moves().get(..moves).ok_or(Refusal::NotAvailable)?.to_vec();
        self.go_to(&path)
    }

    fn go_to(&mut self, path: &[Move]) -> Result<(), Refusal> {
        self.tree.go_to(path)?;
        self.at = path.iter().zip(self.record.game.moves()).take_while(|(a, b)| a == b).count();
        self.place = self.at;
        Ok(())
    }

    pub(super) fn job(&self, household: &Household) -> Option<Job> {
        let position = *self.position();
        if self.stalled || household.is_in_play_by_link(&self.record.game) {
            None
        } else if self.has_gaps() {
            Some(Job::Review { game: self.review.game.clone() })
        } else {
            let due = self.step.is_none() && self.subject().is_none() && self.advice.is_none();
            (due && position.outcome().is_none()).then_some(Job::Advise { position })
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Advice(advice) => self.advice = Some(*advice),
            _ => self.stalled = true,
        }
    }

    pub(crate) fn catch_up_with(&mut self, latest: &Review, household: &mut Household, today: i32) {
        if self.has_gaps() {
            self.review.catch_up_with(latest);
            if let Some((played, moves)) = self.played.as_ref().zip(self.review.whole()) {
                household.learn_from(played, &moves, today);
                if household.unseen_moment(today).is_some_and(|(id, _)| id == played.fact_id()) {
                    household.put_the_moment_away();
                }
            }
        }
    }
}
