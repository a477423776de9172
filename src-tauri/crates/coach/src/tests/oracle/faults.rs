//! Whether a move has the fault that it is charged with.

use sttt_rules::{BoardState, Move, Player, Position, Slot};

use super::*;

/// Whether `fault` is true of the line `played`, beside the line `best`.
pub(crate) fn fault_is_true(
    fault: Fault,
    before: &Position,
    played: &[Move],
    best: &[Move],
) -> bool {
    let (worse, better) = (Line::new(before, played), Line::new(before, best));
    let ((mv, after), (best_mv, after_best)) = (&worse.steps[0], &better.steps[0]);
    let (player, opponent) = (before.turn(), after.turn());
    let allowed = |holds: &dyn Fn(&Line) -> bool| holds(&worse) && !holds(&better);
    let missed = |holds: &dyn Fn(&Line) -> bool| holds(&better) && !holds(&worse);
    let takes = |board| mv.board == board && has_won(after, player, board);
    let leaves = |board| after_best.board_state(board) == BoardState::Open;
    match fault {
        Fault::MissedWin { moves, finish } => {
            loses_within(after_best, moves - 1)
                && !loses_within(after, moves - 1)
                && better.ends_in(finish, player)
        }
        Fault::AllowsWin { moves, finish } => {
            wins_within(after, moves)
                && !wins_within(after_best, moves)
                && worse.ends_in(finish, opponent)
        }
        Fault::OpensNeededBoard { board } => {
            decides(after, opponent, board) && mv.cell == board && !can_enter(after_best, board)
        }
        Fault::OpensKeyBoard { board } => {
            let opens = |at| can_enter(at, board) && is_key(at, opponent, board);
            mv.cell == board && opens(after) && !opens(after_best)
        }
        Fault::SendsToThreat { board } => {
            after.forced_board() == Some(board)
                && can_take(after, board)
                && !can_take(after_best, board)
        }
        Fault::SendsToCentre => {
            mv.cell.number() == 5 && can_enter(after, mv.cell) && !can_enter(after_best, mv.cell)
        }
        Fault::AllowsThreat { board } => {
            !threatens(after, opponent, board)
                && allowed(&|line| threatens(line.end(), opponent, board))
        }
        Fault::AllowsEscape { to } => {
            worse.end().forced_board() == to || worse.end().outcome().is_some()
        }
        Fault::MissedPoint { reason } => {
            (1..=best.len()).any(|plies| reason_is_true(reason, before, &best[..plies]))
                && !is_as_true_of(reason, before, &[*mv])
        }
        Fault::GivesBoard { board } => {
            can_take(after, board) && !can_take(after_best, board) && worse.gains(opponent, board)
        }
        Fault::GivesFreeMove { board, then } => {
            mv.cell == board
                && is_free(*mv, after)
                && !is_free(*best_mv, after_best)
                && then.is_none_or(|deed| deed_is_true(deed, after, played[1]))
        }
        Fault::MissedBoard { board } => {
            best_mv.board == board
                && would_win_board(before, player, *best_mv)
                && !would_win_board(before, player, *mv)
        }
        Fault::MissedBlock { board } => {
            threatens(after, opponent, board) && !threatens(after_best, opponent, board)
        }
        Fault::AllowsTwoThreats { board, first, second } => {
            worse.gains(opponent, board)
                && allowed(&|line| line.has_two_threats(opponent, first, second))
        }
        Fault::MissedTwoThreats { board, first, second } => {
            better.gains(player, board)
                && missed(&|line| line.has_two_threats(player, first, second))
        }
        Fault::GivesKeyBoard { board, target } => {
            allowed(&|line| line.gains_key(opponent, board, target))
        }
        Fault::MissedKeyBoard { board, target } => {
            missed(&|line| line.gains_key(player, board, target))
        }
        Fault::WinsIdleBoard { board } => {
            takes(board) && leaves(board) && !matters(before, player, board)
        }
        Fault::LosesLastLine { board } => {
            worse.ends_the_lines_of(player, board) && has_a_line_left(better.end(), player)
        }
        Fault::MissedLastLine { board } => {
            better.ends_the_lines_of(opponent, board) && has_a_line_left(worse.end(), opponent)
        }
        Fault::AllowsTrap { board } => allowed(&|line| line.traps(player, board)),
        Fault::MissedTrap { board } => missed(&|line| line.traps(opponent, board)),
        Fault::SpendsSafeCell { board } => {
            mv.board == board
                && !gives_away(*mv, after)
                && allowed(&|line| line.traps(player, board))
        }
        Fault::MissedThreat { board } => missed(&|line| line.first_threatens(board)),
        Fault::MissedSacrifice { board, gain } => missed(&|line| line.trades(board, gain)),
        Fault::TakesTooSoon { board } => {
            takes(board)
                && !threatens(before, opponent, board)
                && threatens(&better.steps[1].1, player, board)
        }
        Fault::GivesBoardLater { board } => {
            played.len() == 4 && allowed(&|line| line.gains(opponent, board))
        }
        Fault::MissedBoardLater { board } => {
            best.len() == 3 && missed(&|line| line.gains(player, board))
        }
        Fault::GivesFreeMoveLater { board } => allowed(&|line| line.frees(opponent, board)),
        Fault::MissedFreeMove { board } => missed(&|line| line.frees(player, board)),
        Fault::AllowsBlock { board } => played.get(1).is_some_and(|&block| {
            block.board == board
                && would_win_board(after, player, block)
                && better.steps.get(1).is_some_and(|(_, at)| would_win_board(at, player, block))
        }),
        // None of the large faults that the first move alone shows.
        Fault::NoCrispFault => {
            let holds = |fault| fault_is_true(fault, before, played, best);
            let is_live =
                |&board: &Slot| Player::ALL.into_iter().any(|it| matters(before, it, board));
            let blocks = would_win_board(before, opponent, *best_mv)
                && !would_win_board(before, player, *best_mv);
            let costs = |board| {
                blocks && board == best_mv.board && holds(Fault::MissedBlock { board })
                    || holds(Fault::MissedBoard { board })
                    || holds(Fault::GivesBoard { board })
            };
            !Slot::ALL.into_iter().filter(is_live).any(costs)
                && !holds(Fault::GivesFreeMove { board: mv.cell, then: None })
        }
    }
}

fn deed_is_true(deed: Deed, before: &Position, mv: Move) -> bool {
    let player = before.turn();
    match deed {
        Deed::Wins { board } => mv.board == board && would_win_board(before, player, mv),
        Deed::Blocks { board } => {
            mv.board == board && would_win_board(before, player.opponent(), mv)
        }
        Deed::SetsUp { board } => reason_is_true(Reason::SetsUpLine { board }, before, &[mv]),
    }
}
