//! Puzzles made from a player's own mistakes.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_engine::{Engine, Score};
use sttt_rules::{Game, Move, Position};

use crate::outlook::points;
use crate::study::{Analyst, Choice};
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
    /// The exercise for a reviewed move of `game`, unless that was the best move.
    pub fn from_review(game: &Game, review: &MoveReview) -> Option<Self> {
        let fields = Fields {
            position: *game.positions().get(review.index)?,
            last_move: review.index.checked_sub(1).map(|index| game.moves()[index]),
            played: review.played,
            best: review.best,
        };
        fields.try_into().ok()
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

    /// [`Verdict::Solved`] for the best move, or for another that is nearly as good and better than
    /// the one that was played; otherwise [`Verdict::Wrong`].
    /// `None` if the move is illegal or `stop` was set.
    pub fn judge(&self, mv: Move, engine: &mut Engine, stop: &AtomicBool) -> Option<Verdict> {
        if mv == self.best() {
            return Some(Verdict::Solved);
        }
        let mut analyst = Analyst::new(engine, stop);
        let mut outcome_of = |mv| {
            let next = analyst.study(&self.position().play(mv).ok()?, None, NODES)?;
            Some((Choice::leading_to(mv, &next).score, next.best().map(|reply| reply.mv)))
        };
        let (score, refutation) = outcome_of(mv)?;
        let as_good = mv != self.played()
            && match (outcome_of(self.best())?.0, score) {
                (Score::Win { .. }, _) => matches!(score, Score::Win { .. }),
                (Score::Loss { plies: best }, Score::Loss { plies }) => plies >= best,
                (_, Score::Loss { .. }) => false,
                (best, _) => {
                    Grade::of_loss(points(best) - points(score)) == Grade::Good
                        && points(score) > points(outcome_of(self.played())?.0)
                }
            };
        Some(if as_good { Verdict::Solved } else { Verdict::Wrong { refutation } })
    }
}
