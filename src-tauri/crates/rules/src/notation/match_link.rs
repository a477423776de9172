//! The app's own links, which carry a whole match. docs/notation.md describes them.

mod checksum;
mod fields;
mod name;
mod number;
mod search;

use super::{ReadError, Record, check_size};
use crate::Player;
use number::Number;

pub(super) use search::find;

/// The address that opens the installed app.
const APP: &str = "sttt://match";
/// A payload's first character.
const VERSION: char = '1';

/// What a link to a match holds.
///
/// ```
/// use sttt_rules::notation::{self, MatchLink};
///
/// let link = MatchLink::new(notation::read("5-5 5-1")?, None);
/// let message = format!("Look: https://example.org/#m={}!", link.payload());
/// assert_eq!(MatchLink::find(&message)?, Some(link));
/// # Ok::<(), notation::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchLink {
    /// The names, the start, the moves and any ending. A link holds no other tags.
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
}

impl MatchLink {
    /// A link to `record`.
    pub fn new(record: Record, to_play: Option<ToPlay>) -> Self {
        Self { record, to_play }
    }

    /// The letters and digits that follow `#m=`. Names are cleaned and shortened as on reading.
    pub fn payload(&self) -> String {
        checksum::append(format!("{VERSION}{}", fields::write(self)))
    }

    /// The link in `text`, whatever its address, or `None` if there is none of ours. Of several
    /// links to one match, it is the latest.
    pub fn find(text: &str) -> Result<Option<Self>, ReadError> {
        check_size(text.len()).and_then(|()| find(text))
    }

    /// Reads what a good checksum vouches for.
    fn read(checked: &str) -> Result<Self, ReadError> {
        match checked.strip_prefix(VERSION) {
            Some(digits) => fields::read(Number::from_digits(digits)),
            None => Err(ReadError::NewerLink),
        }
    }
}

pub(super) fn write(record: &Record) -> String {
    format!("{APP}#m={}", MatchLink::new(record.clone(), None).payload())
}
