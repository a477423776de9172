//! A puzzle on the screen.

use serde::Serialize;
use sttt_coach::{Exercise, Puzzle, Verdict};
use sttt_rules::{Game, Move, Player, Position};
use ts_rs::TS;

use super::Context;
use super::puzzle_sets::{Set, SetProgress, Task};
use crate::action::{Action, PuzzleChoice};
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::household::progress::Progress;
use crate::job::{Answer, Job};
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Solving {
    task: Task,
    game: Game,
    /// How many of the game's moves are known to be right, the replies included.
    sound_moves: usize,
    status: PuzzleStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum PuzzleStatus {
    Trying,
    Hinted,
    Judging,
    /// The move wins, but not in time.
    Slower,
    Wrong {
        refutation: Option<Move>,
    },
    Solved,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    source: PuzzleSource,
    goal: PuzzleGoal,
    side: Player,
    board: BoardView,
    status: PuzzleStatus,
    /// The place in its set, from 1, if it is in one.
    number: Option<usize>,
    set: SetProgress,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum PuzzleSource {
    Shipped,
    Daily,
    Mistake,
    Retry,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum PuzzleGoal {
    Win { moves: u8, left: u8 },
    Improve { on: Move },
}

impl Solving {
    pub(crate) fn open(choice: PuzzleChoice, progress: &Progress, today: i32) -> Option<Self> {
        let task = match choice {
            PuzzleChoice::Daily => Task::Daily(Puzzle::daily(today), today),
            PuzzleChoice::Set { win_in } => Set::of_length(win_in, progress).next(None)?,
            PuzzleChoice::Mistakes => Set::of_mistakes(progress).next(None)?,
        };
        Some(Self::new(task))
    }

    pub(crate) fn retry(exercise: Exercise) -> Self {
        Self::new(Task::Retry(exercise))
    }

    fn new(task: Task) -> Self {
        let start = match task {
            Task::Shipped(puzzle) | Task::Daily(puzzle, _) => puzzle.position,
            Task::Mistake(exercise) | Task::Retry(exercise) => *exercise.position(),
        };
        Self { task, game: Game::new(start), sound_moves: 0, status: PuzzleStatus::Trying }
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    fn is_open(&self) -> bool {
        matches!(self.status, PuzzleStatus::Trying | PuzzleStatus::Hinted)
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        match (action, self.status) {
            (&Action::Play { mv, .. }, _) if self.is_open() => {
                cue::play(&mut self.game, mv, cx.cues)?;
                self.status = PuzzleStatus::Judging;
            }
            (Action::Play { .. }, PuzzleStatus::Judging) => return Err(Refusal::NotYourTurn),
            (Action::Hint, _) if self.is_open() => {
                self.status = PuzzleStatus::Hinted;
                cx.cues.push(Cue::Hinted);
            }
            (Action::Undo, PuzzleStatus::Slower | PuzzleStatus::Wrong { .. }) => {
                self.take_back();
                cx.cues.push(Cue::Undone);
            }
            (Action::Restart, _) => *self = Self::new(self.task),
            (Action::Next, _) => {
                let next =
                    Set::around(self.task, &cx.household.me().progress).next(Some(self.task));
                *self = Self::new(next.ok_or(Refusal::NotAvailable)?);
            }
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(())
    }

    fn take_back(&mut self) {
        self.game.truncate(self.sound_moves);
        self.status = PuzzleStatus::Trying;
    }

    fn moves_left(&self, puzzle: &Puzzle) -> u8 {
        puzzle.win_in - (self.sound_moves / 2) as u8
    }

    pub(super) fn job(&self) -> Option<Job> {
        let mv = *self.game.moves().last().filter(|_| self.status == PuzzleStatus::Judging)?;
        Some(match self.task {
            Task::Shipped(puzzle) | Task::Daily(puzzle, _) => Job::JudgePuzzle {
                position: self.game.positions()[self.sound_moves],
                moves_left: self.moves_left(puzzle),
                mv,
            },
            Task::Mistake(exercise) | Task::Retry(exercise) => Job::JudgeExercise { exercise, mv },
        })
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Answer::Verdict(verdict) = answer else { return self.take_back() };
        let (reply, status, cue) = match verdict {
            Verdict::Solved => (None, PuzzleStatus::Solved, Cue::Won),
            Verdict::Correct { reply } => (Some(reply), PuzzleStatus::Trying, Cue::Right),
            Verdict::Slower => (None, PuzzleStatus::Slower, Cue::Hinted),
            Verdict::Wrong { refutation } => {
                (refutation, PuzzleStatus::Wrong { refutation }, Cue::Wrong)
            }
        };
        if reply.is_some_and(|reply| cue::play(&mut self.game, reply, cx.cues).is_err()) {
            return self.take_back();
        }
        self.status = status;
        cx.cues.push(cue);
        match status {
            PuzzleStatus::Trying => self.sound_moves = self.game.moves().len(),
            PuzzleStatus::Solved => self.record(&mut cx.household.me_mut().progress),
            _ => {}
        }
    }

    fn record(&self, progress: &mut Progress) {
        match self.task {
            Task::Shipped(puzzle) | Task::Daily(puzzle, _) => {
                progress.puzzles.insert(puzzle.id);
            }
            Task::Mistake(exercise) => progress.solve_mistake(&exercise),
            // The review has just shown the answer, so the mistake stays for another day.
            Task::Retry(_) => {}
        }
        if let Task::Daily(_, day) = self.task {
            progress.daily_solved = Some(day);
        }
    }

    pub(super) fn view(&self, progress: &Progress) -> PuzzleView {
        let (goal, last_move, answer) = match self.task {
            Task::Shipped(puzzle) | Task::Daily(puzzle, _) => (
                PuzzleGoal::Win { moves: puzzle.win_in, left: self.moves_left(puzzle) },
                Some(puzzle.last_move),
                puzzle.solution.get(self.sound_moves).copied(),
            ),
            Task::Mistake(it) | Task::Retry(it) => {
                (PuzzleGoal::Improve { on: it.played() }, it.last_move(), Some(it.best()))
            }
        };
        let set = Set::around(self.task, progress);
        PuzzleView {
            source: match self.task {
                Task::Shipped(_) => PuzzleSource::Shipped,
                Task::Daily(..) => PuzzleSource::Daily,
                Task::Mistake(_) => PuzzleSource::Mistake,
                Task::Retry(_) => PuzzleSource::Retry,
            },
            goal,
            side: self.game.start().turn(),
            board: BoardView::playable_if(self.is_open(), &self.game)
                .reached_by(last_move)
                .suggesting(answer.filter(|_| self.status == PuzzleStatus::Hinted)),
            status: self.status,
            number: set.place_of(self.task).map(|place| place + 1),
            set: set.tally(),
        }
    }
}
