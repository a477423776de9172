//! A position being set up by hand, which need not be possible until it is done.

use serde::{Deserialize, Serialize};
use sttt_rules::{Game, ImpossiblePosition, Move, Player, Position, Slot};
use ts_rs::TS;

use super::{Context, Go};
use crate::board::Grid;
use crate::household::Household;
use crate::move_tree::MoveTree;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum EditorAction {
    /// Put a mark in a cell, or with `None` empty it.
    Place {
        #[serde(rename = "move")]
        mv: Move,
        mark: Option<Player>,
    },
    /// Choose the side to move.
    SetTurn {
        player: Player,
    },
    /// Choose the board to play in, or with `None` a free move.
    SetBoard {
        board: Option<Slot>,
    },
    Clear,
    /// Analyse it, if it is possible.
    Done,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct EditorScreen {
    /// In the order of [`Move::all`].
    marks: [Option<Player>; 81],
    to_move: Player,
    forced: Option<Slot>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EditorView {
    grid: Grid,
    to_move: Player,
    /// The board to play in; `None` for a free move.
    forced: Option<Slot>,
    problem: Option<ImpossiblePosition>,
    /// Whether it differs from the position on the analysis board.
    is_changed: bool,
}

impl EditorScreen {
    pub(super) fn of(position: &Position) -> Self {
        let mut marks = [None; 81];
        Move::all().for_each(|at| marks[at.index()] = position.mark_at(at));
        Self { marks, to_move: position.turn(), forced: position.forced_board() }
    }

    fn position(&self) -> Result<Position, ImpossiblePosition> {
        Position::from_marks(self.marks, self.to_move, self.forced)
    }

    pub(super) fn act(&mut self, action: EditorAction, cx: &mut Context) -> Result<Go, Refusal> {
        match action {
            EditorAction::Place { mv, mark } => self.place(mv, mark),
            EditorAction::SetTurn { player } => self.to_move = player,
            EditorAction::SetBoard { board } => self.forced = board,
            EditorAction::Clear => *self = Self::of(&Position::START),
            EditorAction::Done => {
                let position = self.position().map_err(|_| Refusal::NotAvailable)?;
                if position != *cx.household.analysis().tree.showing().position() {
                    let tree = MoveTree::of(Game::new(position));
                    cx.household.set_analysis(tree, position != Position::START);
                }
                return Ok(Go::Back);
            }
        }
        Ok(Go::Stay)
    }

    /// If the turn or the board no longer fits the marks, and another would, that one is taken.
    fn place(&mut self, at: Move, mark: Option<Player>) {
        self.marks[at.index()] = mark;
        let boards = [self.forced, Some(at.cell), None].into_iter().chain(Slot::ALL.map(Some));
        let mut choices =
            boards.flat_map(|forced| Player::ALL.map(|to_move| Self { to_move, forced, ..*self }));
        *self = choices.find(|choice| choice.position().is_ok()).unwrap_or(*self);
    }

    pub(super) fn view(&self, household: &Household) -> EditorView {
        let position = self.position();
        EditorView {
            grid: position.as_ref().map_or_else(|_| Grid::of_marks(&self.marks), Grid::of),
            to_move: self.to_move,
            forced: self.forced,
            is_changed: position.as_ref().ok()
                != Some(household.analysis().tree.showing().position()),
            problem: position.err(),
        }
    }
}
