//! A pattern for each notation, made of named tokens.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Notation::{Ultimattt, Utn, UtttAi, UtttOrg};
use super::{Notation, ReadError, link, ultimattt, utn, uttt_ai};
use crate::Game;
use Form::*;

#[derive(Clone, Copy)]
pub(super) enum Form {
    /// A link or a position, with the function that reads it.
    Whole(Notation, fn(&str, usize) -> Result<Game, ReadError>),
    Moves,
    /// Two digits a move, which may be a row and a column or a board and a cell.
    Pairs,
    JoinedPairs,
    /// Moves in a notation that is not read.
    Foreign,
    GameResult,
    Ellipsis,
    /// Any other word with a digit.
    Scrap,
}

/// Where two fit, the first wins. The patterns of links and positions are loose, so that a damaged
/// one is reported, not taken for words.
const NOTATIONS: [(Form, &str); 14] = [
    (Whole(UtttAi, link::read), link::UTTT_AI),
    (Whole(UtttOrg, link::read), link::UTTT_ORG),
    (Whole(UtttAi, uttt_ai::read_actions), uttt_ai::ACTIONS),
    (Whole(UtttAi, uttt_ai::read_state), uttt_ai::STATE),
    (Whole(Ultimattt, ultimattt::read_position), ultimattt::POSITION),
    (Whole(Utn, utn::read_position), utn::POSITION),
    // 1. 5-3 ... 3-6
    (Moves, r"COUNT? NUMBER MOVE DOTS MOVE (?: SIGNS NUMBER MOVE (?: DOTS MOVE )? )*"),
    (Moves, r"COUNT? ENTRY (?: SIGNS ENTRY )*"), // 1. 5-3 3-6
    (Pairs, r"PAIR (?: SIGNS PAIR )*"),          // 4 4
    (JoinedPairs, r"\b\d\d (?: SPACE \d\d )+ \b (?: \n\d\d (?m:$) )?"), // 55 51
    (Foreign, r"(?: NUMBER | SQUARE GAP ) SQUARE"), // 1. e5
    (GameResult, "RESULT"),
    (Ellipsis, r"\.{3,}"),
    (Scrap, r"\w* \d (?: [\w-] | \.\d )* | =MOVE\+"), // 5-0, or the middle of a link
];

/// What the names in capitals stand for, in any pattern. Each may use those below it.
const TOKENS: [(&str, &str); 17] = [
    // A result with a move after it is a damaged move, and is refused as one.
    ("ENTRY", r"(?: NUMBER | RESULT SPACE )? MOVE"),
    ("MOVE", r"\b MARK? [1-9] \ ?-\ ? [1-9] \b"),
    ("PAIR", r"\(? (?: -1 SPACE -1 | \b\d SPACE \d ) \b \)?"),
    ("NUMBER", r"\b (?:\d\d|[1-9]) (?: \.\ \.\.\. | \.+ | \) ) SIGNS? (?: \n[>\s]* )?"),
    // A number with no dot: of a sheet's row, or of a title.
    ("COUNT", r"\b\d\d? SPACE"),
    ("SQUARE", r"\b (?: [a-iox]\d | [rb]\dc\d | (?:[ns][ew]?|[cew]) / (?:[ns][ew]?|[cew]) ) \b"),
    ("RESULT", r"\b1\ ?-\ ?0\b | \b0\ ?-\ ?1\b | ½\ ?-\ ?½ | 1[/⁄]2\ ?-\ ?1[/⁄]2"),
    ("DATE", r"\b (?: \d{4}-\d\d-\d\dT? | \d\d?-\d\d?-\d{4} | \d{1,4}[./]\d\d?[./]\d\d+ )"),
    ("TIME", r"\b \d\d?:\d\d (?: :\d\d )? (?: \ ?[ap]\.?m\b\.? )?"),
    // What may part two moves: anything but words, numbers, round brackets, three dots and tags.
    ("GAP", r"(?: SIGNS | \.{0,2} \n )+"),
    ("SIGNS", r"(?: \.{0,2} [^\w.(){}\n\x01 ALPHABETS] | \b[xo]\b )+"),
    ("SPACE", r#"[\ \t,;|"]+"#),
    ("MARK", r"[xo] [\ \t:,]*"),
    ("DOTS", r"\ *\.\.\.\ *"),
    ("NAME", r"(?: [^\d:/] | LETTER\d+ | \+[\d\ ]+ )*"),
    // Neither the `xo` of a position nor one stray letter is a word.
    ("WORD", r"[a-np-wyz ALPHABETS] LETTER | LETTER [a-np-wyz] | [ぁ-ヺ一-퟿]"),
    ("LETTER", r"[a-z ALPHABETS]"),
];

/// regex-lite has no class for the letters of all scripts.
const ALPHABETS: &str = "À-ʯͰ-῿ぁ-ヺ一-퟿";

/// Spaces in a pattern are ignored, and so is letter case.
pub(super) fn compile(pattern: &str) -> Regex {
    let expand = |text: String, (name, token): &(_, _)| text.replace(name, &format!("(?:{token})"));
    let pattern = TOKENS.iter().fold(pattern.to_owned(), expand).replace(" ALPHABETS", ALPHABETS);
    Regex::new(&format!("(?xi){pattern}")).expect("a valid pattern")
}

/// Each stretch of `text` that is in some notation.
pub(super) fn find(text: &str) -> impl Iterator<Item = (Form, Range<usize>)> {
    static ANY: LazyLock<Regex> =
        LazyLock::new(|| compile(&NOTATIONS.map(|(_, it)| format!("({it})")).join("|")));
    ANY.captures_iter(text).filter_map(|found| {
        let mut groups = NOTATIONS.iter().zip(found.iter().skip(1));
        groups.find_map(|(&(form, _), group)| Some((form, group?.range())))
    })
}
