//! Seating two players: in the line-up for the next match, or at one that is under way.

use serde::Deserialize;
use ts_rs::TS;

use super::Household;
use crate::device::lineup::{Lineup, Sitter};
use crate::fact::{Role, What};
use crate::id::PlayerId;
use crate::matches::Match;
use crate::matches::clocks::Clocks;
use crate::matches::seats::{Seat, Seats};
use crate::name::Name;
use crate::now::Now;
use crate::refusal::Refusal;
use crate::scores::{Pair, pair_key};

#[derive(Clone, Debug, Deserialize, TS)]
pub(crate) struct SeatChange {
    /// 0 for the first seat, and 1 for the second.
    place: usize,
    set: SeatSetting,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum SeatSetting {
    /// If they are in the other seat, the two change places.
    Person(PlayerId),
    /// The person who has this name, or else a guest.
    Name(String),
    /// Whether it has hints and undo.
    Help(bool),
}

impl Household {
    /// The line-up, with a seat in it for the current person if it was chosen by another.
    pub(crate) fn lineup(&self) -> Lineup {
        let (mut lineup, me) = (self.device.lineup.clone(), self.device.current);
        let chooser = self.totals.resolve(std::mem::replace(&mut lineup.chosen_by, me));
        let seated = lineup.seats.each_ref().map(|sitter| self.settled(sitter));
        let has_company = self.totals.person(chooser).is_some() && chooser != me;
        if has_company && !seated.contains(&Sitter::Person(me)) {
            let empty = seated.iter().position(|sitter| *sitter == Sitter::default());
            let beside_chooser = usize::from(seated[1] != Sitter::Person(chooser));
            lineup.seats[empty.unwrap_or(beside_chooser)] = Sitter::Person(me);
        }
        lineup
    }

    /// A name that is a person's is that person, and a person who has been removed is a name.
    fn settled(&self, sitter: &Sitter) -> Sitter {
        let (person, name) = match sitter {
            Sitter::Person(id) => {
                (self.totals.person(self.totals.resolve(*id)), self.totals.name_of(*id))
            }
            Sitter::Name(name) => (self.totals.person_called(name), name.clone()),
        };
        person.map_or(Sitter::Name(name), |person| Sitter::Person(person.id))
    }

    pub(crate) fn name_of_sitter(&self, sitter: &Sitter) -> Name {
        match sitter {
            Sitter::Person(id) => self.totals.name_of(*id),
            Sitter::Name(name) => name.clone(),
        }
    }

    /// `sitter`, unless that is who sits opposite: they are then the guest "Ann 2".
    fn facing(&self, sitter: &Sitter, opposite: &Sitter) -> Sitter {
        let (sitter, taken) = (self.settled(sitter), self.name_of_sitter(opposite));
        if sitter != *opposite
            && !(taken.is_given() && taken.reads_as(&self.name_of_sitter(&sitter)))
        {
            return sitter;
        }
        let names = self.totals.people.iter().map(|person| &person.name);
        Sitter::Name(taken.apart_from(names.chain([&taken])))
    }

    /// Who the next two-player match is between.
    pub(crate) fn next_sitters(&self) -> [Sitter; 2] {
        let [first, second] = self.lineup().seats;
        let first = self.settled(&first);
        let second = self.facing(&second, &first);
        [first, second]
    }

    /// Their running score, and who starts.
    pub(crate) fn next_pair(&self) -> Pair {
        self.totals.scores.between(self.next_sitters().map(|sitter| self.id_of(&sitter)))
    }

    /// The id that they have, or that they would be given.
    pub(crate) fn id_of(&self, sitter: &Sitter) -> PlayerId {
        match sitter {
            Sitter::Person(id) => *id,
            Sitter::Name(name) if !name.is_given() => PlayerId::NOBODY,
            Sitter::Name(name) => {
                let known = self.totals.guest_called(name);
                known.unwrap_or_else(|| self.totals.unused_id(&name.spelling()))
            }
        }
    }

    /// A guest is called what was last typed for them.
    fn seat(&mut self, sitter: Sitter) -> Seat {
        let player = self.id_of(&sitter);
        if let Sitter::Name(name) = sitter
            && name.is_given()
            && name != self.totals.name_of(player)
        {
            self.record(What::Named { player, name, role: Role::Guest });
        }
        Seat::Local(player)
    }

    fn sitter_in(&self, seat: Seat) -> Sitter {
        self.settled(&Sitter::Person(seat.id().unwrap_or_default()))
    }

    fn is_lineup_at(&self, open: &Match) -> bool {
        open.seats.scorers().map(pair_key) == Some(pair_key(self.next_pair().players))
    }

    /// A pair take turns to start.
    pub(crate) fn new_two_player_match(&mut self, now: Now) -> Match {
        self.device.lineup = self.lineup();
        let side = self.next_pair().next_side.unwrap_or(sttt_rules::Player::X);
        let pair = self.next_sitters().map(|sitter| self.seat(sitter));
        let Lineup { has_help, clocks, .. } = self.device.lineup;
        Match {
            has_help,
            clocks: clocks.map(Clocks::new),
            ..self.new_match(Seats { pair, side }, now)
        }
    }

    /// Another between the same two, with the same marks. If they are also the line-up, it has any
    /// terms that have been chosen there since.
    pub(crate) fn match_like(&mut self, last: &Match, now: Now) -> Match {
        let (mut has_help, mut control) =
            (last.has_help, last.clocks.as_ref().map(|it| it.control));
        if self.is_lineup_at(last) {
            let mut lineup = self.lineup();
            if last.seats.scorers() != Some(self.next_pair().players) {
                lineup.swap_places();
            }
            (has_help, control) = (lineup.has_help, lineup.clocks);
        }
        Match { has_help, clocks: control.map(Clocks::new), ..self.new_match(last.seats, now) }
    }

    /// A match stays with those who began it, but guests who had no name take the line-up's.
    pub(crate) fn name_guests_at(&mut self, open: &mut Match) {
        let next = self.next_sitters();
        let fits = |place: usize| {
            [PlayerId::NOBODY, self.id_of(&next[place])]
                .map(Seat::Local)
                .contains(&open.seats.pair[place])
        };
        if fits(0) && fits(1) {
            open.seats.pair = next.map(|sitter| self.seat(sitter));
        }
    }

    pub(crate) fn change_lineup(&mut self, change: SeatChange) -> Result<(), Refusal> {
        let (place, other) = change.places()?;
        let mut lineup = self.lineup();
        match change.set {
            SeatSetting::Help(on) => lineup.has_help[place] = on,
            SeatSetting::Name(name) => lineup.seats[place] = Sitter::Name(name.try_into()?),
            SeatSetting::Person(id) => {
                let person = self.person_to_seat(id)?;
                lineup.seats = self.next_sitters();
                if lineup.seats[other] == person {
                    lineup.swap_places();
                }
                lineup.seats[place] = person;
            }
        }
        self.device.lineup = lineup;
        Ok(())
    }

    /// The line-up follows, if it was these same two.
    pub(crate) fn change_seat(
        &mut self,
        open: &mut Match,
        change: SeatChange,
    ) -> Result<(), Refusal> {
        let (place, other) = change.places()?;
        let (was_lineup, opposite) =
            (self.is_lineup_at(open), self.sitter_in(open.seats.pair[other]));
        let is_reversed = open.seats.scorers() != Some(self.next_pair().players);
        let mut lineup = self.lineup();
        if is_reversed {
            lineup.swap_places();
        }
        match change.set {
            SeatSetting::Help(on) => open.has_help[place] = on,
            SeatSetting::Name(name) => {
                let sitter = self.facing(&Sitter::Name(name.try_into()?), &opposite);
                open.seats.pair[place] = self.seat(sitter);
            }
            SeatSetting::Person(id) if self.person_to_seat(id)? == opposite => {
                open.swap_places();
                lineup.swap_places();
            }
            SeatSetting::Person(id) => open.seats.pair[place] = Seat::Local(id),
        }
        if was_lineup {
            let seats = open.seats.pair.map(|seat| self.sitter_in(seat));
            self.device.lineup = Lineup { seats, has_help: open.has_help, ..lineup };
        }
        Ok(())
    }

    fn person_to_seat(&self, id: PlayerId) -> Result<Sitter, Refusal> {
        self.totals.person(id).map(|_| Sitter::Person(id)).ok_or(Refusal::NotAvailable)
    }
}

impl SeatChange {
    /// Its own, and the other.
    fn places(&self) -> Result<(usize, usize), Refusal> {
        Ok((self.place, 1_usize.checked_sub(self.place).ok_or(Refusal::NotAvailable)?))
    }
}
