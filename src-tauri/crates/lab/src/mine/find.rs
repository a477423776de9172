//! The candidates in one game.

use std::ops::Range;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use sttt_coach::{Goal, Puzzle, Solver, Unfinished};
use sttt_engine::{Engine, Limits, Strength};
use sttt_rules::{ByPlayer, Game, Move, Position};

use super::best;
use super::rating::rating;
use crate::games::{NEVER_STOP, play_out};

/// People's strengths, more or less.
const STRENGTHS: Range<u16> = 550..1_450;
const MOST_APART: u16 = 200;

const LEAST_CHOICES: usize = 3;

/// The middle of a game, in moves played.
const MIDDLE: Range<usize> = 12..46;

/// Positions of one game that are fewer moves apart are too alike.
const SPACING: usize = 6;

/// Solver nodes for any one proof. This is what keeps judging quick on a phone.
const BUDGET: u64 = 30_000;

/// A move that fails to draw loses within this many, so that its refutation can be shown whole.
const LONGEST_LOSS: u8 = 3;

const DRAW_NODES: u64 = 200_000;
const DRAW_LINE: usize = 5;

/// Plays game `number`, and gives its candidates, rated but with no themes.
pub(super) fn candidates(engine: &mut Engine, number: u64) -> Vec<Puzzle> {
    let game = play(engine, number);
    let turns = game.positions()[1..].iter().zip(game.moves().iter().copied());
    let turns = (1..).zip(turns).filter(|(_, (at, _))| at.legal_moves().len() >= LEAST_CHOICES);

    let (mut found, mut middle) = (Vec::new(), MIDDLE);
    for (played, (position, last_move)) in turns.clone() {
        if middle.contains(&played)
            && let Some(puzzle) = best::candidate(engine, position, last_move)
        {
            found.push(puzzle);
            middle.start = played + SPACING;
        }
    }
    found.extend(turns.clone().find_map(|(_, (at, last_move))| draw(engine, at, last_move)));
    found.iter_mut().for_each(|puzzle| puzzle.rating = rating(engine, puzzle));
    found.extend(turns.filter_map(|(_, (at, last_move))| win_in_one(at, last_move)));
    found
}

fn play(engine: &mut Engine, seed: u64) -> Game {
    let mut rng = Pcg32::seed_from_u64(seed);
    let around = rng.random_range(STRENGTHS);
    let strengths = ByPlayer::from_fn(|_| {
        let number = around - MOST_APART / 2 + rng.random_range(0..=MOST_APART);
        Strength::new(number).expect("it is on the scale")
    });
    play_out(engine, Position::START, |side| strengths[side], seed)
}

/// One move wins at once, and every other can be judged within the budget.
fn win_in_one(position: &Position, last_move: Move) -> Option<Puzzle> {
    let (mv, _) = only(position.successors().filter(|(_, next)| next.winning_line().is_some()))?;
    position
        .successors()
        .try_for_each(|(mv, next)| solver().verdict(mv, &next, 0).map(drop))
        .ok()?;
    let mut puzzle = Puzzle::new(*position, last_move, Goal::Win, vec![mv]);
    puzzle.rating = Strength::MIN.get();
    Some(puzzle)
}

/// One move draws, with play still to come, and every other soon loses.
fn draw(engine: &mut Engine, position: &Position, last_move: Move) -> Option<Puzzle> {
    let loses = |next: &Position| matches!(solver().quickest_win(next, LONGEST_LOSS), Ok(Some(_)));
    let (mv, next) = only(position.successors().filter(|(_, next)| !loses(next)))?;
    if is_drawn(&next) != Ok(true) {
        return None;
    }
    engine.clear();
    let replies = engine.search(&next, Limits::nodes(DRAW_NODES), &NEVER_STOP)?.pv;
    let replies = replies.into_iter().scan(next, |position, reply| {
        *position = position.play(reply).ok()?;
        is_drawn(position).ok()?.then_some(reply)
    });
    let solution = [mv].into_iter().chain(replies).take(DRAW_LINE).collect();
    Some(Puzzle::new(*position, last_move, Goal::Draw, solution))
}

fn is_drawn(position: &Position) -> Result<bool, Unfinished> {
    let mut solver = solver();
    Ok(solver.quickest_win(position, Solver::NO_LIMIT)?.is_none()
        && !solver.loses(position, Solver::NO_LIMIT)?)
}

fn solver() -> Solver<'static> {
    Solver::with_budget(BUDGET, &NEVER_STOP)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
