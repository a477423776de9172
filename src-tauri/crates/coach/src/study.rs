//! One move weighed against the best of the others.

use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::{Engine, Limits, Score};
use sttt_rules::{Move, MoveList, Outcome, Position};

use crate::outlook::points;

/// A move, and how it leaves the player who makes it.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) mv: Move,
    pub(crate) score: Score,
    /// The moves that the search expects, starting with `mv`.
    pub(crate) line: Vec<Move>,
}

impl Choice {
    /// The move that leads to the position of `next`.
    pub(crate) fn leading_to(mv: Move, next: &Study) -> Self {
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

/// What is known of a position.
#[derive(Clone, Debug)]
pub(crate) struct Study {
    pub(crate) position: Position,
    /// The move in question, if there is one.
    pub(crate) played: Option<Choice>,
    /// The best of the others, if there are any.
    pub(crate) rival: Option<Choice>,
}

impl Study {
    /// `None` once the game is over.
    pub(crate) fn best(&self) -> Option<&Choice> {
        // Of two equals this takes the last: the move that was played.
        self.rival.iter().chain(&self.played).max_by_key(|choice| choice.rank())
    }

    /// How the side to move stands.
    pub(crate) fn score(&self) -> Score {
        let settled = self.rival.iter().chain(&self.played).all(Choice::is_proven);
        match self.best().map(|best| best.score) {
            // A draw in hand is no proof that the other move does not win.
            Some(Score::Draw) if !settled => Score::Estimate { centi: 0 },
            Some(score) => score,
            None if self.position.outcome() == Some(Outcome::Draw) => Score::Draw,
            None => Score::Loss { plies: 0 },
        }
    }

    /// Whether the move in question is the one that is not proven to lose.
    pub(crate) fn only_it_holds(&self) -> bool {
        self.played.as_ref().is_some_and(|played| !played.loses())
            && self.rival.as_ref().is_some_and(Choice::loses)
    }

    /// The expected points that the move in question gives up.
    pub(crate) fn loss(&self) -> f32 {
        self.played.as_ref().map_or(0.0, |played| points(self.score()) - points(played.score))
    }
}

/// An engine and the flag that stops it. Its methods return `None` once that is set.
pub(crate) struct Analyst<'a> {
    engine: &'a mut Engine,
    stop: &'a AtomicBool,
    /// How many positions it has visited.
    pub(crate) nodes: u64,
}

impl<'a> Analyst<'a> {
    /// Clears the engine, so that no answer depends on what was asked before.
    pub(crate) fn new(engine: &'a mut Engine, stop: &'a AtomicBool) -> Self {
        engine.clear();
        Self { engine, stop, nodes: 0 }
    }

    /// Searches what follows `mv`. `None` also if it is illegal.
    pub(crate) fn weigh(&mut self, position: &Position, mv: Move, nodes: u64) -> Option<Choice> {
        let next = self.study(&position.play(mv).ok()?, None, nodes)?;
        Some(Choice::leading_to(mv, &next))
    }

    /// Searches every move but `played`, whose worth is already known.
    pub(crate) fn study(
        &mut self,
        position: &Position,
        played: Option<Choice>,
        nodes: u64,
    ) -> Option<Study> {
        let mut others: MoveList = position.legal_moves();
        others.retain(|mv| played.as_ref().is_none_or(|played| played.mv != *mv));
        let found = self.engine.search_among(position, &others, Limits::nodes(nodes), self.stop);
        self.nodes += found.as_ref().map_or(0, |found| found.nodes);
        let rival =
            found.map(|found| Choice { mv: found.best, score: found.score, line: found.pv });
        (!self.stop.load(Ordering::Relaxed)).then_some(Study { position: *position, played, rival })
    }
}
