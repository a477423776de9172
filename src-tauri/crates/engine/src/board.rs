//! The position as the search holds it: small, and quick to move in and to ask about.

use sttt_rules::{Move, Player, Position, Slot, SlotSet};

use crate::pattern::{Pattern, PatternInfo, Patterns};

/// A move: the board in the high four bits, the cell in the low four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(u8);

impl Square {
    pub(crate) const NONE: Self = Self(0xff);

    pub(crate) const fn new(board: usize, cell: usize) -> Self {
        Self((board << 4 | cell) as u8)
    }

    pub(crate) const fn board(self) -> usize {
        self.0 as usize >> 4
    }

    pub(crate) const fn cell(self) -> usize {
        self.0 as usize & 15
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn to_move(self) -> Option<Move> {
        Some(Move { board: *Slot::ALL.get(self.board())?, cell: *Slot::ALL.get(self.cell())? })
    }
}

impl From<Move> for Square {
    fn from(mv: Move) -> Self {
        Self::new(mv.board.index(), mv.cell.index())
    }
}

/// Sets of boards, nine bits each, packed into one word so that a move updates them all at once.
/// All but `Open` have one set for each side.
#[derive(Clone, Copy)]
pub(crate) enum Field {
    Won = 0,
    /// Can be won in one move.
    Ripe = 2,
    /// Won, or with a line that is not blocked.
    Winnable = 4,
    Open = 6,
}

impl Field {
    /// The first board's bit in every set.
    const FIRST_BOARD: u64 = 0o001_001_001_001_001_001_001;

    const fn shift(self, side: usize) -> usize {
        9 * (self as usize + side)
    }

    pub(crate) const fn bit(self, side: usize) -> u64 {
        1 << self.shift(side)
    }
}

/// For each set of boards, those that are the third of a line whose other two it holds.
static THIRDS: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 8 * 9 {
        let (set, line, third) =
            (index / 72, SlotSet::LINES[index / 9 % 8].bits(), 1 << (index % 9));
        if line & third != 0 && line & (set as u16 | third) == line {
            table[set] |= third;
        }
        index += 1;
    }
    table
};

fn has_line(boards: u16) -> bool {
    THIRDS[usize::from(boards)] & boards != 0
}

/// The positions of the bits that are set, lowest first.
pub(crate) fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Sides are 0 for X and 1 for O, and patterns have X as their first side.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    info: [&'static PatternInfo; 9],
    fields: u64,
    key: u64,
    turn: u8,
    forced: u8,
    empty_count: u8,
}

impl Board {
    const FREE: u8 = 9;

    pub(crate) fn new(position: &Position, patterns: &'static Patterns) -> Self {
        let mut board = Self {
            info: [&patterns[Pattern::DRAWN]; 9],
            fields: 0,
            key: 0,
            turn: u8::from(position.turn() == Player::O),
            forced: position.forced_board().map_or(Self::FREE, |board| board.index() as u8),
            empty_count: 0,
        };
        for at in Slot::ALL {
            let pattern = Pattern::of(position, at, Player::X);
            let so_far = board;
            board.replace(&so_far, at.index(), &patterns[pattern]);
        }
        board
    }

    /// Becomes `parent` after `square`. It must already match `parent` in the other eight boards,
    /// so one copy serves for every move in a board.
    #[inline(always)]
    pub(crate) fn follow(&mut self, parent: &Self, square: Square, patterns: &'static Patterns) {
        let (at, cell) = (square.board(), square.cell());
        let pattern = parent.info[at].next[parent.turn()][cell];
        self.replace(parent, at, &patterns[pattern]);
        let sent_to_open_board = self.boards(Field::Open, 0) >> cell & 1 == 1;
        self.forced = if sent_to_open_board { cell as u8 } else { Self::FREE };
        self.turn = parent.turn ^ 1;
    }

    /// Becomes `parent` with `new` as its board `at`, but for the turn and the forced board.
    #[inline(always)]
    fn replace(&mut self, parent: &Self, at: usize, new: &'static PatternInfo) {
        let old = parent.info[at];
        self.info[at] = new;
        let other_boards = parent.fields & !(Field::FIRST_BOARD << at);
        self.fields = other_boards | new.fields << at;
        self.key = parent.key ^ (old.key ^ new.key).rotate_left(7 * at as u32);
        self.empty_count = parent.empty_count - old.empty_count + new.empty_count;
    }

    pub(crate) fn turn(&self) -> usize {
        usize::from(self.turn & 1)
    }

    pub(crate) fn forced(&self) -> Option<usize> {
        (self.forced < Self::FREE).then_some(usize::from(self.forced))
    }

    pub(crate) fn info(&self, board: usize) -> &'static PatternInfo {
        self.info[board]
    }

    /// The game cannot last more moves than this.
    pub(crate) fn empty_count(&self) -> i32 {
        i32::from(self.empty_count)
    }

    pub(crate) fn key(&self) -> u64 {
        self.key ^ u64::from(2 * self.forced + self.turn).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub(crate) fn boards(&self, field: Field, side: usize) -> u16 {
        (self.fields >> field.shift(side)) as u16 & 0o777
    }

    pub(crate) fn playable_boards(&self) -> u16 {
        if self.forced == Self::FREE { self.boards(Field::Open, 0) } else { 1 << self.forced }
    }

    pub(crate) fn has_won(&self, side: usize) -> bool {
        has_line(self.boards(Field::Won, side))
    }

    /// Whether any line of boards is left for `side`.
    pub(crate) fn can_win(&self, side: usize) -> bool {
        has_line(self.boards(Field::Winnable, side))
    }

    /// The boards in which `side` would win the game with one move.
    fn match_points(&self, side: usize) -> u16 {
        THIRDS[usize::from(self.boards(Field::Won, side))] & self.boards(Field::Ripe, side)
    }

    pub(crate) fn wins_at_once(&self) -> bool {
        self.match_points(self.turn()) & self.playable_boards() != 0
    }

    /// The empty cells of `board`, less those that plainly let the opponent win at once.
    pub(crate) fn safe_cells(&self, board: usize) -> u16 {
        // A threat in this very board might be blocked by the move, so it is left to the search.
        let threats = self.match_points(self.turn() ^ 1) & !(1 << board);
        let fatal = if threats == 0 { 0 } else { threats | !self.boards(Field::Open, 0) };
        self.info[board].empty & !fatal
    }

    pub(crate) fn has_safe_move(&self) -> bool {
        self.match_points(self.turn() ^ 1) == 0
            || bits(self.playable_boards()).any(|board| self.safe_cells(board) != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::PATTERNS;
    use crate::testing::random_turns;

    fn wins_at_once(position: &Position) -> bool {
        position.successors().any(|(_, next)| next.winning_line().is_some())
    }

    #[test]
    fn a_move_gives_the_board_of_the_next_position() {
        for (position, mv) in random_turns(100) {
            let (before, next) = (Board::new(&position, &PATTERNS), position.play(mv).unwrap());
            let mut after = before;
            after.follow(&before, mv.into(), &PATTERNS);
            assert_eq!(after.has_won(before.turn()), next.winning_line().is_some());
            if next.outcome().is_none() {
                let summary = |b: Board| (b.key(), b.fields, b.empty_count, b.playable_boards());
                assert_eq!(summary(after), summary(Board::new(&next, &PATTERNS)));
                assert_eq!(after.playable_boards(), next.playable_boards().bits());
            }
        }
    }

    #[test]
    fn its_tactics_agree_with_the_rules() {
        let mut unsafe_moves = 0;
        for (position, _) in random_turns(100) {
            let board = Board::new(&position, &PATTERNS);
            assert_eq!(board.wins_at_once(), wins_at_once(&position));
            for (mv, next) in position.successors().filter(|_| !board.wins_at_once()) {
                if board.safe_cells(mv.board.index()) >> mv.cell.index() & 1 == 0 {
                    assert!(wins_at_once(&next), "{mv} is safe in {position}");
                    unsafe_moves += 1;
                }
            }
        }
        assert!(unsafe_moves > 100);
    }
}
