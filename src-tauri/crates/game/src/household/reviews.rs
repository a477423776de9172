//! What is kept from the review of each finished match, and the matches that still await one.

use sttt_coach::{Exercise, Fault, Grade, MoveReview};
use sttt_engine::{Level, Strength};
use sttt_rules::{ByPlayer, Player};

use super::Household;
use crate::history::Finished;
use crate::id::MatchId;
use crate::matches::Match;
use crate::matches::seats::Seat;

/// Of each person's reviews, and of the matches that await one, only this many of the latest stay.
pub(crate) const LIMIT: usize = 20;

/// The gist of a match's review, for one of the people whose match it was.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Digest {
    pub(crate) id: MatchId,
    pub(crate) accuracy: ByPlayer<Option<u8>>,
    /// The indexes of the moves that the review leads with.
    pub(crate) moments: Vec<usize>,
    /// Those of this person's own mistakes and blunders.
    pub(crate) faults: Vec<Fault>,
}

impl Household {
    pub(super) fn await_review(&mut self, finished: &Finished) {
        self.unreviewed.push(finished.clone());
        self.unreviewed.drain(..self.unreviewed.len().saturating_sub(LIMIT));
        if finished.transcript.moves.is_empty() {
            self.learn_from(&finished.replay(), &[]);
        }
    }

    pub(crate) fn digest(&self, id: MatchId) -> Option<&Digest> {
        self.people.iter().flat_map(|person| &person.digests).find(|digest| digest.id == id)
    }

    /// The mistakes that those who `played` could have seen.
    pub(crate) fn moments(&self, played: &Match, moves: &[MoveReview]) -> Vec<usize> {
        self.moments_of(&Player::ALL, played, moves)
    }

    fn moments_of(&self, players: &[Player], played: &Match, moves: &[MoveReview]) -> Vec<usize> {
        let strength = |it| self.strength_of(&played.seats[it]).filter(|_| players.contains(&it));
        let own = moves.get(played.given.unwrap_or(0)..).unwrap_or_default();
        sttt_coach::moments(own, ByPlayer::from_fn(strength))
    }

    /// Anyone with no rating is taken for a middling player. The CPU has nothing to learn.
    fn strength_of(&self, seat: &Seat) -> Option<Strength> {
        let standing = seat.person().and_then(|id| Some(&self.person(id)?.statistics.standing));
        let rated = standing.filter(|it| !it.trail.is_empty()).map(|it| it.rating.opponent());
        seat.cpu().is_none().then(|| rated.unwrap_or(Level::Medium.strength()))
    }

    /// Each person's moments become puzzles of theirs, and a guest's are nobody's. A match that
    /// awaited its review also leaves a digest.
    pub(crate) fn learn_from(&mut self, played: &Match, moves: &[MoveReview]) {
        for player in Player::ALL {
            let moments = self.moments_of(&[player], played, moves);
            let Some(maker) = played.seats[player].person().and_then(|id| self.person_mut(id))
            else {
                continue;
            };
            let exercise = |index: usize| Exercise::from_review(&played.game, &moves[index]);
            moments.into_iter().filter_map(exercise).for_each(|it| maker.progress.add_mistake(it));
        }

        let Some(place) = self.unreviewed.iter().position(|it| it.id == played.id) else { return };
        let owners = self.unreviewed.remove(place).owners;
        let (accuracy, moments) =
            (sttt_coach::summarize(moves).accuracy, self.moments(played, moves));
        for owner in self.people.iter_mut().filter(|person| owners.contains(&person.id)) {
            let side = played.seats.side_of(owner.id);
            let own =
                moves.iter().filter(|it| Some(it.player) == side && it.grade >= Grade::Mistake);
            let faults = own.filter_map(|mistake| mistake.fault).collect();
            owner.digests.push(Digest {
                id: played.id,
                accuracy,
                moments: moments.clone(),
                faults,
            });
            owner.digests.drain(..owner.digests.len().saturating_sub(LIMIT));
        }
    }
}
