//! Undoes what editors, keyboards and chat apps do to text.

use regex_lite::Captures;

use super::pattern::regex;

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    /// In a chat, who sent it.
    pub(super) speaker: Option<String>,
    pub(super) is_sentence: bool,
}

impl Line {
    pub(super) fn new(number: usize, text: String) -> Self {
        Self { number, text, speaker: None, is_sentence: false }
    }
}

/// Neither the `xo` of a position nor one stray letter is a word, but in East Asian scripts.
pub(super) fn has_words(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        let is_long = word.chars().nth(1).is_some() || word.starts_with(|c| c >= 'ぁ');
        is_long && word.contains(|c| !"xoXO".contains(c))
    })
}

/// The lines of `text`, whichever system ended them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// The lines of `text`, with wrapped links made whole.
pub(super) fn unwrapped_lines(text: &str) -> Vec<Line> {
    // A line that ends within a link, and one that begins as the rest of a link would.
    let open =
        regex!(r"(?: (?:actions|state|moves|position)= [\w&=.+/%-]* | [xo]\d+[xo]\d* ) \ ?$");
    let piece = regex!(r"^ (?: \d{0,2}[xo]\d[xo\d]*\b | [012]{5} | [\w&=./-]* (?:%2F|\+[xo\d]-) )");
    let (mut joined, mut is_open) = (Vec::<Line>::new(), false);
    for (number, next) in (1..).zip(lines(text)) {
        let rest = next.trim_start_matches(['>', ' ']);
        let is_piece = is_open && piece.is_match(rest);
        is_open = open.is_match(next) || is_piece && !rest.trim_end().contains(' ');
        match joined.last_mut().filter(|_| is_piece) {
            Some(last) => *last = Line::new(number, last.text.trim_end().to_owned() + rest),
            None => joined.push(Line::new(number, next.to_owned())),
        }
    }
    joined
}

/// Replaces typographic, full-width and percent-encoded characters with plain ones.
pub(super) fn plain(text: &str) -> String {
    let escape = regex!("%(?:25)*([2-7][[:xdigit:]])");
    let decode = |hex: &str| u8::from_str_radix(hex, 16).map_or(' ', char::from).to_string();
    let decoded = escape.replace_all(text, |it: &Captures<'_>| decode(&it[1]).replace(' ', "+"));
    // After a word, these are not a position's dots or a move's dash.
    let parted = regex!("([a-np-wyzぁ-ヺ一-鿿])[。…ー]+").replace_all(&decoded, "$1 ");
    // An editor makes `…` of the first three dots, so one after a dot is a cut.
    parted.replace(".…", ". …").replace('…', "...").chars().filter_map(plain_char).collect()
}

fn plain_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        // Soft hyphens, zero-width and direction marks, and byte-order marks.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | 'ー' => Some('-'),
        '‘'..='‛' => Some('\''),
        '“'..='‟' | '«' | '»' | '「' | '」' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        '、' => Some(','),
        // The second makes a keycap of a digit.
        '。' | '\u{20e3}' => Some('.'),
        '×' => Some('x'),
        _ if c != '\t' && (c.is_whitespace() || c.is_control()) => Some(' '),
        _ => Some(c),
    }
}
