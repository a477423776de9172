//! `sttt-lab`: the tools that make the network and the puzzles. Never shipped.

fn main() {}
