//! Undoes what editors, keyboards and chat apps do to text.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex_lite::Captures;

use super::regex;

/// Decodes a file by its byte-order mark or, without one, by its look.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Notation is ASCII, which UTF-16 pads with a zero byte on one side.
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (zeros(0), zeros(1)) {
        (even, odd) if odd > even + 1 => UTF_16LE,
        (even, odd) if even > odd + 1 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    encoding.decode(bytes).0
}

/// The lines of `text`, whichever system ended them, with wrapped links made whole.
pub(super) fn lines(text: &str) -> Vec<(usize, String)> {
    let split = text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
    // A line that ends within a link, and one that begins as the rest of a link would.
    let open =
        regex!(r"(?: (?:actions|state|moves|position)= [\w&=.+/%-]* | [xo]\d+[xo]\d* ) \ ?$");
    let piece = regex!(r"^ (?: \d{0,2}[xo]\d[xo\d]*\b | [012]{5} | [\w&=./-]* (?:%2F|\+[xo\d]-) )");
    let (mut lines, mut is_open) = (Vec::<(usize, String)>::new(), false);
    for (number, next) in (1..).zip(split) {
        let rest = next.trim_start_matches(['>', ' ']);
        let is_piece = is_open && piece.is_match(rest);
        is_open = open.is_match(next) || is_piece && !rest.trim_end().contains(' ');
        match lines.last_mut().filter(|_| is_piece) {
            Some(last) => *last = (number, last.1.trim_end().to_owned() + rest),
            None => lines.push((number, next.to_owned())),
        }
    }
    lines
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
        '‘'..='‟' | '«' | '»' | '「' | '」' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        '、' => Some(','),
        // The second makes a keycap of a digit.
        '。' | '\u{20e3}' => Some('.'),
        '×' => Some('x'),
        _ if c != '\t' && (c.is_whitespace() || c.is_control()) => Some(' '),
        _ => Some(c),
    }
}
