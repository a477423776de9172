//! What was wrong with a move.

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Position, Slot, SlotSet};
use ts_rs::TS;

use crate::comparison::Comparison;
use crate::tactics::{
    CENTRE, Play, is_key_board, line_cells, live_boards, threat_marks, trap_cells,
};
use crate::variation::NEAR;
use crate::{Deed, Finish, Highlight, Reason, Theme};

/// A true fact about a move, which does not hold of the best move. The kinds after
/// [`Fault::NoCrispFault`] speak of the lines that the search expects after the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Fault {
    /// "Missed a forced win within {moves} moves." With 1: "Missed a move that wins the match."
    MissedWin { moves: u8, finish: Option<Finish> },
    /// "Lets O force a win within {moves} moves." With 1: "Lets O win the match at once."
    AllowsWin { moves: u8, finish: Option<Finish> },
    /// "Lets O win board {board}." That is O's best reply, too.
    GivesBoard { board: Slot },
    /// "Gives O a free move: board {board} is closed." `then` is what O's best reply does.
    GivesFreeMove { board: Slot, then: Option<Deed> },
    /// "Sends O to board {board}, where O has two in a row."
    SendsToThreat { board: Slot },
    /// "Sends O to the centre board, which is in the most lines."
    SendsToCentre,
    /// "Missed the chance to win board {board}."
    MissedBoard { board: Slot },
    /// "Leaves O's line in board {board} unblocked."
    MissedBlock { board: Slot },
    /// "There was a stronger move, with no simple reason."
    NoCrispFault,
    /// "Lets O win board {board}, and then O needs only board {first} or board {second}."
    AllowsTwoThreats { board: Slot, first: Slot, second: Slot },
    /// "Missed a way to win board {board}, and then need only board {first} or board {second}."
    MissedTwoThreats { board: Slot, first: Slot, second: Slot },
    /// "Lets O win board {board}, and then O needs only board {target}."
    GivesKeyBoard { board: Slot, target: Slot },
    /// "Missed a way to win board {board}, and then need only board {target}."
    MissedKeyBoard { board: Slot, target: Slot },
    /// "Takes board {board}, which cannot help to make three boards in a row."
    WinsIdleBoard { board: Slot },
    /// "Loses the last chance of three boards in a row, in board {board}."
    LosesLastLine { board: Slot },
    /// "Missed a way, in board {board}, to stop O from ever getting three boards in a row."
    MissedLastLine { board: Slot },
    /// "Walks into a trap: every cell in board {board} gives O a board or a free move."
    AllowsTrap { board: Slot },
    /// "Missed a trap: every cell in board {board} would cost O a board or a free move."
    MissedTrap { board: Slot },
    /// "Uses up a safe cell in board {board}, and has none left when sent back there."
    SpendsSafeCell { board: Slot },
    /// "Missed making two in a row in board {board}."
    MissedThreat { board: Slot },
    /// "Missed a trade: give up board {board} to win board {gain}."
    MissedSacrifice { board: Slot, gain: Slot },
    /// "Takes board {board} too soon: it could wait, and closed boards give free moves."
    TakesTooSoon { board: Slot },
    /// "Lets O win board {board} in two moves."
    GivesBoardLater { board: Slot },
    /// "Missed a way to win board {board} in two moves."
    MissedBoardLater { board: Slot },
    /// "Leads to a free move for O, because board {board} is closed."
    GivesFreeMoveLater { board: Slot },
    /// "Missed a way to get a free move." O would have sent X to {board}, which is closed.
    MissedFreeMove { board: Slot },
    /// "Lets O block the line in board {board}."
    AllowsBlock { board: Slot },
    /// "Lets O into board {board}, which would win O the match."
    OpensNeededBoard { board: Slot },
    /// "Sends O to board {board}, which would give O two boards of a line."
    OpensKeyBoard { board: Slot },
    /// "Lets O make two in a row in board {board}."
    AllowsThreat { board: Slot },
    /// "O sends you to board {to}, and the forced win is gone." With no board, it is just gone.
    /// It is said only in a puzzle.
    AllowsEscape { to: Option<Slot> },
    /// "Another move does more", and its `reason`. It is said only in a puzzle, for want of any other.
    MissedPoint { reason: Reason },
}

impl Fault {
    /// Whether a person can see it: it names a cause, and not a win that is five or more moves away.
    pub fn is_visible(self) -> bool {
        self.theme().is_some()
    }

    /// What to practise so as not to do it again. `None` unless it [is visible](Fault::is_visible).
    pub fn theme(self) -> Option<Theme> {
        Some(match self {
            Self::MissedWin { moves: ..=NEAR, .. } | Self::AllowsEscape { .. } => Theme::Finishing,
            Self::AllowsWin { moves: ..=NEAR, .. } | Self::OpensNeededBoard { .. } => {
                Theme::Defence
            }
            Self::MissedBoard { .. } | Self::MissedBoardLater { .. } => Theme::WinningBoards,
            Self::MissedBlock { .. } => Theme::Blocking,
            Self::GivesBoard { .. }
            | Self::GivesBoardLater { .. }
            | Self::AllowsBlock { .. }
            | Self::AllowsThreat { .. }
            | Self::SendsToThreat { .. }
            | Self::SendsToCentre
            | Self::OpensKeyBoard { .. } => Theme::BadSend,
            Self::GivesFreeMove { .. }
            | Self::GivesFreeMoveLater { .. }
            | Self::MissedFreeMove { .. } => Theme::FreeMove,
            Self::SpendsSafeCell { .. } | Self::MissedThreat { .. } => Theme::SafeCells,
            Self::AllowsTrap { .. } | Self::MissedTrap { .. } => Theme::NoSafeMove,
            Self::GivesKeyBoard { .. }
            | Self::MissedKeyBoard { .. }
            | Self::WinsIdleBoard { .. }
            | Self::LosesLastLine { .. } => Theme::BoardsThatMatter,
            Self::MissedSacrifice { .. } => Theme::Sacrifice,
            Self::AllowsTwoThreats { .. } | Self::MissedTwoThreats { .. } => Theme::TwoThreats,
            Self::TakesTooSoon { .. } => Theme::Waiting,
            Self::MissedLastLine { .. } => Theme::SavingDraw,
            Self::MissedWin { .. }
            | Self::AllowsWin { .. }
            | Self::MissedPoint { .. }
            | Self::NoCrispFault => return None,
        })
    }

    /// Whether its sentence is about what the opponent does, so that the reply belongs with it.
    pub fn is_about_the_reply(self) -> bool {
        matches!(
            self,
            Self::AllowsWin { .. }
                | Self::GivesBoard { .. }
                | Self::GivesFreeMove { then: Some(_), .. }
                | Self::NoCrispFault
                | Self::AllowsTwoThreats { .. }
                | Self::GivesKeyBoard { .. }
                | Self::LosesLastLine { .. }
                | Self::AllowsTrap { .. }
                | Self::SpendsSafeCell { .. }
                | Self::GivesBoardLater { .. }
                | Self::GivesFreeMoveLater { .. }
                | Self::AllowsBlock { .. }
                | Self::AllowsThreat { .. }
                | Self::AllowsEscape { .. }
        )
    }

    /// Whether its sentence is about the board that the move sends the opponent to, and no more.
    pub fn is_about_the_send(self) -> bool {
        matches!(
            self,
            Self::SendsToThreat { .. }
                | Self::SendsToCentre
                | Self::OpensNeededBoard { .. }
                | Self::OpensKeyBoard { .. }
                | Self::GivesFreeMove { then: None, .. }
        )
    }

    /// Whether it is large enough to explain a blunder in `position`, or a change of the result.
    pub(crate) fn is_large(self, position: &Position) -> bool {
        let (player, opponent) = (position.turn(), position.turn().opponent());
        let matters = |board| {
            (live_boards(position, player) | live_boards(position, opponent)).contains(board)
        };
        let is_key =
            |side, board| board == CENTRE && matters(board) || is_key_board(position, side, board);
        match self {
            Self::GivesBoard { board }
            | Self::MissedBoard { board }
            | Self::SendsToThreat { board }
            | Self::MissedBlock { board } => matters(board),
            Self::GivesBoardLater { board }
            | Self::AllowsThreat { board }
            | Self::OpensKeyBoard { board } => is_key(opponent, board),
            Self::MissedBoardLater { board }
            | Self::AllowsBlock { board }
            | Self::MissedThreat { board } => is_key(player, board),
            Self::WinsIdleBoard { .. }
            | Self::TakesTooSoon { .. }
            | Self::SendsToCentre
            | Self::GivesFreeMoveLater { .. }
            | Self::MissedFreeMove { .. } => false,
            _ => true,
        }
    }

    /// The boards that its sentence names, and the cells: those of a line or a trap, a move that was
    /// missed, or else the move itself.
    pub(crate) fn highlight(self, lines: &Comparison) -> Highlight {
        let (best, played) = (lines.better.first(), lines.worse.first());
        let blocked = |play: &Play| line_cells(&play.before, play.after.turn(), play.mv);
        let replys_pair = |board| {
            let reply = lines.worse.play(2);
            reply.map_or(Vec::new(), |it| threat_marks(&it.after, it.player(), board))
        };
        let missed_trap = |board, target| {
            [vec![best.mv], trap_cells(lines.better.all(), best.after.turn(), board, target)]
                .concat()
        };
        let allowed_trap = |board, target| {
            [vec![played.mv], trap_cells(lines.worse.all(), played.player(), board, target)]
                .concat()
        };
        let cells: Vec<Move> = match self {
            Self::MissedTrap { board } => missed_trap(board, None),
            Self::MissedWin { finish: Some(Finish::Trap { board, target, .. }), .. } => {
                missed_trap(board, Some(target))
            }
            Self::AllowsTrap { board } => allowed_trap(board, None),
            Self::AllowsWin { finish: Some(Finish::Trap { board, target, .. }), .. } => {
                allowed_trap(board, Some(target))
            }
            Self::MissedWin { .. } => vec![best.mv],
            Self::SendsToThreat { board } => {
                threat_marks(&played.after, played.after.turn(), board)
            }
            Self::MissedThreat { board } => threat_marks(&best.after, best.player(), board),
            Self::MissedBlock { .. } => blocked(best).collect(),
            Self::GivesFreeMove { then: Some(Deed::SetsUp { board }), .. } => replys_pair(board),
            Self::GivesFreeMove { then: Some(Deed::Blocks { .. }), .. }
            | Self::AllowsBlock { .. } => {
                lines.worse.play(2).into_iter().flat_map(blocked).collect()
            }
            Self::MissedBoard { board } => threat_marks(&best.before, best.player(), board),
            Self::AllowsThreat { board } => replys_pair(board),
            _ => vec![played.mv],
        };
        Highlight::new(cells, self.boards())
    }

    /// The boards that its sentence names.
    pub fn boards(self) -> SlotSet {
        match self {
            Self::NoCrispFault | Self::MissedFreeMove { .. } | Self::MissedPoint { .. } => {
                SlotSet::EMPTY
            }
            Self::MissedWin { finish, .. } | Self::AllowsWin { finish, .. } => {
                finish.map_or(SlotSet::EMPTY, Finish::boards)
            }
            Self::AllowsEscape { to } => to.into_iter().collect(),
            Self::SendsToCentre => CENTRE.into(),
            Self::GivesFreeMove { board, then } => {
                then.map(Deed::board).into_iter().chain([board]).collect()
            }
            Self::AllowsTwoThreats { board, first, second }
            | Self::MissedTwoThreats { board, first, second } => {
                SlotSet::from(board).with(first).with(second)
            }
            Self::GivesKeyBoard { board: first, target: second }
            | Self::MissedKeyBoard { board: first, target: second }
            | Self::MissedSacrifice { board: first, gain: second } => {
                SlotSet::from(first).with(second)
            }
            Self::GivesBoard { board }
            | Self::SendsToThreat { board }
            | Self::MissedBoard { board }
            | Self::MissedBlock { board }
            | Self::WinsIdleBoard { board }
            | Self::LosesLastLine { board }
            | Self::MissedLastLine { board }
            | Self::AllowsTrap { board }
            | Self::MissedTrap { board }
            | Self::SpendsSafeCell { board }
            | Self::MissedThreat { board }
            | Self::TakesTooSoon { board }
            | Self::GivesBoardLater { board }
            | Self::MissedBoardLater { board }
            | Self::GivesFreeMoveLater { board }
            | Self::OpensNeededBoard { board }
            | Self::OpensKeyBoard { board }
            | Self::AllowsThreat { board }
            | Self::AllowsBlock { board } => board.into(),
        }
    }
}
