//! The review of a game, as it arrives move by move.

use sttt_coach::MoveReview;

use crate::transcript::Transcript;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) game: Transcript,
    /// One for each move; `None` until it has been looked at.
    pub(crate) moves: Vec<Option<MoveReview>>,
}

impl Review {
    pub(crate) fn of(game: Transcript) -> Self {
        Self { moves: vec![None; game.moves().len()], game }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.moves.iter().all(Option::is_some)
    }

    pub(crate) fn whole(&self) -> Option<Vec<MoveReview>> {
        self.moves.iter().cloned().collect()
    }

    /// Adds a move's review. If it is of another `game`, what was here is forgotten.
    pub(crate) fn add(&mut self, game: Transcript, reviewed: MoveReview) {
        if game != self.game {
            *self = Self::of(game);
        }
        let index = reviewed.index;
        self.moves[index] = Some(reviewed);
    }

    /// Takes what `other` has, if it is of the same game: one game always gets the same review.
    pub(crate) fn catch_up_with(&mut self, other: &Self) {
        if other.game == self.game {
            let missing = self.moves.iter_mut().zip(&other.moves).filter(|(own, _)| own.is_none());
            missing.for_each(|(own, theirs)| own.clone_from(theirs));
        }
    }
}
