//! The engine through its public interface. One binary, so that the tables are built once.

mod habits;
mod levels;
mod lines;
mod proofs;
mod search;
mod strengths;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sttt_rules::{Move, Outcome, Player, Position};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Every position of a random game, with the finished one last.
fn random_game(seed: u64) -> Vec<Position> {
    let mut rng = Pcg32::seed_from_u64(seed);
    let next = |position: &Position| position.play(*position.legal_moves().choose(&mut rng)?).ok();
    std::iter::successors(Some(Position::START), next).collect()
}

/// A row of the reference table.
struct Endgame {
    position: Position,
    playable: usize,
    value: &'static str,
    best: Vec<Move>,
}

fn solved_endgames() -> impl Iterator<Item = Endgame> {
    let moves = |text: &'static str| text.split(' ').map(|mv| mv.parse().unwrap());
    include_str!("../../../../../tests/data/endgames.tsv").lines().skip(1).map(move |row| {
        let [played, playable, value, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let position = moves(played).fold(Position::START, |at, mv| at.play(mv).unwrap());
        Endgame {
            position,
            playable: playable.parse().unwrap(),
            value,
            best: moves(best).collect(),
        }
    })
}

/// The first player's wins less its losses, with a seed for each game and the sides in turn.
/// `choose` is told which of the two is to move.
fn lead(games: u64, mut choose: impl FnMut(usize, &Position, u64) -> Option<Move>) -> i32 {
    let play = |(seed, first): (u64, Player)| {
        let mut at = Position::START;
        while let Some(mv) = choose(usize::from(at.turn() != first), &at, seed) {
            at = at.play(mv).unwrap();
        }
        match at.outcome().unwrap() {
            Outcome::Win(winner) if winner == first => 1,
            Outcome::Win(_) => -1,
            Outcome::Draw => 0,
        }
    };
    (0..games).zip(Player::ALL.into_iter().cycle()).map(play).sum()
}
