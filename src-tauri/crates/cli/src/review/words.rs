//! The coach's facts in English.

use sttt_coach::{Fault, Grade, Reason};
use sttt_rules::Player;

pub(super) fn percent(chances: f32) -> String {
    format!("{:.0}%", 100.0 * chances)
}

pub(super) fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

pub(super) fn reason(reason: Reason, opponent: Player) -> String {
    match reason {
        Reason::WinsMatch => "Wins the match.".into(),
        Reason::ForcesWin { moves } => format!("Forces a win within {moves} moves."),
        Reason::OnlyMove => "It is the only legal move.".into(),
        Reason::OnlyDefence => format!("Every other move lets {opponent} force a win."),
        Reason::FightsOn => {
            format!("{opponent} can force a win whatever is played, but this fights on.")
        }
        Reason::HoldsDraw => "Holds the draw.".into(),
        Reason::WinsBoardAndThreatens { board, target } => {
            format!("Wins board {board}; board {target} would now win the match.")
        }
        Reason::WinsBoardSafely { board } => {
            format!("Wins board {board} and sends {opponent} to a board with nothing to take.")
        }
        Reason::WinsBoard { board } => format!("Wins board {board}."),
        Reason::BlocksBoard { board } => format!("Blocks {opponent}'s line in board {board}."),
        Reason::SetsUpLine { board } => format!("Sets up a line in board {board}."),
        Reason::SafeSend { to } => format!("Sends {opponent} to board {to}, with nothing to take."),
        Reason::AvoidsFreeMove { to } => {
            format!("Keeps {opponent} in board {to}, with no free move.")
        }
        _ => "Looks strongest, though for no simple reason.".into(),
    }
}

pub(super) fn fault(fault: Fault, opponent: Player) -> String {
    match fault {
        Fault::MissedWin { moves: 1 } => "Missed a move that wins the match.".into(),
        Fault::MissedWin { moves } => format!("Missed a forced win within {moves} moves."),
        Fault::AllowsWin { moves: 1 } => format!("Lets {opponent} win the match at once."),
        Fault::AllowsWin { moves } => format!("Lets {opponent} force a win within {moves} moves."),
        Fault::GivesBoard { board } => format!("Lets {opponent} win board {board}."),
        Fault::GivesFreeMove { board } => {
            format!("Gives {opponent} a free move: board {board} is closed.")
        }
        Fault::MissedBoard { board } => format!("Missed the chance to win board {board}."),
        Fault::MissedBlock { board } => {
            format!("Leaves {opponent}'s line in board {board} unblocked.")
        }
        _ => "There was a stronger move, with no simple reason.".into(),
    }
}
