//! Whether a move is good for the reason given.

use sttt_rules::{BoardState, Move, Outcome, Player, Position, Slot};

use super::*;

/// Whether `reason` is true of the first of `moves`, when the rest follow.
pub(crate) fn reason_is_true(reason: Reason, before: &Position, moves: &[Move]) -> bool {
    let line = Line::new(before, moves);
    let (mv, ref after) = line.steps[0];
    let (player, opponent) = (before.turn(), after.turn());
    let wins = |board| mv.board == board && has_won(after, player, board);
    let sends_to = |to| mv.cell == to && after.forced_board() == Some(to);
    let others: Vec<_> = before.successors().filter(|&(other, _)| other != mv).collect();
    match reason {
        Reason::WinsMatch => after.outcome() == Some(Outcome::Win(player)),
        Reason::ForcesWin { moves, finish } => {
            moves >= 2 && loses_within(after, moves - 1) && line.ends_in(finish, player)
        }
        Reason::OnlyMove => others.is_empty(),
        Reason::OnlyDefence => {
            !others.is_empty()
                && !wins_within(after, EVER)
                && others.iter().all(|(_, next)| wins_within(next, EVER))
        }
        Reason::FightsOn => loses_within(before, EVER),
        Reason::HoldsDraw => result(after) == Outcome::Draw,
        Reason::WinsBoardAndThreatens { board, target } => {
            wins(board) && decides(after, player, target)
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
        Reason::SetsUpTwoLines { board } => {
            let (now, earlier) =
                (winning_cells(after, player, board), winning_cells(before, player, board));
            now.difference(&earlier).count() >= 2
        }
        Reason::KeepsOut { board } => decides(after, opponent, board) && !can_enter(after, board),
        Reason::AvoidsThreat { board } => {
            threatens(after, opponent, board) && !can_take(after, board)
        }
        Reason::KeepsFromKeyBoard { board } => {
            is_key(after, opponent, board) && !can_enter(after, board)
        }
        Reason::GuardsThreat { board } => {
            threatens(after, player, board) && !can_enter(after, board)
        }
        Reason::Trapped => before.successors().all(|(_, next)| wins_within(&next, 1)),
        Reason::NoLineLeft => Player::ALL.into_iter().all(|side| !has_a_line_left(before, side)),
        Reason::SpoilsBoard { board } => {
            could_win(before, opponent, board) && !could_win(after, opponent, board)
        }
        Reason::SendsToIdleBoard { to } => {
            sends_to(to) && has_a_line_left(after, opponent) && !matters(after, opponent, to)
        }
        Reason::DeniesLine { to } => {
            sends_to(to)
                && !can_take(after, to)
                && after.successors().all(|(_, next)| !threatens(&next, opponent, to))
        }
        Reason::KeepsFromCentre => !can_enter(after, Slot::from_number(5).unwrap()),
        Reason::SendsToSide { to } => {
            sends_to(to) && LINES.iter().filter(|line| line.contains(&to.number())).count() == 2
        }
        Reason::TakesCentre { board } => mv.board == board && mv.cell.number() == 5,
        Reason::SafeSend { to } => {
            sends_to(to) && !can_take_any(after) && others.iter().any(|(_, at)| can_take_any(at))
        }
        Reason::AvoidsFreeMove { to } => {
            sends_to(to) && others.iter().any(|(other, next)| is_free(*other, next))
        }
        Reason::MakesTwoThreats { first, second } => line.has_two_threats(player, first, second),
        Reason::LeadsToKeyBoard { board, target } => line.gains_key(player, board, target),
        Reason::LeadsToBoard { board } => moves.len() <= 3 && line.gains(player, board),
        Reason::EarnsFreeMove { board } => line.frees(player, board),
        Reason::Traps { board } => line.traps(opponent, board),
        Reason::TakesSafeCells { board } => line.first_threatens(board),
        Reason::Sacrifices { board, gain } => line.trades(board, gain),
        Reason::BlocksLastLine { board } => line.ends_the_lines_of(opponent, board),
        Reason::StopsWin { moves } => !wins_within(after, moves),
        Reason::KeepsBoard { board } => !has_won(line.end(), opponent, board),
        Reason::KeepsLastLine => has_a_line_left(line.end(), player),
        Reason::AvoidsTrap { board } => !line.traps(player, board),
        Reason::DeniesFreeMove => !Slot::ALL.into_iter().any(|board| line.frees(opponent, board)),
        Reason::Waits { board } => after.board_state(board) == BoardState::Open,
        Reason::KeepsThreat { board } => threatens(line.end(), player, board),
        Reason::NoCrispReason | Reason::OneOfSeveral => panic!("{reason:?} claims nothing"),
    }
}

/// Whether another line has the same point, wherever it sends the opponent.
pub(crate) fn is_as_true_of(reason: Reason, before: &Position, other: &[Move]) -> bool {
    let to = other[0].cell;
    let like = match reason {
        Reason::SafeSend { .. } => Reason::SafeSend { to },
        Reason::AvoidsFreeMove { .. } => Reason::AvoidsFreeMove { to },
        Reason::SendsToIdleBoard { .. } => Reason::SendsToIdleBoard { to },
        Reason::DeniesLine { .. } => Reason::DeniesLine { to },
        Reason::SendsToSide { .. } => Reason::SendsToSide { to },
        same => same,
    };
    reason_is_true(like, before, other)
}

/// Whether `reason` says only that there is none to give.
pub(crate) fn is_vague(reason: Reason) -> bool {
    matches!(reason, Reason::NoCrispReason | Reason::OneOfSeveral)
}

/// Whether `trick` is true of a puzzle's `solution`.
pub(crate) fn trick_is_true(trick: Trick, before: &Position, solution: &[Move]) -> bool {
    let (line, player) = (Line::new(before, solution), before.turn());
    let is_won_in = |board| {
        line.end().outcome() == Some(Outcome::Win(player))
            && solution.last().unwrap().board == board
    };
    let last_defence = || &line.steps[solution.len() - 3].1;
    let wins_in = |at: &Position, board| decides(at, player, board) && can_take(at, board);
    let has_no_defence = |board| last_defence().successors().all(|(_, at)| wins_in(&at, board));
    match trick {
        Trick::Line { board } => is_won_in(board),
        Trick::TwoThreats { first, second } => {
            let mut defences = last_defence().successors();
            line.has_two_threats(player, first, second)
                && defences.all(|(_, at)| wins_within(&at, 1))
        }
        Trick::Sacrifice { board, target } => is_won_in(target) && line.trades(board, target),
        Trick::Trap { board, target } => {
            last_defence().forced_board() == Some(board) && has_no_defence(target)
        }
        Trick::NoDefence { target } => has_no_defence(target),
        Trick::Point { reason } => {
            (1..=solution.len()).any(|plies| reason_is_true(reason, before, &solution[..plies]))
        }
    }
}
