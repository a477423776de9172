//! A whole text made plain, without what mail, chat and spreadsheets add to its lines.

use super::grammar::{self, Form};
use super::{ReadError, Tag, clean, regex, sheet::Sheet};
use crate::Position;

/// Stands where a tag was. A `Position` tag's value follows it.
pub(super) const TAG: char = '\x01';
/// Stands where a chat's time and name were.
pub(super) const MESSAGE: &str = "\x02";

#[derive(Default)]
pub(super) struct Text {
    pub(super) plain: String,
    pub(super) tags: Vec<(usize, Tag)>,
    lines: Vec<Line>,
}

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) has_words: bool,
    start: usize,
}

impl Text {
    pub(super) fn new(raw: &str) -> Result<Self, ReadError> {
        let (mut text, mut sheet) = (Self::default(), None::<Sheet>);
        for (number, line) in clean::lines(raw) {
            for (words, tag) in Tag::split(&line, number)? {
                let words = without_noise(&clean::plain(&words));
                let row = sheet.as_ref().and_then(|it| it.to_utn(&words, number)).transpose()?;
                sheet = Sheet::from_header(&words).or(sheet);
                text.add_line(number, &row.unwrap_or(words));
                tag.map_or(Ok(()), |tag| text.add_tag(number, tag))?;
            }
        }
        Ok(text)
    }

    fn add_tag(&mut self, number: usize, tag: Tag) -> Result<(), ReadError> {
        let value = clean::plain(tag.value.trim());
        if tag.name.eq_ignore_ascii_case("Position") {
            let whole = grammar::find(&value).find(|(form, _)| matches!(form, Form::Whole(..)));
            let (_, at) = whole.ok_or_else(|| ReadError::unreadable(number, &value))?;
            self.add_line(number, &format!("{TAG}{}", &value[at]));
            return Ok(());
        }
        // Under another name, such as FEN, a position may still be where the moves start.
        let is_position = tag.name.len() > 1 && value.parse::<Position>().is_ok();
        self.add_line(number, &format!("{TAG} {}", if is_position { &value } else { "" }));
        self.tags.push((number, tag));
        Ok(())
    }

    fn add_line(&mut self, number: usize, line: &str) {
        let has_words = regex!(r"WORD | \(MOVE\)").is_match(line);
        self.lines.push(Line { number, has_words, start: self.plain.len() });
        self.plain.extend([line, "\n"]);
    }

    pub(super) fn line(&self, at: usize) -> &Line {
        &self.lines[self.lines.partition_point(|line| line.start <= at) - 1]
    }

    pub(super) fn whole_line(&self, at: usize) -> &str {
        self.plain[self.line(at).start..].lines().next().unwrap_or_default()
    }

    /// Why what stands `at` has no place there. Quotes its word or, away from the moves, its line.
    pub(super) fn error_at(&self, at: usize) -> ReadError {
        let (line, whole) = (self.line(at).number, self.whole_line(at));
        let from = self.plain[..at].rfind([' ', '\n']).map_or(0, |space| space + 1);
        let word = self.plain[from..].split([' ', '\n']).next().unwrap_or_default();
        if regex!(r"^ (?: DOTS | \d+[.)]+ \ *[^\d\ ] )").is_match(&self.plain[at..]) {
            return ReadError::CutShort { line };
        }
        let opens_remark = whole.starts_with(word) && regex!("^WORD").is_match(word);
        let among_moves = regex!(r"\w-\w").is_match(whole) && !opens_remark;
        ReadError::unreadable(line, if among_moves { word } else { whole })
    }
}

/// Blanks out a chat's time and name, and whatever else has digits or signs but is no move.
fn without_noise(line: &str) -> String {
    let chat = regex!(r"^ (?: (?: DATE | [^\d/] )*? TIME (?: NAME: | \tNAME\t | \W*<NAME> )? )+");
    // What is in a group is kept.
    let noise = regex!(
        r"( (?:https?://\S*)? (?: uttt\. | init\? ) \S* ) | https?://[!-~]+   # Other sites' links
        | DATE | TIME (?:NAME:)? | \b\d{4}\b | \+\d[\d\ ]{6,} | \#\d+ | \d+%  # 2025, +44 20 7946
        | <3\b | [:;]-?[()] | \([!?]+\) | \b_+ | _+\b                         # Smileys, Markdown
        | \b x\W+\d \W+ o\W+\d \W*$ | \(\d+\)                                 # X 3, O 2 or (2)
        | ^[>\s]* \.{3} (WORD) | (WORD) \.{3}                                 # ...and so on...
        | NUMBER [*?] \s*$                                                    # 3. *
        | position\ (?:fen|startpos) | \bmoves:? ( [^\w=]+ MARK? \d )         # UGI's words
        "
    );
    noise.replace_all(&chat.replace(line, MESSAGE), "$3 $1$2$4").into_owned()
}
