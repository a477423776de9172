//! A whole text as tokens, without what mail, chat and spreadsheets add to its lines.

use std::ops::Range;
use std::rc::Rc;

use super::sheet::Sheet;
use super::{ReadError, Tag, clean, error, grammar, regex};
use crate::Position;

#[derive(Default)]
pub(super) struct Text {
    /// The [`grammar`]'s letter for each token, and also a tag (`t`), a chat's name and time (`h`)
    /// and a line's end. A capital is an aside: a token that stands alone among words.
    pub(super) shape: String,
    /// The number and the text of each token's line, and its place there.
    places: Vec<(usize, Rc<str>, Range<usize>)>,
    pub(super) tags: Vec<Tag>,
}

impl Text {
    pub(super) fn new(raw: &str) -> Result<Self, ReadError> {
        let (mut text, mut sheet) = (Self::default(), Sheet::default());
        text.add(1, "", "", Vec::new());
        for (line, raw) in clean::lines(raw) {
            for (words, tag) in Tag::split(&raw, line)? {
                let words = clean::plain(&words);
                let row = sheet.to_utn(&words, line)?;
                sheet = Sheet::from_header(&words).unwrap_or(sheet);
                text.add_line(line, &row.unwrap_or(words));
                tag.into_iter().for_each(|tag| text.add_tag(line, tag));
            }
        }
        // In `1. 5-3 ... 3-6 2.`, the next number shows that such dots leave nothing out.
        if regex!(r"[bn]m\.m\n*n").is_match(&text.shape) {
            text.shape = regex!(r"([bn]m)\.m").replace_all(&text.shape, "${1}cm").into_owned();
        }
        Ok(text)
    }

    fn add_tag(&mut self, line: usize, tag: Tag) {
        let value = clean::plain(tag.value.trim());
        let shape = match tag.name.to_ascii_lowercase().as_str() {
            "position" => return self.add(line, &value, "ts", vec![0..0, 0..value.len()]),
            // Under another name, such as FEN, a position may still be where the moves start.
            name if name.len() > 1 && value.parse::<Position>().is_ok() => "t\ns",
            _ => "t",
        };
        self.add(line, &value, shape, vec![0..value.len(); 3]);
        self.tags.push(tag);
    }

    fn add_line(&mut self, line: usize, text: &str) {
        // CodinGame tells the first player that there was no move before.
        let no_move = regex!(r"^\W*-1\W+-1\b").find(text).filter(|_| !self.shape.contains('p'));
        let text = &text[no_move.map_or(0, |found| found.end())..];
        let (mut shape, mut places) = grammar::scan(text);
        if let Some(heading) = regex!(r"^(?:[wdf(:]*c(?:[wdf(]*:)?)+").find(&shape) {
            places.drain(1..heading.end());
            shape.replace_range(heading.range(), "h");
        }
        // On a line with words, a token with no neighbour of its own sort is an aside.
        if regex!(r"[w:fl]|\(.*\(").is_match(&shape) {
            let is_awaited = self.shape.ends_with("n\n");
            let runs = regex!("(?:^h?d)?[bmpnx][mpndx]*|d").find_iter(&shape);
            let asides = runs.filter(|run| run.len() == 1 && !(is_awaited && run.start() == 0));
            let asides: Vec<_> = asides.map(|run| run.range()).collect();
            asides.into_iter().for_each(|aside| shape[aside].make_ascii_uppercase());
        }
        self.add(line, text, &shape, places);
    }

    fn add(&mut self, line: usize, text: &str, shape: &str, mut places: Vec<Range<usize>>) {
        let text = Rc::<str>::from(text);
        places.resize(shape.len() + 1, 0..0);
        self.places.extend(places.into_iter().map(|at| (line, Rc::clone(&text), at)));
        self.shape.extend([shape, "\n"]);
    }

    pub(super) fn token(&self, index: usize) -> &str {
        let (_, text, at) = &self.places[index];
        &text[at.clone()]
    }

    pub(super) fn number(&self, index: usize) -> usize {
        self.token(index).trim_end_matches(['.', ' ', ')']).parse().unwrap_or_default()
    }

    pub(super) fn line(&self, index: usize) -> usize {
        self.places[index].0
    }

    /// The start of the last line of text before a token, in lower case.
    pub(super) fn line_above(&self, index: usize) -> String {
        let (_, text, _) = &self.places[self.shape[..index].trim_end().len().saturating_sub(1)];
        text.chars().take(80).flat_map(char::to_lowercase).collect()
    }

    /// Why a token has no place where it is. Quotes its word or, away from the moves, its line.
    pub(super) fn fault(&self, index: usize) -> ReadError {
        let (line, ref text, ref at) = self.places[index];
        let from = text[..at.start].rfind(' ').unwrap_or(0);
        let to = text[at.end..].find(' ').map_or(text.len(), |end| at.end + end);
        let mut shape = self.shape[self.shape[..index].rfind('\n').unwrap_or(0) + 1..].lines();
        let among_moves = shape.next().is_some_and(|it| it.contains('m') || it.starts_with('M'));
        match &self.shape[index..=index] {
            "." | "b" | "n" | "N" => ReadError::CutShort { line },
            "f" => ReadError::OtherNotation { line, text: error::quote(text) },
            _ => ReadError::unreadable(line, if among_moves { &text[from..to] } else { text }),
        }
    }
}
