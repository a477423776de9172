//! The app as a player meets it, less the window: actions go in as JSON, and frames come out.

mod directory;
mod faults;
mod harness;
mod runtime;
