//! Why a move is good.

use sttt_coach::{Finish, Reason};

use super::{how, way};

pub(crate) fn reason(reason: Reason, them: &str) -> String {
    match reason {
        Reason::ForcesWin { finish: Some(Finish::Trap { board, target, free }), .. } => format!(
            "It traps {them}: each cell in board {board} {}, so {them} loses in board {target}.",
            way(board, target, free)
        ),
        Reason::ForcesWin { moves, finish } => {
            format!("It leads to a sure win {}.", how(moves, finish))
        }
        Reason::StopsWin { moves: 1 } => format!("It stops {them} from winning the match now."),
        Reason::StopsWin { moves } => format!("It stops {them} from winning in {moves} moves."),
        Reason::Trapped => format!(
            "No cell is safe: each gives a free move, or leads to a board where {them} wins."
        ),
        Reason::WinsMatch => "It wins the match.".into(),
        Reason::OnlyMove => "It is the only cell left to play.".into(),
        Reason::OnlyDefence => format!("Every other move gives {them} a sure win."),
        Reason::FightsOn => {
            format!("Nothing can stop {them} from winning now, but this move lasts longest.")
        }
        Reason::HoldsDraw => "It makes sure of a draw.".into(),
        Reason::WinsBoardAndThreatens { board, target } => {
            format!("It wins board {board}, and now board {target} would win the match.")
        }
        Reason::WinsBoardSafely { board } => {
            format!("It wins board {board}, and sends {them} to one that {them} cannot win yet.")
        }
        Reason::WinsBoard { board } => format!("It wins board {board}."),
        Reason::BlocksBoard { board } => {
            format!("It blocks {them}, who could win board {board} with this cell.")
        }
        Reason::SetsUpLine { board } => {
            format!("It makes two in a row in board {board}: one more mark there wins it.")
        }
        Reason::SetsUpTwoLines { board } => {
            format!("It makes two ways to win board {board}, and {them} can block only one.")
        }
        Reason::SafeSend { to } => {
            format!(
                "It sends {them} to board {to}, which {them} cannot win yet. Other cells give a board away."
            )
        }
        Reason::AvoidsFreeMove { to } => {
            format!("It sends {them} to board {to}, while other cells give a free move.")
        }
        Reason::KeepsOut { board } => {
            format!("It keeps {them} out of board {board}, which would win {them} the match.")
        }
        Reason::AvoidsThreat { board } => {
            format!("It keeps {them} out of board {board}, where {them} has two in a row.")
        }
        Reason::KeepsFromKeyBoard { board } => format!("It keeps {them} out of board {board}."),
        Reason::GuardsThreat { board } => {
            format!("It gives {them} no chance to block the two in a row in board {board}.")
        }
        Reason::NoLineLeft => {
            "Each line needs a board that is taken, or too blocked to win. So any move draws."
                .into()
        }
        Reason::SpoilsBoard { board } => format!("It leaves {them} no way to win board {board}."),
        Reason::SendsToIdleBoard { to } => {
            format!(
                "It sends {them} to board {to}, which cannot help {them} get three boards in a row."
            )
        }
        Reason::DeniesLine { to } => {
            format!("It sends {them} to board {to}, where {them} cannot make two in a row.")
        }
        Reason::KeepsFromCentre => {
            format!("It keeps {them} out of the centre board, which is in the most lines.")
        }
        Reason::SendsToSide { to } => format!(
            "It sends {them} to board {to}. Side boards matter less: only two lines of three go through each."
        ),
        Reason::TakesCentre { board } => {
            format!("It takes the best cell of board {board}: four lines go through the centre.")
        }
        Reason::NoCrispReason => "It looks strongest, though for no simple reason.".into(),
        Reason::OneOfSeveral => "No move stands out here.".into(),
        Reason::MakesTwoThreats { first, second } => {
            format!("It opens two ways to win the match: board {first} or board {second}.")
        }
        Reason::LeadsToKeyBoard { board, target } => format!(
            "It leads to winning board {board}, and then board {target} would win the match."
        ),
        Reason::LeadsToBoard { board } => {
            format!("It leads to winning board {board} with the next move.")
        }
        Reason::EarnsFreeMove { board } => {
            format!(
                "It leads to a free move, when {them} picks the cell that leads to closed board {board}."
            )
        }
        Reason::Traps { board } => format!(
            "It traps {them} in board {board}: each cell there gives away a board or a free move."
        ),
        Reason::TakesSafeCells { board } => format!(
            "It makes two in a row in board {board}. Now any cell that leads there would cost {them} that board."
        ),
        Reason::Sacrifices { board, gain } => {
            format!("It gives up board {board} to win board {gain}.")
        }
        Reason::BlocksLastLine { board } => {
            format!("In board {board}, it stops {them} from ever getting three boards in a row.")
        }
        Reason::KeepsBoard { board } => {
            format!("It keeps {them} from winning board {board} for now.")
        }
        Reason::KeepsLastLine => "It keeps a chance of three boards in a row.".into(),
        Reason::AvoidsTrap { board } => format!("It keeps out of the trap in board {board}."),
        Reason::DeniesFreeMove => format!("It gives {them} no free move for now."),
        Reason::Waits { board } => format!("It leaves board {board} for later."),
        Reason::KeepsThreat { board } => {
            format!("It keeps {them} from blocking the two in a row in board {board}.")
        }
    }
}
