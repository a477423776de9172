//! The app as a player meets it, less the window: actions go in as JSON, and frames come out.

mod apart;
mod directory;
mod faults;
mod fixture;
mod harness;
mod restore;
mod runtime;
