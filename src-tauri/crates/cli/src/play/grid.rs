//! Draws the game. Colour only adds emphasis: everything can be read without it.

use std::fmt;

use anstyle::{AnsiColor, Style};
use sttt_rules::{BoardState, Game, Move, Player, Slot};

pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const STRONG: Style = Style::new().bold();
const PLAYABLE: Style = AnsiColor::Green.on_default().bold();

/// A player's letter, in their colour.
pub(super) fn mark(player: Player) -> String {
    let colour = match player {
        Player::X => AnsiColor::BrightRed,
        Player::O => AnsiColor::BrightCyan,
    };
    paint(colour.on_default().bold(), player)
}

fn paint(style: Style, text: impl fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The 9 x 9 grid with its row and column numbers, and the big board beside it.
pub(super) struct Grid<'a>(pub(super) &'a Game);

impl Grid<'_> {
    /// What fills a board that is closed.
    fn filling(&self, board: Slot) -> Option<String> {
        match self.0.position().board_state(board) {
            BoardState::Open => None,
            BoardState::Won(owner) => Some(mark(owner)),
            BoardState::Drawn => Some(paint(FAINT, '#')),
        }
    }

    fn is_playable(&self, board: Slot) -> bool {
        self.0.position().playable_boards().contains(board)
    }

    fn cell(&self, at: Move) -> String {
        let empty =
            if self.is_playable(at.board) { paint(PLAYABLE, '•') } else { paint(FAINT, '·') };
        let symbol = self.filling(at.board).or(self.0.position().mark_at(at).map(mark));
        let symbol = symbol.unwrap_or(empty);
        if self.0.moves().last() == Some(&at) {
            format!("({symbol})")
        } else {
            format!(" {symbol} ")
        }
    }

    /// The number of a row or column, lit if any of its `cells` is in a playable board.
    fn label(&self, number: usize, mut cells: impl Iterator<Item = Move>) -> String {
        paint(if cells.any(|at| self.is_playable(at.board)) { PLAYABLE } else { FAINT }, number)
    }

    /// The line of the side panel that stands beside `row`.
    fn panel(&self, row: usize) -> String {
        let position = self.0.position();
        let won = |player| format!("{} {}", mark(player), position.boards_won(player).len());
        let board = |&board: &Slot| {
            let style = if self.is_playable(board) { PLAYABLE } else { FAINT };
            self.filling(board).unwrap_or_else(|| paint(style, board))
        };
        match row {
            0 => "Boards won".to_owned(),
            1 => format!("{}   {}", won(Player::X), won(Player::O)),
            3..6 => {
                Slot::ALL[3 * (row - 3)..][..3].iter().map(board).collect::<Vec<_>>().join("   ")
            }
            _ => String::new(),
        }
    }
}

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = |left, joint, right| {
            paint(FAINT, format!("{left}{0}{joint}{0}{joint}{0}{right}", "─".repeat(9)))
        };
        let in_threes = |cells: Vec<String>, joint: &str| {
            cells.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(joint)
        };
        let row_cells = |row| (0..9).filter_map(move |column| Move::from_row_column(row, column));
        let column_cells =
            |column| (0..9).filter_map(move |row| Move::from_row_column(row, column));
        let wall = paint(FAINT, '│');

        let header = (0..9).map(|column| format!(" {} ", self.label(column, column_cells(column))));
        writeln!(f, "    {}", in_threes(header.collect(), " ").trim_end())?;
        writeln!(f, "   {}", rule('╭', '┬', '╮'))?;
        for row in 0..9 {
            if row == 3 || row == 6 {
                writeln!(f, "   {}", rule('├', '┼', '┤'))?;
            }
            let label = self.label(row, row_cells(row));
            let cells = in_threes(row_cells(row).map(|at| self.cell(at)).collect(), &wall);
            let line = format!(" {label} {wall}{cells}{wall}    {}", self.panel(row));
            writeln!(f, "{}", line.trim_end())?;
        }
        writeln!(f, "   {}", rule('╰', '┴', '╯'))
    }
}
