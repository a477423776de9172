use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use sttt_rules::Game;

use super::{Allowance, Choice, Player};

/// Plays at random. A novice first wins a board if it can, or else blocks one, and never thinks
/// about where that sends its opponent.
pub(super) struct Simple {
    pub(super) rng: Pcg64Mcg,
    pub(super) novice: bool,
}

impl Player for Simple {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.rng = Pcg64Mcg::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game, _: Allowance) -> Result<Choice> {
        let position = game.position();
        let completing = |side| {
            let mut moves = position.legal_moves();
            moves.retain(|mv| position.marks(side, mv.board).completions().contains(mv.cell));
            Some(moves).filter(|moves| self.novice && !moves.is_empty())
        };
        let mover = position.turn();
        let moves =
            completing(mover).or(completing(mover.opponent())).unwrap_or(position.legal_moves());
        Ok((*moves.choose(&mut self.rng).context("there is no legal move")?, 0))
    }
}
