//! Why a board that a sentence names is worth caring about.

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Player, Position, Slot, SlotSet};
use ts_rs::TS;

use crate::tactics::{CENTRE, Play, begun_line, live_boards, threatened_boards};
use crate::{Deed, Fault, Finish, Highlight, Reason};

/// What winning a board would do for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Worth {
    /// "With board {board}, {player} would win the match." They have the two `beside` it.
    Decides { player: Player, board: Slot, beside: [Slot; 2] },
    /// "With board {board}, {player} would have two boards in a line." They have the one `beside` it.
    Pairs { player: Player, board: Slot, beside: Slot },
    /// "With a free move, {player} could win board {board}."
    InReach { player: Player, board: Slot },
    /// "The centre board is in the most lines."
    Centre,
}

impl Worth {
    pub(crate) fn of(position: &Position, player: Player, board: Slot) -> Option<Self> {
        let won = begun_line(position, player, board).unwrap_or_default() & !SlotSet::from(board);
        match (won & position.boards_won(player)).iter().collect::<Vec<_>>()[..] {
            [first, second] => Some(Self::Decides { player, board, beside: [first, second] }),
            [beside] => Some(Self::Pairs { player, board, beside }),
            _ => (board == CENTRE && live_boards(position, player).contains(board))
                .then_some(Self::Centre),
        }
    }

    /// What the side to move could win if it were not held to board `to`.
    fn of_free_move(position: &Position, to: Slot) -> Option<Self> {
        let player = position.turn();
        let boards = threatened_boards(position, player) & live_boards(position, player);
        let others = boards.iter().filter(|&board| board != to);
        let board = others.max_by_key(|&it| position.needed_boards(player).contains(it))?;
        Some(Self::InReach { player, board })
    }

    /// Adds its boards to what is lit.
    pub fn light(self, highlight: &mut Highlight) {
        highlight.add_boards(match self {
            Self::Decides { board, beside: [first, second], .. } => {
                SlotSet::from(board).with(first).with(second)
            }
            Self::Pairs { board, beside, .. } => SlotSet::from(board).with(beside),
            Self::InReach { board, .. } => board.into(),
            Self::Centre => CENTRE.into(),
        });
    }
}

impl Reason {
    /// That of the board which it is about, as the reason for `mv` in `before`.
    pub fn worth(self, before: &Position, mv: Move) -> Option<Worth> {
        let (player, after) = (before.turn(), &before.play(mv).ok()?);
        match self {
            Self::WinsBoard { board } | Self::WinsBoardSafely { board } => {
                Worth::of(before, player, board).filter(|&it| it == Worth::Centre)
            }
            Self::SetsUpLine { board }
            | Self::SetsUpTwoLines { board }
            | Self::TakesSafeCells { board }
            | Self::GuardsThreat { board }
            | Self::LeadsToBoard { board }
            | Self::Sacrifices { gain: board, .. }
            | Self::ForcesWin { finish: Some(Finish::Trap { target: board, .. }), .. } => {
                Worth::of(after, player, board)
            }
            Self::BlocksBoard { board } | Self::SpoilsBoard { board } => {
                Worth::of(before, after.turn(), board)
            }
            Self::AvoidsThreat { board }
            | Self::KeepsFromKeyBoard { board }
            | Self::KeepsBoard { board } => Worth::of(after, after.turn(), board),
            Self::AvoidsFreeMove { to } => Worth::of_free_move(after, to),
            Self::Trapped => {
                let win = Play::all(after).find(Play::wins_match)?;
                Worth::of(after, after.turn(), win.mv.board)
            }
            _ => None,
        }
    }
}

impl Fault {
    /// That of the board which it is about, as the fault of `mv` in `before`.
    pub fn worth(self, before: &Position, mv: Move) -> Option<Worth> {
        let (player, after) = (before.turn(), &before.play(mv).ok()?);
        match self {
            Self::MissedBoard { board }
            | Self::MissedThreat { board }
            | Self::MissedBoardLater { board }
            | Self::MissedSacrifice { gain: board, .. } => Worth::of(before, player, board),
            Self::GivesFreeMove { board, then: None } => Worth::of_free_move(after, board),
            Self::AllowsBlock { board }
            | Self::GivesFreeMove { then: Some(Deed::Blocks { board }), .. } => {
                Worth::of(after, player, board)
            }
            Self::GivesBoard { board }
            | Self::GivesFreeMove {
                then: Some(Deed::Wins { board } | Deed::SetsUp { board }),
                ..
            }
            | Self::MissedBlock { board }
            | Self::SendsToThreat { board }
            | Self::AllowsThreat { board }
            | Self::OpensKeyBoard { board }
            | Self::OpensNeededBoard { board }
            | Self::GivesBoardLater { board } => Worth::of(after, after.turn(), board),
            _ => None,
        }
    }
}
