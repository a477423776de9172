//! The coach's facts in English, as the app says them. `them` names the mover's opponent.

use sttt_coach::{Fault, Finish, Gist, Grade, Idea, Price, Reason, Stakes};
use sttt_rules::{ByPlayer, Move, Slot};

pub(crate) fn percent(chances: f32) -> String {
    format!("{:.0}%", 100.0 * chances)
}

pub(crate) fn line(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

pub(crate) fn gist(gist: Gist, names: &ByPlayer<String>) -> String {
    match gist {
        Gist::WasWinning { player, times: 1 } => format!("{} was winning.", names[player]),
        Gist::WasWinning { player, times: 2 } => format!("{} was winning twice.", names[player]),
        Gist::WasWinning { player, times } => {
            format!("{} was winning {times} times.", names[player])
        }
        Gist::CameBack { player } => format!("{} came back from far behind.", names[player]),
        Gist::Led { player, from } => format!("From move {from} on, {} was ahead.", names[player]),
        Gist::Close => "It was close at the end.".into(),
    }
}

pub(crate) fn stakes(stakes: Stakes, them: &str) -> String {
    match stakes {
        Stakes::LostWin => "This let a sure win go.".into(),
        Stakes::AllowedLoss => format!("This gave {them} a sure win."),
        Stakes::LostLead => format!("This let {them} back in."),
        Stakes::FellBehind => format!("This put {them} well ahead."),
    }
}

/// "within 3 moves, with boards 1, 5 and 9"
fn how(moves: u8, finish: Option<Finish>) -> String {
    let with = |[a, b, c]: [Slot; 3]| format!(", with boards {a}, {b} and {c}");
    let boards = if let Some(Finish::Line { boards }) = finish { with(boards) } else { "".into() };
    format!("within {moves} {}{boards}", if moves == 1 { "move" } else { "moves" })
}

/// `cells` are those that the idea lights.
pub(crate) fn idea(idea: Idea, cells: &[Move], them: &str) -> String {
    match idea {
        Idea::Win { moves: 1 } => "You can win the match now.".into(),
        Idea::Win { moves } => format!("You can force a win within {moves} moves."),
        Idea::Compare => {
            format!("Compare these cells: {}. Where does each send {them}?", line(cells))
        }
        Idea::OnlyMove => "There is only one move to play.".into(),
        Idea::Defend => format!("Careful: all moves but one let {them} force a win."),
        Idea::WinBoard { board } => format!("Look for a way to win board {board}."),
        Idea::Block { board } => {
            format!("Careful: {them} has two in a row in board {board}. Can you block it?")
        }
        Idea::SetUp { board } => format!("Look for a way to make two in a row in board {board}."),
        Idea::AvoidThreat { board } => {
            format!("Do not send {them} to the two in a row in board {board}.")
        }
        Idea::KeepOut { board } => {
            format!("Board {board} would win {them} the match. Which cell sends there?")
        }
        Idea::AvoidFreeMove { board } => {
            format!("Board {board} is closed: sending {them} there gives a free move.")
        }
        Idea::Spoil { board } => format!("Take away the last way for {them} to win board {board}."),
        Idea::SendToIdleBoard => {
            format!("Send {them} to a board that cannot help make three in a row.")
        }
        Idea::DenyLine => format!("Send {them} to a board with no chance of two in a row."),
        Idea::KeepFromCentre => format!("The centre board matters most. Keep {them} out of it."),
        Idea::SendToSide => format!("Some boards are in only two lines. Send {them} to one."),
        Idea::NoDanger => format!("No cell here gives {them} a board or a free move."),
        Idea::TakeCentre => "Which cell is in the most lines?".into(),
        Idea::TwoThreats => "Look for two ways to win the match.".into(),
        Idea::Trap => format!("Send {them} where every cell gives you something."),
        Idea::Sacrifice => "Look for a board that is worth giving up.".into(),
        Idea::EarnFreeMove => "Look for a way to get a free move.".into(),
        Idea::LastLine => {
            format!("Look for a way to spoil the last line of boards that {them} has.")
        }
    }
}

pub(crate) fn price(price: Price) -> String {
    match price {
        Price::Waits { board } => format!("Winning board {board} can wait."),
        Price::GivesBoard { board } => format!("Board {board} is worth giving up."),
        Price::GivesFreeMove => "A free move is worth giving here.".into(),
    }
}

pub(crate) fn reason(reason: Reason, them: &str) -> String {
    match reason {
        Reason::ForcesWin { finish: Some(Finish::Trap { board, target }), .. } => {
            format!(
                "In board {board}, {them} must give a free move or send play to board {target}, and loses the match there."
            )
        }
        Reason::ForcesWin { moves, finish } => format!("It forces a win {}.", how(moves, finish)),
        Reason::StopsWin { moves: 1 } => format!("It stops {them} from winning the match now."),
        Reason::StopsWin { moves } => format!("It stops {them} from winning in {moves} moves."),
        Reason::WinsMatch => "It wins the match.".into(),
        Reason::OnlyMove => "It is the only legal move.".into(),
        Reason::OnlyDefence => format!("Every other move lets {them} force a win."),
        Reason::FightsOn => {
            format!("No move stops {them} from forcing a win, but this one lasts longest.")
        }
        Reason::HoldsDraw => "It holds the draw.".into(),
        Reason::WinsBoardAndThreatens { board, target } => {
            format!("It wins board {board}, and now board {target} would win the match.")
        }
        Reason::WinsBoardSafely { board } => {
            format!("It wins board {board}, and sends {them} where there is nothing to take.")
        }
        Reason::WinsBoard { board } => format!("It wins board {board}."),
        Reason::BlocksBoard { board } => {
            format!("It blocks the two in a row that {them} has in board {board}.")
        }
        Reason::SetsUpLine { board } => {
            format!("It makes two in a row in board {board}: one more wins that board.")
        }
        Reason::SetsUpTwoLines { board } => {
            format!("It makes two ways to win board {board}, and {them} can block only one.")
        }
        Reason::SafeSend { to } => {
            format!("It sends {them} to board {to}, where there is nothing to take.")
        }
        Reason::AvoidsFreeMove { to } => {
            format!("It sends {them} to board {to}, which is still open: no free move.")
        }
        Reason::KeepsOut { board } => {
            format!("It keeps {them} out of board {board}, the one that would decide the match.")
        }
        Reason::AvoidsThreat { board } => {
            format!("It keeps {them} away from the two in a row in board {board}.")
        }
        Reason::SpoilsBoard { board } => format!("It leaves {them} no way to win board {board}."),
        Reason::SendsToIdleBoard { to } => {
            format!("It sends {them} to board {to}, which cannot help make three boards in a row.")
        }
        Reason::DeniesLine { to } => {
            format!("It sends {them} to board {to}, with no way to make two in a row there.")
        }
        Reason::KeepsFromCentre => {
            format!("It keeps {them} out of the centre board, which is in the most lines.")
        }
        Reason::SendsToSide { to } => {
            format!("It sends {them} to board {to}, a side board, which is in only two lines.")
        }
        Reason::TakesCentre { board } => {
            format!("It takes the centre of board {board}, the cell that is in the most lines.")
        }
        Reason::NoCrispReason => "It looks strongest, though for no simple reason.".into(),
        Reason::OneOfSeveral => "No move stands out here.".into(),
        Reason::MakesTwoThreats { first, second } => {
            format!("It gets two ways to win the match: board {first} or board {second}.")
        }
        Reason::LeadsToKeyBoard { board, target } => format!(
            "It leads to winning board {board}, and then board {target} would win the match."
        ),
        Reason::LeadsToBoard { board } => {
            format!("It leads to winning board {board} with the next move.")
        }
        Reason::EarnsFreeMove { board } => {
            format!("It leads to a free move, once {them} picks the cell for closed board {board}.")
        }
        Reason::Traps { board } => format!(
            "It sets a trap: in board {board}, {them} must give away a board or a free move."
        ),
        Reason::TakesSafeCells { board } => {
            format!("It makes two in a row in board {board}, so {them} dare not send play there.")
        }
        Reason::Sacrifices { board, gain } => {
            format!("It gives up board {board} to win board {gain}.")
        }
        Reason::BlocksLastLine { board } => {
            format!("It spoils the last line of boards that {them} had, in board {board}.")
        }
        Reason::KeepsBoard { board } => {
            format!("It keeps {them} from winning board {board} for now.")
        }
        Reason::KeepsLastLine => "It keeps a chance of three boards in a row.".into(),
        Reason::AvoidsTrap { board } => format!("It keeps out of the trap in board {board}."),
        Reason::DeniesFreeMove => format!("It gives {them} no free move for now."),
        Reason::Waits { board } => format!("It leaves board {board} for later."),
        Reason::KeepsThreat { board } => {
            format!("It keeps the two in a row in board {board} safe from a block.")
        }
    }
}

pub(crate) fn fault(fault: Fault, them: &str) -> String {
    match fault {
        Fault::MissedWin { finish: Some(Finish::Board { board, .. }), .. } => {
            format!("Taking board {board} would have won the match.")
        }
        Fault::MissedWin { finish: Some(Finish::Trap { board, target }), .. } => {
            format!(
                "Sending {them} to board {board} would have won: every cell there opens the way to board {target}."
            )
        }
        Fault::MissedWin { moves, finish } => {
            format!("There was a way to force a win {}.", how(moves, finish))
        }
        Fault::AllowsWin { finish: Some(Finish::Board { board, free: true }), .. } => {
            format!("It gives {them} a free move, to win the match in board {board}.")
        }
        Fault::AllowsWin { finish: Some(Finish::Board { board, .. }), .. } => {
            format!("It sends {them} to board {board}, to win the match there.")
        }
        Fault::AllowsWin { finish: Some(Finish::Trap { board, target }), .. } => {
            format!(
                "It lets {them} send play to board {board}, where every cell lets {them} win in board {target}."
            )
        }
        Fault::AllowsWin { moves, finish } => {
            format!("It lets {them} force a win {}.", how(moves, finish))
        }
        Fault::AllowsEscape { .. } => format!("It lets {them} escape the forced win."),
        Fault::GivesBoard { board } => {
            format!("It lets {them} into board {board}, to finish a row and win it.")
        }
        Fault::GivesFreeMove { board } => {
            format!("Board {board} is closed, so this lets {them} play anywhere.")
        }
        Fault::MissedBoard { board } => {
            format!("One more mark in that row would have won board {board}.")
        }
        Fault::MissedBlock { board } => {
            format!("It does not block the two in a row that {them} has in board {board}.")
        }
        Fault::NoCrispFault => {
            "There was a stronger move, for a reason that lies far ahead.".into()
        }
        Fault::AllowsTwoThreats { first, second } => format!(
            "It lets {them} get two ways to win the match: board {first} or board {second}."
        ),
        Fault::MissedTwoThreats { first, second } => {
            format!("Another move gets two ways to win the match: board {first} or board {second}.")
        }
        Fault::GivesKeyBoard { board, target } => {
            format!("It lets {them} win board {board}, and then need only board {target}.")
        }
        Fault::MissedKeyBoard { board, target } => {
            format!("Another move wins board {board}, and then board {target} would win the match.")
        }
        Fault::WinsIdleBoard { board } => {
            format!("It takes board {board}, which cannot help make three boards in a row.")
        }
        Fault::LosesLastLine { board } => {
            format!("It loses the last chance of three boards in a row, in board {board}.")
        }
        Fault::MissedLastLine { board } => format!(
            "Another move spoils the last line of boards that {them} has, in board {board}."
        ),
        Fault::AllowsTrap { board } => format!(
            "It walks into a trap: every cell in board {board} gives {them} a board or a free move."
        ),
        Fault::MissedTrap { board } => format!(
            "Another move traps {them} in board {board}, where every cell gives something away."
        ),
        Fault::SpendsSafeCell { board } => {
            format!("It uses up a safe cell in board {board}, and none is left on coming back.")
        }
        Fault::MissedThreat { board } => {
            format!("It misses the chance to make two in a row in board {board}.")
        }
        Fault::MissedSacrifice { board, gain } => {
            format!("Another move gives up board {board} to win board {gain}.")
        }
        Fault::TakesTooSoon { board } => {
            format!("It takes board {board} too soon: a closed board gives {them} free moves.")
        }
        Fault::GivesBoardLater { board } => {
            format!("It lets {them} win board {board} in two moves.")
        }
        Fault::MissedBoardLater { board } => {
            format!("Another move leads to winning board {board} on the next turn.")
        }
        Fault::GivesFreeMoveLater { board } => {
            format!("It leads to a free move for {them}, because board {board} is closed.")
        }
        Fault::MissedFreeMove { .. } => {
            format!("Another move leads to {them} giving away a free move.")
        }
        Fault::AllowsBlock { board } => {
            format!("It lets {them} block the two in a row in board {board}.")
        }
        Fault::OpensNeededBoard { board } => {
            format!("It sends {them} to board {board}, the one that would decide the match.")
        }
        Fault::OpensKeyBoard { board } => {
            format!("It sends {them} to board {board}, which would make two won boards in a line.")
        }
        Fault::AllowsThreat { board } => {
            format!("It lets {them} make two in a row in board {board}.")
        }
    }
}
