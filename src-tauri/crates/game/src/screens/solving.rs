//! A puzzle on the screen: alone, in a set, or in a sitting such as a strategy lesson.

mod sitting;
mod view;

use serde::Serialize;
use sttt_coach::{Exercise, Puzzle, Verdict};
use sttt_rules::{Game, Move, Position};
use ts_rs::TS;

use self::sitting::{Pool, Sitting};
pub(crate) use self::view::PuzzleView;
use super::puzzle_sets::Set;
use super::reviewing::Reviewing;
use super::{Context, Go};
use crate::action::{Action, PuzzleChoice};
use crate::cue::{self, Cue};
use crate::household::next_step::Moment;
use crate::household::person::Person;
use crate::household::progress::{Problem, week_to};
use crate::id::MatchId;
use crate::job::{Answer, Job};
use crate::move_tree::MoveTree;
use crate::rating::RatingChange;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Solving {
    problem: Problem,
    source: Source,
    game: Game,
    /// How many of the game's moves are known to be right, the replies included.
    sound_moves: usize,
    status: PuzzleStatus,
    /// The last move that was tried and what follows it, while that is known to be wrong.
    refutation: Vec<Move>,
    /// Whether it was solved with no hint and no wrong move, once that is known.
    first_attempt: Option<bool>,
    rating: Option<RatingChange>,
}

#[derive(Clone, Debug)]
enum Source {
    /// The wins in this many moves.
    Set(u8),
    Daily(i32),
    /// The game under review, which has just shown the answer, so that nothing is recorded.
    Retry,
    Sitting(Sitting),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum PuzzleStatus {
    /// The first step of a lesson, whose solution is shown.
    Example,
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

impl Solving {
    pub(crate) fn open(choice: PuzzleChoice, person: &mut Person, today: i32) -> Option<Self> {
        let daily = |day| Self::new(Problem::Shipped(Puzzle::daily(day)), Source::Daily(day));
        let pool = match choice {
            PuzzleChoice::Daily => return Some(daily(today)),
            PuzzleChoice::Day { day } => {
                return week_to(today).contains(&day).then(|| daily(day));
            }
            PuzzleChoice::Set { win_in } => {
                let first = Set::of_length(win_in, &person.progress).next(None)?;
                return Some(Self::new(first, Source::Set(win_in)));
            }
            PuzzleChoice::Mistakes => Pool::Mistakes,
            PuzzleChoice::Due => Pool::Due,
            PuzzleChoice::Rated => Pool::Rated,
            PuzzleChoice::Theme { theme } => Pool::Theme(theme),
            PuzzleChoice::Lesson { theme } => Pool::Lesson(theme),
            PuzzleChoice::Moment => Pool::Moment(person.lately.last_match?, person.lately.moment?),
        };
        let solving = Self::in_sitting(Sitting::new(pool, person, today), person, today)?;
        person.lately.begin(pool.activity(), today);
        Some(solving)
    }

    pub(crate) fn retry(exercise: Exercise) -> Self {
        Self::new(Problem::Own(exercise), Source::Retry)
    }

    fn in_sitting(sitting: Sitting, person: &Person, today: i32) -> Option<Self> {
        let is_example = matches!(sitting.pool, Pool::Lesson(_)) && sitting.behind.is_empty();
        let status = if is_example { PuzzleStatus::Example } else { PuzzleStatus::Trying };
        Some(Self {
            status,
            ..Self::new(sitting.problem(person, today)?, Source::Sitting(sitting))
        })
    }

    fn new(problem: Problem, source: Source) -> Self {
        let start = match problem {
            Problem::Shipped(puzzle) => puzzle.position,
            Problem::Own(exercise) => *exercise.position(),
        };
        Self {
            problem,
            source,
            game: Game::new(start),
            sound_moves: 0,
            status: PuzzleStatus::Trying,
            refutation: Vec::new(),
            first_attempt: None,
            rating: None,
        }
    }

    fn pool(&self) -> Option<Pool> {
        match &self.source {
            Source::Sitting(sitting) => Some(sitting.pool),
            _ => None,
        }
    }

    /// The match that this is a moment of.
    pub(crate) fn moment(&self) -> Option<(MatchId, Moment)> {
        match self.pool()? {
            Pool::Moment(id, moment) => Some((id, moment)),
            _ => None,
        }
    }

    /// A lesson's positions cannot be passed over, and its last leads to the puzzles of its theme.
    fn next(&self, person: &Person, today: i32) -> Option<Self> {
        let mut sitting = match self.source.clone() {
            Source::Set(win_in) => {
                let next = Set::of_length(win_in, &person.progress).next(Some(self.problem))?;
                return Some(Self::new(next, Source::Set(win_in)));
            }
            Source::Daily(_) | Source::Retry => return None,
            Source::Sitting(sitting) => sitting,
        };
        sitting.behind.push((self.problem, self.first_attempt == Some(true)));
        if let Pool::Lesson(theme) = sitting.pool {
            if !matches!(self.status, PuzzleStatus::Example | PuzzleStatus::Solved) {
                return None;
            } else if sitting.is_over() {
                sitting = Sitting::new(Pool::Theme(theme), person, today);
            }
        }
        Self::in_sitting(sitting, person, today)
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    fn is_open(&self) -> bool {
        matches!(self.status, PuzzleStatus::Trying | PuzzleStatus::Hinted)
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
        use PuzzleStatus::*;
        match (action, self.status) {
            (&Action::Play { mv, .. }, _) if self.is_open() => {
                cue::play(&mut self.game, mv, cx.cues)?;
                self.status = Judging;
            }
            (Action::Play { .. }, Judging) => return Err(Refusal::NotYourTurn),
            (Action::Hint, _) if self.is_open() => {
                self.status = Hinted;
                self.record_attempt(false, cx);
                cx.cues.push(Cue::Hinted);
            }
            (Action::Undo, Slower | Better | Wrong { .. }) => {
                self.take_back();
                cx.cues.push(Cue::Undone);
            }
            (Action::Restart, status) if status != Example => {
                self.sound_moves = 0;
                self.take_back();
            }
            (Action::Next, _) => {
                *self = self.next(cx.household.me(), cx.now.today).ok_or(Refusal::NotAvailable)?;
                if let Some(pool) = self.pool() {
                    cx.household.me_mut().lately.begin(pool.activity(), cx.now.today);
                }
            }
            (Action::Analyse, Solved) => {
                let mut tree = MoveTree::of(self.game.clone());
                tree.seek(0)?;
                return Ok(cx.analyse(tree));
            }
            (Action::Review, _) => {
                let (id, Moment { index, .. }) = self.moment().ok_or(Refusal::NotAvailable)?;
                let mut review = Reviewing::of_match(
                    cx.past_match(id).ok_or(Refusal::NotAvailable)?,
                    cx.household,
                );
                review.seek(index.saturating_add(1))?;
                return Ok(Go::Across(review.into()));
            }
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(Go::Stay)
    }

    fn take_back(&mut self) {
        self.game.truncate(self.sound_moves);
        self.refutation.clear();
        self.status = PuzzleStatus::Trying;
    }

    pub(super) fn job(&self) -> Option<Job> {
        let mv = *self.game.moves().last().filter(|_| self.status == PuzzleStatus::Judging)?;
        let position = self.game.positions()[self.sound_moves];
        Some(match self.problem {
            Problem::Shipped(puzzle) => Job::JudgePuzzle { id: puzzle.id, position, mv },
            Problem::Own(exercise) => Job::JudgeExercise { exercise, mv },
        })
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Answer::Verdict(verdict) = answer else { return self.take_back() };
        let (reply, status, cue) = match verdict {
            Verdict::Solved => (None, PuzzleStatus::Solved, Cue::Won),
            Verdict::Correct { reply } => (Some(reply), PuzzleStatus::Trying, Cue::Right),
            Verdict::Slower { line } => {
                self.refutation = line;
                (None, PuzzleStatus::Slower, Cue::Hinted)
            }
            Verdict::Better => (None, PuzzleStatus::Better, Cue::Hinted),
            Verdict::Wrong { line } => {
                let refutation = line.get(1).copied();
                self.refutation = line;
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
            PuzzleStatus::Solved => self.record_solution(cx),
            PuzzleStatus::Wrong { .. } | PuzzleStatus::Better => self.record_attempt(false, cx),
            _ => {}
        }
    }

    /// Only the first counts, and not in a lesson, where going wrong is free.
    fn record_attempt(&mut self, is_solved: bool, cx: &mut Context) {
        let is_free =
            matches!(self.source, Source::Retry) || matches!(self.pool(), Some(Pool::Lesson(_)));
        if self.first_attempt.is_none() && !is_free {
            let progress = &mut cx.household.me_mut().progress;
            let before = progress.rating.clone();
            progress.attempt(self.problem, is_solved, cx.now.today);
            self.rating = progress.rating.change_from(&before);
        }
        self.first_attempt.get_or_insert(is_solved);
    }

    fn record_solution(&mut self, cx: &mut Context) {
        self.record_attempt(true, cx);
        let Person { progress, lately, .. } = cx.household.me_mut();
        lately.moment.take_if(|moment| Problem::Own(moment.exercise) == self.problem);
        match self.source {
            Source::Retry => return,
            Source::Daily(day) => progress.solve_daily(day),
            Source::Sitting(Sitting { pool: Pool::Lesson(theme), length, ref behind })
                if behind.len() + 1 == length =>
            {
                progress.strategy.insert(theme);
            }
            _ => {}
        }
        progress.solve(self.problem);
    }
}
