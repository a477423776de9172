//! What each rival's chapter advises, as a liking that a stand-in adds to its own judgement.

use sttt_engine::Habit;
use sttt_rules::{Move, Player, Position, Slot, SlotSet};

/// More than the noise of the weak stand-ins, who so follow their advice whenever they can.
const RULE: i32 = 1_000;
/// A stand-in that can see ahead still plays a move that looks far better.
const LEANING: i32 = 100;

pub(crate) fn liking(against: Habit, position: &Position, mv: Move) -> i32 {
    let Ok(after) = position.play(mv) else { return 0 };
    let (me, rival) = (position.turn(), after.turn());
    let wins_board = after.boards_won(me).contains(mv.board);
    let sets_up = threatens(&after, me, mv.board) && !threatens(position, me, mv.board);
    let (is_advised, weight) = match against {
        Habit::SendsToAWin => (wins_board, RULE),
        Habit::GivesFreeMoves if position.forced_board().is_none() => (wins_board, RULE),
        Habit::GivesFreeMoves => (sets_up, RULE),
        Habit::MakesTwoInARow => {
            let in_reach = after.playable_boards() & in_line(&after, rival);
            (!in_reach.iter().any(|board| threatens(&after, rival, board)), RULE)
        }
        Habit::LeavesThreats => (sets_up, LEANING),
        Habit::GivesNoBoard => (sets_up && against.includes(position, mv), LEANING),
    };
    if is_advised { weight } else { 0 }
}

/// Whether one more mark of `player`'s could win `board`.
fn threatens(position: &Position, player: Player, board: Slot) -> bool {
    let cells = position.marks(player, board).completions() & position.empty_cells(board);
    position.open_boards().contains(board) && !cells.is_empty()
}

/// The boards of each line that `player` has begun, and can still finish.
fn in_line(position: &Position, player: Player) -> SlotSet {
    let won = position.boards_won(player);
    let usable = won | position.winnable_boards(player);
    let begun =
        SlotSet::LINES.into_iter().filter(|&it| usable & it == it && !(won & it).is_empty());
    begun.fold(SlotSet::EMPTY, |boards, line| boards | line)
}
