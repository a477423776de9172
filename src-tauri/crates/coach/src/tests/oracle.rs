//! The meaning of each fact, worked out the slow and obvious way.

use sttt_rules::{BoardState, Move, Outcome, Player, Position, Slot};

use crate::{Fault, Reason};

const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

/// More moves than any game lasts.
pub(super) const EVER: u8 = 81;

pub(super) fn wins_within(position: &Position, moves: u8) -> bool {
    moves > 0 && position.successors().any(|(_, next)| loses_within(&next, moves - 1))
}

pub(super) fn loses_within(position: &Position, moves: u8) -> bool {
    match position.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => position.successors().all(|(_, next)| wins_within(&next, moves)),
    }
}

/// The result of best play.
pub(super) fn result(position: &Position) -> Outcome {
    if wins_within(position, EVER) {
        Outcome::Win(position.turn())
    } else if loses_within(position, EVER) {
        Outcome::Win(position.turn().opponent())
    } else {
        Outcome::Draw
    }
}

fn has_line(holds: impl Fn(Slot) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&number| holds(Slot::from_number(number).unwrap())))
}

fn would_win_board(position: &Position, player: Player, mv: Move) -> bool {
    let holds = |cell| cell == mv.cell || position.mark_at(Move { cell, ..mv }) == Some(player);
    position.board_state(mv.board) == BoardState::Open
        && position.mark_at(mv).is_none()
        && has_line(holds)
}

fn threatens(position: &Position, player: Player, board: Slot) -> bool {
    Slot::ALL.into_iter().any(|cell| would_win_board(position, player, Move { board, cell }))
}

fn can_take(position: &Position, board: Slot) -> bool {
    let won = BoardState::Won(position.turn());
    position.successors().any(|(mv, next)| mv.board == board && next.board_state(board) == won)
}

fn can_take_any(position: &Position) -> bool {
    Slot::ALL.into_iter().any(|board| can_take(position, board))
}

fn is_free(mv: Move, after: &Position) -> bool {
    after.outcome().is_none() && after.board_state(mv.cell) != BoardState::Open
}

pub(super) fn reason_is_true(reason: Reason, before: &Position, mv: Move) -> bool {
    let after = &before.play(mv).unwrap();
    let (player, opponent) = (before.turn(), after.turn());
    let won = |board| after.board_state(board) == BoardState::Won(player);
    let wins = |board| mv.board == board && won(board);
    let sends_to = |to| mv.cell == to && after.forced_board() == Some(to);
    let others: Vec<_> = before.successors().filter(|&(other, _)| other != mv).collect();
    match reason {
        Reason::WinsMatch => after.outcome() == Some(Outcome::Win(player)),
        Reason::ForcesWin { moves } => moves >= 2 && loses_within(after, moves - 1),
        Reason::OnlyMove => others.is_empty(),
        Reason::OnlyDefence => {
            !others.is_empty() && others.iter().all(|(_, next)| wins_within(next, EVER))
        }
        Reason::FightsOn => loses_within(before, EVER),
        Reason::HoldsDraw => result(after) == Outcome::Draw,
        Reason::WinsBoardAndThreatens { board, target } => {
            wins(board)
                && after.board_state(target) == BoardState::Open
                && has_line(|cell| after.mark_at(Move { board: target, cell }) != Some(opponent))
                && has_line(|board| board == target || won(board))
        }
        Reason::WinsBoardSafely { board } => {
            wins(board) && sends_to(mv.cell) && !can_take_any(after)
        }
        Reason::WinsBoard { board } => wins(board),
        Reason::BlocksBoard { board } => {
            mv.board == board
                && would_win_board(before, opponent, mv)
                && !threatens(after, opponent, board)
        }
        Reason::SetsUpLine { board } => Move::all().any(|third| {
            third.board == board
                && would_win_board(after, player, third)
                && !would_win_board(before, player, third)
        }),
        Reason::SafeSend { to } => {
            sends_to(to) && !can_take_any(after) && others.iter().any(|(_, at)| can_take_any(at))
        }
        Reason::AvoidsFreeMove { to } => {
            sends_to(to) && others.iter().any(|(other, next)| is_free(*other, next))
        }
        Reason::NoCrispReason => !won(mv.board),
    }
}

pub(super) fn fault_is_true(fault: Fault, before: &Position, played: Move, best: Move) -> bool {
    let (after, after_best) = (&before.play(played).unwrap(), &before.play(best).unwrap());
    let (player, opponent) = (before.turn(), after.turn());
    match fault {
        Fault::MissedWin { moves } => loses_within(after_best, moves - 1),
        Fault::AllowsWin { moves } => wins_within(after, moves) && !wins_within(after_best, moves),
        Fault::GivesBoard { board } => can_take(after, board) && !can_take(after_best, board),
        Fault::GivesFreeMove { board } => {
            played.cell == board && is_free(played, after) && !is_free(best, after_best)
        }
        Fault::MissedBoard { board } => {
            best.board == board
                && would_win_board(before, player, best)
                && !would_win_board(before, player, played)
        }
        Fault::MissedBlock { board } => {
            threatens(after, opponent, board) && !threatens(after_best, opponent, board)
        }
        // The other faults need a search, or a reply that it found.
        Fault::NoCrispFault => {
            let holds = |fault| fault_is_true(fault, before, played, best);
            let blocks =
                would_win_board(before, opponent, best) && !would_win_board(before, player, best);
            let missed_block = blocks && holds(Fault::MissedBlock { board: best.board });
            let missed_board = holds(Fault::MissedBoard { board: best.board });
            !(missed_block || missed_board || holds(Fault::GivesFreeMove { board: played.cell }))
        }
    }
}
