//! Who sits down to the next two-player match, and on what terms. A match that has begun has its
//! own seats.

use serde::{Deserialize, Serialize};

use crate::id::PlayerId;
use crate::matches::clocks::TimeControl;
use crate::name::Name;
use crate::series::FirstTo;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Lineup {
    pub(crate) seats: [Sitter; 2],
    /// Whether each seat has hints and undo.
    pub(crate) has_help: [bool; 2],
    /// Whether each seat has the safety net.
    pub(crate) has_net: [bool; 2],
    pub(crate) clocks: Option<TimeControl>,
    pub(crate) quick: bool,
    /// With none, they play one match at a time.
    pub(crate) series: Option<FirstTo>,
    /// The person who last chose or used it. Anyone else who asks for a match is given a seat.
    pub(crate) chosen_by: PlayerId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Sitter {
    Person(PlayerId),
    /// As typed so far. It is recorded as a guest only when a match begins.
    Name(Name),
}

impl Default for Sitter {
    fn default() -> Self {
        Self::Name(Name::default())
    }
}

impl Default for Lineup {
    fn default() -> Self {
        let (seats, chosen_by) = Default::default();
        Self {
            seats,
            has_help: [true; 2],
            has_net: [false; 2],
            clocks: None,
            quick: false,
            series: None,
            chosen_by,
        }
    }
}

impl Lineup {
    /// Each keeps their time and help.
    pub(crate) fn swap_places(&mut self) {
        self.seats.reverse();
        self.has_help.reverse();
        self.has_net.reverse();
        self.clocks.iter_mut().for_each(|control| control.seconds.reverse());
    }
}
