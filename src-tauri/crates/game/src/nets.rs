//! The margin that the safety net has found for each player against each opponent.

use serde::{Deserialize, Serialize};
use sttt_coach::Margin;
use sttt_rules::{Outcome, Player};
use ts_rs::TS;

use crate::id::PlayerId;
use crate::matches::ending::MatchResult;
use crate::matches::finished::Finished;
use crate::matches::seats::{Seat, Seats};
use crate::person::history::Against;

/// After this many losses in a row to one player, the net is offered.
const LOSSES_TO_OFFER: u8 = 3;

/// What a result says of the net.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", content = "side", rename_all = "camelCase")]
pub(crate) enum NetNews {
    Offered(Player),
    /// It has been switched off, since this side no longer needs it.
    Outgrown(Player),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nets(Vec<(Matchup, Net)>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Matchup {
    player: PlayerId,
    against: Against,
    /// Two guests with no names are told apart by their seats.
    is_second: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Net {
    margin: Margin,
    losses_in_a_row: u8,
    /// Whether they have had the net, or been offered it.
    is_known: bool,
}

impl Matchup {
    fn of(seats: &Seats, side: Player) -> Option<Self> {
        let Seat::Local(player) = seats[side] else { return None };
        let against = match seats[side.opponent()] {
            Seat::Local(id) => Against::Player(id),
            Seat::Cpu(cpu) => Against::Cpu(cpu.who),
            Seat::Friend(_) => return None,
        };
        Some(Self {
            player,
            against,
            is_second: against == Against::Player(player) && side != seats.side,
        })
    }
}

impl Nets {
    fn place_of(&self, matchup: Matchup) -> Option<usize> {
        self.0.iter().rposition(|&(known, _)| known == matchup)
    }

    fn net(&self, seats: &Seats, side: Player) -> Net {
        let place = Matchup::of(seats, side).and_then(|matchup| self.place_of(matchup));
        place.map(|place| self.0[place].1).unwrap_or_default()
    }

    pub(crate) fn margin(&self, seats: &Seats, side: Player) -> Margin {
        self.net(seats, side).margin
    }

    /// What there is to say of a match that has yet to be counted.
    pub(crate) fn news(&self, seats: &Seats, finished: &Finished) -> Option<NetNews> {
        let Outcome::Win(winner) = finished.ending.outcome else { return None };
        let loser = winner.opponent();
        let looser = self.margin(seats, winner).looser(finished.help[winner].net);
        let Net { losses_in_a_row, is_known, .. } = self.net(seats, loser);
        if finished.nets[winner] && looser.is_none() {
            return Some(NetNews::Outgrown(winner));
        }
        let is_due = losses_in_a_row >= LOSSES_TO_OFFER - 1 && !is_known && !finished.nets[loser];
        (is_due && seats.pair[1].is_local()).then_some(NetNews::Offered(loser))
    }

    pub(crate) fn add(&mut self, seats: &Seats, finished: &Finished) {
        for side in Player::ALL {
            let Some(matchup) = Matchup::of(seats, side) else { continue };
            let mut net =
                self.place_of(matchup).map_or_else(Net::default, |it| self.0.remove(it).1);
            let result = MatchResult::of(side, finished.ending.outcome);
            let has_lost = result == MatchResult::Loss;
            net.losses_in_a_row = if has_lost { net.losses_in_a_row.saturating_add(1) } else { 0 };
            net.is_known |= finished.nets[side] || (has_lost && finished.offered_net);
            net.margin = match result {
                _ if !finished.nets[side] => net.margin,
                MatchResult::Win => {
                    net.margin.looser(finished.help[side].net).unwrap_or(net.margin)
                }
                MatchResult::Draw => net.margin,
                MatchResult::Loss => net.margin.tighter(),
            };
            self.0.push((matchup, net));
        }
    }
}
