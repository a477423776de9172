//! What makes a position a puzzle.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use sttt_coach::{Solver, Unfinished, Verdict};
use sttt_rules::{Game, Move, Position};

const LONGEST_WIN: u8 = 9;

/// Solver nodes for finding the wins in one game.
const GAME_BUDGET: u64 = 40_000;

/// Solver nodes for the verdict on any one move. This is what keeps judging quick on a phone.
const VERDICT_BUDGET: u64 = 100_000;

const LEAST_FIRST_CHOICES: usize = 3;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// A proven puzzle. As text, it is a row of the coach's table.
pub(super) struct Find {
    pub(super) position: Position,
    last_move: Move,
    solution: Vec<Move>,
}

impl Find {
    /// The longest puzzle of a `wanted` length. A game gives only one, as its others would be alike.
    pub(super) fn in_game(game: &Game, wanted: impl Fn(u8) -> bool) -> Option<Self> {
        let mut solver = Solver::with_budget(GAME_BUDGET, &NEVER_STOP);
        let mut wins = Vec::new();
        for (&last_move, &position) in game.moves().iter().zip(&game.positions()[1..]).rev() {
            if position.legal_moves().len() < LEAST_FIRST_CHOICES {
                continue;
            }
            let Ok(win_in) = solver.quickest_win(&position, LONGEST_WIN) else { break };
            let win_in = win_in.filter(|&win_in| win_in >= 2 && wanted(win_in));
            wins.extend(win_in.map(|win_in| (win_in, position, last_move)));
        }
        wins.sort_by_key(|&(win_in, ..)| Reverse(win_in));
        wins.into_iter().find_map(|(win_in, position, last_move)| {
            let solution = only_solution(&mut solver_for_a_move(), position, win_in).ok()??;
            Some(Self { position, last_move, solution }).filter(|find| find.is_worth_solving())
        })
    }

    pub(super) fn win_in(&self) -> u8 {
        self.solution.len().div_ceil(2) as u8
    }

    /// The odds against solving it by luck, where a move that wins a board is tried first.
    pub(super) fn difficulty(&self) -> u64 {
        let odds = |(position, mv, _): (Position, Move, u8)| {
            let won = |position: &Position| position.boards_won(self.position.turn());
            let takes = position.play(mv).is_ok_and(|next| won(&next) != won(&position));
            let as_tempting = |(_, next): &(_, Position)| !takes || won(next) != won(&position);
            position.successors().filter(as_tempting).count() as u64
        };
        self.steps().map(odds).fold(1, u64::saturating_mul)
    }

    /// Each turn of the winner's: the position, the move, and the moves left with that one.
    fn steps(&self) -> impl Iterator<Item = (Position, Move, u8)> {
        let game = Game::replay(self.position, self.solution.iter().copied());
        let positions = game.map(|game| game.positions().to_vec()).unwrap_or_default();
        let turns = positions.into_iter().zip(self.solution.iter().copied()).step_by(2);
        turns.zip((1..=self.win_in()).rev()).map(|((position, mv), left)| (position, mv, left))
    }

    /// At most one step before the last is forced, some first move throws the win away, and
    /// every move at every step can be judged within the budget.
    fn is_worth_solving(&self) -> bool {
        let forced = self.steps().filter(|(at, _, left)| *left > 1 && at.legal_moves().len() == 1);
        if forced.count() > 1 {
            return false;
        }
        self.steps().all(|(position, _, left)| {
            let judge = |(_, next)| solver_for_a_move().judge(&next, left - 1);
            let verdicts: Result<Vec<_>, _> = position.successors().map(judge).collect();
            let is_wrong = |verdict: &Verdict| matches!(verdict, Verdict::Wrong { .. });
            verdicts.is_ok_and(|all| left < self.win_in() || all.iter().any(is_wrong))
        })
    }
}

fn solver_for_a_move() -> Solver<'static> {
    Solver::with_budget(VERDICT_BUDGET, &NEVER_STOP)
}

/// The line that wins in `win_in`, if at each step before the last only one move does.
fn only_solution(
    solver: &mut Solver,
    mut position: Position,
    win_in: u8,
) -> Result<Option<Vec<Move>>, Unfinished> {
    let mut solution = Vec::new();
    for left in (0..win_in).rev() {
        let mut key = None;
        for (mv, next) in position.successors() {
            if solver.loses(&next, left)? && key.replace((mv, next)).is_some() && left > 0 {
                return Ok(None);
            }
        }
        let Some((mv, next)) = key else { return Ok(None) };
        solution.push(mv);
        if let Verdict::Correct { reply } = solver.judge(&next, left)? {
            solution.push(reply);
            position = next.play(reply).expect("the reply is legal");
        }
    }
    Ok(Some(solution))
}

impl fmt::Display for Find {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solution: Vec<_> = self.solution.iter().map(Move::to_string).collect();
        write!(f, "{}\t{}\t{}", self.position, self.last_move, solution.join(" "))
    }
}

impl FromStr for Find {
    type Err = anyhow::Error;

    fn from_str(row: &str) -> Result<Self> {
        let [position, last_move, solution] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("not a puzzle: {row}");
        };
        let solution = solution.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self { position: position.parse()?, last_move: last_move.parse()?, solution })
    }
}
