//! One of two versions of a match, to choose between.

use serde::Serialize;
use sttt_rules::{Game, Move};
use ts_rs::TS;

use crate::board::BoardView;
use crate::matches::ending::Ending;
use crate::transcript::shared_moves;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct VersionView {
    board: BoardView,
    moves: usize,
    /// The number of the first move that the other version lacks, from 1, and that move.
    differs: Option<(usize, Move)>,
    ending: Option<Ending>,
}

impl VersionView {
    pub(crate) fn of(game: &Game, ending: Option<Ending>, other: Option<&Game>) -> Self {
        let moves = game.moves();
        let shared = other.map(|other| shared_moves(game, other));
        Self {
            board: BoardView::of(game, None),
            moves: moves.len(),
            differs: shared.and_then(|shared| Some((shared + 1, *moves.get(shared)?))),
            ending,
        }
    }
}
