use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use sttt_rules::{Move, Outcome, Position, Slot};

use crate::{Analysis, Level, Limits, Score};

const WIN: i16 = 30_000;

/// A searcher. Make it on a worker thread.
#[derive(Default)]
pub struct Engine {
    nodes: u64,
    guessed: bool,
}

impl Engine {
    /// An engine that remembers nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets every earlier search, so that one limited only by nodes or depth is repeatable.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Searches until a limit is reached or `stop` is set. `None` only if the game is over.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        self.search_among(position, &position.legal_moves(), limits, stop)
    }

    /// Like [`Engine::search`], as if only `moves` were allowed. `None` if none of them is legal.
    pub fn search_among(
        &mut self,
        position: &Position,
        moves: &[Move],
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let start = Instant::now();
        self.nodes = 0;
        let mut found = None;
        for depth in 1..=limits.depth.unwrap_or(81).max(1) {
            let spent = |nodes: u64| {
                depth > 1
                    && (limits.nodes.is_some_and(|limit| nodes >= limit)
                        || stop.load(Ordering::Relaxed)
                        || limits.time.is_some_and(|limit| start.elapsed() >= limit))
            };
            self.guessed = false;
            let (mut alpha, mut best) = (-WIN, None);
            for &mv in moves {
                let Ok(next) = position.play(mv) else { continue };
                let Some(value) = self.negamax(&next, depth - 1, 1, -WIN, -alpha, &spent) else {
                    return found;
                };
                if -value > alpha {
                    (alpha, best) = (-value, Some(mv));
                }
            }
            let best = best?;
            let score = match u8::try_from(WIN - alpha.abs()) {
                Ok(plies) if alpha > 0 => Score::Win { plies },
                Ok(plies) => Score::Loss { plies },
                Err(_) if self.guessed => Score::Estimate { centi: alpha },
                Err(_) => Score::Draw,
            };
            found = Some(Analysis { best, score, pv: vec![best], depth, nodes: self.nodes });
            if !matches!(score, Score::Estimate { .. }) {
                break;
            }
        }
        found
    }

    /// The move that the CPU plays at `level`. Pass one `seed` for a whole match.
    /// `None` only if the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let mut moves = position.legal_moves();
        let mut rng = Pcg32::seed_from_u64(seed ^ moves.len() as u64);
        moves.shuffle(&mut rng);
        let limits = Limits {
            nodes: Some(8u64.pow(level as u32 + 1)),
            ..Limits::time(Duration::from_secs(1))
        };
        self.search_among(position, &moves, limits, stop).map(|found| found.best)
    }

    fn negamax(
        &mut self,
        position: &Position,
        depth: u8,
        ply: i16,
        mut alpha: i16,
        beta: i16,
        spent: &impl Fn(u64) -> bool,
    ) -> Option<i16> {
        self.nodes += 1;
        match position.outcome() {
            Some(Outcome::Draw) => return Some(0),
            Some(Outcome::Win(_)) => return Some(ply - WIN),
            None if depth == 0 => {
                self.guessed = true;
                return Some(evaluate(position));
            }
            None if spent(self.nodes) => return None,
            None => {}
        }
        for (_, next) in position.successors() {
            alpha = alpha.max(-self.negamax(&next, depth - 1, ply + 1, -beta, -alpha, spent)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

fn evaluate(position: &Position) -> i16 {
    let side = |player| {
        let won = position.boards_won(player);
        let open = position.open_boards();
        let threats = |board: Slot| {
            (position.marks(player, board).completions() & position.empty_cells(board)).len()
        };
        (80 * won.len()
            + 100 * (won.completions() & open).len()
            + 15 * open.iter().map(threats).sum::<usize>()) as i16
    };
    side(position.turn()) - side(position.turn().opponent())
}
