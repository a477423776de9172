//! Names in a link, which are a stranger's text.

use unicode_segmentation::UnicodeSegmentation;

/// In characters as a reader counts them, so an accented letter or a family emoji is one.
const LIMIT: usize = 24;
/// Accents can be piled on one letter without end.
const BYTE_LIMIT: usize = 256;

/// As much of `name` as is allowed, on one line, with nothing that could turn the text around it.
pub fn clean(name: &str) -> String {
    let plain = name.replace(is_hidden, "").replace(breaks_the_line, " ");
    let plain = plain.trim_start();
    let ends = plain.grapheme_indices(true).map(|(at, letter)| at + letter.len());
    let end = ends.take(LIMIT).take_while(|&end| end <= BYTE_LIMIT).last();
    plain[..end.unwrap_or(0)].trim_end().to_owned()
}

fn breaks_the_line(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}

/// Directions and zero widths. Joiners and selectors stay: Persian, Hindi and emoji need them.
fn is_hidden(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}
