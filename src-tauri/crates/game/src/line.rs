//! A line of moves, as the page draws it on a board and plays it out.

use serde::Serialize;
use sttt_rules::{Move, Outcome, Player, Position};
use ts_rs::TS;

use crate::board::{Grid, outcome_of};

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LineView {
    /// Where it begins.
    before: Grid,
    plies: Vec<Ply>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ply {
    #[serde(rename = "move")]
    mv: Move,
    player: Player,
    /// After the move.
    grid: Grid,
    /// How its board ended, if it did.
    closes: Option<Outcome>,
    /// Whether it gives the opponent one.
    free_move: bool,
    outcome: Option<Outcome>,
}

impl LineView {
    /// `None` if there are no moves.
    pub(crate) fn of(before: &Position, moves: &[Move]) -> Option<Self> {
        (!moves.is_empty()).then(|| Self { before: Grid::of(before), plies: plies(before, moves) })
    }
}

pub(crate) fn plies(before: &Position, moves: &[Move]) -> Vec<Ply> {
    let play = |position: &mut Position, &mv: &Move| {
        let player = position.turn();
        *position = position.play(mv).ok()?;
        Some(Ply {
            mv,
            player,
            grid: Grid::of(position),
            closes: outcome_of(position.board_state(mv.board)),
            free_move: position.outcome().is_none() && position.forced_board().is_none(),
            outcome: position.outcome(),
        })
    };
    moves.iter().scan(*before, play).collect()
}
