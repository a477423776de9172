//! The whole app without a window: matches, settings, statistics, saves and what to draw.
//!
//! A shell gives a [`Session`] a [`Folder`], hands it each [`Event`], and carries out each
//! [`Effect`] that comes back. Natively a `Runtime` does that on threads of its own.

mod action;
mod analysis;
mod board;
mod cue;
mod device;
mod fact;
mod haptic;
mod household;
mod id;
mod job;
mod journey;
mod line;
mod matches;
mod model;
mod move_tree;
mod name;
mod nets;
mod notice;
mod now;
mod person;
mod rating;
mod records;
mod refusal;
mod review;
#[cfg(not(target_family = "wasm"))]
mod runtime;
mod scores;
mod screens;
mod series;
mod session;
mod settings;
mod storage;
mod totals;
mod tournament;
mod transcript;
mod view;

#[cfg(test)]
mod tests;

pub use action::Action;
pub use device::settings::Appearance;
pub use haptic::Haptic;
pub use job::{Assignment, Reply};
pub use matches::ending::MatchResult;
pub use now::Now;
pub use rating::{Glicko, Rating};
#[cfg(not(target_family = "wasm"))]
pub use runtime::{Directory, FileIo, PlainFiles, Runtime};
pub use session::{Effect, Event, Session};
pub use storage::{Change, FILE_LIMIT, Folder, StorageError};
pub use view::{Capabilities, Frame};
