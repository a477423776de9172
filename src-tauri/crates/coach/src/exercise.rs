//! Puzzles made from a player's own mistakes.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_engine::{Engine, Score};
use sttt_rules::{Game, Move, Position};

use crate::outlook::{FAIR, points};
use crate::searcher::Searcher;
use crate::{Grade, MoveReview, Verdict};

const NODES: u64 = 600_000;

/// A position where a player went wrong, to be tried again. It is checked as it is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Exercise(Fields);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Fields {
    position: Position,
    last_move: Option<Move>,
    played: Move,
    best: Move,
}

impl TryFrom<Fields> for Exercise {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let Fields { position, last_move, played, best } = fields;
        if position.play(played).is_err() || position.play(best).is_err() {
            Err("an exercise's moves must be legal in its position")
        } else if played == best {
            Err("an exercise's best move must differ from the mistake")
        } else if last_move
            .is_some_and(|mv| position.mark_at(mv) != Some(position.turn().opponent()))
        {
            Err("an exercise's last move must be one of the opponent's marks")
        } else {
            Ok(Self(fields))
        }
    }
}

impl Exercise {
    /// The exercise of finding `best` in place of the mistake `played`. `None` unless they are two
    /// legal moves, and `last_move` is one of the opponent's marks.
    pub fn new(
        position: Position,
        last_move: Option<Move>,
        played: Move,
        best: Move,
    ) -> Option<Self> {
        Fields { position, last_move, played, best }.try_into().ok()
    }

    /// The exercise for a reviewed move of `game`, unless that was the best move.
    pub fn from_review(game: &Game, review: &MoveReview) -> Option<Self> {
        let position = *game.positions().get(review.index)?;
        let last_move = review.index.checked_sub(1).map(|index| game.moves()[index]);
        Self::new(position, last_move, review.played, review.best)
    }

    /// Where the player went wrong.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// The opponent's move that led there.
    pub fn last_move(&self) -> Option<Move> {
        self.0.last_move
    }

    /// The mistake.
    pub fn played(&self) -> Move {
        self.0.played
    }

    /// The move that the review found.
    pub fn best(&self) -> Move {
        self.0.best
    }

    /// Compares `mv` with the best move and with the mistake. Any move solves it that is nearly as
    /// good as the first and better than the second. `None` if it is illegal or `stop` was set.
    pub fn judge(&self, mv: Move, engine: &mut Engine, stop: &AtomicBool) -> Option<Verdict> {
        if mv == self.best() {
            return Some(Verdict::Solved);
        }
        // The tried move comes last, so that every try is measured against the same two scores.
        let mut searcher = Searcher::new(engine, stop);
        let mut score = |mv| searcher.score_move(self.position(), mv, NODES);
        let (best, played) = (score(self.best())?, score(self.played())?);
        let tried = if mv == self.played() { played.clone() } else { score(mv)? };
        let verdict = improvement(best.score, played.score, tried.score);
        (verdict.filter(|_| mv != self.played()))
            .or_else(|| Verdict::wrong(self.position(), &best, &tried, stop))
    }
}

/// `None` if `tried` is no real improvement on `played`.
pub(crate) fn improvement(best: Score, played: Score, tried: Score) -> Option<Verdict> {
    let gain = points(tried) - points(played);
    let as_good = match (best, tried) {
        (Score::Win { .. }, score) => matches!(score, Score::Win { .. }),
        (Score::Loss { plies: best }, Score::Loss { plies }) => plies >= best,
        (_, Score::Loss { .. }) => false,
        (_, score) => Grade::of_loss(points(best) - points(score)) == Grade::Good && gain > 0.0,
    };
    let is_better = Grade::of_loss(gain) > Grade::Good && points(tried) >= FAIR;
    if as_good { Some(Verdict::Solved) } else { is_better.then_some(Verdict::Better) }
}
