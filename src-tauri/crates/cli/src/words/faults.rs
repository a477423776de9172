//! What was wrong with a move.

use sttt_coach::{Deed, Fault, Finish};

use super::{how, reason, way};

pub(crate) fn fault(fault: Fault, them: &str) -> String {
    match fault {
        Fault::MissedWin { finish: Some(Finish::Board { board, .. }), .. } => {
            format!("Winning board {board} would have won the match.")
        }
        Fault::MissedWin { finish: Some(Finish::Trap { board, target, free }), .. } => format!(
            "Sending {them} to board {board} would have won the match in board {target}: each cell there {}.",
            way(board, target, free)
        ),
        Fault::MissedWin { moves, finish } => {
            format!("Another move had a sure win {}.", how(moves, finish))
        }
        Fault::AllowsWin { finish: Some(Finish::Board { board, free: true }), .. } => {
            format!("It gives {them} a free move, to win the match in board {board}.")
        }
        Fault::AllowsWin { finish: Some(Finish::Board { board, .. }), .. } => {
            format!("It sends {them} to board {board}, to win the match there.")
        }
        Fault::AllowsWin { finish: Some(Finish::Trap { board, target, free }), .. } => format!(
            "Then {them} sends you to board {board}. Each cell there {}, and {them} wins the match in board {target}.",
            way(board, target, free)
        ),
        Fault::AllowsWin { moves, finish } => {
            format!("It gives {them} a sure win {}.", how(moves, finish))
        }
        Fault::MissedPoint { reason: it } => {
            format!("Another move does more. {}", reason(it, them))
        }
        Fault::AllowsEscape { .. } => format!("It lets {them} escape the forced win."),
        Fault::GivesBoard { board } => {
            format!("It lets {them} into board {board}, to finish a row and win that board.")
        }
        Fault::GivesFreeMove { board, then: Some(then) } => {
            format!("Board {board} is closed, so {them} may play anywhere, and {}.", deed(then))
        }
        Fault::GivesFreeMove { board, then: None } => {
            format!("Board {board} is closed, so this lets {them} play anywhere.")
        }
        Fault::SendsToThreat { board } => {
            format!("It sends {them} to board {board}, where {them} already has two in a row.")
        }
        Fault::SendsToCentre => {
            format!("It sends {them} to the centre board, which is in the most lines.")
        }
        Fault::MissedBoard { board } => {
            format!("It misses a chance to finish the lit row and win board {board}.")
        }
        Fault::MissedBlock { board } => {
            format!("It does not block the two in a row that {them} has in board {board}.")
        }
        Fault::NoCrispFault => {
            "Another move was stronger, but it takes many moves to see why.".into()
        }
        Fault::AllowsTwoThreats { board, first, second } => format!(
            "It lets {them} win board {board}, and then need only board {first} or board {second}."
        ),
        Fault::MissedTwoThreats { board, first, second } => {
            format!(
                "There was a way to win board {board}, and then need only board {first} or board {second}."
            )
        }
        Fault::GivesKeyBoard { board, target } => {
            format!("It lets {them} win board {board}, and then need only board {target}.")
        }
        Fault::MissedKeyBoard { board, target } => {
            format!("There was a way to win board {board}, and then need only board {target}.")
        }
        Fault::WinsIdleBoard { board } => {
            format!("It wins board {board}, but that one cannot help make three boards in a row.")
        }
        Fault::LosesLastLine { board } => {
            format!("It loses the last chance of three boards in a row, in board {board}.")
        }
        Fault::MissedLastLine { board } => format!(
            "A move in board {board} could have stopped {them} from ever getting three boards in a row."
        ),
        Fault::AllowsTrap { board } => format!(
            "It lets {them} send you to board {board}, where each cell gives {them} a board or a free move."
        ),
        Fault::MissedTrap { board } => format!(
            "It misses a trap: send {them} to board {board}, and each cell there gives you a board or a free move."
        ),
        Fault::SpendsSafeCell { board } => {
            format!(
                "It uses up a safe cell in board {board}. Next time, each cell there gives something away."
            )
        }
        Fault::MissedThreat { board } => {
            format!("It misses the chance to make two in a row in board {board}.")
        }
        Fault::MissedSacrifice { board, gain } => {
            format!(
                "A swap was better: let {them} win board {board}, and win board {gain} in return."
            )
        }
        Fault::TakesTooSoon { board } => {
            format!(
                "It wins board {board} too soon: now each cell that leads there gives {them} a free move."
            )
        }
        Fault::GivesBoardLater { board } => {
            format!("It lets {them} win board {board} in two moves.")
        }
        Fault::MissedBoardLater { board } => {
            format!("There was a way to win board {board} on the next turn.")
        }
        Fault::GivesFreeMoveLater { board } => {
            format!("It leads to a free move for {them}, because board {board} is closed.")
        }
        Fault::MissedFreeMove { .. } => {
            format!("Another move would have made {them} give away a free move.")
        }
        Fault::AllowsBlock { board } => {
            format!("It lets {them} into board {board}, to block the two in a row there.")
        }
        Fault::OpensNeededBoard { board } => {
            format!("It sends {them} to board {board}, the last one that {them} needs.")
        }
        Fault::OpensKeyBoard { board } => {
            format!("It sends {them} to board {board}, one that {them} needs.")
        }
        Fault::AllowsThreat { board } => {
            format!("It lets {them} into board {board}, to make two in a row there.")
        }
    }
}

fn deed(deed: Deed) -> String {
    match deed {
        Deed::Wins { board } => format!("win board {board}"),
        Deed::Blocks { board } => format!("block two in a row in board {board}"),
        Deed::SetsUp { board } => format!("make two in a row in board {board}"),
    }
}
