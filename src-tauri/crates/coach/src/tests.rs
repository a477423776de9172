//! Checks the coach against an oracle that shares no code with it. No test depends on which of two
//! unproven moves the engine prefers.

mod course;
mod evaluations;
mod exercises;
mod facts;
mod oracle;
mod puzzles;
mod reviews;
mod solver;
mod stories;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sttt_engine::Engine;
use sttt_rules::{Game, Position};

use crate::{Deed, Fault, Finish, Idea, Landing, MoveReview, Price, Reason, Remark, Trick, Worth};

static GO: AtomicBool = AtomicBool::new(false);
static STOP: AtomicBool = AtomicBool::new(true);

fn random_game(start: Position, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(start), Pcg32::seed_from_u64(seed));
    while let Some(&mv) = game.position().legal_moves().choose(&mut rng) {
        game.play(mv).unwrap();
    }
    game
}

/// Random games that start with at most 13 cells left to play, which the oracle can solve.
fn endgames() -> impl Iterator<Item = Game> {
    let is_late = |position: &&Position| {
        let cells = position.open_boards().iter().map(|board| position.empty_cells(board).len());
        position.outcome().is_none() && cells.sum::<usize>() <= 13
    };
    (0..).filter_map(move |seed| {
        let start = *random_game(Position::START, seed).positions().iter().find(is_late)?;
        Some(random_game(start, seed))
    })
}

/// The review of `game`, in game order.
fn reviewed(engine: &mut Engine, game: &Game) -> Vec<MoveReview> {
    let mut moves = Vec::new();
    crate::review(engine, game, &GO, |review| moves.insert(0, review));
    moves
}
