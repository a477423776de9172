//! The whole app without a window: matches, settings, statistics, saves and what to draw.
//!
//! A shell supplies [`Storage`], starts a [`Runtime`], sends it each [`Action`], and draws each
//! [`Frame`] that comes back.

mod action;
mod board;
mod cue;
mod feel;
mod history;
mod household;
mod id;
mod job;
mod line;
mod matches;
mod model;
mod move_tree;
mod name;
mod notice;
mod now;
#[doc(hidden)]
pub mod rating;
mod refusal;
mod review;
#[cfg(not(target_family = "wasm"))]
mod runtime;
mod screens;
mod session;
mod storage;
mod transcript;
mod view;

#[cfg(test)]
mod tests;

pub use action::{Action, Page, Purpose, PuzzleChoice};
pub use cue::Cue;
pub use feel::Feel;
pub use household::merge::RestorePlan;
pub use household::person::Colour;
pub use household::settings::{Channel, Language, Seating, Setting, Settings, Theme};
pub use id::{MatchId, PersonId};
pub use matches::Mode;
pub use matches::clocks::TimeControl;
pub use notice::{Notice, SavedFile};
pub use refusal::{BackupError, Refusal};
#[cfg(not(target_family = "wasm"))]
pub use runtime::Runtime;
pub use storage::{Document, Storage, StorageError};
pub use view::{Device, Frame, View};

/// What the shells share of reading and writing files. It serves them alone, and may change.
#[doc(hidden)]
pub mod files {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::runtime::directory::Directory;
    pub use crate::storage::text::{decode, encode};
}

/// The core without [`Runtime`]'s threads, clock and files. It serves the `web` crate alone, and
/// may change.
#[doc(hidden)]
pub mod portable {
    pub use crate::job::{Answer, Job};
    pub use crate::now::Now;
    pub use crate::session::{Event, JobId, Session};
    pub use crate::storage::{Archive, Archived, Filing, Folder};
}
