//! A spreadsheet, whose header says which of its columns hold the moves.

use super::run::{BOARD_CELL, ROW_COLUMN};
use super::{ReadError, regex};

const PAIR: [&str; 4] = ["board", "cell", "row", "column"];

#[derive(Default)]
pub(super) struct Sheet {
    delimiter: char,
    /// What each column holds: the name of a group in [`column`], or nothing.
    columns: Vec<&'static str>,
}

impl Sheet {
    pub(super) fn from_header(text: &str) -> Option<Self> {
        let delimiter = "\t|;,".chars().find(|&c| text.contains(c)).unwrap_or(' ');
        let columns: Vec<_> = fields(text, delimiter).into_iter().map(column).collect();
        let once = |name: &str| columns.iter().filter(|&&column| column == name).count() == 1;
        let has = |first, second| once(first) && once(second);
        let has_moves = delimiter != ' ' && (has("x", "o") || columns.contains(&"move"));
        let is_header = has("board", "cell") || has("row", "column") || has_moves;
        (is_header && !regex!(r"\d\W\d").is_match(text)).then_some(Self { delimiter, columns })
    }

    /// The moves of a row in UTN, if `text` is a row.
    pub(super) fn to_utn(&self, text: &str, line: usize) -> Result<Option<String>, ReadError> {
        let (mut columns, mut values) = (self.columns.clone(), fields(text, self.delimiter));
        if let Some(pair) = regex!(r"^\W*(\d)[^\w-]+(\d)\W*$").captures(text) {
            columns.retain(|name| PAIR.contains(name));
            values = pair.extract::<2>().1.into();
        }
        let cells = || columns.iter().zip(&values);
        let all = |name| cells().filter(move |cell| *cell.0 == name).map(|cell| *cell.1);
        let number = |name| all(name).find_map(|value| value.trim_end_matches(".0").parse().ok());
        let named = all("move").filter(|it| it.contains('-')).chain(all("x")).chain(all("o"));
        let spills = values.iter().skip(columns.len()).any(|it| it.contains(char::is_numeric));
        let is_shifted = PAIR.into_iter().flat_map(all).any(|it| it.contains(char::is_numeric));
        let moves = match PAIR.map(number) {
            _ if spills => return Ok(None),
            [Some(a), Some(b), ..] => BOARD_CELL.1(a, b).map(|mv| mv.to_string()),
            [.., Some(a), Some(b)] => ROW_COLUMN.1(a, b).map(|mv| mv.to_string()),
            [None, None, None, None] if named.clone().any(|value| value.contains('-')) => {
                // A column of another name may hold the replies.
                let replies = all("").filter(|value| regex!(r"^\d-.?$").is_match(value));
                Some(named.chain(replies).collect::<Vec<_>>().join(" "))
            }
            _ if self.delimiter == ' ' => return Ok(None),
            [None, None, None, None] if values.len() < 2 || !is_shifted => return Ok(None),
            _ => None,
        };
        let moves = moves.ok_or_else(|| ReadError::unreadable(line, text))?;
        let number = number("move").map(|number| format!("{number}... ")).unwrap_or_default();
        let mark = all("player").find(|name| name.len() == 1 && "XOxo".contains(name));
        let cut = if regex!(r"\d\.\.\.").is_match(text) { "..." } else { "" };
        Ok(Some(format!("{number}{}{moves}{cut}", mark.unwrap_or_default())))
    }
}

/// Knows the words of the app's own languages.
fn column(header: &str) -> &'static str {
    let names = regex!(
        r"(?xi) (?<cell> \b(?:cell|square|casilla|casa|case|feld) (?:s?\b|_) | マス )
              | (?<board> \b(?:board|tablero|tabuleiro|grille|brett) (?:s?\b|_) | 盤 )
              | (?<row> \b(?:row|fila|linha|ligne|zeile|reihe) (?:s?\b|_) | ^[r行]$ )
              | (?<column> \b(?:col|column|columna|coluna|colonne|spalte) (?:s?\b|_) | ^[c列]$ )
              | ^(?<move> (?:move|turn|ply|no|\#) (?:[\W_]+(?:no|number|\#))? )$
              | ^(?<player> player|side|mark )$ | ^(?<x> x\b ) | ^(?<o> o\b )"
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
    let is_edge = |c: char| !c.is_alphanumeric() && !"#-".contains(c);
    let bare = fields.map(|field| field.trim_matches(is_edge));
    bare.filter(|field| delimiter != ' ' || !field.is_empty()).collect()
}
