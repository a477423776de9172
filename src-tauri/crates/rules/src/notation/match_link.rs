//! The app's own links, which carry a whole match. docs/notation.md describes them.

mod fields;
mod name;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use num_bigint::BigUint;

use super::clean;
use super::error::{Candidate, MAX_INPUT_BYTES, Notation, ReadError};
use super::pattern::regex;
use super::tag::Tag;

pub use fields::{MatchLink, ToPlay};
pub use name::clean as clean_name;

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CHECKSUM_LENGTH: usize = 6;
/// More than the longest payload that can be written.
const LIMIT_KIB: usize = 2;

impl MatchLink {
    /// The letters and digits that follow `#m=`. Names are cleaned and shortened as on reading.
    pub fn payload(&self) -> String {
        let checked = format!("2{}", digits(&fields::write(self)));
        format!("{checked}{}", checksum(&checked))
    }

    /// The link in `text`, whatever its address, or `None` if there is none of ours. Of several
    /// links to one match, it is the latest.
    pub fn find(text: &str) -> Result<Option<Self>, ReadError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(ReadError::TooLarge { limit_kib: MAX_INPUT_BYTES / 1024 });
        }
        let lines: Vec<_> = (1..).zip(clean::lines(text)).map(without_tags).collect();
        let all = find_all(&lines.join("\n"))?;
        let progress = |(_, Self { record, to_play, .. }): &&(usize, Self)| {
            (record.game.moves().len(), record.result.is_some(), to_play.is_some())
        };
        let Some(last) = all.iter().max_by_key(progress) else { return Ok(None) };
        let candidate = |(line, link): &(usize, Self)| Candidate {
            notation: Notation::Sttt,
            line: *line,
            game: link.record.game.clone(),
        };
        match all.iter().find(|(_, link)| !link.leads_to(&last.1)) {
            Some(other) => Err(ReadError::ambiguous(&candidate(other), &candidate(last))),
            None => Ok(Some(last.1.clone())),
        }
    }

    fn leads_to(&self, later: &Self) -> bool {
        let [id, later_id] = [self, later].map(|link| link.to_play.map(|it| it.id));
        let (own, later) = (&self.record, &later.record);
        (id.is_none() || id == later_id)
            && later.game.positions().starts_with(own.game.positions())
            && (own.result.is_none() || (own.result, &own.game) == (later.result, &later.game))
    }
}

/// A tag's value is never read as a link.
fn without_tags((number, line): (usize, &str)) -> String {
    let Ok(parts) = Tag::split(line, number) else { return clean::plain(line) };
    parts.iter().map(|(words, _)| clean::plain(words)).collect()
}

/// Each link, with its line.
fn find_all(text: &str) -> Result<Vec<(usize, MatchLink)>, ReadError> {
    let (mut links, mut whole, mut broken) = (Vec::new(), Vec::new(), Vec::new());
    // Mail may wrap and quote a link anywhere.
    for found in regex!(r"\# [\s>]* m [\s>]* = (([a-z\d]*) [a-z\d\s>]*)").captures_iter(text) {
        let (_, [words, first_word]) = found.extract();
        if first_word.len() > LIMIT_KIB * 1024 {
            return Err(ReadError::TooLarge { limit_kib: LIMIT_KIB });
        }
        let joined: String =
            words.chars().filter(char::is_ascii_alphanumeric).take(LIMIT_KIB * 1024).collect();
        // The checksum shows where a payload ends, even if a chat has run a word into it.
        let ends = |&end: &usize| joined[end..].starts_with(&checksum(&joined[..end]));
        if let Some(end) = (1..joined.len()).rfind(ends) {
            let before = &text[..found.get(0).expect("the whole match").start()];
            links.push((1 + before.matches('\n').count(), read(&joined[..end])?));
            whole.push(joined);
        // Among words, a short one is likelier another site's link.
        } else if first_word.len() > CHECKSUM_LENGTH || !text.trim().contains(char::is_whitespace) {
            broken.push(first_word);
        }
    }
    // A chat may show a link's start above the link. Any other broken one may be a later move.
    let is_start = |start: &&str| whole.iter().any(|payload| payload.starts_with(start));
    if broken.iter().all(is_start) { Ok(links) } else { Err(ReadError::DamagedLink) }
}

/// Reads what a good checksum vouches for.
fn read(checked: &str) -> Result<MatchLink, ReadError> {
    let (version, number) = match checked.split_at(1) {
        ("1", number) => (1, number),
        ("2", number) => (2, number),
        _ => return Err(ReadError::NewerLink),
    };
    let values: Vec<_> = number.chars().filter_map(|it| Some(DIGITS.find(it)? as u8)).collect();
    fields::read(version, BigUint::from_radix_be(&values, 62).ok_or(ReadError::DamagedLink)?)
}

fn checksum(text: &str) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    format!("{:0>CHECKSUM_LENGTH$}", digits(&CRC.checksum(text.as_bytes()).into()))
}

/// In base 62. Zero has no digits.
fn digits(number: &BigUint) -> String {
    let values = number.to_radix_be(62).into_iter().skip_while(|&value| value == 0);
    values.map(|value| char::from(DIGITS.as_bytes()[usize::from(value)])).collect()
}
