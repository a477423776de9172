//! The app as a player meets it, less the window: actions go in as JSON, and frames come out.

mod harness;
mod directory;
mod faults;
mod runtime;
