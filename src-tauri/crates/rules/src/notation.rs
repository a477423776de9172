//! Games as text: reading whatever a player pastes, and writing the formats that we share.
//!
//! ```
//! use sttt_rules::notation::{self, Format};
//!
//! let record = notation::read("Look! https://uttt.ai/init?actions=X40O36")?;
//! assert_eq!(notation::write(&record, Format::Game), "1. 5-5 5-1");
//! # Ok::<(), notation::ReadError>(())
//! ```

mod chat;
mod clean;
mod doubt;
mod error;
mod leftover;
mod list;
mod match_link;
mod pattern;
mod reader;
mod record;
mod run;
mod sheet;
mod tag;
mod text;
mod token;
mod ultimattt;
mod utn;
mod uttt_ai;
mod variation;
mod whole;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use error::{MAX_INPUT_BYTES, Notation, ReadError, Reading};
pub use match_link::{MatchLink, ToPlay, clean_name};
pub use reader::read_tree;
pub use record::{Record, Termination};
pub use utn::write_tree;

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
    Ok(read_tree(text)?.0)
}

/// Writes `record` in `format`, with no final line break.
pub fn write(record: &Record, format: Format) -> String {
    match format {
        Format::Game => write_tree(record, &[]),
        Format::Position => utn::write_position(record.game.position()),
        Format::UtttAi => uttt_ai::write_link(&record.game),
        Format::Link => {
            let link = MatchLink { record: record.clone(), to_play: None, live: None };
            format!("sttt://match#m={}", link.payload())
        }
    }
}
