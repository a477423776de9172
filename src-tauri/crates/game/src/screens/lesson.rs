//! A lesson on the screen.

use serde::{Deserialize, Serialize};
use sttt_coach::{Highlight, Lesson, Mistake, Slip, Step, StepId};
use sttt_rules::{Game, Move, Position};
use ts_rs::TS;

use super::{Context, Go};
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::fact::What;
use crate::household::Household;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum LessonAction {
    /// Go on to the next step, or the next lesson.
    Next,
}

#[derive(Debug)]
pub(crate) struct LessonScreen {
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
    StepDone,
    /// With the lesson to take next, unless the course is over.
    LessonDone(Option<Lesson>),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LessonView {
    lesson: Lesson,
    /// This lesson's place among them all, from 1.
    number: usize,
    total: usize,
    /// How many of them the person has finished.
    done: usize,
    step: StepId,
    board: BoardView,
    status: LessonStatus,
    has_next: bool,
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

/// Its place in the rules course, from 1.
pub(super) fn number_of(lesson: Lesson) -> usize {
    Lesson::ALL.iter().filter(|&&other| other <= lesson).count()
}

impl LessonScreen {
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

    pub(super) fn act(&mut self, LessonAction::Next: LessonAction) -> Result<Go, Refusal> {
        *self = match self.phase {
            Phase::LessonDone(Some(next)) => Self::new(next),
            Phase::StepDone => Self::at(self.lesson, self.index + 1),
            _ => return Err(Refusal::NotAvailable),
        };
        Ok(Go::Stay)
    }

    fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Trying | Phase::Slipped(_))
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        if !self.is_open() {
            return Err(Refusal::NotAvailable);
        }
        match self.steps[self.index].judge(mv) {
            Err(mistake) => {
                self.phase = Phase::Slipped(mistake);
                cx.cues.push(Cue::Wrong);
            }
            Ok(reply) => {
                for mv in [mv].into_iter().chain(reply) {
                    cue::play(&mut self.game, mv, cx.cues)?;
                }
                self.phase = if self.index + 1 < self.steps.len() {
                    Phase::StepDone
                } else {
                    Phase::LessonDone(self.complete(cx.household))
                };
                let course_done = matches!(self.phase, Phase::LessonDone(None));
                cx.cues.push(if course_done { Cue::Won } else { Cue::Right });
            }
        }
        Ok(())
    }

    /// Gives the lesson after this or, after the last, the first that was passed over.
    fn complete(&self, household: &mut Household) -> Option<Lesson> {
        let (person, lesson) = (household.device.current, self.lesson);
        let is_new = !household.me().progress.lessons.contains(&lesson);
        if is_new {
            household.record(What::RulesLesson { person, lesson });
        }
        let progress = &household.me().progress;
        let passed_over = Lesson::ALL.iter().find(|lesson| !progress.lessons.contains(lesson));
        let following = Lesson::ALL.iter().find(|&&other| other > self.lesson);
        following.filter(|_| !is_new || passed_over.is_some()).or(passed_over).copied()
    }

    pub(super) fn view(&self, household: &Household) -> LessonView {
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
            Phase::StepDone => (LessonStatus::StepDone, sent.as_ref()),
            Phase::LessonDone(Some(_)) => (LessonStatus::LessonDone, sent.as_ref()),
            Phase::LessonDone(None) => (LessonStatus::CourseDone, None),
        };
        let board = BoardView::of(&self.game, self.is_open().then(|| household.tap()));
        LessonView {
            lesson: self.lesson,
            number: number_of(self.lesson),
            total: Lesson::ALL.len(),
            done: household.me().progress.lessons.len(),
            step: step.id,
            board: board.reached_by(step.last_move).lighting(highlight),
            status,
            has_next: !matches!(self.phase, Phase::LessonDone(None)),
        }
    }
}
