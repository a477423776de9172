//! The app as a player meets it, less the window: actions go in as JSON, and frames come out.

mod assists;
mod backup;
mod clocks;
mod directory;
mod endings;
mod faults;
mod feel;
mod fixture;
mod harness;
mod history;
mod lessons;
mod matches;
mod navigation;
mod opponents;
mod pace;
mod people;
mod pitfalls;
mod protocol;
mod puzzles;
mod ratings;
mod review;
mod runtime;
mod settings;
mod statistics;
mod travel;
mod two_player;
