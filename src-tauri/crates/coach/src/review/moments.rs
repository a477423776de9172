//! The mistakes that a player can learn from.

use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::{Engine, Limits, Score, Strength};
use sttt_rules::{ByPlayer, Move, Position};

use super::summary::{faults_by_cost, loser};
use super::{Grade, MoveReview};
use crate::Fault;
use crate::outlook::points;
use crate::searcher::Searcher;

/// Search budgets, in nodes, that model what a player can see, each with the strength from which it
/// applies. The CPU searches about as many nodes in the middle of each range.
const BUDGETS: [(u16, u32); 4] = [(0, 30), (1_100, 300), (1_450, 3_000), (1_800, 30_000)];

/// Picks up to three mistakes from the moves of one review, and gives their [`MoveReview::index`]es
/// in game order.
///
/// They are the costliest that have a visible cause, and that a search of their player's budget can
/// see. One of the loser's is included even if it is beyond their budget: then the easiest to see.
/// A side with no strength gets none.
pub fn moments(moves: &[MoveReview], strengths: ByPlayer<Option<Strength>>) -> Vec<usize> {
    let mut mistakes: Vec<_> = seen_mistakes(moves, strengths).collect();
    let loser = loser(moves);
    let losers = mistakes.iter().filter(|(review, _)| Some(review.player) == loser);
    let pinned = losers.min_by_key(|(_, excess)| excess).map(|(review, _)| review.index);
    mistakes.retain(|&(review, excess)| excess == 0 || Some(review.index) == pinned);
    mistakes.sort_by_key(|(review, _)| Some(review.index) != pinned);
    let mut indices: Vec<_> = mistakes.iter().take(3).map(|(review, _)| review.index).collect();
    indices.sort_unstable();
    indices
}

/// The mistakes that have a visible cause and that some search sees, the costliest first. Each
/// comes with how many more nodes than its player's budget that takes.
pub(super) fn seen_mistakes(
    moves: &[MoveReview],
    strengths: ByPlayer<Option<Strength>>,
) -> impl Iterator<Item = (&MoveReview, u32)> {
    let visible =
        faults_by_cost(moves).into_iter().filter(|it| it.fault.is_some_and(Fault::is_visible));
    visible.filter_map(move |review| {
        Some((review, review.seen_with.first()?.saturating_sub(budget(strengths[review.player]?))))
    })
}

fn budget(strength: Strength) -> u32 {
    BUDGETS[BUDGETS.partition_point(|&(from, _)| from <= strength.get()) - 1].1
}

/// Runs a search of each budget. It has its own engine, because the review's transposition table
/// already holds the answers.
pub(super) struct ShallowSearcher<'a> {
    engine: Engine,
    stop: &'a AtomicBool,
}

impl<'a> ShallowSearcher<'a> {
    pub(super) fn new(stop: &'a AtomicBool) -> Self {
        Self { engine: Engine::with_hash(1), stop }
    }

    /// A searcher that knows nothing.
    pub(super) fn fresh(&mut self) -> Searcher<'_> {
        Searcher::new(&mut self.engine, self.stop)
    }

    /// The budgets that find `best` clearly better than `played`, smallest first. `None` once stopped.
    pub(super) fn budgets_that_see(
        &mut self,
        at: &Position,
        best: Move,
        played: Move,
    ) -> Option<Vec<u32>> {
        let mut budgets = Vec::new();
        for (_, nodes) in BUDGETS {
            let (best, played) = (self.score(at, best, nodes)?, self.score(at, played, nodes)?);
            if Grade::of_choice(best, points(best) - points(played)) > Grade::Good {
                budgets.push(nodes);
            }
        }
        Some(budgets)
    }

    fn score(&mut self, position: &Position, mv: Move, nodes: u32) -> Option<Score> {
        self.engine.clear();
        let limits = Limits::nodes(nodes.into());
        let found = self.engine.search_among(position, &[mv], limits, self.stop)?;
        (!self.stop.load(Ordering::Relaxed)).then_some(found.score)
    }
}
