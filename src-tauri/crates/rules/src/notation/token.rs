//! The parts of a text that could be notation. What lies between them is signs and words.

use super::clean::{Line, has_words};
use super::pattern::regex;
use super::text::{TAG, Text};
use super::whole;
use crate::{Move, Player};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Whole,       // A link or a position
    Move,        // 5-3, or 2. X: 5-3
    Pair,        // 4 4
    JoinedPairs, // 55 51 19
    Foreign,     // 1. e5
    Result,      // 1-0
    Ellipsis,    // ...
    Bracket,     // ( or )
    Scrap,       // Any other word with a digit
}

/// Where two fit, the first wins.
fn patterns() -> [(Kind, String); 9] {
    let space = r#"[\ \t,;|"·]+"#;
    let signs = r"[^\w\n.(){}\x01À-῿ぁ-퟿]*";
    let number = format!(r"\b (?:\d\d|[1-9]) (?: \.\ \.\.\. | \.+ | \) ) {signs} (?: \n[>\s]* )?");
    let mv = r"\b (?: [xo] [\ \t:,]* )? [1-9] \ ?-\ ? [1-9] \b";
    let result = r"(?: \b1\ ?-\ ?0\b | \b0\ ?-\ ?1\b | ½\ ?-\ ?½ | 1[/⁄]2\ ?-\ ?1[/⁄]2 )";
    let square = r"\b (?: [a-iox]\d | [rb]\dc\d | (?:[ns][ew]?|[cew]) / (?:[ns][ew]?|[cew]) ) \b";
    [
        (Kind::Whole, whole::pattern()),
        // With a move after it, `1-0` is a damaged move, and is refused as its number.
        (Kind::Move, format!(r"(?: \b (?:\d\d?|1-0|0-1) {space} )? (?: {number} )? {mv}")),
        (Kind::Pair, format!(r"\(? (?: -1 {space} -1 | \b\d {space} \d ) \b \)?")),
        (Kind::JoinedPairs, format!(r"\b\d\d (?: {space} \d\d )+ \b (?: \n\d\d (?m:$) )?")),
        (Kind::Foreign, format!(r"(?: {number} | {square} (?:{signs}|\n)+ ) {square}")),
        (Kind::Result, result.to_owned()),
        (Kind::Ellipsis, r"\.{3,}".to_owned()),
        (Kind::Bracket, "[()]".to_owned()),
        (Kind::Scrap, r"\w* \d (?: [\w-] | \.\d )* | =\d-\d\+".to_owned()),
    ]
}

#[derive(Clone)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) mv: Option<Move>,
    /// The numbers before a move.
    pub(super) numbers: Vec<usize>,
    /// The lines in brackets that replace a move.
    pub(super) variations: Vec<Vec<Move>>,
    pub(super) source: &'a Text,
    pub(super) start: usize,
    /// After any variations.
    pub(super) end: usize,
}

pub(super) fn find(source: &Text) -> Vec<Token<'_>> {
    let kinds = patterns().map(|(kind, _)| kind);
    let any = regex!(patterns().map(|(_, pattern)| format!("({pattern})")).join("|"));
    let tokens = any.captures_iter(&source.plain).filter_map(|groups| {
        let (kind, found) = (1..).zip(kinds).find_map(|(n, kind)| Some((kind, groups.get(n)?)))?;
        let (text, start, end) = (found.as_str(), found.start(), found.end());
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|_| kind == Kind::Move);
        let mut numbers: Vec<usize> = numbers.filter_map(|number| number.parse().ok()).collect();
        let last_two = numbers.pop().zip(numbers.pop());
        let mv = last_two.and_then(|(cell, board)| format!("{board}-{cell}").parse().ok());
        Some(Token { kind, text, mv, numbers, variations: Vec::new(), source, start, end })
    });
    tokens.collect()
}

/// Whether `gap` may part two moves: it has no words, numbers, round brackets or tags.
pub(super) fn is_signs(gap: &str) -> bool {
    !gap.contains(['(', ')', '{', '}', TAG]) && words(gap).next().is_none()
}

/// The words and numbers of `gap`. A lone X or O is a mark.
pub(super) fn words(gap: &str) -> impl Iterator<Item = &str> {
    let all = gap.split(|c: char| !c.is_alphanumeric() && c != '_');
    all.filter(|word| !word.is_empty() && Player::from_letter(word).is_none())
}

impl<'a> Token<'a> {
    pub(super) fn line(&self) -> &'a Line {
        self.source.line(self.start)
    }

    pub(super) fn before(&self) -> &'a str {
        &self.source.plain[..self.start]
    }

    /// The rest of its line.
    pub(super) fn after(&self) -> &'a str {
        self.source.plain[self.end..].lines().next().unwrap_or_default()
    }

    pub(super) fn gap_to(&self, next: &Self) -> &'a str {
        &self.source.plain[self.end..next.start]
    }

    pub(super) fn digits(&self) -> Vec<usize> {
        self.text.chars().filter_map(|digit| Some(digit.to_digit(10)? as usize)).collect()
    }

    /// As in `2. 1-9` or `2) 1-9`.
    pub(super) fn is_numbered(&self) -> bool {
        self.kind == Kind::Move && self.text.contains(['.', ')'])
    }

    /// No move can come before it: it is a link or a position, or it opens with `1.` or `1)`.
    pub(super) fn begins_game(&self) -> bool {
        self.kind == Kind::Whole || regex!(r"^ 1[.)] \ *[^.\ ]").is_match(self.text)
    }

    /// A number that does, as in `Game 3`, belongs to that word.
    pub(super) fn follows_word(&self) -> bool {
        let before = self.before().strip_suffix(' ').unwrap_or_default();
        has_words(&before[before.trim_end_matches(char::is_alphabetic).len()..])
    }
}
