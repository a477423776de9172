//! The app's own links, which carry a whole match. docs/notation.md describes them.

mod checksum;
mod fields;
mod name;
mod number;
mod search;

use super::{ReadError, Record, check_size};
use crate::Player;
use fields::Version;
use number::Number;

pub(super) use search::find;

/// The address that opens the installed app.
const APP: &str = "sttt://match";

/// What a link to a match holds.
///
/// ```
/// use sttt_rules::notation::{self, MatchLink};
///
/// let link = MatchLink { record: notation::read("5-5 5-1")?, to_play: None };
/// let message = format!("Look: https://example.org/#m={}!", link.payload());
/// assert_eq!(MatchLink::find(&message)?, Some(link));
/// # Ok::<(), notation::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchLink {
    /// The names, the start, the moves, the deal and any ending. A link holds no other tags.
    pub record: Record,
    /// `None` for a link only to look at.
    pub to_play: Option<ToPlay>,
}

/// What a link needs for its receiver to answer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToPlay {
    /// Names the match, in every link of it.
    pub id: u64,
    /// For a rematch, the id of the match before.
    pub previous: Option<u64>,
    /// The side that sent the link.
    pub sender: Player,
    /// Who sent it. A link of version 1 does not say.
    pub sender_id: Option<u64>,
}

impl MatchLink {
    /// The letters and digits that follow `#m=`. Names are cleaned and shortened as on reading.
    pub fn payload(&self) -> String {
        checksum::append(format!("2{}", fields::write(self)))
    }

    /// The link in `text`, whatever its address, or `None` if there is none of ours. Of several
    /// links to one match, it is the latest.
    pub fn find(text: &str) -> Result<Option<Self>, ReadError> {
        check_size(text.len()).and_then(|()| find(text))
    }

    /// Reads what a good checksum vouches for.
    fn read(checked: &str) -> Result<Self, ReadError> {
        let (version, digits) = match checked.split_at(1) {
            ("1", digits) => (Version::One, digits),
            ("2", digits) => (Version::Two, digits),
            _ => return Err(ReadError::NewerLink),
        };
        fields::read(version, Number::from_digits(digits))
    }
}

pub(super) fn write(record: &Record) -> String {
    format!("{APP}#m={}", MatchLink { record: record.clone(), to_play: None }.payload())
}
