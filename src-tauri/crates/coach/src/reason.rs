//! Why a move is good.

mod point;

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::comparison::Explanation;
use crate::tactics::{CENTRE, Play, cells, line_cells, threat_marks, trap_cells};
use crate::{Finish, Highlight, Theme};

/// A true fact about a good move, which tells it from the move that was played or, in a hint, from
/// the worst. The kinds after [`Reason::OneOfSeveral`] speak of the line that the search expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Reason {
    /// "Wins the match."
    WinsMatch,
    /// "Forces a win within {moves} moves." They are the player's own, this one included: 2 or more.
    ForcesWin { moves: u8, finish: Option<Finish> },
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
    /// "Makes two in a row in board {board}." One more mark would win it, in a new way.
    SetsUpLine { board: Slot },
    /// "Makes two ways to win board {board}."
    SetsUpTwoLines { board: Slot },
    /// "Sends O to board {to}, with nothing to take." Some other move lets O win a board.
    SafeSend { to: Slot },
    /// "Keeps O in board {to}, with no free move." Some other move gives O one.
    AvoidsFreeMove { to: Slot },
    /// "Keeps O out of board {board}, which would win O the match."
    KeepsOut { board: Slot },
    /// "Keeps O out of board {board}, where O has two in a row."
    AvoidsThreat { board: Slot },
    /// "Keeps O out of board {board}." It would give O two boards of a line.
    KeepsFromKeyBoard { board: Slot },
    /// "Keeps O out of board {board}, so that O cannot block the two in a row there."
    GuardsThreat { board: Slot },
    /// "Leaves O no way to win board {board}."
    SpoilsBoard { board: Slot },
    /// "Sends O to board {to}, which cannot help O to make three boards in a row."
    SendsToIdleBoard { to: Slot },
    /// "Sends O to board {to}, where O cannot make two in a row."
    DeniesLine { to: Slot },
    /// "Keeps O out of the centre board, which is in the most lines."
    KeepsFromCentre,
    /// "Sends O to board {to}, a side board, which is in only two lines."
    SendsToSide { to: Slot },
    /// "Takes the centre of board {board}, the cell that is in the most lines."
    TakesCentre { board: Slot },
    /// "No cell is safe: each gives a free move, or leads to a board where O wins the match."
    Trapped,
    /// "Nobody can get three boards in a row any more, so every move draws."
    NoLineLeft,
    /// "The engine likes this move best, with no simple reason."
    NoCrispReason,
    /// "No move stands out here."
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
    /// "Makes two in a row in board {board}, so O must not send you there."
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
            Self::OnlyDefence | Self::KeepsOut { .. } => Theme::Defence,
            Self::WinsBoardSafely { .. } | Self::WinsBoard { .. } | Self::LeadsToBoard { .. } => {
                Theme::WinningBoards
            }
            Self::BlocksBoard { .. } => Theme::Blocking,
            Self::SafeSend { .. }
            | Self::AvoidsThreat { .. }
            | Self::KeepsFromKeyBoard { .. }
            | Self::GuardsThreat { .. } => Theme::BadSend,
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

    /// Whether its sentence is about the board that the move sends the opponent to.
    pub fn is_about_the_send(self, mv: Move) -> bool {
        match self {
            Self::Traps { board }
            | Self::ForcesWin { finish: Some(Finish::Trap { board, .. }), .. } => board == mv.cell,
            Self::WinsBoardSafely { .. }
            | Self::SafeSend { .. }
            | Self::AvoidsFreeMove { .. }
            | Self::KeepsOut { .. }
            | Self::AvoidsThreat { .. }
            | Self::KeepsFromKeyBoard { .. }
            | Self::GuardsThreat { .. }
            | Self::SendsToIdleBoard { .. }
            | Self::DeniesLine { .. }
            | Self::SendsToSide { .. }
            | Self::KeepsFromCentre => true,
            _ => false,
        }
    }

    /// With the `line` that shows it. It lights the move, any other cells that its sentence
    /// speaks of, and the boards that it names.
    pub(crate) fn explained(self, line: &[Play]) -> Explanation<Self> {
        let play @ Play { before, mv, after } = &line[0];
        let trap =
            |board, target| [vec![*mv], trap_cells(line, after.turn(), board, target)].concat();
        let cells: Vec<Move> = match self {
            Self::BlocksBoard { .. } => line_cells(before, after.turn(), *mv).collect(),
            Self::SetsUpLine { board } | Self::TakesSafeCells { board } => {
                let third = play.new_winning_cells().iter().take(1);
                third
                    .flat_map(|cell| line_cells(after, play.player(), Move { board, cell }))
                    .collect()
            }
            Self::SetsUpTwoLines { board } => {
                [*mv].into_iter().chain(cells(board, play.new_winning_cells())).collect()
            }
            Self::AvoidsThreat { board } => {
                [vec![*mv], threat_marks(after, after.turn(), board)].concat()
            }
            Self::GuardsThreat { board } => {
                [vec![*mv], threat_marks(after, play.player(), board)].concat()
            }
            Self::Traps { board } => trap(board, None),
            Self::ForcesWin { finish: Some(Finish::Trap { board, target, .. }), .. } => {
                trap(board, Some(target))
            }
            _ => vec![*mv],
        };
        let highlight = Highlight::new(cells, self.boards(*mv));
        Explanation { fact: self, highlight, line: line.iter().map(|play| play.mv).collect() }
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
            | Self::SetsUpTwoLines { board }
            | Self::KeepsOut { board }
            | Self::AvoidsThreat { board }
            | Self::KeepsFromKeyBoard { board }
            | Self::GuardsThreat { board }
            | Self::SpoilsBoard { board }
            | Self::TakesCentre { board }
            | Self::SendsToIdleBoard { to: board }
            | Self::DeniesLine { to: board }
            | Self::SendsToSide { to: board }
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
            Self::KeepsFromCentre => CENTRE.into(),
            Self::ForcesWin { finish, .. } => finish.map_or(SlotSet::EMPTY, Finish::boards),
            Self::WinsMatch
            | Self::OnlyMove
            | Self::OnlyDefence
            | Self::FightsOn
            | Self::HoldsDraw
            | Self::NoLineLeft
            | Self::Trapped
            | Self::NoCrispReason
            | Self::OneOfSeveral
            | Self::StopsWin { .. }
            | Self::KeepsLastLine
            | Self::DeniesFreeMove => SlotSet::EMPTY,
        }
    }
}
