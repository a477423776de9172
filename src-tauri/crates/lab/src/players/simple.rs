use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use sttt_rules::{Game, MoveList, Position};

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
        let legal = position.legal_moves();
        let moves = if self.novice { novice_moves(position, legal) } else { legal };
        Ok((*moves.choose(&mut self.rng).context("there is no legal move")?, 0))
    }
}

/// Those of `moves` that win a board, or else that block one, or else all of them.
pub(crate) fn novice_moves(position: &Position, moves: MoveList) -> MoveList {
    let completing = |side| {
        let mut moves = moves.clone();
        moves.retain(|mv| position.marks(side, mv.board).completions().contains(mv.cell));
        Some(moves).filter(|moves| !moves.is_empty())
    };
    let mover = position.turn();
    completing(mover).or(completing(mover.opponent())).unwrap_or(moves)
}
