//! The tokens of every notation. Each has a letter, so that a text's shape is a string to match:
//! `Look: 1. 5-5 5-1 2. 1-9` is `:bmmnm`.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::error::Candidate;
use super::{Notation, ReadError, link, ultimattt, utn, uttt_ai};
use crate::Game;

type Read = fn(&str, usize) -> Result<Game, ReadError>;

/// Links (`l`) and set positions (`s`). A new notation is one more row. The patterns are loose,
/// so that a damaged one is reported, not taken for words.
const WHOLES: [(char, &str, Notation, Read); 7] = [
    ('l', link::UTTT_AI, Notation::UtttAi, link::read),
    ('l', link::UTTT_ORG, Notation::UtttOrg, link::read),
    ('l', uttt_ai::ACTIONS, Notation::UtttAi, uttt_ai::read_actions),
    ('l', r"^\s* x\d\d? \s*$", Notation::UtttAi, uttt_ai::read_actions),
    ('s', uttt_ai::STATE, Notation::UtttAi, uttt_ai::read_state),
    ('s', ultimattt::POSITION, Notation::Ultimattt, ultimattt::read_position),
    ('s', utn::POSITION, Notation::Utn, utn::read_position),
];

/// A move (`m`), a pair of digits (`p`), a damaged move (`x`), a foreign one (`f`), the move number
/// that begins a game (`b`), any other (`n`), digits (`d`), a result (`r`), a clock's time (`c`),
/// a word (`w`), a label (`:`), a bracket (`(`), an ellipsis (`.`), or decoration (a space).
///
/// The first row that fits wins, and one with `^` fits only where a line begins. If it has a group,
/// that is the token, and the rest only looks ahead.
const WORDS: [(char, &str); 24] = [
    // Half a pair, alone on its line.
    ('x', r"^[^\wÀ-힣]*(?:\d\s+\d?\pL\d? | \d?\pL\d?\s+\d | \d\s*[,;]\D* | [^\d,;]*[,;]\s*\d)\W*$"),
    ('x', r#"-1[\s,;]+-1\b | (\w{0,9}=)\d-\d\+ | (1-0|0-1)[\s,]+\d- | \[position\b | \d"\]\s*$"#),
    ('w', r"\d\d?-\d\d?-\d{4} | \d{1,4}[./]\d\d?[./]\d\d+\b | \d{4}-\d\d-\d\dT?"), // Dates
    ('w', r"^[>\s]* \.{3} [a-np-wyz]"),
    ('m', r"(?:[xo][\s:,]*|-)? [1-9]\s?-\s?[1-9]\b"),
    ('c', r"\d\d?:\d\d (?::\d\d)? (?:\s?[ap]\.?m\b\.?)? (?:\t[^\t\d]+\t)?"),
    ('r', r"1\s?-\s?0\b | 0\s?-\s?1\b | ½\s?-\s?½ | 1[/⁄]2\s?-\s?1[/⁄]2"),
    (' ', r"\d\d?\.+\s*[*?]+\s*$ | [:;]-?[()] | <3\b | \([!?]+\) | position\s+(?:fen|startpos)"),
    ('b', r"(1\.) \d\s?-\s?\d | 1\) | (1\.) (?:$ | [^\d\s.] | \s(?:$|[^.]))"),
    ('n', r"(\d\d?\.) \d\s?-\s?\d"),
    ('x', r"\d[.:=/~]\d\b"),
    ('n', r"\d\d? (?:\.\s\.\.\.|\.+|\))"),
    ('d', r#"(\d) [\s,;|"]+ (?: (?:\d\d?[.)]+\s?)? [xo]?\d\s?-\s?\d | \d:\d\d )"#), // Not a pair
    ('p', r#"\(? \d [\s,;|"+]+ \d\b \)?"#),
    ('w', r"https?://[!-~]+ | \#\d+ | \d+% | \d{4,}\b | [a-z]{2,}- | x\W+\d\W+o\W+\d\b"),
    ('x', r"(?: \d\s?-+\s?\d\d? | \w{0,12}\d-+\d[\w-]? | \d\d?[a-z]\d | \d*[xo]\d\d )\b"),
    ('x', r"\d?\pL?-\d\b | \d-\pL\d\b | (\d-+\pL?) (?:$|\W)"),
    ('f', r"(?: [a-iox]\d | [rb]\dc\d | (?:[ns][ew]?|[cew])/(?:[ns][ew]?|[cew]) )\b"),
    ('d', r"\d+\b"),
    (' ', r"[xo]\b:? | (moves:?) \s+ (?:[xo]:?\s?)? \d-"),
    ('.', r"\.{3,}"),
    ('(', r"[(){}]"),
    (':', r"(?:\w+|\pL)? : | <\w+>"),
    ('w', r"\w+ (?:\.{1,3})? | \pL"),
];

static PATTERNS: LazyLock<Vec<(char, Regex, bool)>> = LazyLock::new(|| {
    let rows = WHOLES.map(|(letter, pattern, ..)| (letter, pattern)).into_iter().chain(WORDS);
    // regex-lite has no class for the letters of all scripts.
    let source = |it| format!("(?xi)^(?:{it})").replace(r"\pL", "[a-zÀ-ʯͰ-῿ぁ-ヺ一-퟿]");
    let compile = |pattern| Regex::new(&source(pattern)).expect("a valid pattern");
    rows.map(|(letter, it)| (letter, compile(it), it.starts_with('^'))).collect()
});

/// The letter and the place of each token in one plain line.
pub(super) fn scan(text: &str) -> (String, Vec<Range<usize>>) {
    // Markdown's underscore must not pass for a letter.
    let text = text.replace('_', "~");
    let (mut tokens, mut at) = ((String::new(), Vec::new()), 0);
    while let Some(first) = text[at..].chars().next() {
        let rows = PATTERNS.iter().filter(|row| at == 0 || !row.2 && !first.is_whitespace());
        let fit =
            rows.filter(|row| row.1.is_match(&text[at..])).find_map(|(letter, pattern, _)| {
                Some((*letter, pattern.captures(&text[at..])?.iter().flatten().last()?.end()))
            });
        let (letter, length) = fit.unwrap_or((' ', first.len_utf8()));
        tokens.extend((letter != ' ').then_some((letter, at..at + length)));
        at += length;
    }
    tokens
}

/// Reads a token that is a link or a position.
pub(super) fn read_whole(text: &str, line: usize) -> Result<Candidate, ReadError> {
    let row = WHOLES.iter().zip(&*PATTERNS).find(|(_, row)| row.1.is_match(text));
    let (&(.., notation, read), _) = row.ok_or_else(|| ReadError::unreadable(line, text))?;
    Ok((notation, read(text, line)?, line))
}
