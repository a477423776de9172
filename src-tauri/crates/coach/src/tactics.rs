//! What can be seen one move ahead, from the rules alone.

use sttt_rules::{Move, Outcome, Player, Position, Slot, SlotSet};

/// The centre board, or a board's centre cell.
pub(crate) const CENTRE: Slot = Slot::ALL[4];

/// Whether it is the middle of an edge, and so in only two lines.
pub(crate) fn is_side(slot: Slot) -> bool {
    slot.number().is_multiple_of(2)
}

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
    pub(crate) fn board_winning_replies(&self) -> impl Iterator<Item = Move> + use<> {
        let after = self.after;
        let boards = after.playable_boards().iter();
        boards.flat_map(move |board| cells(board, winning_cells(&after, after.turn(), board)))
    }

    /// The boards that those replies win.
    pub(crate) fn gifts(&self) -> SlotSet {
        self.board_winning_replies().map(|reply| reply.board).collect()
    }

    /// Sends the opponent to one board, which they cannot win at once.
    pub(crate) fn sends_safely(&self) -> bool {
        self.after.forced_board().is_some() && self.board_winning_replies().next().is_none()
    }

    /// The one board that it sends the opponent to, if they can win it at once.
    pub(crate) fn threat_sent_to(&self) -> Option<Slot> {
        self.after.forced_board().filter(|_| !self.sends_safely())
    }

    /// The cells that would now win this board for the player, and would not have before.
    pub(crate) fn new_winning_cells(&self) -> SlotSet {
        let cells = |position| winning_cells(position, self.player(), self.mv.board);
        cells(&self.after) & !cells(&self.before)
    }

    /// The boards that would now win the match for the player, and would not have before.
    pub(crate) fn new_needed_boards(&self) -> SlotSet {
        self.after.needed_boards(self.player()) & !self.before.needed_boards(self.player())
    }
}

/// The plays of `line`, as far as it is legal.
pub(crate) fn plays(position: &Position, line: &[Move]) -> Vec<Play> {
    let play = |at: &mut Position, &mv| Play::new(at, mv).inspect(|play| *at = play.after);
    line.iter().scan(*position, play).collect()
}

/// The cells with which `player` would win `board`.
pub(crate) fn winning_cells(position: &Position, player: Player, board: Slot) -> SlotSet {
    if !position.open_boards().contains(board) {
        return SlotSet::EMPTY;
    }
    position.marks(player, board).completions() & position.empty_cells(board)
}

/// The boards that `player` would win with one more mark.
pub(crate) fn threatened_boards(position: &Position, player: Player) -> SlotSet {
    let is_threatened = |&board: &Slot| !winning_cells(position, player, board).is_empty();
    position.open_boards().iter().filter(is_threatened).collect()
}

/// Whether a mark of `player`'s in `board` could make two in a row, with the third cell empty.
pub(crate) fn can_set_up(position: &Position, player: Player, board: Slot) -> bool {
    let (own, empty) = (position.marks(player, board), position.empty_cells(board));
    SlotSet::LINES.into_iter().any(|line| (line & own).len() == 1 && (line & empty).len() == 2)
}

/// Two marks in a row with which `player` threatens `board`, if there are any.
pub(crate) fn threat_marks(position: &Position, player: Player, board: Slot) -> Vec<Move> {
    let third = cells(board, winning_cells(position, player, board)).take(1);
    third
        .flat_map(|third| line_cells(position, player, third).filter(move |&it| it != third))
        .collect()
}

/// The boards of every line with which `player` can still win the match.
pub(crate) fn live_boards(position: &Position, player: Player) -> SlotSet {
    let usable = position.boards_won(player) | position.winnable_boards(player);
    let lines = SlotSet::LINES.into_iter().filter(|&line| usable & line == line);
    lines.fold(SlotSet::EMPTY, |boards, line| boards | line)
}

/// How many boards `player` has won, or threatens and has a use for.
pub(crate) fn material(position: &Position, player: Player) -> isize {
    let threats = (live_boards(position, player) & threatened_boards(position, player)).len();
    (position.boards_won(player).len() + threats) as isize
}

/// Whether the side to move is held to a board that it cannot win at once, and where every cell
/// gives away a board or a free move.
pub(crate) fn has_no_safe_move(position: &Position) -> bool {
    let gives =
        |play: &Play| play.gives_free_move() || play.board_winning_replies().next().is_some();
    position.forced_board().is_some()
        && Play::all(position).all(|play| gives(&play) && !play.wins_board())
}

/// How many empty cells of the other open boards would send the next player to board `to`.
pub(crate) fn cells_sending_to(position: &Position, to: Slot) -> usize {
    let sends = |&board: &Slot| board != to && position.empty_cells(board).contains(to);
    position.open_boards().iter().filter(sends).count()
}

/// Whether winning `board` would give `player` two boards of a line that is still open, or three.
pub(crate) fn is_key_board(position: &Position, player: Player, board: Slot) -> bool {
    begun_line(position, player, board).is_some()
}

/// Of the lines through `board` that `player` has begun and can still complete, the most advanced.
pub(crate) fn begun_line(position: &Position, player: Player, board: Slot) -> Option<SlotSet> {
    let (won, winnable) = (position.boards_won(player), position.winnable_boards(player));
    let is_begun = |line: SlotSet| !(line & won).is_empty() && (won | winnable) & line == line;
    let lines = SlotSet::LINES.into_iter().filter(|&line| line.contains(board) && is_begun(line));
    lines.max_by_key(|&line| (line & won).len())
}

/// The cells that `player` can choose from when `line` first sends them to `board`, and their
/// opponent's two in a row in `target`, or else in each board that those lead to.
pub(crate) fn trap_cells(
    line: &[Play],
    player: Player,
    board: Slot,
    target: Option<Slot>,
) -> Vec<Move> {
    let is_sent = |at: &&Position| (at.turn(), at.forced_board()) == (player, Some(board));
    let Some(at) = line.iter().map(|play| &play.after).find(is_sent) else { return Vec::new() };
    let choices = at.empty_cells(board);
    let boards = target.map_or(choices, SlotSet::from);
    let pairs = boards.iter().flat_map(|it| threat_marks(at, player.opponent(), it));
    cells(board, choices).chain(pairs).collect()
}

/// The line that `slot` would complete for whoever holds `held`.
fn line_through(held: SlotSet, slot: Slot) -> SlotSet {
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
