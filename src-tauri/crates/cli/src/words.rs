//! The coach's facts in English, as the app says them. `them` names the mover's opponent.

mod faults;
mod hints;
mod reasons;

use sttt_coach::{Finish, Gist, Grade, Stakes, Worth};
use sttt_rules::{ByPlayer, Move, Slot};

pub(crate) use self::faults::fault;
pub(crate) use self::hints::{idea, remark};
pub(crate) use self::reasons::reason;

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
