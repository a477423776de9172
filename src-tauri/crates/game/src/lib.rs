//! The whole app without a window: matches, settings, statistics, saves and what to draw.
//!
//! A shell supplies [`Storage`], starts a [`Runtime`], sends it each [`Action`], and draws each
//! [`Frame`] that comes back.

mod action;
mod board;
mod cue;
mod history;
mod job;
mod matches;
mod model;
mod notice;
mod profile;
mod refusal;
mod runtime;
mod screens;
mod storage;
mod view;

#[cfg(test)]
mod tests;

pub use action::Action;
pub use cue::Cue;
pub use profile::settings::{Settings, Theme};
pub use runtime::Runtime;
pub use storage::{Document, Storage, StorageError};
pub use view::{Device, Frame, View};
