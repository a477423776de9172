//! Whether each sentence of a hint is true.

use sttt_rules::{BoardState, Move, Position, Slot};

use super::*;

/// Whether `idea`, if it says anything about the board, is true there and fits the move `best`.
pub(crate) fn idea_is_true(idea: Idea, before: &Position, best: Move) -> bool {
    let (player, opponent, after) =
        (before.turn(), before.turn().opponent(), before.play(best).unwrap());
    // Whether `best` does not send the opponent to `board`, and a move that does leads to `harm`.
    let is_avoided = |board, harm: &dyn Fn(&Position) -> bool| {
        !can_enter(&after, board)
            && before.successors().any(|(_, at)| at.forced_board() == Some(board) && harm(&at))
    };
    match idea {
        Idea::WinBoard { board } => has_won(&after, player, board),
        Idea::Block { board } => {
            threatens(before, opponent, board) && !threatens(&after, opponent, board)
        }
        Idea::SetUp { board } => threatens(&after, player, board),
        Idea::AvoidThreat { board } => {
            is_avoided(board, &|at| can_take(at, board)) && !can_take_any(&after)
        }
        Idea::AvoidLoss { board } => is_avoided(board, &|at| wins_within(at, 1)),
        Idea::KeepOut { board } => is_avoided(board, &|at| decides(at, opponent, board)),
        Idea::KeepFromKeyBoard { board, beside } => {
            let pairs = Worth::Pairs { player: opponent, board, beside };
            is_avoided(board, &|at| worth_is_true(pairs, at))
        }
        Idea::DenyLine { board } => is_avoided(board, &|at| {
            at.successors().any(|(_, next)| threatens(&next, opponent, board))
        }),
        Idea::KeepFromCentre => is_avoided(Slot::ALL[4], &|_| true),
        Idea::Guard { board } => is_avoided(board, &|at| threatens(at, player, board)),
        Idea::AvoidFreeMove { board, gift } => {
            let gives = |at: &Position| gift.is_none_or(|gift| can_take(at, gift));
            before
                .successors()
                .any(|(mv, next)| mv.cell == board && is_free(mv, &next) && gives(&next))
                && !is_free(best, &after)
        }
        Idea::Spoil { board } => {
            could_win(before, opponent, board) && !could_win(&after, opponent, board)
        }
        Idea::NoDanger => before.successors().all(|(mv, next)| !gives_away(mv, &next)),
        _ => true,
    }
}

/// Whether `remark` is true of the first of `moves`.
pub(crate) fn remark_is_true(remark: Remark, before: &Position, moves: &[Move]) -> bool {
    let (best, after) = (moves[0], before.play(moves[0]).unwrap());
    let is_safe = |to| after.forced_board() == Some(to) && !can_take(&after, to);
    match remark {
        Remark::Reason(reason) => reason_is_true(reason, before, moves),
        Remark::Warning(idea) => idea_is_true(idea, before, best),
        Remark::Price(price) => price_is_true(price, before, best),
        Remark::Worth(worth) => worth_is_true(worth, before) || worth_is_true(worth, &after),
        Remark::Landing(Landing::Unready { to }) => is_safe(to),
        Remark::Landing(Landing::Blocked { to }) => {
            reason_is_true(Reason::DeniesLine { to }, before, moves)
        }
        Remark::Landing(Landing::Unmarked { to }) => {
            let is_theirs = |cell| after.mark_at(Move { board: to, cell }) == Some(after.turn());
            is_safe(to) && !Slot::ALL.into_iter().any(is_theirs)
        }
    }
}

/// Whether `price` is what the move `best` gives up.
pub(crate) fn price_is_true(price: Price, before: &Position, best: Move) -> bool {
    let (player, after) = (before.turn(), before.play(best).unwrap());
    let opponent = after.turn();
    // Whether `board` can be won in `at`, and `holds` after each way of winning it.
    let winning = |at: &Position, board, holds: &dyn Fn(Move, &Position) -> bool| {
        let mut wins = at.successors().filter(|(_, next)| has_won(next, at.turn(), board));
        can_take(at, board) && wins.all(|(mv, next)| holds(mv, &next))
    };
    let waits = |board| can_take(before, board) && !would_win_board(before, player, best);
    match price {
        Price::WinningFrees { board } => {
            waits(board) && winning(before, board, &is_free) && !is_free(best, &after)
        }
        Price::WinningGives { board, gift } => {
            waits(board)
                && winning(before, board, &|_, at| can_take(at, gift))
                && !can_take(&after, gift)
        }
        Price::WinningOpens { board, to, beside } => {
            let opens = |_, at: &Position| {
                at.forced_board() == Some(to)
                    && beside.map_or(to.number() == 5, |it| {
                        is_key(at, opponent, to) && has_won(at, opponent, it)
                    })
            };
            waits(board) && winning(before, board, &opens) && !can_enter(&after, to)
        }
        Price::IdleBoard { board } => waits(board) && !matters(before, player, board),
        Price::Waits { board, is_safe } => {
            waits(board) && is_safe != threatens(&after, opponent, board)
        }
        Price::GivesIdleBoard { board } => {
            can_take(&after, board) && !matters(&after, opponent, board)
        }
        Price::Trades { board, gain } => winning(&after, board, &|_, at| can_take(at, gain)),
        Price::TradesForFreeMove { board, gain } => winning(&after, board, &|mv, at| {
            is_free(mv, at) && gain.is_none_or(|gain| can_take(at, gain))
        }),
        Price::GivesIdleMove => is_free(best, &after) && !can_take_any(&after),
        Price::NoSafeMove => before.successors().all(|(mv, next)| gives_away(mv, &next)),
        Price::Evens { board, is_better } => {
            let lines = |of: Slot| LINES.iter().filter(|line| line.contains(&of.number())).count();
            can_take(&after, board)
                && has_won(&after, player, best.board)
                && is_better == (lines(best.board) > lines(board))
        }
        Price::GivesBoard { board } => can_take(&after, board),
        Price::GivesFreeMove => is_free(best, &after),
    }
}

/// Whether `worth` is true in `position`.
pub(crate) fn worth_is_true(worth: Worth, position: &Position) -> bool {
    let is_in_line = |board: Slot, beside: &[Slot], player| {
        let holds = |line: &[u8; 3], it: &Slot| line.contains(&it.number());
        LINES.iter().any(|line| holds(line, &board) && beside.iter().all(|it| holds(line, it)))
            && beside.iter().all(|&it| has_won(position, player, it))
    };
    match worth {
        Worth::Decides { player, board, beside } => {
            decides(position, player, board) && is_in_line(board, &beside, player)
        }
        Worth::Pairs { player, board, beside } => {
            is_key(position, player, board)
                && !decides(position, player, board)
                && is_in_line(board, &[beside], player)
        }
        Worth::InReach { player, board } => threatens(position, player, board),
        Worth::Centre => position.board_state(Slot::ALL[4]) == BoardState::Open,
    }
}
