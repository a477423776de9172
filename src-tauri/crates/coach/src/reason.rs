//! Why a move is good.

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::comparison::Explanation;
use crate::tactics::{
    Play, cells_sending_to, has_no_safe_move, line_cells, live_boards, match_boards, winning_cells,
};
use crate::variation::Variation;
use crate::{Highlight, Theme};

/// A true fact about a good move, which tells it from the move that was played or, in a hint, from
/// the others. The kinds after [`Reason::OneOfSeveral`] speak of the line that the search expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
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
    /// "It is one of several moves that are about as good."
    OneOfSeveral,
    /// "Gets two ways to win the match: board {first} or board {second}."
    MakesTwoThreats { first: Slot, second: Slot },
    /// "Leads to winning board {board}; then only board {target} is needed."
    LeadsToKeyBoard { board: Slot, target: Slot },
    /// "Leads to winning board {board} with the next move."
    LeadsToBoard { board: Slot },
    /// "Leads to a free move, by being sent to closed board {board}."
    EarnsFreeMove { board: Slot },
    /// "Sets a trap: every cell in board {board} costs O a board or a free move."
    Traps { board: Slot },
    /// "Threatens board {board}, so cell {board} of other boards is unsafe for O."
    TakesSafeCells { board: Slot },
    /// "Gives up board {board} to win board {gain}."
    Sacrifices { board: Slot, gain: Slot },
    /// "Stops O, in board {board}, from ever getting three boards in a row."
    BlocksLastLine { board: Slot },
    /// "Leaves O no forced win within {moves} moves." With 1: "Keeps O from winning the match at once."
    StopsWin { moves: u8 },
    /// "Keeps O from winning board {board} for now."
    KeepsBoard { board: Slot },
    /// "Keeps a chance of three boards in a row."
    KeepsLastLine,
    /// "Keeps out of the trap in board {board}."
    AvoidsTrap { board: Slot },
    /// "Gives O no free move for now."
    DeniesFreeMove,
    /// "Leaves board {board} for later."
    Waits { board: Slot },
    /// "Keeps the threat to win board {board}."
    KeepsThreat { board: Slot },
}

impl Reason {
    /// All that `play` can be seen to do at once, the weightiest first.
    pub(crate) fn seen(play: &Play) -> impl Iterator<Item = Self> + use<> {
        let Move { board, cell: to } = play.mv;
        let target = play.new_match_boards().iter().next();
        let mut threats = match_boards(&play.after, play.player()).iter();
        let pair = target.and(threats.next()).zip(threats.next());
        let could_give =
            || Play::all(&play.before).any(|other| other.board_winning_replies().next().is_some());
        let reasons = [
            pair.map(|(first, second)| Self::MakesTwoThreats { first, second }),
            target.map(|target| Self::WinsBoardAndThreatens { board, target }),
            (play.wins_board() && play.sends_safely()).then_some(Self::WinsBoardSafely { board }),
            play.wins_board().then_some(Self::WinsBoard { board }),
            has_no_safe_move(&play.after).then_some(Self::Traps { board: to }),
            play.blocks_board().then_some(Self::BlocksBoard { board }),
            (!play.new_winning_cells().is_empty()).then_some(Self::SetsUpLine { board }),
            (play.sends_safely() && could_give()).then_some(Self::SafeSend { to }),
            play.after.forced_board().map(|to| Self::AvoidsFreeMove { to }),
        ];
        reasons.into_iter().flatten()
    }

    /// Whether it can be seen at once to be as true of `other`, wherever that sends the opponent.
    pub(crate) fn fits(self, other: &Play) -> bool {
        let (after, player) = (&other.after, other.player());
        let takes = |board| after.boards_won(player).contains(board);
        match self {
            Self::SafeSend { .. } => other.sends_safely(),
            Self::AvoidsFreeMove { .. } => !other.gives_free_move(),
            Self::Traps { .. } => has_no_safe_move(after),
            Self::BlocksLastLine { .. } => live_boards(after, after.turn()).is_empty(),
            Self::MakesTwoThreats { .. } => match_boards(after, player).len() >= 2,
            Self::BlocksBoard { board }
            | Self::SetsUpLine { board }
            | Self::TakesSafeCells { board }
            | Self::LeadsToBoard { board }
            | Self::LeadsToKeyBoard { board, .. }
                if takes(board) =>
            {
                true
            }
            Self::TakesSafeCells { board } => !winning_cells(after, player, board).is_empty(),
            _ => Self::seen(other).any(|reason| reason == self),
        }
    }

    /// Whether it says only that one other move's fault is avoided, which most moves may do.
    pub(crate) fn only_avoids(self) -> bool {
        matches!(
            self,
            Self::StopsWin { .. }
                | Self::KeepsBoard { .. }
                | Self::KeepsLastLine
                | Self::AvoidsTrap { .. }
                | Self::DeniesFreeMove
                | Self::Waits { .. }
                | Self::KeepsThreat { .. }
        )
    }

    /// Whether, of a move that is [seen](Reason::seen) to have it, it says that a board is won.
    pub(crate) fn wins_board(self) -> bool {
        matches!(
            self,
            Self::MakesTwoThreats { .. }
                | Self::WinsBoardAndThreatens { .. }
                | Self::WinsBoardSafely { .. }
                | Self::WinsBoard { .. }
        )
    }

    /// What a move that has this reason in a hint is about.
    pub(crate) fn theme(self) -> Option<Theme> {
        Some(match self {
            Self::WinsMatch | Self::ForcesWin { .. } => Theme::Finishing,
            Self::OnlyDefence => Theme::Defence,
            Self::WinsBoardSafely { .. } | Self::WinsBoard { .. } | Self::LeadsToBoard { .. } => {
                Theme::WinningBoards
            }
            Self::BlocksBoard { .. } => Theme::Blocking,
            Self::SafeSend { .. } => Theme::BadSend,
            Self::AvoidsFreeMove { .. } | Self::EarnsFreeMove { .. } => Theme::FreeMove,
            Self::TakesSafeCells { .. } => Theme::SafeCells,
            Self::Traps { .. } => Theme::NoSafeMove,
            Self::WinsBoardAndThreatens { .. } | Self::LeadsToKeyBoard { .. } => {
                Theme::BoardsThatMatter
            }
            Self::Sacrifices { .. } => Theme::Sacrifice,
            Self::MakesTwoThreats { .. } => Theme::TwoThreats,
            Self::BlocksLastLine { .. } => Theme::SavingDraw,
            _ => return None,
        })
    }

    /// With the first `plies` of `line`. It lights the move, any other cells that its sentence
    /// speaks of, and the boards that it names.
    pub(crate) fn explained(self, line: &Variation, plies: usize) -> Explanation<Self> {
        let play @ Play { before, mv, after } = line.first();
        let cells: Vec<Move> = match self {
            Self::BlocksBoard { .. } => line_cells(before, after.turn(), *mv).collect(),
            Self::SetsUpLine { board } => {
                let third = play.new_winning_cells().iter().take(1);
                third
                    .flat_map(|cell| line_cells(after, play.player(), Move { board, cell }))
                    .collect()
            }
            Self::TakesSafeCells { board } => {
                [*mv].into_iter().chain(cells_sending_to(after, board)).collect()
            }
            _ => vec![*mv],
        };
        let highlight = Highlight::new(cells, self.boards(*mv));
        Explanation { fact: self, highlight, line: line.cut(plies) }
    }

    fn boards(self, mv: Move) -> SlotSet {
        match self {
            Self::WinsBoardSafely { board } => SlotSet::from(board).with(mv.cell),
            Self::WinsBoardAndThreatens { board: first, target: second }
            | Self::LeadsToKeyBoard { board: first, target: second }
            | Self::MakesTwoThreats { first, second }
            | Self::Sacrifices { board: first, gain: second } => SlotSet::from(first).with(second),
            Self::WinsBoard { board }
            | Self::BlocksBoard { board }
            | Self::SetsUpLine { board }
            | Self::SafeSend { to: board }
            | Self::AvoidsFreeMove { to: board }
            | Self::LeadsToBoard { board }
            | Self::EarnsFreeMove { board }
            | Self::Traps { board }
            | Self::TakesSafeCells { board }
            | Self::BlocksLastLine { board }
            | Self::KeepsBoard { board }
            | Self::AvoidsTrap { board }
            | Self::Waits { board }
            | Self::KeepsThreat { board } => board.into(),
            Self::WinsMatch
            | Self::ForcesWin { .. }
            | Self::OnlyMove
            | Self::OnlyDefence
            | Self::FightsOn
            | Self::HoldsDraw
            | Self::NoCrispReason
            | Self::OneOfSeveral
            | Self::StopsWin { .. }
            | Self::KeepsLastLine
            | Self::DeniesFreeMove => SlotSet::EMPTY,
        }
    }
}
