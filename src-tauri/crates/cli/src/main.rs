//! `sttt`: the game and its engine in a terminal.

fn main() {}
