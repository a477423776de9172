//! Puzzles made from a player's own mistakes.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_engine::{Engine, Score};
use sttt_rules::{Game, Move, Position};

use crate::outlook::points;
use crate::study::Analyst;
use crate::{Grade, MoveReview, Verdict};

const NODES: u64 = 600_000;

/// What a move that is tried in an [`Exercise`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// The best move, or another that is nearly as good and better than the mistake.
    Solved,
    /// "Better, and there is more." It is worth at least 0.05 points more than the mistake.
    Better,
    /// Little better than the mistake, or worse.
    Wrong {
        /// The opponent's best reply, unless the move ended the game.
        refutation: Option<Move>,
    },
}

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

    /// How `mv` compares with the best move and with the mistake.
    /// `None` if the move is illegal or `stop` was set.
    pub fn assess(&self, mv: Move, engine: &mut Engine, stop: &AtomicBool) -> Option<Attempt> {
        Some(self.weigh(mv, engine, stop)?.0)
    }

    /// Like [`Exercise::assess`], but a move that is only [`Attempt::Better`] is [`Verdict::Wrong`].
    pub fn judge(&self, mv: Move, engine: &mut Engine, stop: &AtomicBool) -> Option<Verdict> {
        Some(match self.weigh(mv, engine, stop)? {
            (Attempt::Solved, _) => Verdict::Solved,
            (_, refutation) => Verdict::Wrong { refutation },
        })
    }

    /// What `mv` comes to, and the opponent's best reply if it was searched for.
    fn weigh(
        &self,
        mv: Move,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<(Attempt, Option<Move>)> {
        if mv == self.best() {
            return Some((Attempt::Solved, None));
        }
        let mut analyst = Analyst::new(engine, stop);
        let mut choose = |mv| analyst.weigh(self.position(), mv, NODES);
        let tried = choose(mv)?;
        let refutation = tried.line.get(1).copied();
        if mv == self.played() {
            return Some((Attempt::Wrong { refutation }, refutation));
        }
        let (best, played) = (choose(self.best())?.score, choose(self.played())?.score);
        let gain = points(tried.score) - points(played);
        let as_good = match (best, tried.score) {
            (Score::Win { .. }, score) => matches!(score, Score::Win { .. }),
            (Score::Loss { plies: best }, Score::Loss { plies }) => plies >= best,
            (_, Score::Loss { .. }) => false,
            (_, score) => Grade::of_loss(points(best) - points(score)) == Grade::Good && gain > 0.0,
        };
        let attempt = match Grade::of_loss(gain) {
            _ if as_good => Attempt::Solved,
            Grade::Good => Attempt::Wrong { refutation },
            _ => Attempt::Better,
        };
        Some((attempt, refutation))
    }
}
