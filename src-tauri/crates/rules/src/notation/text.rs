//! A pasted text, without its tags and without what mail, chats and sheets add to its lines.

use super::clean::{self, Line, has_words};
use super::error::ReadError;
use super::pattern::regex;
use super::tag::Tag;
use super::{chat, sheet, whole};
use crate::Position;

/// Stands where a tag was. A `Position` tag's value follows it.
pub(super) const TAG: char = '\x01';

#[derive(Default)]
pub(super) struct Text {
    pub(super) plain: String,
    /// Each with its line's number.
    pub(super) tags: Vec<(usize, Tag)>,
    /// Each with where it starts in `plain`.
    lines: Vec<(usize, Line)>,
}

impl Text {
    pub(super) fn new(raw: &str) -> Result<Self, ReadError> {
        let (mut text, mut lines) = (Self::default(), Vec::new());
        for Line { number, text: line, .. } in clean::unwrapped_lines(raw) {
            for (words, tag) in Tag::split(&line, number)? {
                lines.push(Line::new(number, without_noise(&clean::plain(&words))));
                if let Some(tag) = tag {
                    lines.push(Line::new(number, text.take_tag(number, tag)?));
                }
            }
        }
        chat::strip(&mut lines)?;
        sheet::rewrite(&mut lines)?;
        for mut line in lines {
            line.is_sentence = has_words(&line.text) || regex!(r"\(\d-\d\)").is_match(&line.text);
            let start = text.plain.len();
            text.plain.extend([&line.text, "\n"]);
            text.lines.push((start, line));
        }
        Ok(text)
    }

    /// Gives what stands in the tag's place.
    fn take_tag(&mut self, line: usize, tag: Tag) -> Result<String, ReadError> {
        let value = clean::plain(tag.value.trim());
        if tag.is("Position") {
            return Ok(format!("{TAG}{}", whole::read(&value, line)?.game.position()));
        }
        // Under another name, such as FEN, a position may still be where the moves start.
        let is_position = tag.name.len() > 1 && value.parse::<Position>().is_ok();
        self.tags.push((line, tag));
        Ok(format!("{TAG} {}", if is_position { &value } else { "" }))
    }

    pub(super) fn line(&self, at: usize) -> &Line {
        &self.lines[self.lines.partition_point(|(start, _)| *start <= at) - 1].1
    }

    /// Why what stands `at` has no place there. Quotes its word or, away from the moves, its line.
    pub(super) fn error_at(&self, at: usize) -> ReadError {
        let Line { number: line, ref text, .. } = *self.line(at);
        // Three dots, or a move's number with no move.
        if regex!(r"^ (?: \ *\.{3} | \d+[.)]+ \ *[^\d\ ] )").is_match(&self.plain[at..]) {
            return ReadError::CutShort { line };
        }
        let from = self.plain[..at].rfind([' ', '\n']).map_or(0, |space| space + 1);
        let word = self.plain[from..].split([' ', '\n']).next().unwrap_or_default();
        let opens_remark = text.starts_with(word) && has_words(word);
        let among_moves = regex!(r"\w-\w").is_match(text) && !opens_remark;
        ReadError::unreadable(line, if among_moves { word } else { text })
    }
}

/// Blanks out whatever has digits or signs but is no move.
fn without_noise(line: &str) -> String {
    // What is in a group is kept.
    let noise = regex!(
        r#"( (?:https?://\S*)? (?: uttt\. | init\? ) \S* ) | https?://[!\#-~]+  # Other sites' links
        | \#\d+ | \d+% | \(\d+\)                                  # 50%, #3 or (2)
        | <3\b | [:;]-?[()] | \([!?]+\) | \b_+ | _+\b             # Smileys and Markdown
        | (?: ^ | \B ) ~~? [^~\s] [^~]* ~~? | (?: .\u{336} )+     # Struck out, as in ~~4-4~~
        | <(?:s|del|strike)> .*? </(?:s|del|strike)>
        | \b x\W+\d \W+ o\W+\d \W*$                               # X 3, O 2
        | ^[>\s]* \.{3} ([^\W\dxo]|[À-퟿]) | ([^\W\dxo]|[À-퟿]) \.{3}  # ...and so on...
        | \b\d\d? [.)]+ \ * [*?] \s*$                             # 3. *
        | position\ (?:fen|startpos) | \bmoves:? ( [^\w=]+ (?:[xo][\ :,]*)? \d )  # UGI's words
        "#
    );
    let line = noise.replace_all(line, "$3 $1$2$4");
    // In `1. 5-5 ... 5-1` the dots leave nothing out, so long as every turn has them.
    if regex!(r"\d-\d \ + \d-\d").is_match(&line) {
        return line.into();
    }
    regex!(r"(\. \ ?\d-\d) \ *\.{3}\ * (\d-\d)").replace_all(&line, "$1 $2").into()
}
