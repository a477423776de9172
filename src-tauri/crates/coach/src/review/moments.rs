//! The mistakes that a player can learn from.

use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::{Engine, Limits, Score, Strength};
use sttt_rules::{ByPlayer, Move, Position};

use super::summary::loser;
use super::{Grade, MoveReview};
use crate::Fault;
use crate::outlook::points;

/// The nodes of the search that stands for a player, from each strength up. The CPU searches about
/// as many in the middle of each range, and none at the bottom of the first.
const SIGHTS: [(u16, u32); 4] = [(0, 30), (1_100, 300), (1_450, 3_000), (1_800, 30_000)];

/// Up to three [`MoveReview::index`]es, in game order, from the moves of one review: the costliest
/// mistakes that have a visible cause, and that a search of about their player's strength can see.
/// One of the loser's is among them: if they could have seen none, the one that takes the least
/// search to see. A side with no strength has none.
pub fn moments(moves: &[MoveReview], players: ByPlayer<Option<Strength>>) -> Vec<usize> {
    let sight = |strength: Strength| SIGHTS.iter().rfind(|(from, _)| *from <= strength.get());
    let sight = ByPlayer::from_fn(|player| Some(sight(players[player]?)?.1));
    // How many nodes it takes to see a mistake, or its player's if that is more.
    let effort = |review: &MoveReview| {
        let least =
            review.seen_with.first().filter(|_| review.fault.is_some_and(Fault::is_visible));
        Some(sight[review.player]?.max(*least?))
    };
    let mut mistakes: Vec<_> = moves.iter().filter(|review| effort(review).is_some()).collect();
    mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss).then(b.index.cmp(&a.index)));
    let loser = loser(moves);
    let losers = mistakes.iter().filter(|review| Some(review.player) == loser);
    let pinned = losers.min_by_key(|review| effort(review)).map(|review| review.index);
    mistakes
        .retain(|review| Some(review.index) == pinned || effort(review) == sight[review.player]);
    mistakes.sort_by_key(|review| Some(review.index) != pinned);
    let mut indices: Vec<_> = mistakes.iter().take(3).map(|review| review.index).collect();
    indices.sort_unstable();
    indices
}

/// Short searches that stand for players. Their engine is their own, since the review's would tell
/// them what it has found.
pub(super) struct Sight<'a> {
    engine: Engine,
    stop: &'a AtomicBool,
    /// How many positions it has visited.
    pub(super) nodes: u64,
}

impl<'a> Sight<'a> {
    pub(super) fn new(stop: &'a AtomicBool) -> Self {
        Self { engine: Engine::with_hash(1), stop, nodes: 0 }
    }

    /// The nodes of each search that finds `best` clearly better than `played`. `None` once stopped.
    pub(super) fn tells(&mut self, at: &Position, best: Move, played: Move) -> Option<Vec<u32>> {
        let mut telling = Vec::new();
        for (_, nodes) in SIGHTS {
            let (best, played) = (self.score(at, best, nodes)?, self.score(at, played, nodes)?);
            if Grade::of_choice(best, points(best) - points(played)) > Grade::Good {
                telling.push(nodes);
            }
        }
        Some(telling)
    }

    fn score(&mut self, position: &Position, mv: Move, nodes: u32) -> Option<Score> {
        self.engine.clear();
        let limits = Limits::nodes(nodes.into());
        let found = self.engine.search_among(position, &[mv], limits, self.stop)?;
        self.nodes += found.nodes;
        (!self.stop.load(Ordering::Relaxed)).then_some(found.score)
    }
}
