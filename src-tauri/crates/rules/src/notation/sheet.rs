//! A spreadsheet, whose header says which of its columns hold the moves.

use super::list::{BOARD_CELL, CELL_BOARD, COLUMN_ROW, Layout, ROW_COLUMN};
use super::{ReadError, regex};

const COORDINATES: [&str; 4] = ["board", "cell", "row", "column"];

pub(super) struct Sheet {
    delimiter: char,
    /// What each column holds: the name of a group in [`column`], or nothing.
    columns: Vec<&'static str>,
    /// How its first two coordinates make a move. With none, the moves are in UTN.
    pub(super) layout: Option<Layout>,
}

impl Sheet {
    pub(super) fn from_header(text: &str) -> Option<Self> {
        let delimiter = "\t|;,".chars().find(|&c| text.contains(c)).unwrap_or(' ');
        let columns: Vec<_> = fields(text, delimiter).into_iter().map(column).collect();
        let coordinates: Vec<_> = columns.iter().filter(|it| COORDINATES.contains(it)).collect();
        let layout = match coordinates[..] {
            [&"board", &"cell", ..] => Some(BOARD_CELL),
            [&"cell", &"board", ..] => Some(CELL_BOARD),
            [&"row", &"column"] => Some(ROW_COLUMN),
            [&"column", &"row"] => Some(COLUMN_ROW),
            _ => None,
        };
        let has = |name| delimiter != ' ' && columns.contains(&name);
        let has_utn = (has("move") || has("x") && has("o")) && !regex!(r"\d\W\d").is_match(text);
        (layout.is_some() || has_utn).then_some(Self { delimiter, columns, layout })
    }

    /// The moves of `text` in UTN, if it is a row.
    pub(super) fn to_utn(&self, text: &str, line: usize) -> Option<Result<String, ReadError>> {
        let values = fields(text, self.delimiter);
        let under = |names: &[&str]| -> Vec<&str> {
            let cells = self.columns.iter().zip(&values);
            cells.filter(|(name, _)| names.contains(name)).map(|(_, value)| *value).collect()
        };
        let number = |value: &str| regex!(r"\.0?$").replace(value, "").parse::<usize>().ok();
        let digit = |value: &str| number(value).filter(|_| !regex!(r"^\d\d").is_match(value));
        let has_digit = |values: &[&str]| values.concat().contains(char::is_numeric);
        if values.len() < 2 || has_digit(values.get(self.columns.len()..).unwrap_or_default()) {
            return None;
        }
        let moves = if let Some((_, layout)) = self.layout {
            let pair = under(&COORDINATES);
            match pair.get(..2).and_then(|pair| layout(digit(pair[0])?, digit(pair[1])?)) {
                Some(mv) => mv.to_string(),
                None if self.delimiter == ' ' || !has_digit(&pair) => return None,
                None => return Some(Err(ReadError::unreadable(line, text))),
            }
        } else {
            // A column of another name may hold the replies.
            let mut moves = [under(&["move", "x"]), under(&["o", ""])].concat();
            moves.retain(|value| regex!(r"\d\ ?- | -\d | RESULT").is_match(value));
            Some(moves.join(" ")).filter(|moves| !moves.is_empty())?
        };
        let count =
            under(&["move"]).into_iter().find_map(number).map(|count| format!("{count:02}..."));
        let mark = under(&["player"]).into_iter().find(|name| regex!("^[xo]$").is_match(name));
        Some(Ok(format!("{} {}{moves}", count.unwrap_or_default(), mark.unwrap_or_default())))
    }
}

/// Knows the words of the app's own languages.
fn column(header: &str) -> &'static str {
    let names = regex!(
        r"(?<cell> \b(?:cell|square|casilla|casa|case|feld) (?:s?\b|_) | マス )
              | (?<board> \b(?:board|tablero|tabuleiro|grille|brett) (?:s?\b|_) | 盤 )
              | (?<row> \b(?:row|fila|linha|ligne|zeile|reihe) (?:s?\b|_) | ^[r行]$ )
              | (?<column> \b(?:col|column|columna|coluna|colonne|spalte) (?:s?\b|_) | ^[c列]$ )
              | ^(?<move> (?:move|turn|ply|no|\#) (?:[\W_]+(?:no|number|\#))? )\.?$
              | ^(?<player> player|side|mark )$ | ^(?<x> x\b[^:]*$ ) | ^(?<o> o\b )"
    );
    let Some(found) = names.captures(header) else { return "" };
    names.capture_names().flatten().find(|name| found.name(name).is_some()).unwrap_or("")
}

fn fields(text: &str, delimiter: char) -> Vec<&str> {
    let (has_quotes, mut quoted) = (text.matches('"').count().is_multiple_of(2), false);
    let fields = text.trim_start_matches(['>', ' ']).split(|c| {
        quoted ^= has_quotes && c == '"';
        c == delimiter && !quoted
    });
    let is_edge = |c: char| !c.is_alphanumeric() && !"#-.".contains(c);
    let bare = fields.map(|field| field.trim_matches(is_edge));
    bare.filter(|field| delimiter != ' ' || !field.is_empty()).collect()
}
