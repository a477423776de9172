//! Playing and measuring games, as several commands do.

use std::sync::atomic::AtomicBool;

use sttt_engine::network::CENTI_PER_LOGIT;
use sttt_engine::{Engine, Score, Strength};
use sttt_rules::{Game, Move, Player, Position};

pub(crate) static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// A position with at most this many marks is in the opening.
pub(crate) const OPENING_MARKS: usize = 16;

/// The CPU against itself, at a `strength` for each side.
pub(crate) fn play_out(
    engine: &mut Engine,
    start: Position,
    strength: impl Fn(Player) -> Strength,
    seed: u64,
) -> Game {
    let mut game = Game::new(start);
    while let Some(mv) =
        engine.choose(game.position(), strength(game.position().turn()), seed, &NEVER_STOP)
    {
        game.play(mv).expect("the move is legal");
    }
    game
}

pub(crate) fn marks(position: &Position) -> usize {
    Move::all().filter_map(|at| position.mark_at(at)).count()
}

/// The points that the side to move can expect: 1 for a win and a half for a draw.
pub(crate) fn points(score: Score) -> f32 {
    match score {
        Score::Win { .. } => 1.0,
        Score::Draw => 0.5,
        Score::Loss { .. } => 0.0,
        Score::Estimate { centi } => {
            1.0 / (1.0 + (-f32::from(centi) / CENTI_PER_LOGIT as f32).exp())
        }
    }
}
