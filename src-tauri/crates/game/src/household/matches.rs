//! Beginning, resuming and ending matches.

use std::cmp::Reverse;

use serde::Serialize;
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Outcome, Player};
use ts_rs::TS;

use super::Household;
use crate::fact::{Abandoned, What};
use crate::id::{MatchId, PlayerId};
use crate::matches::cpu::Cpu;
use crate::matches::finished::Finished;
use crate::matches::seats::Seats;
use crate::matches::{Match, Mode};
use crate::nets::NetNews;
use crate::now::Now;
use crate::person::Person;
use crate::person::rank::Rank;
use crate::person::statistics::Statistics;
use crate::rating::RatingChange;
use crate::transcript::Transcript;

/// What a finished match brought one of the people whose it was.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reward {
    person: PlayerId,
    points: u32,
    rank: Rank,
    ranked_up: bool,
    /// A CPU level that may suit the player better.
    suggestion: Option<Level>,
    /// `None` between two players, or if it is hidden.
    rating: Option<RatingChange>,
    /// If it was just earned.
    medal: Option<Level>,
}

/// What came of counting a match.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counted {
    pub(crate) rewards: Vec<Reward>,
    pub(crate) net_news: Option<NetNews>,
}

impl Reward {
    fn of(person: &Person, before: &Statistics, cpu: Option<Cpu>) -> Self {
        let after = &person.statistics;
        let ratings = person.shown_ratings();
        Self {
            person: person.id,
            points: after.points - before.points,
            rank: after.rank(),
            ranked_up: after.rank().number > before.rank().number,
            suggestion: cpu.and_then(Cpu::level).and_then(|level| after.suggestion(level)),
            rating: ratings.and_then(|it| it.current.change_from(&before.ratings.current)),
            medal: after.medals.difference(&before.medals).next().copied(),
        }
    }
}

impl Household {
    /// The matches that the current person can take up, latest first. Play leaves one of each mode
    /// at most, and a restore may bring others.
    pub(crate) fn resumable(&self) -> Vec<&Match> {
        let is_mine = |it: &&Match| it.owner().is_none_or(|id| id == self.device.current);
        let mut mine: Vec<_> =
            self.matches.iter().filter(is_mine).filter(|it| it.has_started()).collect();
        mine.sort_by_key(|it| Reverse(it.touched_at));
        mine
    }

    /// Those of one mode. A new match of that mode replaces the first.
    pub(crate) fn resumable_of(&self, mode: Mode) -> Vec<&Match> {
        self.resumable().into_iter().filter(|it| it.mode() == mode && it.is_replaceable()).collect()
    }

    pub(crate) fn new_match(&mut self, seats: Seats, now: Now) -> Match {
        Match::new(MatchId(self.chance()), seats, now.timestamp)
    }

    /// Gives up an unfinished match. Once it has gone far enough, that is a loss for the rating.
    pub(crate) fn abandon(&mut self, id: MatchId, now: Now) {
        if let Some(open) = self.matches.get(id.0).filter(|open| open.has_started()) {
            self.record(What::Abandoned(Abandoned {
                id,
                at: now.timestamp,
                owner: open.owner(),
                game: Transcript::of(&open.game),
                rated: open.seats.cpu().filter(|_| open.is_committed).map(|cpu| cpu.strength),
            }));
        }
        self.matches.remove(id.0);
    }

    /// Counts a match that has just ended, for each person whose it is.
    pub(crate) fn finish(&mut self, ended: &Match, now: Now) -> Counted {
        let seated = ended.seats.pair.iter().filter_map(|seat| self.totals.person(seat.id()?));
        let mut owners: Vec<_> = seated.map(|person| person.id).collect();
        if owners.is_empty() {
            owners.push(self.device.current);
        }
        self.count_on_the_journey(ended);
        let Some(mut finished) = Finished::new(ended, now.timestamp, owners.clone()) else {
            // Practice is not counted. It is recorded as abandoned, so no restore reopens it.
            self.matches.put(Match { ending: None, ..ended.clone() });
            self.abandon(ended.id, now);
            return Counted::default();
        };
        finished.nets = ByPlayer::from_fn(|side| self.margin(ended, side).is_some());
        let net_news = self.totals.nets.news(&self.totals.resolve_seats(ended.seats), &finished);
        // A tournament's nets were settled as it began, and the journey gives its own.
        let net_news = net_news.filter(|_| ended.is_replaceable());
        finished.offered_net = matches!(net_news, Some(NetNews::Offered(_)));
        let people = |it: &Self| -> Vec<Person> {
            owners.iter().filter_map(|&id| it.totals.person(id).cloned()).collect()
        };
        let (before, id, outcome) = (people(self), finished.fact_id(), finished.ending.outcome);
        self.record(What::Ended(finished));
        self.matches.remove(ended.id.0);
        self.count_in_tournament(ended, outcome, now);
        for &owner in &owners {
            let has_won = ended.seats.side_of(owner).map(Outcome::Win) == Some(outcome);
            let activity = self.device.activity.entry(owner).or_default();
            (activity.unseen, activity.day) = ((!has_won).then_some(id), now.today);
        }
        let cpu = ended.seats.cpu().filter(|_| ended.step().is_none());
        let reward = |(now, was): (&Person, Person)| Reward::of(now, &was.statistics, cpu);
        Counted { rewards: people(self).iter().zip(before).map(reward).collect(), net_news }
    }

    /// After a rewrite: a match that nobody has moved in was not saved, but may be on the screen.
    pub(crate) fn keep_unplayed_matches_of(&mut self, before: &Self) {
        for unplayed in before.matches.iter().filter(|it| !it.has_started()) {
            self.matches.put(Match {
                seats: self.totals.resolve_seats(unplayed.seats),
                ..unplayed.clone()
            });
        }
    }

    /// A fact is saved before the open match that it closes, and a crash can come between the two.
    pub(super) fn close_ended_matches(&mut self) {
        for fact in self.recent.iter().filter(|fact| !self.totals.is_undone(fact)) {
            match &fact.what {
                What::Ended(ended) => {
                    self.matches.remove(ended.id.0);
                    let link = self.links.get(ended.id.0).filter(|it| !it.current.is_over());
                    if let Some(mut link) = link.cloned() {
                        let Match { seats, is_return, .. } = link.current;
                        link.current = Match { seats, is_return, ..ended.replay() };
                        (link.draft, link.is_unsent) =
                            (None, link.has_resigned() && link.live.is_none());
                        link.live.iter_mut().for_each(|live| live.catch_up_with(&link.current));
                        self.links.put(link);
                    }
                }
                What::Abandoned(abandoned) => self.matches.remove(abandoned.id.0),
                _ => {}
            }
        }
    }

    /// Whether `player` may have hints and undo in `open`.
    pub(crate) fn allows_help(&self, open: &Match, player: Player) -> bool {
        match open.mode() {
            Mode::Cpu | Mode::Practice => {
                player == open.seats.side && self.me().preferences.cpu_help
            }
            Mode::TwoPlayer => open.has_help[open.seats.place_of(player)],
            Mode::Link => false,
        }
    }
}
