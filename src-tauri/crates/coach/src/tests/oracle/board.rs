//! What can be seen in one position.

use std::collections::HashSet;

use sttt_rules::{BoardState, Move, Player, Position, Slot};

pub(super) const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

pub(super) fn has_line(holds: impl Fn(Slot) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&number| holds(Slot::from_number(number).unwrap())))
}

pub(super) fn would_win_board(position: &Position, player: Player, mv: Move) -> bool {
    let holds = |cell| cell == mv.cell || position.mark_at(Move { cell, ..mv }) == Some(player);
    position.board_state(mv.board) == BoardState::Open
        && position.mark_at(mv).is_none()
        && has_line(holds)
}

pub(super) fn threatens(position: &Position, player: Player, board: Slot) -> bool {
    Slot::ALL.into_iter().any(|cell| would_win_board(position, player, Move { board, cell }))
}

pub(super) fn winning_cells(position: &Position, player: Player, board: Slot) -> HashSet<Move> {
    Move::all().filter(|&mv| mv.board == board && would_win_board(position, player, mv)).collect()
}

pub(super) fn can_enter(position: &Position, board: Slot) -> bool {
    position.successors().any(|(mv, _)| mv.board == board)
}

pub(super) fn can_take(position: &Position, board: Slot) -> bool {
    let won = BoardState::Won(position.turn());
    position.successors().any(|(mv, next)| mv.board == board && next.board_state(board) == won)
}

pub(super) fn can_take_any(position: &Position) -> bool {
    Slot::ALL.into_iter().any(|board| can_take(position, board))
}

pub(super) fn is_free(mv: Move, after: &Position) -> bool {
    after.outcome().is_none() && after.board_state(mv.cell) != BoardState::Open
}

pub(super) fn has_won(position: &Position, player: Player, board: Slot) -> bool {
    position.board_state(board) == BoardState::Won(player)
}

pub(super) fn could_win(position: &Position, player: Player, board: Slot) -> bool {
    position.board_state(board) == BoardState::Open
        && has_line(|cell| position.mark_at(Move { board, cell }) != Some(player.opponent()))
}

/// Whether winning `board` would win `player` the match.
pub(super) fn decides(position: &Position, player: Player, board: Slot) -> bool {
    could_win(position, player, board)
        && has_line(|other| other == board || has_won(position, player, other))
}

/// Whether `board` is in a line that `player` can still complete.
pub(super) fn matters(position: &Position, player: Player, board: Slot) -> bool {
    let usable = |&number: &u8| {
        let board = Slot::from_number(number).unwrap();
        has_won(position, player, board) || could_win(position, player, board)
    };
    LINES.iter().any(|line| line.contains(&board.number()) && line.iter().all(usable))
}

/// Whether `board` is in such a line with one that `player` has won.
pub(super) fn is_key(position: &Position, player: Player, board: Slot) -> bool {
    let usable = |it| has_won(position, player, it) || could_win(position, player, it);
    LINES.iter().map(|line| line.map(|it| Slot::from_number(it).unwrap())).any(|line| {
        line.contains(&board)
            && line.into_iter().all(usable)
            && line.into_iter().any(|it| has_won(position, player, it))
    })
}

pub(super) fn has_a_line_left(position: &Position, player: Player) -> bool {
    Slot::ALL.into_iter().any(|board| matters(position, player, board))
}

pub(super) fn gives_away(mv: Move, after: &Position) -> bool {
    is_free(mv, after) || can_take_any(after)
}
