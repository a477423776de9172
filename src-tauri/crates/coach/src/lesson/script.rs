//! The position and the task of each step.

use serde::Serialize;
use sttt_rules::{Game, Move, Position, Slot, SlotSet};
use ts_rs::TS;

use super::{Step, Task};
use crate::Highlight;

/// A step of a lesson. Each is documented with its instruction, then its success text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StepId {
    /// "Nine small boards make one big one. Put your X anywhere in the centre board, board 5."
    ///
    /// "Good. Boards are numbered 1 to 9, and the first move may go in any of them."
    FirstMark,
    /// "The cell you pick sends O to the matching board. Send O to board 3, at the top right."
    ///
    /// "Top right cell, top right board: O had to play there."
    SendOpponent,
    /// "O picked a bottom left cell. Play in the board that it sends you to."
    ///
    /// "Yes. Every move chooses the other player's board."
    FollowSend,
    /// "Three in a row wins a small board. Win board 5."
    ///
    /// "Board 5 is yours. It is closed now: nobody plays there again."
    TakeBoard,
    /// "O has two in a row in board 5. Block the line."
    ///
    /// "Blocked. O cannot finish that line."
    BlockBoard,
    /// "O sent you to board 5, which is closed, so you may play anywhere. Find a board to win."
    ///
    /// "That is a free move: being sent to a closed board lets you choose."
    UseFreeMove,
    /// "Two cells win board 5. Pick the one that does not let O win a board too."
    ///
    /// "Well seen. Always look at the board you are sending O to."
    KeepBoardSafe,
    /// "Two cells win board 8. Pick the one that does not give O a free move."
    ///
    /// "Right. O has to play in board 6, and cannot choose."
    DenyFreeMove,
    /// "You cannot win board 5 now, but O can. Stop O."
    ///
    /// "A full board with no line is drawn. It counts for nobody."
    DrawBoard,
    /// "Board 9 is the last one open, and it would win O the match. Stop O."
    ///
    /// "Every board is closed and nobody has three in a row, so the match is a draw."
    DrawMatch,
    /// "Three boards in a row win the match. You have a free move: win it."
    ///
    /// "You won the match! You know all the rules now."
    WinMatch,
}

/// A step as it is written down.
struct Script {
    /// The position that `moves` start from, if not the empty grid.
    from: Option<&'static str>,
    moves: &'static str,
    task: Task,
    reply: Option<&'static str>,
    lit_cells: &'static str,
    lit_boards: &'static [u8],
}

impl StepId {
    pub(super) fn step(self) -> Step {
        let Script { from, moves, task, reply, lit_cells, lit_boards } = self.script();
        let start = from.map_or(Position::START, |text| text.parse().expect("a valid position"));
        let game = Game::replay(start, parse_moves(moves)).expect("legal moves");
        let boards: SlotSet = lit_boards.iter().copied().map(board).collect();
        Step {
            id: self,
            position: *game.position(),
            last_move: game.moves().last().copied(),
            highlight: Highlight::new(parse_moves(lit_cells), boards),
            task,
            reply: reply.and_then(|reply| parse_moves(reply).next()),
        }
    }

    fn script(self) -> Script {
        let step = |task, moves, lit_cells, lit_boards| Script {
            from: None,
            moves,
            task,
            reply: None,
            lit_cells,
            lit_boards,
        };
        match self {
            Self::FirstMark => step(Task::PlayIn(board(5)), "", "", &[5]),
            Self::SendOpponent => {
                Script { reply: Some("3-7"), ..step(Task::SendTo(board(3)), "5-1 1-5", "", &[3]) }
            }
            Self::FollowSend => step(Task::AnyLegalMove, "5-1 1-5 5-3 3-7", "3-7", &[]),
            Self::TakeBoard => step(Task::WinBoard, "5-1 1-5 5-2 2-5", "5-1 5-2", &[5]),
            Self::BlockBoard => step(Task::Block, "9-5 5-1 1-5 5-5", "5-1 5-5", &[5]),
            Self::UseFreeMove => {
                step(Task::WinBoard, "5-1 1-5 5-2 2-5 5-3 3-7 7-9 9-7 7-6 6-5", "6-5", &[5])
            }
            Self::KeepBoardSafe => step(
                Task::WinBoardSafely,
                "5-1 1-5 5-2 2-5 5-4 4-8 8-3 3-9 9-3 3-6 6-8 8-5",
                "5-3 5-7",
                &[5],
            ),
            Self::DenyFreeMove => step(
                Task::WinBoardSafely,
                "7-1 1-4 4-1 1-5 5-1 1-6 6-7 7-8 8-2 2-8 8-3 3-8 8-9 9-8",
                "8-1 8-6",
                &[8],
            ),
            Self::DrawBoard => {
                let moves = "5-2 2-3 3-5 5-4 4-5 5-6 6-5 5-8 8-5 5-3 3-1 1-5 5-7 7-5 5-9 9-5";
                Script { reply: Some("5-1"), ..step(Task::Block, moves, "", &[5]) }
            }
            Self::DrawMatch => Script {
                from: Some(
                    "o..o..o.x/xxx....../..x.x.x../...xxx.../\
                     .o..o..o./......ooo/x..x..x../..o..o..o/oxxxoo... o -",
                ),
                reply: Some("9-7"),
                ..step(Task::Block, "9-8", "", &[1, 5, 9])
            },
            Self::WinMatch => Script {
                from: Some(
                    "xxx....../........./o..o..o../..o.o.o../\
                     x...x...x/x.x....../.o......./o....o.../..x..x... o -",
                ),
                ..step(Task::WinMatch, "2-5", "", &[1, 5])
            },
        }
    }
}

fn board(number: u8) -> Slot {
    Slot::from_number(number).expect("a board from 1 to 9")
}

fn parse_moves(text: &str) -> impl Iterator<Item = Move> {
    text.split_whitespace().map(|mv| mv.parse().expect("a move"))
}
