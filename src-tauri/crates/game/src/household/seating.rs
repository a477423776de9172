//! Seating two players at a match. It takes its seats from the line-up as it begins, and from then
//! on they are its own.

use sttt_rules::Player;

use super::Household;
use super::lineup::{SeatChange, SeatSetting};
use crate::device::lineup::{Lineup, Sitter};
use crate::fact::{Role, What};
use crate::id::PlayerId;
use crate::matches::clocks::{Clocks, TimeControl};
use crate::matches::seats::{Seat, Seats};
use crate::matches::{Match, PartOf};
use crate::now::Now;
use crate::refusal::Refusal;

/// What a match between two players is played with. Each pair is in the order of the seats.
#[derive(Clone, Copy)]
pub(super) struct MatchTerms {
    pub(super) has_help: [bool; 2],
    pub(super) has_net: [bool; 2],
    pub(super) clocks: Option<TimeControl>,
    pub(super) quick: bool,
    pub(super) part_of: Option<PartOf>,
}

impl From<&Lineup> for MatchTerms {
    fn from(&Lineup { has_help, has_net, clocks, quick, series, .. }: &Lineup) -> Self {
        Self { has_help, has_net, clocks, quick, part_of: series.map(PartOf::Series) }
    }
}

impl From<&Match> for MatchTerms {
    fn from(played @ &Match { has_help, has_net, part_of, .. }: &Match) -> Self {
        let clocks = played.clocks.as_ref().map(|it| it.control);
        Self { has_help, has_net, clocks, quick: played.is_quick(), part_of }
    }
}

impl Household {
    /// Between the line-up, who take turns to start.
    pub(crate) fn new_two_player_match(&mut self, now: Now) -> Match {
        self.device.lineup = self.lineup();
        let side = self.next_pair().next_side.unwrap_or(Player::X);
        let pair = self.next_sitters().map(|sitter| self.seat(sitter));
        self.match_on(MatchTerms::from(&self.device.lineup), Seats { pair, side }, now)
    }

    /// Another between the same two: a rematch, with the marks swapped, if `last` is over, and
    /// otherwise a restart. If they are also the line-up, it has the terms chosen there since.
    pub(crate) fn match_like(&mut self, last: &Match, now: Now) -> Match {
        let mut seats = self.name_guests(self.totals.resolve_seats(last.seats));
        if last.is_over() {
            seats.side = seats.side.opponent();
        }
        let lineup = self.lineup_at(seats).filter(|_| !last.is_in_a_tournament());
        let terms = lineup.as_ref().map_or(MatchTerms::from(last), MatchTerms::from);
        let new = self.match_on(MatchTerms { quick: false, ..terms }, seats, now);
        match terms.quick {
            false => new,
            true if last.is_quick() && !last.is_over() => new.with_deal_of(last),
            true => new.with_deal_after(last, self.chance()),
        }
    }

    pub(super) fn match_on(&mut self, terms: MatchTerms, seats: Seats, now: Now) -> Match {
        let MatchTerms { has_help, has_net, clocks, quick, part_of } = terms;
        let clocks = clocks.map(Clocks::new);
        let new = Match { has_help, has_net, clocks, part_of, ..self.new_match(seats, now) };
        if quick { new.with_deal(self.chance()) } else { new }
    }

    /// Guests who have no name take the line-up's, unless it was chosen for other players.
    pub(crate) fn name_guests(&mut self, seats: Seats) -> Seats {
        let sitters = self.sitters_of(&self.device.lineup);
        let fits = |(&seat, sitter): (&Seat, &Sitter)| {
            seat == Seat::Local(PlayerId::NOBODY) || seat == Seat::Local(self.id_of(sitter))
        };
        if !seats.pair.iter().zip(&sitters).all(fits) {
            return seats;
        }
        Seats { pair: sitters.map(|sitter| self.seat(sitter)), ..seats }
    }

    /// The line-up follows, if it was these same two.
    pub(crate) fn change_seat(
        &mut self,
        open: &mut Match,
        change: SeatChange,
    ) -> Result<(), Refusal> {
        let (place, opposite) = change.places()?;
        let opposite = self.sitter_in(open.seats.pair[opposite]);
        let mut lineup = self.lineup_at(open.seats);
        match change.set {
            SeatSetting::Help(on) => open.has_help[place] = on,
            SeatSetting::Net(on) => open.has_net[place] = on,
            SeatSetting::Name(name) => {
                let sitter = self.identify_facing(&Sitter::Name(name.try_into()?), &opposite);
                open.seats.pair[place] = self.seat(sitter);
            }
            SeatSetting::Person(id) if Sitter::Person(id) == opposite => {
                open.swap_places();
                lineup.iter_mut().for_each(Lineup::swap_places);
            }
            SeatSetting::Person(id) => open.seats.pair[place] = Seat::Local(self.known(id)?.id),
        }
        if let Some(lineup) = lineup {
            let seats = open.seats.pair.map(|seat| self.sitter_in(seat));
            self.device.lineup =
                Lineup { seats, has_help: open.has_help, has_net: open.has_net, ..lineup };
        }
        Ok(())
    }

    /// The line-up in the order of `seats`, if it is the same two players.
    fn lineup_at(&self, seats: Seats) -> Option<Lineup> {
        let (mut lineup, [first, second]) = (self.lineup(), self.next_pair().players);
        match seats.scorers()? {
            players if players == [first, second] => {}
            players if players == [second, first] => lineup.swap_places(),
            _ => return None,
        }
        Some(lineup)
    }

    fn seat(&mut self, sitter: Sitter) -> Seat {
        Seat::Local(self.enrol(sitter))
    }

    /// A guest's name is recorded as it was last typed.
    pub(super) fn enrol(&mut self, sitter: Sitter) -> PlayerId {
        let player = self.id_of(&sitter);
        if let Sitter::Name(name) = sitter
            && name.is_given()
            && name != self.totals.name_of(player)
        {
            self.record(What::Named { player, name, role: Role::Guest });
        }
        player
    }

    fn sitter_in(&self, seat: Seat) -> Sitter {
        self.identify(&Sitter::Person(seat.id().unwrap_or(PlayerId::NOBODY)))
    }
}
