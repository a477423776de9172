use std::sync::atomic::AtomicBool;

use sttt_rules::Position;

use crate::{Engine, Limits};

/// The first forty moves of a self-play game.
const GAME: &str = "1-9 9-2 2-2 2-3 3-2 2-1 1-2 2-4 4-1 1-3 3-3 3-1 1-7 7-2 2-7 7-3 3-7 7-7 7-9 9-6 \
                    6-8 8-8 8-5 5-5 5-9 9-7 7-1 1-8 8-9 9-9 9-8 8-6 6-1 1-1 1-4 4-3 3-9 9-3 3-6 6-6";

impl Engine {
    /// Searches ten fixed positions to `depth` and counts the nodes. The count is the same on every
    /// processor, and changes whenever the search or the network does.
    pub fn bench(&mut self, depth: u8) -> u64 {
        let limits = Limits { depth: Some(depth), ..Limits::default() };
        let positions = GAME.split(' ').scan(Position::START, |position, mv| {
            *position = position.play(mv.parse().ok()?).ok()?;
            Some(*position)
        });
        let nodes = |position| {
            self.clear();
            self.search(&position, limits, &AtomicBool::new(false)).map_or(0, |found| found.nodes)
        };
        positions.step_by(4).map(nodes).sum()
    }
}
