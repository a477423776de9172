//! What can be seen one move ahead, from the rules alone.

use sttt_rules::{Move, Outcome, Player, Position, Slot, SlotSet};

/// A legal move, with the positions on either side of it.
#[derive(Clone, Copy)]
pub(crate) struct Play {
    pub(crate) before: Position,
    pub(crate) mv: Move,
    pub(crate) after: Position,
}

impl Play {
    pub(crate) fn new(position: &Position, mv: Move) -> Option<Self> {
        Some(Self { before: *position, mv, after: position.play(mv).ok()? })
    }

    pub(crate) fn all(position: &Position) -> impl Iterator<Item = Self> + use<> {
        let before = *position;
        before.successors().map(move |(mv, after)| Self { before, mv, after })
    }

    pub(crate) fn player(&self) -> Player {
        self.before.turn()
    }

    pub(crate) fn wins_match(&self) -> bool {
        self.after.outcome() == Some(Outcome::Win(self.player()))
    }

    pub(crate) fn wins_board(&self) -> bool {
        self.after.boards_won(self.player()).contains(self.mv.board)
    }

    /// Takes the only cell with which the opponent could have won this board.
    pub(crate) fn blocks_board(&self) -> bool {
        winning_cells(&self.before, self.after.turn(), self.mv.board) == self.mv.cell.into()
    }

    pub(crate) fn gives_free_move(&self) -> bool {
        self.after.outcome().is_none() && self.after.forced_board().is_none()
    }

    /// The replies that win a board.
    pub(crate) fn gifts(&self) -> impl Iterator<Item = Move> + use<> {
        let after = self.after;
        let boards = after.playable_boards().iter();
        boards.flat_map(move |board| cells(board, winning_cells(&after, after.turn(), board)))
    }

    /// Sends the opponent to one board, which they cannot win at once.
    pub(crate) fn sends_safely(&self) -> bool {
        self.after.forced_board().is_some() && self.gifts().next().is_none()
    }

    /// The cells that would now win this board for the player, and would not have before.
    pub(crate) fn new_winning_cells(&self) -> SlotSet {
        let cells = |position| winning_cells(position, self.player(), self.mv.board);
        cells(&self.after) & !cells(&self.before)
    }

    /// The boards that would now win the match for the player, and would not have before.
    pub(crate) fn new_match_boards(&self) -> SlotSet {
        match_boards(&self.after, self.player()) & !match_boards(&self.before, self.player())
    }
}

/// The cells with which `player` would win `board`.
pub(crate) fn winning_cells(position: &Position, player: Player, board: Slot) -> SlotSet {
    if !position.open_boards().contains(board) {
        return SlotSet::EMPTY;
    }
    position.marks(player, board).completions() & position.empty_cells(board)
}

/// The boards that `player` can still win, and that would each win them the match.
pub(crate) fn match_boards(position: &Position, player: Player) -> SlotSet {
    let wanted = position.boards_won(player).completions() & position.open_boards();
    let winnable = |&board: &Slot| (!position.marks(player.opponent(), board)).line().is_some();
    wanted.iter().filter(winnable).collect()
}

/// The line that `slot` would complete for whoever holds `held`.
pub(crate) fn line_through(held: SlotSet, slot: Slot) -> SlotSet {
    held.with(slot).line().unwrap_or_default()
}

/// The cells of the line that a mark of `player`'s at `mv` would complete.
pub(crate) fn line_cells(
    position: &Position,
    player: Player,
    mv: Move,
) -> impl Iterator<Item = Move> + use<> {
    cells(mv.board, line_through(position.marks(player, mv.board), mv.cell))
}

pub(crate) fn cells(board: Slot, cells: SlotSet) -> impl Iterator<Item = Move> {
    cells.iter().map(move |cell| Move { board, cell })
}
