//! A puzzle as a row of the shipped table, which is a download and so is kept short.
//!
//! Each character is a number under 27: a backtick for 0, then `a` to `z`. In order, they give:
//!
//! | Characters | Hold |
//! |---|---|
//! | 27 | The marks, three cells each |
//! | 2 | The last move's board and cell |
//! | 1 | The goal |
//! | 2 | The rating, in tens |
//! | 1, and that many more | The themes, each as its place in [`Theme::ALL`] |
//! | The rest | The solution: each move's board, if there was a choice, and its cell |

use std::array;

use sttt_rules::{Move, Player, Position, Slot};

use crate::{Goal, Puzzle, Theme};

const ZERO: u8 = b'`';
const BASE: u16 = 27;
const MARKS: [Option<Player>; 3] = [None, Some(Player::X), Some(Player::O)];
const GOALS: [Goal; 3] = [Goal::Win, Goal::Draw, Goal::Best];

impl Puzzle {
    /// Reads a row of the table.
    pub fn from_row(row: &str) -> Option<Self> {
        let digits: Vec<_> = row.bytes().map(|byte| byte.wrapping_sub(ZERO)).collect();
        let (marks, rest) = digits.split_first_chunk::<27>()?;
        let (&[board, cell, goal, high, low, count], rest) = rest.split_first_chunk()?;
        let (themes, moves) = rest.split_at_checked(count.into())?;

        let last_move = Move { board: Slot::from_number(board)?, cell: Slot::from_number(cell)? };
        let position = read_position(marks, last_move)?;
        let goal = *GOALS.get(usize::from(goal))?;
        let theme = |&digit: &u8| Theme::ALL.get(usize::from(digit)).copied();
        Some(Self {
            themes: themes.iter().map(theme).collect::<Option<_>>()?,
            rating: 10 * (BASE * u16::from(high) + u16::from(low)),
            ..Self::new(position, last_move, goal, read_moves(moves, position)?)
        })
    }

    /// Its row in the table.
    pub fn to_row(&self) -> String {
        let marks: Vec<_> =
            Move::all().map(|at| place(&MARKS, self.position.mark_at(at))).collect();
        let mut digits: Vec<_> = marks.chunks(3).map(|of| of[0] + 3 * of[1] + 9 * of[2]).collect();
        digits.extend([self.last_move.board.number(), self.last_move.cell.number()]);
        let tens = self.rating / 10;
        digits.extend([place(&GOALS, self.goal), (tens / BASE) as u8, (tens % BASE) as u8]);
        digits.push(self.themes.len() as u8);
        digits.extend(self.themes.iter().map(|&theme| place(Theme::ALL, theme)));
        let mut position = self.position;
        for &mv in &self.solution {
            digits.extend(position.forced_board().is_none().then_some(mv.board.number()));
            digits.push(mv.cell.number());
            position = position.play(mv).expect("the solution is legal");
        }
        digits.into_iter().map(|digit| char::from(ZERO + digit)).collect()
    }
}

fn place<T: PartialEq>(list: &[T], item: T) -> u8 {
    list.iter().take_while(|&other| *other != item).count() as u8
}

/// The last move tells whose turn it is, and where they must play unless that board is closed.
fn read_position(marks: &[u8; 27], last_move: Move) -> Option<Position> {
    let cells = array::from_fn(|at| MARKS[usize::from(marks[at / 3] / [1, 3, 9][at % 3] % 3)]);
    let turn = cells[last_move.index()]?.opponent();
    let with = |forced| Position::from_marks(cells, turn, forced).ok();
    with(Some(last_move.cell)).or_else(|| with(None))
}

fn read_moves(digits: &[u8], mut position: Position) -> Option<Vec<Move>> {
    let mut slots = digits.iter().map(|&digit| Slot::from_number(digit));
    let mut moves = Vec::new();
    while let Some(first) = slots.next() {
        let mv = match position.forced_board() {
            Some(board) => Move { board, cell: first? },
            None => Move { board: first?, cell: slots.next()?? },
        };
        position = position.play(mv).ok()?;
        moves.push(mv);
    }
    Some(moves)
}
