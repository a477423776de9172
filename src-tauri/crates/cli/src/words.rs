//! The coach's facts in English, as the app says them. `them` names the mover's opponent.

use sttt_coach::{
    Deed, Fault, Finish, Gist, Grade, Idea, Landing, Price, Reason, Remark, Stakes, Worth,
};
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
        Stakes::LostWin => "This threw away a sure win.".into(),
        Stakes::AllowedLoss => format!("This gave {them} a sure win."),
        Stakes::LostLead => format!("This let {them} catch up."),
        Stakes::FellBehind => format!("This put {them} well ahead."),
    }
}

/// "within 3 moves, with boards 1, 5 and 9"
fn how(moves: u8, finish: Option<Finish>) -> String {
    let with = |[a, b, c]: [Slot; 3]| format!(", with boards {a}, {b} and {c}");
    let boards = if let Some(Finish::Line { boards }) = finish { with(boards) } else { "".into() };
    format!("within {moves} {}{boards}", if moves == 1 { "move" } else { "moves" })
}

/// What each cell of a trap does.
fn way(board: Slot, target: Slot, free: bool) -> String {
    match free {
        _ if board == target => "can block only one of the ways to win it".into(),
        true => "gives a free move".into(),
        false => format!("gives a free move or leads to board {target}"),
    }
}

fn deed(deed: Deed) -> String {
    match deed {
        Deed::Wins { board } => format!("win board {board}"),
        Deed::Blocks { board } => format!("block two in a row in board {board}"),
        Deed::SetsUp { board } => format!("make two in a row in board {board}"),
    }
}

/// `cells` are those that the idea lights.
pub(crate) fn idea(idea: Idea, cells: &[Move], them: &str) -> String {
    match idea {
        Idea::Win { moves: 1 } => "You can win the match now.".into(),
        Idea::Win { moves } => format!("Look for a way to win the match within {moves} moves."),
        Idea::Compare => {
            format!("Compare these cells: {}. Where does each send {them}?", line(cells))
        }
        Idea::FindSafety => format!("Careful: {them} is about to win. See where each cell leads."),
        Idea::OnlyMove => "There is only one move to play.".into(),
        Idea::Defend => format!("Careful: all moves but one give {them} a sure win."),
        Idea::WinBoard { board } => format!("Look for a way to win board {board}."),
        Idea::Block { board } => {
            format!("Careful: {them} has two in a row in board {board}. Can you block it?")
        }
        Idea::SetUp { board } => format!("Look for a way to make two in a row in board {board}."),
        Idea::AvoidThreat { board } => {
            format!("Do not send {them} where one more mark wins a board, as in board {board}.")
        }
        Idea::AvoidLoss { board } => {
            format!("Do not send {them} to board {board}: one more mark there wins the match.")
        }
        Idea::KeepOut { board } => {
            format!("Do not send {them} to board {board}, the last one that {them} needs.")
        }
        Idea::KeepFromKeyBoard { board, beside } => format!(
            "Do not send {them} to board {board}: it is in line with {them}'s board {beside}."
        ),
        Idea::Guard { board } => {
            format!("Do not send {them} to board {board}: your two in a row could be blocked.")
        }
        Idea::CountLines => "Can anyone still get three boards in a row?".into(),
        Idea::AvoidFreeMove { gift: Some(gift), .. } => {
            format!("Do not send {them} to a closed board: the free move would win board {gift}.")
        }
        Idea::AvoidFreeMove { gift: None, .. } => {
            format!("Do not send {them} to a closed board: that lets {them} play anywhere.")
        }
        Idea::Spoil { board } => format!("Take away the last way for {them} to win board {board}."),
        Idea::SendToIdleBoard => {
            format!("Send {them} to a board that cannot help make three in a row.")
        }
        Idea::DenyLine { board } => {
            format!("Do not send {them} to board {board}: {them} could make two in a row there.")
        }
        Idea::KeepFromCentre => {
            format!("Do not send {them} to the centre board: it is in the most lines of three.")
        }
        Idea::SendToSide => {
            format!("The side boards are in the fewest lines of three. Can you send {them} to one?")
        }
        Idea::NoDanger => format!("No cell here gives {them} a board or a free move."),
        Idea::TakeCentre => "Which cell is in the most lines?".into(),
        Idea::TwoThreats => "Look for two ways to win the match.".into(),
        Idea::Trap => format!("Send {them} where every cell gives you something."),
        Idea::Sacrifice => format!("Look for a swap: let {them} win a board, and win one back."),
        Idea::EarnFreeMove => "Look for a way to get a free move.".into(),
        Idea::LastLine => {
            format!("Look for a way to stop {them} from ever getting three boards in a row.")
        }
    }
}

pub(crate) fn remark(remark: Remark, them: &str) -> String {
    match remark {
        Remark::Reason(it) => reason(it, them),
        Remark::Warning(it) => idea(it, &[], them),
        Remark::Price(it) => price(it, them),
        Remark::Worth(it) => worth(it, &ByPlayer::from_fn(|side| side.to_string())),
        Remark::Landing(it) => landing(it, them),
    }
}

fn landing(landing: Landing, them: &str) -> String {
    let (to, how) = match landing {
        Landing::Unmarked { to } => (to, format!("where {them} has no mark yet")),
        Landing::Blocked { to } => (to, format!("where {them} cannot make two in a row")),
        Landing::Unready { to } => (to, format!("which {them} cannot win in one move")),
    };
    format!("This move sends {them} to board {to}, {how}.")
}

fn price(price: Price, them: &str) -> String {
    let waits = |board, why: String| format!("You could win board {board} now, but {why}.");
    let gives = |board, why: String| format!("This move lets {them} win board {board}, but {why}.");
    match price {
        Price::Waits { board, is_safe: true } => {
            waits(board, format!("there is no hurry: {them} has no two in a row there"))
        }
        Price::Waits { board, is_safe: false } => waits(board, "this move matters more".into()),
        Price::WinningFrees { board } => {
            waits(board, format!("that cell gives {them} a free move"))
        }
        Price::WinningGives { board, gift } => {
            waits(board, format!("that cell lets {them} win board {gift}"))
        }
        Price::WinningOpens { board, to, beside: Some(beside) } => waits(
            board,
            format!("that cell sends {them} to board {to}, in line with {them}'s board {beside}"),
        ),
        Price::WinningOpens { board, beside: None, .. } => {
            waits(board, format!("that cell sends {them} to the centre board"))
        }
        Price::IdleBoard { board } => {
            waits(board, "it cannot help you get three boards in a row".into())
        }
        Price::Evens { board, is_better: true } => {
            gives(board, "yours is in more lines of three".into())
        }
        Price::Evens { board, is_better: false } => {
            gives(board, "one board each is a good swap here".into())
        }
        Price::GivesBoard { board } => gives(board, "it still looks best in the long run".into()),
        Price::GivesIdleBoard { board } => {
            gives(board, format!("it cannot help {them} get three boards in a row"))
        }
        Price::Trades { board, gain } => {
            gives(board, format!("that sends you to board {gain}, and you win it"))
        }
        Price::TradesForFreeMove { board, gain: Some(gain) } => {
            gives(board, format!("that gives you a free move, to win board {gain}"))
        }
        Price::TradesForFreeMove { board, gain: None } => {
            gives(board, "that gives you a free move".into())
        }
        Price::GivesFreeMove => {
            format!("It gives {them} a free move, but it still looks best in the long run.")
        }
        Price::GivesIdleMove => {
            format!("It gives a free move, but {them} cannot win a board with it.")
        }
        Price::NoSafeMove => {
            format!("No cell is safe here: each gives {them} a board or a free move.")
        }
    }
}

pub(crate) fn worth(worth: Worth, names: &ByPlayer<String>) -> String {
    match worth {
        Worth::Decides { player, board, .. } => {
            format!("With board {board}, {} would win the match.", names[player])
        }
        Worth::Pairs { player, board, .. } => {
            format!("With board {board}, {} would have two boards in a line.", names[player])
        }
        Worth::InReach { player, board } => {
            format!("With a free move, {} could win board {board}.", names[player])
        }
        Worth::Centre => "The centre board is in the most lines.".into(),
    }
}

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
            format!("It wins board {board}, and sends {them} where there is nothing to win.")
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
                "It sends {them} to board {to}, with nothing to win. Other cells give a board away."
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
