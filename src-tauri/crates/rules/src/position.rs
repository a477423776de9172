mod prospects;
mod setup;
mod text;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ByPlayer, Move, MoveList, Player, Slot, SlotSet, Symmetry};

pub use setup::ImpossiblePosition;
pub use text::ParsePositionError;

/// How a mini board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardState {
    /// It can still be played in.
    Open,
    /// A player has three in a line there.
    Won(Player),
    /// It is full with no line, and counts for nobody.
    Drawn,
}

/// How a game ended. Serialised as `x`, `o` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Every board is closed and nobody has a line of them.
    Draw,
    /// A player won three boards in a line.
    #[serde(untagged)]
    Win(Player),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("{player} had to play in board {required}")]
    WrongBoard { player: Player, required: Slot },
    #[error("board {board} is closed")]
    BoardClosed { board: Slot },
    #[error("that cell is taken")]
    CellTaken,
}

/// The marks on the grid, whose turn it is, and where they must play.
///
/// It is shown, parsed and serialised as a UTN position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Position {
    marks: ByPlayer<[SlotSet; 9]>,
    won: ByPlayer<SlotSet>,
    closed: SlotSet,
    turn: Player,
    forced: Option<Slot>,
    outcome: Option<Outcome>,
}

impl Position {
    /// The empty grid, with X to play anywhere.
    pub const START: Self = Self {
        marks: ByPlayer { x: [SlotSet::EMPTY; 9], o: [SlotSet::EMPTY; 9] },
        won: ByPlayer { x: SlotSet::EMPTY, o: SlotSet::EMPTY },
        closed: SlotSet::EMPTY,
        turn: Player::X,
        forced: None,
        outcome: None,
    };

    /// The side to move.
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The board that must be played in; `None` on a free move, and once the game is over.
    pub const fn forced_board(&self) -> Option<Slot> {
        self.forced
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The cells of `board` that hold `player`'s mark.
    pub fn marks(&self, player: Player, board: Slot) -> SlotSet {
        self.marks[player][board.index()]
    }

    /// The cells of `board` that hold no mark.
    pub fn empty_cells(&self, board: Slot) -> SlotSet {
        !(self.marks(Player::X, board) | self.marks(Player::O, board))
    }

    /// Whose mark is at `at`.
    pub fn mark_at(&self, at: Move) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.marks(player, at.board).contains(at.cell))
    }

    /// The boards that `player` has won.
    pub fn boards_won(&self, player: Player) -> SlotSet {
        self.won[player]
    }

    /// The boards that are neither won nor full.
    pub fn open_boards(&self) -> SlotSet {
        !self.closed
    }

    /// How `board` stands.
    pub fn board_state(&self, board: Slot) -> BoardState {
        match Player::ALL.into_iter().find(|&player| self.won[player].contains(board)) {
            Some(player) => BoardState::Won(player),
            None if self.closed.contains(board) => BoardState::Drawn,
            None => BoardState::Open,
        }
    }

    /// The three boards that won the game.
    pub fn winning_line(&self) -> Option<SlotSet> {
        self.won.x.line().or(self.won.o.line())
    }

    /// The boards that the side to move may play in.
    pub fn playable_boards(&self) -> SlotSet {
        match (self.outcome, self.forced) {
            (Some(_), _) => SlotSet::EMPTY,
            (None, Some(board)) => board.into(),
            (None, None) => self.open_boards(),
        }
    }

    /// Every legal move, board by board.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        for board in self.playable_boards().iter() {
            moves.extend(self.empty_cells(board).iter().map(|cell| Move { board, cell }));
        }
        moves
    }

    /// The position after `mv`, or why it cannot be played.
    pub fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        self.check(mv)?;
        Ok(self.after(mv))
    }

    /// Every legal move, with the position that it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Move, Self)> + use<> {
        let position = *self;
        self.legal_moves().into_iter().map(move |mv| (mv, position.after(mv)))
    }

    /// The same position, turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let image = |slot: Slot| slot.transformed(symmetry);
        let marks = ByPlayer::from_fn(|player| {
            let mut boards = [SlotSet::EMPTY; 9];
            for board in Slot::ALL {
                boards[image(board).index()] =
                    self.marks(player, board).iter().map(image).collect();
            }
            boards
        });
        Self::unchecked(marks, self.turn, self.forced.map(image))
    }

    /// Counts the move sequences of exactly `depth` moves.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.playable_boards().iter().map(|at| self.empty_cells(at).len() as u64).sum(),
            _ => self.successors().map(|(_, next)| next.perft(depth - 1)).sum(),
        }
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if let Some(required) = self.forced.filter(|&board| board != mv.board) {
            Err(IllegalMove::WrongBoard { player: self.turn, required })
        } else if self.closed.contains(mv.board) {
            Err(IllegalMove::BoardClosed { board: mv.board })
        } else if !self.empty_cells(mv.board).contains(mv.cell) {
            Err(IllegalMove::CellTaken)
        } else {
            Ok(())
        }
    }

    fn after(mut self, Move { board, cell }: Move) -> Self {
        let mover = self.turn;
        let before = self.marks(mover, board);
        self.marks[mover][board.index()] = before.with(cell);
        if before.completions().contains(cell) {
            if self.won[mover].completions().contains(board) {
                self.outcome = Some(Outcome::Win(mover));
            }
            self.won[mover] = self.won[mover].with(board);
            self.closed = self.closed.with(board);
        } else if self.empty_cells(board).is_empty() {
            self.closed = self.closed.with(board);
        }
        if self.closed == SlotSet::FULL {
            self.outcome.get_or_insert(Outcome::Draw);
        }
        // Worked out last: the move may have closed the very board that it names.
        self.forced = (self.outcome.is_none() && !self.closed.contains(cell)).then_some(cell);
        self.turn = mover.opponent();
        self
    }
}
