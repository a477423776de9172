//! Finds a link among whatever was pasted with it.

use super::{MatchLink, checksum};
use crate::notation::error::Candidate;
use crate::notation::{Notation, ReadError, Tag, clean, regex};

/// A version and a checksum.
const SHORTEST: usize = 1 + checksum::LENGTH;
/// About twice the longest payload that can be written.
const LIMIT_KIB: usize = 2;
const LONGEST: usize = LIMIT_KIB * 1024;

pub(in crate::notation) fn find(raw: &str) -> Result<Option<MatchLink>, ReadError> {
    let text = without_tags(raw);
    let (mut whole, mut broken) = (Vec::new(), Vec::new());
    // Mail may wrap and quote a link anywhere.
    for found in regex!(r"\# [\s>]* m [\s>]* = (([a-z\d]*) [a-z\d\s>]*)").captures_iter(&text) {
        let (_, [words, first_word]) = found.extract();
        if first_word.len() > LONGEST {
            return Err(ReadError::TooLarge { limit_kib: LIMIT_KIB });
        }
        let joined: String =
            words.chars().filter(char::is_ascii_alphanumeric).take(LONGEST).collect();
        if let Some(checked) = checksum::checked(&joined) {
            let link = MatchLink::read(checked)?;
            let before = &text[..found.get(0).expect("the whole match").start()];
            whole.push(Found { link, line: 1 + before.matches('\n').count(), text: joined });
        // Among words, a short one is likelier another site's link.
        } else if first_word.len() >= SHORTEST || !text.trim().contains(char::is_whitespace) {
            broken.push(first_word);
        }
    }
    // A chat may show a link's start above the link. Any other broken one may be a later move.
    if broken.iter().any(|start| !whole.iter().any(|found| found.text.starts_with(start))) {
        return Err(ReadError::DamagedLink);
    }
    latest(&whole)
}

/// The plain text, line for line. A tag's value is never read as a link.
fn without_tags(raw: &str) -> String {
    let (mut text, mut lines) = (String::new(), 1);
    for (number, line) in clean::lines(raw) {
        text += &"\n".repeat(number - std::mem::replace(&mut lines, number));
        let parts = Tag::split(&line, number).unwrap_or_else(|_| vec![(line, None)]);
        text.extend(parts.iter().map(|(words, _)| clean::plain(words)));
    }
    text
}

struct Found {
    link: MatchLink,
    line: usize,
    /// The payload, and any words that follow it.
    text: String,
}

/// The link that all the others lead to.
fn latest(all: &[Found]) -> Result<Option<MatchLink>, ReadError> {
    let progress = |Found { link: MatchLink { record, to_play }, .. }: &&Found| {
        (record.game.moves().len(), record.result.is_some(), to_play.is_some())
    };
    let Some(last) = all.iter().max_by_key(progress) else { return Ok(None) };
    match all.iter().find(|found| !found.leads_to(last)) {
        Some(other) => Err(ReadError::ambiguous(&other.candidate(), &last.candidate())),
        None => Ok(Some(last.link.clone())),
    }
}

impl Found {
    fn leads_to(&self, later: &Self) -> bool {
        let ids = [self, later].map(|found| found.link.to_play.map(|it| it.id));
        let [own, later] = [self, later].map(|found| &found.link.record);
        (ids[0].is_none() || ids[0] == ids[1])
            && later.game.positions().starts_with(own.game.positions())
            && (own.result.is_none() || (own.result, &own.game) == (later.result, &later.game))
    }

    fn candidate(&self) -> Candidate {
        Candidate { notation: Notation::Sttt, line: self.line, game: self.link.record.game.clone() }
    }
}
