//! A spreadsheet, whose header says which of its columns hold the moves.

use super::clean::Line;
use super::error::{Notation, ReadError};
use super::pattern::regex;
use crate::Move;

pub(super) const DELIMITERS: &str = "\t|;,";
const COORDINATES: [&str; 4] = ["board", "cell", "row", "column"];

/// A way to make a move of two digits.
pub(super) type Layout = (Notation, fn(usize, usize) -> Option<Move>);
pub(super) const ROW_COLUMN: Layout = (Notation::CodinGame, Move::from_row_column);
pub(super) const BOARD_CELL: Layout = (Notation::Utn, |a, b| format!("{a}-{b}").parse().ok());
pub(super) const COLUMN_ROW: Layout = (Notation::CodinGame, |a, b| ROW_COLUMN.1(b, a));
pub(super) const CELL_BOARD: Layout = (Notation::Utn, |a, b| BOARD_CELL.1(b, a));

/// Rewrites each row below a header as its moves in UTN.
pub(super) fn rewrite(lines: &mut [Line]) -> Result<(), ReadError> {
    for table in lines.chunk_by_mut(|_, next| Sheet::from_header(&next.text).is_none()) {
        let Some(sheet) = Sheet::from_header(&table[0].text) else { continue };
        let (mut rest, delimiter) = (&mut table[1..], sheet.delimiter);
        for values in records(rest.iter().map(|line| line.text.as_str()), delimiter) {
            // A note in quotes may run over several lines.
            let more = values.concat().matches('\n').count().min(rest.len() - 1);
            let (row, note) = rest.split_off_mut(..=more).and_then(<[_]>::split_first_mut).unwrap();
            let Some(moves) = sheet.to_utn(&values, row)? else { continue };
            for line in note {
                // A quote that was left open may have swallowed a row.
                if sheet.to_utn(&Vec::from_iter(line.text.split(delimiter).map(String::from)), line)
                    != Ok(None)
                {
                    return Err(ReadError::unreadable(row.number, &row.text));
                }
                line.text.clear();
            }
            row.text = moves;
        }
    }
    Ok(())
}

pub(super) struct Sheet {
    delimiter: char,
    /// What each column holds: the name of a group in [`column`], or nothing.
    columns: Vec<&'static str>,
    /// How its first two coordinates make a move. With none, the moves are in UTN.
    pub(super) layout: Option<Layout>,
}

impl Sheet {
    pub(super) fn from_header(text: &str) -> Option<Self> {
        let delimiter = DELIMITERS.chars().find(|&c| text.contains(c)).unwrap_or(' ');
        // Most lines name no column, and need no CSV reader.
        text.split(delimiter).find(|name| !column(bare(name)).is_empty())?;
        // A quote that is not closed is around the whole sheet.
        let text = if text.matches('"').count() == 1 { &text.replace('"', "") } else { text };
        let names = records([text], delimiter).pop()?;
        let columns: Vec<_> = names.iter().map(|name| column(bare(name))).collect();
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

    /// The moves in `values`, if their `line` is a row.
    fn to_utn(&self, values: &[String], line: &Line) -> Result<Option<String>, ReadError> {
        let under = |names: &[&str]| -> Vec<&str> {
            let cells = self.columns.iter().zip(values);
            cells.filter(|(name, _)| names.contains(name)).map(|(_, value)| bare(value)).collect()
        };
        let number = |value: &str| regex!(r"\.0?$").replace(value, "").parse::<usize>().ok();
        let digit = |value: &str| number(value).filter(|_| !regex!(r"^\d\d").is_match(value));
        let has_digit = |values: String| values.contains(char::is_numeric);
        if values.len() < 2
            || has_digit(values.get(self.columns.len()..).unwrap_or_default().concat())
        {
            return Ok(None);
        }
        let moves = if let Some(layout) = self.layout {
            let pair = under(&COORDINATES);
            match pair.get(..2).and_then(|pair| layout.1(digit(pair[0])?, digit(pair[1])?)) {
                Some(mv) => mv.to_string(),
                None if self.delimiter == ' ' || !has_digit(pair.concat()) => return Ok(None),
                None => return Err(ReadError::unreadable(line.number, &line.text)),
            }
        } else {
            // A column of another name may hold the replies.
            let mut moves = [under(&["move", "x"]), under(&["o", ""])].concat();
            moves.retain(|value| regex!(r"[\d½]\ ?- | -\d").is_match(value));
            moves.join(" ")
        };
        let count = under(&["move"]).into_iter().find_map(number).map(|n| format!("{n:02}..."));
        let mark = under(&["player"]).into_iter().find(|name| regex!("^[xo]$").is_match(name));
        let (count, mark) = (count.unwrap_or_default(), mark.unwrap_or_default());
        Ok((!moves.is_empty()).then(|| format!("{count} {mark}{moves}")))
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

/// The fields of each row. Between spaces, an empty field is none.
fn records<'a>(lines: impl IntoIterator<Item = &'a str>, delimiter: char) -> Vec<Vec<String>> {
    // The space keeps an empty line from being skipped.
    let text: String =
        lines.into_iter().flat_map(|it| [it.trim_start_matches(['>', ' ']), " \n"]).collect();
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let is_field = |field: &&str| delimiter != ' ' || !bare(field).is_empty();
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    rows.map(|row| row.iter().filter(is_field).map(String::from).collect()).collect()
}

fn bare(field: &str) -> &str {
    field.trim_matches(|c: char| !c.is_alphanumeric() && !"#-.".contains(c))
}
