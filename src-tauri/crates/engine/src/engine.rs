use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sttt_rules::{Move, Position};

use crate::network::Network;
use crate::search::{Memory, Search};
use crate::{Analysis, Level, Limits, Strength, style};

/// A searcher, with its memory of earlier searches.
///
/// Make it on a worker thread: the first one builds the tables that all of them share.
pub struct Engine {
    network: Arc<Network>,
    memory: Memory,
    poll: fn(&AtomicBool),
}

impl Engine {
    /// The size of the transposition table that [`Engine::new`] gives, in megabytes.
    pub const DEFAULT_HASH: usize = 16;

    /// An engine that remembers nothing.
    pub fn new() -> Self {
        Self::with_hash(Self::DEFAULT_HASH)
    }

    /// An engine with a transposition table of that many megabytes, and at least one.
    pub fn with_hash(megabytes: usize) -> Self {
        Self::with_network(Network::built_in(), megabytes)
    }

    /// An engine that evaluates with another network, such as one in training.
    pub fn with_network(network: Arc<Network>, megabytes: usize) -> Self {
        Self { network, memory: Memory::new(megabytes), poll: |_| {} }
    }

    /// Has each search call `poll` before it reads its `stop` flag, for a host with no other thread
    /// to set that.
    #[must_use]
    pub fn polling(self, poll: fn(&AtomicBool)) -> Self {
        Self { poll, ..self }
    }

    /// Forgets every earlier search, so that one limited only by nodes or depth is repeatable.
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    /// Searches until a limit is reached, `stop` is set or the result is proven.
    /// `None` only if the game is over.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        self.begin(limits, stop).run(position, &position.legal_moves(), None)
    }

    /// Like [`Engine::search`], and tells `report` what it has found after each depth and at the end.
    pub fn search_with_progress(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.begin(limits, stop).run(position, &position.legal_moves(), Some(&mut report))
    }

    /// Like [`Engine::search`], as if only `moves` were allowed. `None` if none of them is legal.
    pub fn search_among(
        &mut self,
        position: &Position,
        moves: &[Move],
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let mut legal = position.legal_moves();
        legal.retain(|mv| moves.contains(mv));
        self.begin(limits, stop).run(position, &legal, None)
    }

    /// The `count` best moves, or all of them if there are fewer, best first. Each has the score
    /// and the line that it would have as the only move. It tells `report` of them after each depth
    /// and at the end. If the game is over there are none, and no report.
    pub fn search_lines(
        &mut self,
        position: &Position,
        count: usize,
        limits: Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let search = self.begin(limits, stop);
        search.run_lines(position, count, &mut report)
    }

    /// The move that the CPU plays at `strength`. Pass one `seed` for a whole match. Below Master,
    /// the move does not depend on the speed of the device. `None` only if the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        self.choose_with(position, strength, &|_| 0, seed, stop)
    }

    /// Like [`Engine::choose`], as the rival of `level` plays it, with their [`Level::habit`].
    pub fn choose_as(
        &mut self,
        position: &Position,
        level: Level,
        strength: Strength,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let Some(habit) = level.habit() else { return self.choose(position, strength, seed, stop) };
        let liking = |mv| habit.liking(position, mv);
        self.choose_with(position, habit.skill(strength), &liking, seed, stop)
    }

    /// Like [`Engine::choose`], with a `liking` for each move, in the units of
    /// [`Score::Estimate`](crate::Score::Estimate). Master has no likings.
    pub fn choose_with(
        &mut self,
        position: &Position,
        strength: Strength,
        liking: &dyn Fn(Move) -> i32,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        self.clear();
        style::play(self, position, strength, liking, seed, stop).map(|analysis| analysis.best)
    }

    fn begin<'a>(&'a mut self, limits: Limits, stop: &'a AtomicBool) -> Search<'a> {
        Search::new(&self.network, &mut self.memory, limits, stop, self.poll)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
