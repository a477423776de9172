//! Why a move is good.

use serde::{Deserialize, Serialize};
use sttt_engine::Score;
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::Highlight;
use crate::outlook::winners_moves;
use crate::tactics::{Play, line_cells, line_through};

/// A true fact about a good move. Of those that hold, the first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
#[non_exhaustive]
pub enum Reason {
    /// "Wins the match."
    WinsMatch,
    /// "Forces a win within {moves} moves." They are the player's own, this one included: 2 or more.
    ForcesWin { moves: u8 },
    /// "It is the only legal move."
    OnlyMove,
    /// "Every other move lets O force a win."
    OnlyDefence,
    /// "O can force a win whatever is played, but this fights on."
    FightsOn,
    /// "Holds the draw."
    HoldsDraw,
    /// "Wins board {board}; board {target} would now win the match."
    WinsBoardAndThreatens { board: Slot, target: Slot },
    /// "Wins board {board} and sends O to a board with nothing to take."
    WinsBoardSafely { board: Slot },
    /// "Wins board {board}."
    WinsBoard { board: Slot },
    /// "Blocks O's line in board {board}." O had one cell that would win it, and now has none.
    BlocksBoard { board: Slot },
    /// "Sets up a line in board {board}." One more mark would win it, in a new way.
    SetsUpLine { board: Slot },
    /// "Sends O to board {to}, with nothing to take." Some other move lets O win a board.
    SafeSend { to: Slot },
    /// "Keeps O in board {to}, with no free move." Some other move gives O one.
    AvoidsFreeMove { to: Slot },
    /// "The engine likes this move best, with no simple reason."
    NoCrispReason,
}

impl Reason {
    /// The reason for `play`, the best move of a position worth `score`.
    pub(crate) fn find(play: &Play, score: Score, others_lose: bool) -> (Self, Highlight) {
        let reason = Self::proven(play, score, others_lose).unwrap_or_else(|| Self::visible(play));
        (reason, reason.highlight(play))
    }

    fn proven(play: &Play, score: Score, others_lose: bool) -> Option<Self> {
        Some(match score {
            _ if play.wins_match() => Self::WinsMatch,
            Score::Win { plies } => Self::ForcesWin { moves: winners_moves(plies) },
            _ if play.before.legal_moves().len() == 1 => Self::OnlyMove,
            _ if others_lose => Self::OnlyDefence,
            Score::Loss { .. } => Self::FightsOn,
            Score::Draw => Self::HoldsDraw,
            Score::Estimate { .. } => return None,
        })
    }

    fn visible(play: &Play) -> Self {
        let Move { board, cell: to } = play.mv;
        let some_move = |test: fn(Play) -> bool| Play::all(&play.before).any(test);
        if let Some(target) = play.new_match_boards().iter().next() {
            Self::WinsBoardAndThreatens { board, target }
        } else if play.wins_board() && play.sends_safely() {
            Self::WinsBoardSafely { board }
        } else if play.wins_board() {
            Self::WinsBoard { board }
        } else if play.blocks_board() {
            Self::BlocksBoard { board }
        } else if !play.new_winning_cells().is_empty() {
            Self::SetsUpLine { board }
        } else if play.sends_safely() && some_move(|other| other.gifts().next().is_some()) {
            Self::SafeSend { to }
        } else if play.after.forced_board().is_some() && some_move(|other| other.gives_free_move())
        {
            Self::AvoidsFreeMove { to }
        } else {
            Self::NoCrispReason
        }
    }

    fn highlight(self, play: &Play) -> Highlight {
        let Play { before, mv, after } = play;
        let line = |player| line_cells(before, player, *mv);
        match self {
            Self::WinsMatch => {
                Highlight::new(line(play.player()), after.winning_line().unwrap_or_default())
            }
            Self::WinsBoardAndThreatens { target, .. } => {
                let boards = line_through(after.boards_won(play.player()), target);
                Highlight::new(line(play.player()), boards.with(mv.board))
            }
            Self::WinsBoardSafely { board } => {
                Highlight::new(line(play.player()), SlotSet::from(board).with(mv.cell))
            }
            Self::WinsBoard { board } => Highlight::new(line(play.player()), board),
            Self::BlocksBoard { board } => Highlight::new(line(after.turn()), board),
            Self::SetsUpLine { board } => {
                let third = play.new_winning_cells().iter().take(1);
                let line = |cell| line_cells(after, play.player(), Move { board, cell });
                Highlight::new(third.flat_map(line), board)
            }
            Self::SafeSend { to } | Self::AvoidsFreeMove { to } => Highlight::new([*mv], to),
            Self::ForcesWin { .. }
            | Self::OnlyMove
            | Self::OnlyDefence
            | Self::FightsOn
            | Self::HoldsDraw
            | Self::NoCrispReason => Highlight::new([*mv], SlotSet::EMPTY),
        }
    }
}
