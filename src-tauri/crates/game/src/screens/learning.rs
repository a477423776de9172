//! A lesson on the screen.

use serde::Serialize;
use sttt_coach::{Highlight, Lesson, Mistake, Slip, Step, StepId};
use sttt_rules::{Game, Move, Position};
use ts_rs::TS;

use super::Context;
use crate::action::Action;
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Learning {
    lesson: Lesson,
    steps: Vec<Step>,
    index: usize,
    game: Game,
    phase: Phase,
}

#[derive(Debug)]
enum Phase {
    Trying,
    Slipped(Mistake),
    Done,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LessonView {
    lesson: Lesson,
    /// This lesson's place among them all, from 1.
    number: usize,
    total: usize,
    step: StepId,
    board: BoardView,
    status: LessonStatus,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum LessonStatus {
    Trying,
    Slipped { why: Slip },
    StepDone,
    LessonDone,
    CourseDone,
}

impl Learning {
    pub(crate) fn new(lesson: Lesson) -> Self {
        Self::at(lesson, 0)
    }

    fn at(lesson: Lesson, index: usize) -> Self {
        let steps = lesson.steps();
        let game = Game::new(steps[index].position);
        Self { lesson, steps, index, game, phase: Phase::Trying }
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        match (action, &self.phase) {
            (&Action::Play { mv, .. }, Phase::Trying | Phase::Slipped(_)) => self.play(mv, cx)?,
            (Action::Next, Phase::Done) if self.is_last_step() => {
                *self = Self::new(self.next_lesson().ok_or(Refusal::NotAvailable)?);
            }
            (Action::Next, Phase::Done) => *self = Self::at(self.lesson, self.index + 1),
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(())
    }

    fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        match self.steps[self.index].judge(mv) {
            Err(mistake) => {
                self.phase = Phase::Slipped(mistake);
                cx.cues.push(Cue::Wrong);
            }
            Ok(reply) => {
                for mv in [mv].into_iter().chain(reply) {
                    cue::play(&mut self.game, mv, cx.cues)?;
                }
                self.phase = Phase::Done;
                if self.is_last_step() {
                    cx.household.me_mut().progress.lessons.insert(self.lesson);
                }
                let course_done = self.is_last_step() && self.next_lesson().is_none();
                cx.cues.push(if course_done { Cue::Won } else { Cue::Right });
            }
        }
        Ok(())
    }

    fn is_last_step(&self) -> bool {
        self.index + 1 == self.steps.len()
    }

    fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.iter().copied().find(|&other| other > self.lesson)
    }

    pub(super) fn view(&self) -> LessonView {
        let step = &self.steps[self.index];
        // The reply takes the last move's tile, so the learner's own move is lit instead.
        let sent = match *self.game.moves() {
            [own, reply] => Some(Highlight { cells: vec![own], boards: vec![reply.board] }),
            _ => None,
        };
        let (status, highlight) = match &self.phase {
            Phase::Trying => (LessonStatus::Trying, Some(&step.highlight)),
            Phase::Slipped(mistake) => {
                (LessonStatus::Slipped { why: mistake.why }, Some(&mistake.highlight))
            }
            Phase::Done if !self.is_last_step() => (LessonStatus::StepDone, sent.as_ref()),
            Phase::Done if self.next_lesson().is_some() => {
                (LessonStatus::LessonDone, sent.as_ref())
            }
            Phase::Done => (LessonStatus::CourseDone, None),
        };
        let board = BoardView::playable_if(!matches!(self.phase, Phase::Done), &self.game);
        LessonView {
            lesson: self.lesson,
            number: Lesson::ALL.iter().filter(|&&other| other <= self.lesson).count(),
            total: Lesson::ALL.len(),
            step: step.id,
            board: board.reached_by(step.last_move).lighting(highlight),
            status,
        }
    }
}
