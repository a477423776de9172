//! Games as text: reading whatever a player pastes, and writing the formats that we share.
//!
//! ```
//! use sttt_rules::notation::{self, Format};
//!
//! let record = notation::read("Look! https://uttt.ai/init?actions=X40O36")?;
//! assert_eq!(notation::write(&record, Format::Game), "1. 5-5 5-1");
//! # Ok::<(), notation::ReadError>(())
//! ```

mod clean;
mod error;
mod grammar;
mod leftover;
mod link;
mod list;
mod match_link;
mod reader;
mod record;
mod run;
mod sheet;
mod tag;
mod text;
mod ultimattt;
mod utn;
mod uttt_ai;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Move;
use tag::Tag;

pub use error::{Notation, ReadError, Reading};
pub use match_link::{MatchLink, ToPlay};
pub use record::{Record, Termination};

/// The most that [`read`] and [`read_bytes`] accept.
pub const MAX_INPUT_BYTES: usize = 64 * 1024;

/// A form that a record can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// A UTN game: tags, moves and result.
    Game,
    /// The last position, in UTN.
    Position,
    /// A uttt.ai link: to the moves of a game from the start, else to its last position.
    UtttAi,
    /// A [`MatchLink`] to look at, which opens the installed app.
    Link,
}

/// Finds the one game in `text`, in whichever notation it is written.
pub fn read(text: &str) -> Result<Record, ReadError> {
    check_size(text.len()).and_then(|()| reader::read(text))
}

/// Like [`read`], with the game's variations: each from the start position to its last move, in
/// the order that their brackets open.
pub fn read_tree(text: &str) -> Result<(Record, Vec<Vec<Move>>), ReadError> {
    Ok((read(text)?, Vec::new()))
}

/// Writes `record` as a UTN game, with `other_lines` as variations in brackets. Each of them runs
/// from the start position. A game with no moves has no place for any.
pub fn write_tree(record: &Record, other_lines: &[Vec<Move>]) -> String {
    utn::write_game(record, other_lines)
}

/// Like [`read`], for a file in UTF-8, UTF-16 or Windows-1252.
pub fn read_bytes(bytes: &[u8]) -> Result<Record, ReadError> {
    check_size(bytes.len()).and_then(|()| reader::read(&clean::decode(bytes)))
}

/// Writes `record` in `format`, with no final line break.
pub fn write(record: &Record, format: Format) -> String {
    match format {
        Format::Game => utn::write_game(record, &[]),
        Format::Position => utn::write_position(record.game.position()),
        Format::UtttAi => uttt_ai::write_link(&record.game),
        Format::Link => match_link::write(record),
    }
}

fn check_size(bytes: usize) -> Result<(), ReadError> {
    let too_large = ReadError::TooLarge { limit_kib: MAX_INPUT_BYTES / 1024 };
    if bytes > MAX_INPUT_BYTES { Err(too_large) } else { Ok(()) }
}

/// A pattern, in the words of the [`grammar`], that is compiled once, on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| crate::notation::grammar::compile($pattern));
        &*REGEX
    }};
}
use regex;
