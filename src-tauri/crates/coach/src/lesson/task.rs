//! What a step asks for, and how a move can miss it.

use serde::Serialize;
use sttt_rules::{IllegalMove, Move, Player, Position, Slot, SlotSet};
use ts_rs::TS;

use crate::Highlight;
use crate::tactics::{Play, cells, line_cells, winning_cells};

/// Why a move is not what a step asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Slip {
    /// The sentence for that illegal move, as in a match.
    Illegal { why: IllegalMove },
    /// "That is board {board}. Look for board {wanted}."
    OtherBoard { board: Slot, wanted: Slot },
    /// "That cell sends O to board {to}, not board {wanted}."
    SendsElsewhere { to: Slot, wanted: Slot },
    /// "That does not make three in a row."
    NoLine,
    /// "O could still make three in a row in board {board}."
    NoBlock { board: Slot },
    /// "That sends O to board {board}, and O wins it."
    GivesBoard { board: Slot },
    /// "Board {board} is closed, so O could play anywhere."
    GivesFreeMove { board: Slot },
    /// "That wins board {board}, but not three boards in a row."
    NoMatchLine { board: Slot },
}

/// A wrong move in a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Why it is wrong.
    pub why: Slip,
    /// Where to look, on the step's position.
    pub highlight: Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    AnyLegalMove,
    PlayIn(Slot),
    SendTo(Slot),
    WinBoard,
    Block,
    WinBoardSafely,
    WinMatch,
}

impl Task {
    pub(super) fn check(self, position: &Position, mv: Move) -> Result<(), Mistake> {
        let (why, highlight) = match position.play(mv) {
            Err(why) => (Slip::Illegal { why }, Highlight::new([], position.playable_boards())),
            Ok(after) => match self.slip(&Play { before: *position, mv, after }) {
                Some(slip) => slip,
                None => return Ok(()),
            },
        };
        Err(Mistake { why, highlight })
    }

    fn slip(self, play: &Play) -> Option<(Slip, Highlight)> {
        let Move { board, cell: to } = play.mv;
        match self {
            Self::AnyLegalMove => None,
            Self::PlayIn(wanted) => (board != wanted)
                .then(|| (Slip::OtherBoard { board, wanted }, Highlight::new([], wanted))),
            Self::SendTo(wanted) => (to != wanted).then(|| {
                let highlight = Highlight::new([Move { board, cell: wanted }], wanted);
                (Slip::SendsElsewhere { to, wanted }, highlight)
            }),
            Self::Block => (!play.blocks_board()).then(|| {
                let lines = open_lines(&play.before, play.after.turn());
                (Slip::NoBlock { board }, Highlight::new(lines, board))
            }),
            _ if !play.wins_board() => {
                let lines = open_lines(&play.before, play.player());
                Some((Slip::NoLine, Highlight::new(lines, SlotSet::EMPTY)))
            }
            Self::WinBoard => None,
            Self::WinBoardSafely if play.gives_free_move() => {
                Some((Slip::GivesFreeMove { board: to }, Highlight::new([play.mv], to)))
            }
            Self::WinBoardSafely => play.board_winning_replies().next().map(|gift| {
                let line = line_cells(&play.after, play.after.turn(), gift);
                (Slip::GivesBoard { board: to }, Highlight::new(line, to))
            }),
            Self::WinMatch => (!play.wins_match()).then(|| {
                let won = play.before.boards_won(play.player());
                (Slip::NoMatchLine { board }, Highlight::new([], won | won.completions()))
            }),
        }
    }
}

/// The lines in the playable boards that one more mark of `player`'s would complete.
fn open_lines(position: &Position, player: Player) -> Vec<Move> {
    let boards = position.playable_boards().iter();
    let thirds = boards.flat_map(|board| cells(board, winning_cells(position, player, board)));
    let mut lines: Vec<_> = thirds.flat_map(|third| line_cells(position, player, third)).collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}
