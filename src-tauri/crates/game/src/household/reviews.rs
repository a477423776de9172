//! What is kept from the review of each finished match, and the matches that still await one.

use serde::Serialize;
use sttt_coach::{Exercise, Fault, Grade, MoveReview, Theme};
use sttt_engine::{Level, Strength};
use sttt_rules::{ByPlayer, Player};
use ts_rs::TS;

use super::Household;
use super::next_step::Moment;
use super::person::Person;
use crate::history::Finished;
use crate::id::MatchId;
use crate::matches::Match;
use crate::matches::seats::Seat;

/// Of each person's reviews, and of the matches that await one, only this many of the latest stay.
pub(crate) const LIMIT: usize = 20;

/// The commonest fault is looked for among this many of the latest.
const LATEST_FAULTS: usize = 20;
/// With fewer faults than this, none is named.
const FEWEST_FAULTS: usize = 10;
/// Nor is one that comes up less often than this.
const HABIT: usize = 3;

/// The gist of a match's review, for one of the people whose match it was.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Digest {
    pub(crate) id: MatchId,
    pub(crate) accuracy: ByPlayer<Option<u8>>,
    /// The indexes of the moves that the review leads with.
    pub(crate) moments: Vec<usize>,
    /// Those of this person's own moves, from inaccuracies up: a strong player makes little worse.
    pub(crate) faults: Vec<Fault>,
}

/// `count` `of` a person's latest mistakes that had a visible cause were of this theme.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct CommonestFault {
    pub(crate) theme: Theme,
    count: usize,
    of: usize,
    /// Whether they have done its lesson.
    taught: bool,
}

impl Person {
    /// Of two that are as common, the plainer.
    pub(crate) fn commonest_fault(&self) -> Option<CommonestFault> {
        let faults = self.digests.iter().flat_map(|digest| &digest.faults).rev();
        let themes: Vec<_> = faults.filter_map(|it| it.theme()).take(LATEST_FAULTS).collect();
        let count_of = |theme: &Theme| themes.iter().filter(|&other| other == theme).count();
        let theme = Theme::ALL.iter().copied().rev().max_by_key(count_of)?;
        let (count, of, taught) =
            (count_of(&theme), themes.len(), self.progress.strategy.contains(&theme));
        (of >= FEWEST_FAULTS && count >= HABIT).then_some(CommonestFault {
            theme,
            count,
            of,
            taught,
        })
    }
}

impl Household {
    pub(super) fn await_review(&mut self, finished: &Finished, today: i32) {
        self.unreviewed.push(finished.clone());
        self.unreviewed.drain(..self.unreviewed.len().saturating_sub(LIMIT));
        if finished.transcript.moves.is_empty() {
            self.learn_from(&finished.replay(), &[], today);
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

    /// Anyone with no rating is taken for a middling player. The CPU, or a friend who is elsewhere,
    /// has nothing to learn here.
    fn strength_of(&self, seat: &Seat) -> Option<Strength> {
        let standing = seat.person().and_then(|id| Some(&self.person(id)?.statistics.standing));
        let rated = standing.filter(|it| !it.trail.is_empty()).map(|it| it.rating.opponent());
        seat.is_here().then(|| rated.unwrap_or(Level::Medium.strength()))
    }

    /// Each person's moments become puzzles of theirs, and a guest's are nobody's. A match that
    /// awaited its review also leaves a digest.
    pub(crate) fn learn_from(&mut self, played: &Match, moves: &[MoveReview], today: i32) {
        let place = self.unreviewed.iter().position(|it| it.id == played.id);
        for player in Player::ALL {
            let moments = self.moments_of(&[player], played, moves);
            let Some(maker) = played.seats[player].person().and_then(|id| self.person_mut(id))
            else {
                continue;
            };
            let moment = |index: usize| {
                Some(Moment {
                    index,
                    exercise: Exercise::from_review(&played.game, &moves[index])?,
                })
            };
            let moments: Vec<_> = moments.into_iter().filter_map(moment).collect();
            moments.iter().for_each(|it| maker.progress.add_mistake(it.exercise, today));
            if place.is_some() && maker.lately.last_match == Some(played.id) {
                let loss = |moment: &Moment| moves[moment.index].loss;
                maker.lately.moment =
                    moments.into_iter().max_by(|a, b| loss(a).total_cmp(&loss(b)));
            }
        }

        let Some(place) = place else { return };
        let owners = self.unreviewed.remove(place).owners;
        let (accuracy, moments) =
            (sttt_coach::summarize(moves).accuracy, self.moments(played, moves));
        for owner in self.people.iter_mut().filter(|person| owners.contains(&person.id)) {
            let side = played.seats.side_of(owner.id);
            let own =
                moves.iter().filter(|it| Some(it.player) == side && it.grade >= Grade::Inaccuracy);
            let faults = own.filter_map(|mistake| mistake.fault).collect();
            // An older match may be reviewed after the last.
            let last = owner.digests.iter().position(|it| Some(it.id) == owner.lately.last_match);
            owner.digests.insert(
                last.unwrap_or(owner.digests.len()),
                Digest { id: played.id, accuracy, moments: moments.clone(), faults },
            );
            owner.digests.drain(..owner.digests.len().saturating_sub(LIMIT));
        }
    }
}
