//! A puzzle on the screen.

use serde::Serialize;
use sttt_coach::{Exercise, Puzzle, Verdict};
use sttt_rules::{Game, Move, Player, Position};
use ts_rs::TS;

use super::puzzle_sets::{Set, SetProgress, Task};
use super::{Context, Go};
use crate::action::{Action, PuzzleChoice};
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::household::progress::Progress;
use crate::job::{Answer, Job};
use crate::move_tree::MoveTree;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Solving {
    task: Task,
    game: Game,
    /// How many of the game's moves are known to be right, the replies included.
    sound_moves: usize,
    status: PuzzleStatus,
    /// In My mistakes, those that are left of this sitting, which has an end.
    sitting: Vec<Task>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum PuzzleStatus {
    Trying,
    Hinted,
    Judging,
    /// The move wins, but not in time.
    Slower,
    /// The move improves on the mistake, but there is more.
    Better,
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
    has_next: bool,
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
        match choice {
            PuzzleChoice::Daily => Some(Self::new(Task::Daily(Puzzle::daily(today), today))),
            PuzzleChoice::Set { win_in } => {
                Set::of_length(win_in, progress).next(None).map(Self::new)
            }
            PuzzleChoice::Mistakes => Self::sitting_of(&Set::of_mistakes(progress).sitting()),
        }
    }

    fn sitting_of(tasks: &[Task]) -> Option<Self> {
        let (&first, rest) = tasks.split_first()?;
        Some(Self { sitting: rest.to_vec(), ..Self::new(first) })
    }

    fn next(&self, progress: &Progress) -> Option<Self> {
        match self.task {
            Task::Mistake(_) => Self::sitting_of(&self.sitting),
            task => Set::around(task, progress).next(Some(task)).map(Self::new),
        }
    }

    pub(crate) fn retry(exercise: Exercise) -> Self {
        Self::new(Task::Retry(exercise))
    }

    fn new(task: Task) -> Self {
        let start = match task {
            Task::Shipped(puzzle) | Task::Daily(puzzle, _) => puzzle.position,
            Task::Mistake(exercise) | Task::Retry(exercise) => *exercise.position(),
        };
        Self {
            task,
            game: Game::new(start),
            sound_moves: 0,
            status: PuzzleStatus::Trying,
            sitting: Vec::new(),
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    fn is_open(&self) -> bool {
        matches!(self.status, PuzzleStatus::Trying | PuzzleStatus::Hinted)
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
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
            (
                Action::Undo,
                PuzzleStatus::Slower | PuzzleStatus::Better | PuzzleStatus::Wrong { .. },
            ) => {
                self.take_back();
                cx.cues.push(Cue::Undone);
            }
            (Action::Restart, _) => {
                self.sound_moves = 0;
                self.take_back();
            }
            (Action::Next, _) => {
                *self = self.next(&cx.household.me().progress).ok_or(Refusal::NotAvailable)?;
            }
            (Action::Analyse, PuzzleStatus::Solved) => {
                let mut tree = MoveTree::of(self.game.clone());
                tree.seek(0)?;
                return Ok(cx.analyse(tree));
            }
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(Go::Stay)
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
        let (reply, status, cue) = match answer {
            Answer::Verdict(Verdict::Solved) => (None, PuzzleStatus::Solved, Cue::Won),
            Answer::Verdict(Verdict::Correct { reply }) => {
                (Some(reply), PuzzleStatus::Trying, Cue::Right)
            }
            Answer::Verdict(Verdict::Slower) => (None, PuzzleStatus::Slower, Cue::Hinted),
            Answer::Verdict(Verdict::Wrong { refutation }) => {
                (refutation, PuzzleStatus::Wrong { refutation }, Cue::Wrong)
            }
            Answer::Better => (None, PuzzleStatus::Better, Cue::Hinted),
            _ => return self.take_back(),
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
            has_next: self.next(progress).is_some(),
        }
    }
}
