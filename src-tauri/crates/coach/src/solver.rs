//! Exact answers to "can the side to move force a win, and how soon?", from the rules alone.

mod bounds;
mod lines;

use std::sync::atomic::{AtomicBool, Ordering};

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use sttt_rules::{Move, Outcome, Position};

use self::bounds::{fewest_moves, most_moves, move_order};

/// The table is emptied at this size, about 12 MB.
const TABLE_LIMIT: usize = 200_000;

/// The solver was stopped, or spent its budget, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver was stopped before it had an answer")]
pub struct Unfinished;

/// The range in which the length of a position's quickest win is known to lie.
#[derive(Clone, Copy)]
struct WinBounds {
    more_than: u8,
    at_most: u8,
}

impl WinBounds {
    const NOT_AT_ONCE: Self = Self { more_than: 1, at_most: u8::MAX };
}

/// A depth-first prover. It counts only the winner's moves, the last included.
pub struct Solver<'a> {
    /// Keyed by whole positions, so that no collision can spoil a proof.
    table: FxHashMap<Position, WinBounds>,
    nodes: u64,
    budget: u64,
    stop: &'a AtomicBool,
}

impl<'a> Solver<'a> {
    /// A number of moves that sets no limit.
    pub const NO_LIMIT: u8 = 81;

    /// A solver that works until `stop` is set.
    pub(crate) fn new(stop: &'a AtomicBool) -> Self {
        Self::with_budget(u64::MAX, stop)
    }

    /// A solver that also gives up once it has expanded `budget` positions in all.
    pub fn with_budget(budget: u64, stop: &'a AtomicBool) -> Self {
        Self { table: FxHashMap::default(), nodes: 0, budget, stop }
    }

    /// The length of the quickest win for the side to move, if there is one within `moves`.
    pub fn quickest_win(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<u8>, Unfinished> {
        for length in 1..=moves.min(most_moves(position)) {
            if self.wins(position, length)? {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// Whether the side to move can force a win within `moves`.
    pub(crate) fn wins(&mut self, position: &Position, moves: u8) -> Result<bool, Unfinished> {
        if position.outcome().is_some() || moves == 0 {
            return Ok(false);
        }
        if bounds::wins_at_once(position) {
            return Ok(true);
        }
        let moves = moves.min(most_moves(position));
        if moves == 1 || fewest_moves(position, position.turn()) > moves {
            return Ok(false);
        }
        let mut known = self.table.get(position).copied().unwrap_or(WinBounds::NOT_AT_ONCE);
        if moves >= known.at_most {
            return Ok(true);
        } else if moves <= known.more_than {
            return Ok(false);
        }

        let wins = self.winning_move(position, moves)?.is_some();
        if wins {
            known.at_most = moves;
        } else {
            known.more_than = moves;
        }
        if self.table.len() == TABLE_LIMIT {
            self.table.clear();
        }
        self.table.insert(*position, known);
        Ok(wins)
    }

    /// Whether the side that has just moved has won, or can force a win within `moves` more.
    pub fn loses(&mut self, position: &Position, moves: u8) -> Result<bool, Unfinished> {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome != Outcome::Draw);
        }
        let hopeless = fewest_moves(position, position.turn().opponent()) > moves;
        Ok(!hopeless && !bounds::wins_at_once(position) && self.escape(position, moves)?.is_none())
    }

    /// A move that forces a win within `moves`, which is at least 1.
    pub(crate) fn winning_move(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<Move>, Unfinished> {
        for (mv, next) in self.expand(position)? {
            if self.loses(&next, moves - 1)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// A move after which the opponent cannot force a win within `moves`.
    pub(crate) fn escape(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<Move>, Unfinished> {
        for (mv, next) in self.expand(position)? {
            if !self.wins(&next, moves)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// The moves of `position` and where they lead, the most promising first.
    fn expand(
        &mut self,
        position: &Position,
    ) -> Result<impl Iterator<Item = (Move, Position)> + use<>, Unfinished> {
        if self.nodes == self.budget || self.stop.load(Ordering::Relaxed) {
            return Err(Unfinished);
        }
        self.nodes += 1;
        let mut moves: ArrayVec<_, 81> = position
            .successors()
            .map(|(mv, next)| (-move_order(position, mv, &next), mv))
            .collect();
        moves.sort_unstable();
        let position = *position;
        Ok(moves.into_iter().filter_map(move |(_, mv)| Some((mv, position.play(mv).ok()?))))
    }
}
