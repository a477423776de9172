//! What a review leaves behind: a summary, and each person's own mistakes to try again.

use sttt_coach::{Exercise, Grade, MoveReview};
use sttt_engine::{Level, Strength};
use sttt_rules::{ByPlayer, Game, Player};

use super::Household;
use crate::fact::What;
use crate::matches::Match;
use crate::matches::finished::Finished;
use crate::matches::seats::Seat;
use crate::person::reviews::{Moment, ReviewSummary};

/// Anyone with no rating is taken for a middling player.
const USUAL_STRENGTH: Strength = Level::Medium.strength();

impl Household {
    /// The finished matches that await a review. The last is the current person's latest.
    pub(crate) fn unreviewed(&self) -> impl DoubleEndedIterator<Item = &Finished> {
        let others = self.totals.people.iter().filter(|person| person.id != self.device.current);
        others.chain([self.me()]).flat_map(|person| &person.reviews.awaited)
    }

    /// That of each side that has something to learn here.
    pub(crate) fn strengths(&self, played: &Match) -> ByPlayer<Option<Strength>> {
        let seats = self.totals.resolve_seats(played.seats);
        ByPlayer::from_fn(|side| self.strength_of(seats[side]))
    }

    /// The mistakes that `players` could have seen.
    fn moments(&self, players: &[Player], played: &Match, moves: &[MoveReview]) -> Vec<usize> {
        let strengths = self.strengths(played);
        let own = moves.get(played.first_chosen()..).unwrap_or_default();
        sttt_coach::moments(
            own,
            ByPlayer::from_fn(|it| strengths[it].filter(|_| players.contains(&it))),
        )
    }

    /// The CPU, or a friend who is elsewhere, has nothing to learn here.
    fn strength_of(&self, seat: Seat) -> Option<Strength> {
        let ratings = seat.id().and_then(|id| Some(&self.totals.person(id)?.statistics.ratings));
        let rated = ratings.filter(|it| !it.points.is_empty()).map(|it| it.current.opponent());
        seat.is_local().then_some(rated.unwrap_or(USUAL_STRENGTH))
    }

    /// Whether `game` passes through the position that an unfinished match by link has reached. The
    /// coach keeps out of those.
    pub(crate) fn is_in_play_by_link(&self, game: &Game) -> bool {
        let mut open = self.links.iter().filter(|link| !link.current.is_over());
        open.any(|link| {
            let latest = [link.showing(), link.current.game.clone()];
            latest
                .iter()
                .any(|it| !it.moves().is_empty() && game.positions().contains(it.position()))
        })
    }

    /// Records the review for each person to whom it tells something new.
    pub(crate) fn learn_from(&mut self, played: &Match, moves: &[MoveReview], day: i32) {
        let (of, seats) = (played.fact_id(), self.totals.resolve_seats(played.seats));
        let mut facts = Vec::new();
        for person in &self.totals.people {
            let side = seats.side_of(person.id);
            let moment = |index: usize| {
                Some(Moment {
                    index,
                    exercise: Exercise::from_review(&played.game, &moves[index])?,
                })
            };
            let own = self.moments(side.as_slice(), played, moves).into_iter().filter_map(moment);
            let own: Vec<_> = own.collect();
            let exercises = own.iter().map(|moment| moment.exercise);
            let mistakes: Vec<_> =
                exercises.filter(|it| !person.progress.has_mistake(it)).collect();
            if mistakes.is_empty() && !person.reviews.awaits(of) {
                continue;
            }
            let chosen = moves.get(played.first_chosen()..).unwrap_or_default();
            let faulty =
                chosen.iter().filter(|it| Some(it.player) == side && it.grade >= Grade::Inaccuracy);
            let loss = |moment: &Moment| moves[moment.index].loss;
            let summary = Box::new(ReviewSummary {
                of,
                accuracy: sttt_coach::summarize(chosen).accuracy,
                moments: self.moments(&Player::ALL, played, moves).len(),
                faults: faulty.filter_map(|review| review.fault?.theme()).collect(),
                costliest: own.into_iter().max_by(|a, b| loss(a).total_cmp(&loss(b))),
            });
            facts.push(What::Reviewed { person: person.id, summary, mistakes, day });
        }
        facts.into_iter().for_each(|what| self.record(what));
    }
}
