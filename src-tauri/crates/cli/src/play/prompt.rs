//! Asks a player for a move until they give a legal one.

use std::io::{self, BufRead, IsTerminal, Write};
use std::num::IntErrorKind;

use anstyle::{AnsiColor, Style};
use sttt_rules::{IllegalMove, Move, Position, Slot};

use super::grid::mark;
use crate::input::read_line;

const WARNING: Style = AnsiColor::Yellow.on_default();
const MAX_LINE_BYTES: usize = 256;

/// The player's move, or `None` if they quit or the input ends.
pub(super) fn ask(
    input: &mut (impl BufRead + IsTerminal),
    out: &mut impl Write,
    position: &Position,
) -> io::Result<Option<Move>> {
    let place =
        position.forced_board().map_or("any open board".to_owned(), |at| format!("board {at}"));
    loop {
        write!(
            out,
            "{} to play in {place} ({}): ",
            mark(position.turn()),
            range(position.forced_board())
        )?;
        out.flush()?;
        let line = read_line(input, MAX_LINE_BYTES)?;
        // A terminal has already echoed the player's Enter.
        if line.is_none() || !input.is_terminal() {
            writeln!(out)?;
        }
        let Some(line) = line.filter(|line| !is_quit(line)) else { return Ok(None) };
        match parse(&line).and_then(|mv| check(position, mv)) {
            Ok(mv) => return Ok(Some(mv)),
            Err(why) => writeln!(out, "{WARNING}{why}{WARNING:#}")?,
        }
    }
}

fn is_quit(line: &str) -> bool {
    matches!(line.trim().to_ascii_lowercase().as_str(), "q" | "quit" | "exit")
}

fn parse(line: &str) -> Result<Move, String> {
    const NOT_A_MOVE: &str =
        "That is not a move. Type a row and a column, like 4 4, or a board and a cell, like 5-5.";
    if line.len() > MAX_LINE_BYTES {
        return Err(NOT_A_MOVE.to_owned());
    }
    let line = line.replace(['–', '−'], "-").replace([',', '\u{feff}'], " ");
    let (first, second, dashed) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [row, column] => (row, column, false),
        [board, "-", cell] => (board, cell, true),
        [word] => {
            word.split_once('-').map(|(board, cell)| (board, cell, true)).ok_or(NOT_A_MOVE)?
        }
        _ => return Err(NOT_A_MOVE.to_owned()),
    };
    // Any whole number that no byte can hold is simply out of range.
    let number = |text: &str| match text.parse::<i8>() {
        Ok(number) => Ok(number.cast_unsigned()),
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Ok(u8::MAX),
            _ => Err(NOT_A_MOVE),
        },
    };
    let (first, second) = (number(first)?, number(second)?);
    if dashed {
        let slots = Slot::from_number(first).zip(Slot::from_number(second));
        let (board, cell) = slots.ok_or("Out of range: boards and cells run from 1 to 9.")?;
        Ok(Move { board, cell })
    } else {
        let mv = Move::from_row_column(first.into(), second.into());
        Ok(mv.ok_or("Out of range: rows and columns run from 0 to 8.")?)
    }
}

fn check(position: &Position, mv: Move) -> Result<Move, String> {
    let (row, column) = mv.row_column();
    position.play(mv).map(|_| mv).map_err(|why| match why {
        IllegalMove::WrongBoard { required, .. } => format!(
            "Wrong board: that cell is in board {}, and you were sent to board {required}.",
            mv.board
        ),
        IllegalMove::BoardClosed { board } => format!("Board {board} is closed. Pick an open one."),
        IllegalMove::CellTaken => format!("Row {row}, column {column} is already taken."),
        IllegalMove::GameOver => "The game is over.".to_owned(),
    })
}

/// The rows and columns of `board`, or of the whole grid.
fn range(board: Option<Slot>) -> String {
    let corner = |slot| Move { board: board.unwrap_or(slot), cell: slot }.row_column();
    let ((top, left), (bottom, right)) = (corner(Slot::ALL[0]), corner(Slot::ALL[8]));
    format!("rows {top} to {bottom}, columns {left} to {right}")
}
