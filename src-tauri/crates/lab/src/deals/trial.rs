//! Playing a deal out, and what comes of it.

use sttt_engine::{Engine, Strength};
use sttt_rules::{Outcome, Player, Position, Symmetry};

use crate::games::play_out;

/// The strengths at which a deal has to be fair.
pub(super) const STRENGTHS: [u16; 3] = [500, 800, 1_200];

pub(super) fn strength(number: u16) -> Strength {
    Strength::new(number).expect("it is on the scale")
}

/// The results of some games, for one of their players.
#[derive(Clone, Debug, Default)]
pub(super) struct Results {
    wins: u32,
    draws: u32,
    /// The moves that each game had left.
    lengths: Vec<usize>,
}

impl Results {
    /// Adds a game from `start`, in which `side` is `lead` stronger than an opponent of `number`.
    /// The seed also turns the grid, as the app does.
    pub(super) fn play(
        &mut self,
        engine: &mut Engine,
        start: &Position,
        (side, number, lead): (Player, u16, u16),
        seed: u64,
    ) {
        let start = start.transformed(Symmetry::ALL[seed as usize % Symmetry::ALL.len()]);
        let of = |player| strength(if player == side { number + lead } else { number });
        let game = play_out(engine, start, of, seed);
        self.wins += u32::from(game.position().outcome() == Some(Outcome::Win(side)));
        self.draws += u32::from(game.position().outcome() == Some(Outcome::Draw));
        self.lengths.push(game.moves().len());
    }

    pub(super) fn pooled<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        all.into_iter().fold(Self::default(), |mut sum, it| {
            sum.wins += it.wins;
            sum.draws += it.draws;
            sum.lengths.extend(&it.lengths);
            sum
        })
    }

    pub(super) fn games(&self) -> usize {
        self.lengths.len()
    }

    /// The share of the points, in percent.
    pub(super) fn score(&self) -> f64 {
        100.0 * f64::from(self.wins) / self.games() as f64 + self.drawn() / 2.0
    }

    /// In percent.
    pub(super) fn drawn(&self) -> f64 {
        100.0 * f64::from(self.draws) / self.games() as f64
    }

    pub(super) fn median_length(&self) -> usize {
        let mut lengths = self.lengths.clone();
        *lengths.select_nth_unstable(self.games() / 2).1
    }
}
