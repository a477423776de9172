//! Beginning a tournament, seating its matches and counting them.

use serde::Deserialize;
use sttt_rules::{ByPlayer, Outcome, Player};
use ts_rs::TS;

use super::Household;
use super::seating::MatchTerms;
use crate::device::lineup::Sitter;
use crate::fact::What;
use crate::id::{PlayerId, TournamentId};
use crate::matches::seats::{Seat, Seats};
use crate::matches::{Match, PartOf};
use crate::now::Now;
use crate::refusal::Refusal;
use crate::tournament::{ENTRANTS, Entrant, Event, Pairing, Played, Terms, Tournament};

/// Someone who is to play in a new tournament.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entry {
    who: Who,
    has_net: bool,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "EntryWho")]
enum Who {
    Person(PlayerId),
    /// The person who has this name, or else a guest.
    Name(String),
}

impl Household {
    /// The latest that has not been put away. A person who has been removed has left it.
    pub(crate) fn tournament(&self) -> Option<Tournament> {
        let mut latest = self.totals.tournaments.0.last()?.clone();
        let entrants = latest.entrants.iter().enumerate();
        let removed = entrants.filter(|(_, it)| self.totals.owner(it.player).is_none());
        latest.left.extend(removed.map(|(place, _)| place));
        Some(latest)
    }

    pub(crate) fn begin_tournament(
        &mut self,
        entries: Vec<Entry>,
        terms: Terms,
        now: Now,
    ) -> Result<(), Refusal> {
        if !ENTRANTS.contains(&entries.len()) || terms.clocks.is_some_and(|it| !it.is_possible()) {
            return Err(Refusal::NotAvailable);
        }
        let mut sitters: Vec<Sitter> = Vec::new();
        for Entry { who, .. } in &entries {
            let sitter = match who {
                Who::Person(id) => Sitter::Person(self.known(*id)?.id),
                Who::Name(name) => self.identify(&Sitter::Name(name.clone().try_into()?)),
            };
            match self.id_of(&sitter) {
                PlayerId::NOBODY => return Err(Refusal::NameMissing),
                id if sitters.iter().any(|it| self.id_of(it) == id) => {
                    return Err(Refusal::NameTaken);
                }
                _ => sitters.push(sitter),
            }
        }
        let entrant = |(sitter, entry): (Sitter, Entry)| Entrant {
            player: self.enrol(sitter),
            has_net: entry.has_net,
        };
        let entrants = sitters.into_iter().zip(entries).map(entrant).collect();
        let id = TournamentId(self.chance());
        self.record_event(id, Event::Begun { entrants, terms }, now);
        Ok(())
    }

    /// Someone leaves, or it is put away. A match of it that this rules out is given up.
    pub(crate) fn record_event(&mut self, id: TournamentId, event: Event, now: Now) {
        self.record(What::Tournament { id, at: now.timestamp, event });
        let open = self.tournament().filter(|it| it.id == id);
        let is_due = |pairing| open.iter().flat_map(Tournament::to_play).any(|it| it == pairing);
        let is_off = |it: &&Match| it.pairing_in(id).is_some_and(|pairing| !is_due(pairing));
        for id in self.matches.iter().filter(is_off).map(|it| it.id).collect::<Vec<_>>() {
            self.abandon(id, now);
        }
    }

    /// The match of `tournament` that is under way.
    pub(crate) fn match_in(&self, tournament: &Tournament) -> Option<(&Match, Pairing)> {
        self.resumable().into_iter().find_map(|open| {
            let pairing = open.pairing_in(tournament.id)?;
            tournament.to_play().any(|it| it == pairing).then_some((open, pairing))
        })
    }

    /// X sits first.
    pub(crate) fn new_tournament_match(
        &mut self,
        Tournament { id, entrants, terms, .. }: &Tournament,
        pairing: Pairing,
        now: Now,
    ) -> Match {
        let entrants = [entrants[pairing.x], entrants[pairing.o]];
        let seats = Seats { pair: entrants.map(|it| Seat::Local(it.player)), side: Player::X };
        let terms = MatchTerms {
            has_help: [terms.help; 2],
            has_net: entrants.map(|it| it.has_net),
            clocks: terms.clocks,
            quick: terms.quick,
            part_of: Some(PartOf::Tournament { id: *id, pairing }),
        };
        self.match_on(terms, self.totals.resolve_seats(seats), now)
    }

    pub(super) fn count_in_tournament(&mut self, ended: &Match, outcome: Outcome, now: Now) {
        if let Some(PartOf::Tournament { id, pairing }) = ended.part_of {
            let boards =
                ByPlayer::from_fn(|side| ended.game.position().boards_won(side).len() as u8);
            self.record_event(id, Event::Played(Played { pairing, outcome, boards }), now);
        }
    }
}
