//! A puzzle on the screen: alone, as one of today's three, or in a round such as a strategy lesson.

mod round;
mod view;

use serde::{Deserialize, Serialize};
use sttt_coach::{Exercise, Fault, Puzzle, Theme, Verdict};
use sttt_rules::{Game, Move, Position};
use ts_rs::TS;

use self::round::{Pool, Round};
pub(crate) use self::view::PuzzleView;
use super::{Context, Go, Lookup, Screen};
use crate::cue::{self, Cue};
use crate::fact::What;
use crate::id::FactId;
use crate::job::{Answer, Job};
use crate::journey::chapters::Chapter;
use crate::journey::{Attempt, Step};
use crate::move_tree::MoveTree;
use crate::person::Person;
use crate::person::progress::Problem;
use crate::rating::RatingChange;
use crate::refusal::Refusal;

/// Which puzzle to try.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum PuzzleChoice {
    /// One of today's three, from 0 for the easy one.
    Daily { place: usize },
    /// A round of the missed puzzles and own mistakes that wait for another try.
    Again,
    /// A round at their strength.
    Rated,
    /// The same, on one theme.
    Theme { theme: Theme },
    /// The same, of wins in so many moves, from 1 to 7.
    Length { win_in: u8 },
    /// The strategy lesson on a theme.
    Lesson { theme: Theme },
    /// The moment where their last match turned, if they have yet to look at it.
    Moment,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum PuzzleAction {
    Hint,
    /// Take back a move that was not the answer.
    Undo,
    Next,
    /// Put a solved puzzle on the analysis board.
    Analyse,
    /// Review the match that this is a moment of.
    Review,
}

#[derive(Debug)]
pub(crate) struct PuzzleScreen {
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
    /// With its day, and its place among that day's three.
    Daily(i32, usize),
    /// The game under review, which can show the answer, so that nothing is recorded.
    Retry,
    Round(Round),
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
        fault: Fault,
    },
    Solved,
}

impl From<PuzzleScreen> for Screen {
    fn from(screen: PuzzleScreen) -> Self {
        Self::Puzzle(Box::new(screen))
    }
}

impl PuzzleScreen {
    pub(super) fn open(choice: PuzzleChoice, cx: &mut Context) -> Option<Self> {
        let (person, today) = (cx.household.me(), cx.now.today);
        let pool = match choice {
            PuzzleChoice::Daily { place } => return Self::daily(today, place),
            PuzzleChoice::Again => Pool::Again,
            PuzzleChoice::Length { win_in } => Pool::Length(win_in),
            PuzzleChoice::Rated => Pool::Rated,
            PuzzleChoice::Theme { theme } => Pool::Theme(theme),
            PuzzleChoice::Lesson { theme } => Pool::Lesson(theme),
            PuzzleChoice::Moment => {
                cx.household.unseen_moment(today).map(|(id, it)| Pool::Moment(id, it))?
            }
        };
        let mut round = Round::new(pool, person, today);
        let lately = cx.household.device.activity.get(&person.id);
        if let Some((theme, behind)) = lately.and_then(|it| it.lesson)
            && pool == Pool::Lesson(theme)
        {
            let passed = theme.lesson().into_iter().take(behind.min(round.length - 1));
            round.behind = passed.map(|puzzle| (Problem::Shipped(puzzle), true)).collect();
        }
        Self::in_round(round, person, today)
    }

    fn daily(day: i32, place: usize) -> Option<Self> {
        Some(Self::new(
            Problem::Shipped(Puzzle::dailies(day).get(place)?),
            Source::Daily(day, place),
        ))
    }

    pub(super) fn retry(exercise: Exercise) -> Self {
        Self::new(Problem::Own(exercise), Source::Retry)
    }

    fn in_round(round: Round, person: &Person, today: i32) -> Option<Self> {
        let is_example = matches!(round.pool, Pool::Lesson(_)) && round.behind.is_empty();
        let status = if is_example { PuzzleStatus::Example } else { PuzzleStatus::Trying };
        Some(Self { status, ..Self::new(round.problem(person, today)?, Source::Round(round)) })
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
            Source::Round(round) => Some(round.pool),
            _ => None,
        }
    }

    /// The match that this is a moment of.
    fn moment(&self) -> Option<FactId> {
        match self.pool()? {
            Pool::Moment(id, _) => Some(id),
            _ => None,
        }
    }

    /// To pass over that one is to end the round.
    fn is_last_of_a_round(&self) -> bool {
        let Source::Round(round) = &self.source else { return false };
        round.behind.len() + 1 == round.length
            && !matches!(round.pool, Pool::Lesson(_) | Pool::Moment(..))
    }

    /// A lesson's positions cannot be passed over. A daily puzzle leads to the next that is unsolved.
    fn next(&self, person: &Person, today: i32) -> Option<Self> {
        let mut round = match self.source.clone() {
            Source::Daily(day, place) => {
                let is_open = |&it: &usize| {
                    !person.progress.has_solved_daily(day, Puzzle::dailies(day)[it].id)
                };
                return Self::daily(day, (place + 1..3).find(is_open)?);
            }
            Source::Retry => return None,
            Source::Round(round) => round,
        };
        round.behind.push((self.problem, self.first_attempt == Some(true)));
        let is_behind = matches!(self.status, PuzzleStatus::Example | PuzzleStatus::Solved);
        if matches!(round.pool, Pool::Lesson(_)) && !is_behind {
            return None;
        }
        Self::in_round(round, person, today)
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    fn is_open(&self) -> bool {
        matches!(self.status, PuzzleStatus::Trying | PuzzleStatus::Hinted)
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        match self.status {
            PuzzleStatus::Judging => return Err(Refusal::NotYourTurn),
            _ if !self.is_open() => return Err(Refusal::NotAvailable),
            _ => cue::play(&mut self.game, mv, cx.cues)?,
        }
        self.status = PuzzleStatus::Judging;
        Ok(())
    }

    pub(super) fn act(&mut self, action: PuzzleAction, cx: &mut Context) -> Result<Go, Refusal> {
        use PuzzleStatus::*;
        let require = |holds: bool| holds.then_some(()).ok_or(Refusal::NotAvailable);
        match action {
            PuzzleAction::Hint => {
                require(self.is_open())?;
                self.status = Hinted;
                self.record_attempt(false, cx);
                cx.cues.push(Cue::Hinted);
            }
            PuzzleAction::Undo => {
                require(matches!(self.status, Slower | Better | Wrong { .. }))?;
                self.take_back();
                cx.cues.push(Cue::Undone);
            }
            PuzzleAction::Next if self.is_last_of_a_round() => {
                self.pass_round(cx);
                return Ok(Go::Back);
            }
            PuzzleAction::Next => {
                *self = self.next(cx.household.me(), cx.now.today).ok_or(Refusal::NotAvailable)?;
                if let Source::Round(Round { pool: Pool::Lesson(theme), behind, .. }) = &self.source
                {
                    cx.household.activity().lesson = Some((*theme, behind.len()));
                }
            }
            PuzzleAction::Analyse => {
                require(self.status == Solved)?;
                let mut tree = MoveTree::of(self.game.clone());
                tree.seek(0)?;
                return Ok(cx.analyse(tree));
            }
            PuzzleAction::Review => {
                return Ok(Go::Later(Lookup::ReviewMatch(
                    self.moment().ok_or(Refusal::NotAvailable)?,
                )));
            }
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
        let (reply, status, cue, line) = match verdict {
            Verdict::Solved => (None, PuzzleStatus::Solved, Cue::Won, Vec::new()),
            Verdict::Correct { reply } => {
                (Some(reply), PuzzleStatus::Trying, Cue::Right, Vec::new())
            }
            Verdict::Slower { line } => (None, PuzzleStatus::Slower, Cue::Hinted, line),
            Verdict::Better => (None, PuzzleStatus::Better, Cue::Hinted, Vec::new()),
            Verdict::Wrong { line, fault } => {
                (line.get(1).copied(), PuzzleStatus::Wrong { fault }, Cue::Wrong, line)
            }
        };
        self.refutation = line;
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
            let (person, before) =
                (cx.household.device.current, cx.household.me().progress.rating.clone());
            let (problem, day) = (self.problem.id(), cx.now.today);
            cx.household.record(What::Tried { person, problem, right: is_solved, day });
            self.rating = cx.household.me().progress.rating.change_from(&before);
        }
        self.first_attempt.get_or_insert(is_solved);
    }

    fn record_solution(&mut self, cx: &mut Context) {
        self.record_attempt(true, cx);
        let (household, mut daily) = (&mut *cx.household, None);
        let person = household.device.current;
        match self.source {
            Source::Retry => return,
            Source::Daily(day, _) => daily = Some(day),
            Source::Round(Round { pool: Pool::Lesson(theme), length, ref behind })
                if behind.len() + 1 == length =>
            {
                household.record(What::StrategyLesson { person, theme });
                household.activity().lesson = None;
            }
            _ => {}
        }
        household.record(What::Solved { person, problem: self.problem.id(), daily });
        if self.is_last_of_a_round() {
            self.pass_round(cx);
        }
    }

    /// A round on a theme may be a step of the journey.
    fn pass_round(&self, cx: &mut Context) {
        let Some(Pool::Theme(theme)) = self.pool() else { return };
        let step = Step::Puzzles(theme);
        if Chapter::of(step).is_some() && !cx.household.me().has_passed(step) {
            cx.household.record_attempt(step, Attempt::Passed);
        }
    }
}
