//! What the solver can tell of a position without searching it.

use std::sync::LazyLock;

use sttt_rules::{BoardState, Move, Player, Position, Slot, SlotSet};

use crate::tactics::winning_cells;

/// More marks than any win takes.
const NEVER: u8 = 64;

/// For each set of cells, those that lie on a line within it.
static ON_A_LINE: LazyLock<[SlotSet; 512]> = LazyLock::new(|| {
    std::array::from_fn(|bits| {
        let within = SlotSet::LINES.into_iter().filter(|line| line.bits() & !(bits as u16) == 0);
        within.fold(SlotSet::EMPTY, |all, line| all | line)
    })
});

/// Whether the side to move has a move that wins the match.
pub(super) fn wins_at_once(position: &Position) -> bool {
    let player = position.turn();
    let boards = position.boards_won(player).completions() & position.playable_boards();
    boards.iter().any(|board| !winning_cells(position, player, board).is_empty())
}

/// The most moves that the side to move can have left.
pub(super) fn most_moves(position: &Position) -> u8 {
    let cells = position.open_boards().iter().map(|board| position.empty_cells(board).len());
    cells.sum::<usize>().div_ceil(2) as u8
}

/// The marks that `player` needs to win the match unopposed; `u8::MAX` if no number is enough.
pub(super) fn fewest_moves(position: &Position, player: Player) -> u8 {
    let [a, b, c, d, e, f, g, h, i] = Slot::ALL.map(|board| marks_needed(position, player, board));
    let lines =
        [a + b + c, d + e + f, g + h + i, a + d + g, b + e + h, c + f + i, a + e + i, c + e + g];
    lines.into_iter().min().filter(|&marks| marks < NEVER).unwrap_or(u8::MAX)
}

fn marks_needed(position: &Position, player: Player, board: Slot) -> u8 {
    match position.board_state(board) {
        BoardState::Won(winner) if winner == player => 0,
        BoardState::Won(_) | BoardState::Drawn => NEVER,
        BoardState::Open if !winning_cells(position, player, board).is_empty() => 1,
        BoardState::Open => {
            let unblocked = !position.marks(player.opponent(), board);
            match ON_A_LINE[usize::from(unblocked.bits())] {
                SlotSet::EMPTY => NEVER,
                useful if (useful & position.marks(player, board)).is_empty() => 3,
                _ => 2,
            }
        }
    }
}

/// A guess at how good `mv` is, for trying the likeliest moves first. No proof depends on it,
/// but it picks among equally long defences, so the shipped solutions do.
pub(super) fn move_order(position: &Position, mv: Move, next: &Position) -> i16 {
    if wins_at_once(next) {
        return -100;
    }
    let (player, opponent) = (position.turn(), next.turn());
    let can_win = |position, who, board| !winning_cells(position, who, board).is_empty();
    let decides = |who, board| position.boards_won(who).completions().contains(board);
    let stakes =
        |board| 2 + i16::from(decides(player, board)) + i16::from(decides(opponent, board));

    let gain = if next.boards_won(player).contains(mv.board) {
        6
    } else {
        let blocks = winning_cells(position, opponent, mv.board).contains(mv.cell);
        let sets_up = !can_win(position, player, mv.board) && can_win(next, player, mv.board);
        2 * i16::from(blocks) + 2 * i16::from(sets_up)
    };
    let cost = match next.forced_board() {
        None => 16,
        Some(board) if can_win(next, opponent, board) => 5 * stakes(board),
        Some(board) => next.empty_cells(board).len() as i16 / 2,
    };
    gain * stakes(mv.board) - cost
}
