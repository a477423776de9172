//! Searches that compare one move with the best of the others.

use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::{Analysis, Engine, Limits, Score};
use sttt_rules::{Move, MoveList, Outcome, Position};

use crate::outlook::points;

/// For each search that carries a proven line on.
const ENDING_NODES: u64 = 10_000;

/// A move, with its score for the player who makes it.
#[derive(Clone, Debug)]
pub(crate) struct ScoredMove {
    pub(crate) mv: Move,
    pub(crate) score: Score,
    /// The moves that the search expects, starting with `mv`.
    pub(crate) line: Vec<Move>,
}

impl From<Analysis> for ScoredMove {
    fn from(found: Analysis) -> Self {
        Self { mv: found.best, score: found.score, line: found.pv }
    }
}

impl ScoredMove {
    /// The move that leads to the position of `next`.
    pub(crate) fn leading_to(mv: Move, next: &SearchedPosition) -> Self {
        let score = match next.score() {
            Score::Win { plies } => Score::Loss { plies: plies + 1 },
            Score::Loss { plies } => Score::Win { plies: plies + 1 },
            Score::Draw => Score::Draw,
            Score::Estimate { centi } => Score::Estimate { centi: -centi },
        };
        let replies = next.best().map_or(&[][..], |reply| &reply.line);
        Self { mv, score, line: [&[mv], replies].concat() }
    }

    pub(crate) fn is_proven(&self) -> bool {
        !matches!(self.score, Score::Estimate { .. })
    }

    pub(crate) fn loses(&self) -> bool {
        matches!(self.score, Score::Loss { .. })
    }

    /// Higher is better: quick wins, then chances, then slow losses.
    fn rank(&self) -> (i8, i16) {
        match self.score {
            Score::Win { plies } => (1, -i16::from(plies)),
            Score::Draw => (0, 0),
            Score::Estimate { centi } => (0, centi),
            Score::Loss { plies } => (-1, plies.into()),
        }
    }
}

/// A position, with the scores of the move played in it and of the best alternative.
#[derive(Clone, Debug)]
pub(crate) struct SearchedPosition {
    pub(crate) position: Position,
    /// The move that was played, if there is one.
    pub(crate) played: Option<ScoredMove>,
    /// The best of the others, if there are any.
    pub(crate) best_other: Option<ScoredMove>,
}

impl SearchedPosition {
    /// `None` once the game is over.
    pub(crate) fn best(&self) -> Option<&ScoredMove> {
        // Of two equals this takes the last: the move that was played.
        self.best_other.iter().chain(&self.played).max_by_key(|choice| choice.rank())
    }

    /// How the side to move stands.
    pub(crate) fn score(&self) -> Score {
        let settled = self.best_other.iter().chain(&self.played).all(ScoredMove::is_proven);
        match self.best().map(|best| best.score) {
            // A draw in hand is no proof that the other move does not win.
            Some(Score::Draw) if !settled => Score::Estimate { centi: 0 },
            Some(score) => score,
            None if self.position.outcome() == Some(Outcome::Draw) => Score::Draw,
            None => Score::Loss { plies: 0 },
        }
    }

    /// Whether the move played is the only one not proven to lose.
    pub(crate) fn is_only_defence(&self) -> bool {
        self.played.as_ref().is_some_and(|played| !played.loses())
            && self.best_other.as_ref().is_some_and(ScoredMove::loses)
    }

    /// The expected points that the move played gives up.
    pub(crate) fn loss(&self) -> f32 {
        self.played.as_ref().map_or(0.0, |played| points(self.score()) - points(played.score))
    }
}

/// An engine and the flag that stops it. Its methods return `None` once that is set.
pub(crate) struct Searcher<'a> {
    engine: &'a mut Engine,
    stop: &'a AtomicBool,
}

impl<'a> Searcher<'a> {
    /// Clears the engine, so that no answer depends on what was asked before.
    pub(crate) fn new(engine: &'a mut Engine, stop: &'a AtomicBool) -> Self {
        engine.clear();
        Self { engine, stop }
    }

    /// Searches what follows `mv`. `None` also if it is illegal.
    pub(crate) fn score_move(
        &mut self,
        position: &Position,
        mv: Move,
        nodes: u64,
    ) -> Option<ScoredMove> {
        let next = self.search(&position.play(mv).ok()?, None, nodes)?;
        Some(ScoredMove::leading_to(mv, &next))
    }

    /// Every legal move, best first.
    pub(crate) fn rank(&mut self, position: &Position, nodes: u64) -> Option<Vec<ScoredMove>> {
        let limits = Limits::nodes(nodes);
        let found = self.engine.search_lines(position, usize::MAX, limits, self.stop, |_| {});
        (!self.stop.load(Ordering::Relaxed)).then(|| found.into_iter().map(Into::into).collect())
    }

    /// Plays on to the end of the game, if `choice` is proved to win or lose.
    pub(crate) fn play_out(
        &mut self,
        position: &Position,
        choice: &ScoredMove,
    ) -> Option<ScoredMove> {
        let mut whole = choice.clone();
        let end = |line: &[Move]| line.iter().try_fold(*position, |at, &mv| at.play(mv)).ok();
        while matches!(whole.score, Score::Win { .. } | Score::Loss { .. })
            && let Some(next) = self.search(&end(&whole.line)?, None, ENDING_NODES)?.best_other
        {
            whole.line.extend(next.line);
        }
        Some(whole)
    }

    /// Searches every move but `played`, whose worth is already known.
    pub(crate) fn search(
        &mut self,
        position: &Position,
        played: Option<ScoredMove>,
        nodes: u64,
    ) -> Option<SearchedPosition> {
        let mut others: MoveList = position.legal_moves();
        others.retain(|mv| played.as_ref().is_none_or(|played| played.mv != *mv));
        let found = self.engine.search_among(position, &others, Limits::nodes(nodes), self.stop);
        let best_other = found.map(ScoredMove::from);
        (!self.stop.load(Ordering::Relaxed)).then_some(SearchedPosition {
            position: *position,
            played,
            best_other,
        })
    }
}
