//! The coach's facts in English.

use sttt_coach::{Fault, Grade, Reason};
use sttt_rules::{Move, Player};

pub(super) fn percent(chances: f32) -> String {
    format!("{:.0}%", 100.0 * chances)
}

pub(super) fn line(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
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
        Reason::OneOfSeveral => "It is one of several moves that are about as good.".into(),
        Reason::MakesTwoThreats { first, second } => {
            format!("Gets two ways to win the match: board {first} or board {second}.")
        }
        Reason::LeadsToKeyBoard { board, target } => {
            format!("Leads to winning board {board}; then only board {target} is needed.")
        }
        Reason::LeadsToBoard { board } => {
            format!("Leads to winning board {board} with the next move.")
        }
        Reason::EarnsFreeMove { board } => {
            format!("Leads to a free move, by being sent to closed board {board}.")
        }
        Reason::Traps { board } => format!(
            "Sets a trap: every cell in board {board} costs {opponent} a board or a free move."
        ),
        Reason::TakesSafeCells { board } => format!(
            "Threatens board {board}, so cell {board} of other boards is unsafe for {opponent}."
        ),
        Reason::Sacrifices { board, gain } => {
            format!("Gives up board {board} to win board {gain}.")
        }
        Reason::BlocksLastLine { board } => {
            format!("Stops {opponent}, in board {board}, from ever getting three boards in a row.")
        }
        Reason::StopsWin { moves: 1 } => {
            format!("Keeps {opponent} from winning the match at once.")
        }
        Reason::StopsWin { moves } => {
            format!("Leaves {opponent} no forced win within {moves} moves.")
        }
        Reason::KeepsBoard { board } => {
            format!("Keeps {opponent} from winning board {board} for now.")
        }
        Reason::KeepsLastLine => "Keeps a chance of three boards in a row.".into(),
        Reason::AvoidsTrap { board } => format!("Keeps out of the trap in board {board}."),
        Reason::DeniesFreeMove => format!("Gives {opponent} no free move for now."),
        Reason::Waits { board } => format!("Leaves board {board} for later."),
        Reason::KeepsThreat { board } => format!("Keeps the threat to win board {board}."),
        Reason::NoCrispReason => "Looks strongest, though for no simple reason.".into(),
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
        Fault::AllowsTwoThreats { first, second } => format!(
            "Lets {opponent} get two ways to win the match: board {first} or board {second}."
        ),
        Fault::MissedTwoThreats { first, second } => {
            format!("Missed getting two ways to win the match: board {first} or board {second}.")
        }
        Fault::GivesKeyBoard { board, target } => format!(
            "Lets {opponent} win board {board}, and then {opponent} needs only board {target}."
        ),
        Fault::MissedKeyBoard { board, target } => {
            format!("Missed a way to win board {board}, and then need only board {target}.")
        }
        Fault::WinsIdleBoard { board } => {
            format!("Takes board {board}, which cannot help to make three boards in a row.")
        }
        Fault::LosesLastLine { board } => {
            format!("Loses the last chance of three boards in a row, in board {board}.")
        }
        Fault::MissedLastLine { board } => format!(
            "Missed a way, in board {board}, to stop {opponent} from ever getting three boards in a row."
        ),
        Fault::AllowsTrap { board } => format!(
            "Walks into a trap: every cell in board {board} gives {opponent} a board or a free move."
        ),
        Fault::MissedTrap { board } => format!(
            "Missed a trap: every cell in board {board} would cost {opponent} a board or a free move."
        ),
        Fault::SpendsSafeCell { board } => {
            format!("Uses up a safe cell in board {board}, and has none left when sent back there.")
        }
        Fault::MissedThreat { board } => format!(
            "Missed a threat in board {board}, which makes cell {board} of other boards unsafe for {opponent}."
        ),
        Fault::MissedSacrifice { board, gain } => {
            format!("Missed a trade: give up board {board} to win board {gain}.")
        }
        Fault::TakesTooSoon { board } => format!(
            "Takes board {board} too soon: it could wait, and closed boards give free moves."
        ),
        Fault::GivesBoardLater { board } => {
            format!("Lets {opponent} win board {board} in two moves.")
        }
        Fault::MissedBoardLater { board } => {
            format!("Missed a way to win board {board} in two moves.")
        }
        Fault::GivesFreeMoveLater { board } => {
            format!("Leads to a free move for {opponent}, because board {board} is closed.")
        }
        Fault::MissedFreeMove { board } => {
            format!("Missed a way to get a free move, by being sent to closed board {board}.")
        }
        Fault::AllowsBlock { board } => format!("Lets {opponent} block the line in board {board}."),
        Fault::NoCrispFault => "There was a stronger move, with no simple reason.".into(),
    }
}
