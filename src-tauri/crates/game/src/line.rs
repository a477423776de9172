//! A line of moves, as the page draws it on a board and plays it out.

use serde::Serialize;
use sttt_coach::{Fault, Highlight, Reason, Worth};
use sttt_rules::{Move, Outcome, Player, Position, Slot};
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

/// The line that shows a sentence to be true.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LitLine {
    /// Where it begins.
    before: Grid,
    plies: Vec<Ply>,
    /// Why the sentence's board matters, in a story.
    worth: Option<Worth>,
    /// What the two mention.
    highlight: Highlight,
    /// How many of the moves a picture with one arrow shows.
    still: usize,
    /// The board that its arrow points to, if not to a reply.
    sends_to: Option<Slot>,
}

impl LitLine {
    pub(crate) fn of_reason(
        before: &Position,
        moves: &[Move],
        reason: Reason,
        highlight: &Highlight,
    ) -> Self {
        let sends_to = reason.is_about_the_send(moves[0]).then_some(moves[0].cell);
        Self { sends_to, ..Self::of_fault(before, moves, None, highlight) }
    }

    pub(crate) fn of_fault(
        before: &Position,
        moves: &[Move],
        fault: Option<Fault>,
        highlight: &Highlight,
    ) -> Self {
        let still =
            moves.len().min(if fault.is_some_and(Fault::is_about_the_reply) { 2 } else { 1 });
        let (plies, mut highlight) = (plies(before, moves), highlight.clone());
        highlight.cells.retain(|cell| !moves[..still].contains(cell));
        let sends_to = fault.is_some_and(Fault::is_about_the_send).then_some(moves[0].cell);
        Self { before: Grid::of(before), plies, worth: None, highlight, still, sends_to }
    }

    pub(crate) fn with_worth(mut self, worth: Option<Worth>) -> Self {
        worth.inspect(|worth| worth.light(&mut self.highlight));
        Self { worth, ..self }
    }
}

fn plies(before: &Position, moves: &[Move]) -> Vec<Ply> {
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
