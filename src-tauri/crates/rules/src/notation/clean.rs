//! Undoes what editors, keyboards and chat apps do to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex_lite::Captures;

use super::regex;

/// Decodes a file by its byte-order mark or, without one, by its look.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess_encoding(bytes).decode(bytes).0
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Notation is ASCII, which UTF-16 pads with a zero byte on one side.
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even + 1 => UTF_16LE,
        (even, odd) if even > odd + 1 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// The lines of `text`, whichever system ended them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// Replaces typographic, full-width and percent-encoded characters with plain ones.
pub(super) fn plain(text: &str) -> String {
    let decoded = regex!("%([2-7][[:xdigit:]])").replace_all(text, |escape: &Captures<'_>| {
        u8::from_str_radix(&escape[1], 16).map_or(' ', char::from).to_string()
    });
    decoded.replace('…', "...").chars().filter_map(plain_char).collect()
}

fn plain_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        // Soft hyphens, zero-width and direction marks, and byte-order marks.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | 'ー' => Some('-'),
        '‘'..='‟' | '«' | '»' | '「' | '」' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        '、' => Some(','),
        '。' => Some('.'),
        '×' => Some('x'),
        _ if c.is_whitespace() || c.is_control() => Some(' '),
        _ => Some(c),
    }
}
