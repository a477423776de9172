//! Everyone who plays on this device, and all that is kept for them but their finished matches.

pub(crate) mod analysis;
pub(crate) mod lineup;
pub(crate) mod links;
pub(crate) mod merge;
pub(crate) mod next_step;
pub(crate) mod pairs;
mod people;
pub(crate) mod person;
pub(crate) mod progress;
pub(crate) mod rank;
pub(crate) mod repetition;
pub(crate) mod reviews;
pub(crate) mod settings;
pub(crate) mod standing;
pub(crate) mod statistics;

use sttt_rules::Player;

use self::lineup::Lineup;
use self::pairs::Pairs;
use self::person::{Person, Reward};
use self::settings::DeviceSettings;
use crate::history::{Finished, History, Pending};
use crate::id::PersonId;
use crate::matches::ending::MatchResult;
use crate::matches::{Match, Mode};
use crate::now::Now;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Household {
    pub(crate) device: DeviceSettings,
    pub(crate) lineup: Lineup,
    /// Never empty.
    pub(crate) people: Vec<Person>,
    /// Always one of the people.
    pub(crate) current: PersonId,
    /// Latest first. None [displaces](Match::displaces) another.
    pub(crate) unfinished: Vec<Match>,
    pub(crate) pairs: Pairs,
    pub(crate) pending: Pending,
    /// The finished matches that await their review, oldest first.
    pub(crate) unreviewed: Vec<Finished>,
}

impl Default for Household {
    fn default() -> Self {
        Self {
            device: DeviceSettings::default(),
            lineup: Lineup::default(),
            people: vec![Person::default()],
            current: PersonId::FIRST,
            unfinished: Vec::new(),
            pairs: Pairs::default(),
            pending: Pending::default(),
            unreviewed: Vec::new(),
        }
    }
}

impl Household {
    /// The unfinished matches that the current person can take up, latest first.
    pub(crate) fn resumable(&self) -> impl Iterator<Item = &Match> {
        self.unfinished.iter().filter(|it| it.keeper().is_none_or(|id| id == self.current))
    }

    pub(crate) fn resumable_of(&self, mode: Mode) -> Option<&Match> {
        self.resumable().find(|it| it.mode() == mode)
    }

    /// Makes `current` the latest match, in place of the one that it displaces.
    pub(crate) fn keep(&mut self, current: &Match) {
        self.unfinished.retain(|other| !current.displaces(other));
        self.unfinished.insert(0, current.clone());
    }

    /// Rates the current person's match against the CPU, if it has gone too far to drop freely.
    pub(crate) fn rate_dropped_match(&mut self, at: i64) {
        let dropped = self.resumable_of(Mode::Cpu).filter(|it| it.is_rated_if_dropped());
        if let Some(cpu) = dropped.and_then(|it| it.seats.cpu()) {
            self.me_mut().statistics.standing.add_result(cpu.strength, MatchResult::Loss, at);
        }
    }

    pub(crate) fn awaits_ratings(&self) -> bool {
        self.people.iter().any(|person| person.statistics.standing.awaits_history)
    }

    /// Works out the ratings that an upgrade left to the history, of which these are the files.
    pub(crate) fn rate_from(&mut self, filed: &[Finished]) {
        let history = History { filed, pending: &self.pending.matches };
        for person in self.people.iter_mut().filter(|it| it.statistics.standing.awaits_history) {
            person.statistics.rate_afresh(&history.of(person.id));
        }
    }

    /// Counts a match that has just ended, for each person whose it is.
    pub(crate) fn finish(&mut self, ended: &Match, now: Now) -> Vec<(PersonId, Reward)> {
        self.unfinished.retain(|other| !ended.displaces(other));
        let seated: Vec<_> = ended.seats.people().filter(|&id| self.person(id).is_some()).collect();
        let owners = if seated.is_empty() { vec![self.current] } else { seated };
        let Some(finished) = Finished::new(ended, now.timestamp, owners) else { return Vec::new() };

        if let Some(rivals) =
            self.rivals(&finished.seats).filter(|_| !self.has_ended_for_friend(ended))
        {
            self.pairs.count(&rivals, finished.ending.outcome);
        }
        let owners = self.people.iter_mut().filter(|person| finished.owners.contains(&person.id));
        let rewards =
            owners.map(|person| (person.id, person.count(&finished, now.today))).collect();
        self.await_review(&finished, now.today);
        self.pending.add(vec![finished]);
        rewards
    }

    /// Whether `player` may have hints and undo in `current`.
    pub(crate) fn allows_help(&self, current: &Match, player: Player) -> bool {
        match current.keeper().and_then(|id| self.person(id)) {
            _ if current.is_by_link() => false,
            Some(person) => player == current.seats.side && person.preferences.help,
            None => self.lineup.help[current.seats.place_of(player)],
        }
    }

    /// Forgets the current person's results, and each running score that is nobody else's.
    pub(crate) fn reset_statistics(&mut self) {
        let me = self.me_mut();
        (me.statistics, me.digests) = Default::default();
        let is_another = |id| id != self.current;
        self.pairs.0.retain(|pair| pair.seats.iter().any(|it| it.person().is_some_and(is_another)));
    }
}
