//! What a hint says: its idea, and then its remarks.

use sttt_coach::{Idea, Landing, Price, Remark};
use sttt_rules::{ByPlayer, Move};

use super::{line, reason, worth};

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
