//! A tournament on one device, in which all play all. It is worked out from its events, which are
//! facts, so it is saved, backed up and merged as they are.

mod order;
mod standings;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sttt_rules::{ByPlayer, Outcome};

pub(crate) use self::standings::Standing;
use crate::id::{PlayerId, TournamentId};
use crate::matches::clocks::TimeControl;

pub(crate) const ENTRANTS: RangeInclusive<usize> = 3..=8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Event {
    Begun {
        entrants: Vec<Entrant>,
        terms: Terms,
    },
    /// Kept apart from the match itself, which goes if those whose History has it are removed.
    Played(Played),
    /// The entrant in this place of the list has left.
    Left(usize),
    /// It has been put away, finished or not.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entrant {
    pub(crate) player: PlayerId,
    pub(crate) has_net: bool,
}

/// What every match of it is played with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TournamentTerms")]
pub(crate) struct Terms {
    pub(crate) quick: bool,
    /// Hints and undo.
    pub(crate) help: bool,
    pub(crate) clocks: Option<TimeControl>,
}

/// The places, in the list of entrants, of the two who meet in a match.
pub(crate) type Pairing = ByPlayer<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Played {
    pub(crate) pairing: Pairing,
    pub(crate) outcome: Outcome,
    pub(crate) boards: ByPlayer<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tournament {
    pub(crate) id: TournamentId,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) terms: Terms,
    /// Oldest first.
    pub(crate) played: Vec<Played>,
    pub(crate) left: Vec<usize>,
    /// When its latest event was, in seconds since 1970.
    pub(crate) touched_at: i64,
}

impl Event {
    pub(crate) fn is_possible(&self) -> bool {
        let Self::Begun { entrants, terms } = self else { return true };
        ENTRANTS.contains(&entrants.len()) && terms.clocks.is_none_or(|it| it.is_possible())
    }
}

/// Those that have not been put away, oldest first. Only a restore brings a second.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tournaments(pub(crate) Vec<Tournament>);

impl Tournaments {
    /// If two devices each played one pairing, the first result stands.
    pub(crate) fn add(&mut self, id: TournamentId, at: i64, event: &Event) {
        match (event, self.0.iter_mut().find(|it| it.id == id)) {
            (Event::Begun { entrants, terms }, None) => self.0.push(Tournament {
                id,
                entrants: entrants.clone(),
                terms: *terms,
                played: Vec::new(),
                left: Vec::new(),
                touched_at: at,
            }),
            (&Event::Played(played), Some(it)) if it.unplayed().any(|it| it == played.pairing) => {
                it.played.push(played);
                it.touched_at = at;
            }
            (&Event::Left(place), Some(it)) => it.left.push(place),
            (Event::Closed, _) => self.0.retain(|it| it.id != id),
            _ => {}
        }
    }
}

impl Tournament {
    fn has_left(&self, place: usize) -> bool {
        self.left.contains(&place)
    }

    /// Those with someone who has left are among them.
    fn unplayed(&self) -> impl Iterator<Item = Pairing> {
        let is_played = |pairing| self.played.iter().any(|it| it.pairing == pairing);
        order::pairings(self.entrants.len()).filter(move |&it| !is_played(it))
    }

    pub(crate) fn to_play(&self) -> impl Iterator<Item = Pairing> {
        self.unplayed().filter(|it| !self.has_left(it.x) && !self.has_left(it.o))
    }

    /// Whether the entrant in this place has a match still to play.
    pub(crate) fn awaits(&self, place: usize) -> bool {
        self.to_play().any(|it| it.x == place || it.o == place)
    }
}
