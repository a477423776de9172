//! Who is playing, as the page and an exported game name them.

use serde::Serialize;
use sttt_engine::Level;
use sttt_rules::notation::Record;
use sttt_rules::{ByPlayer, Player};
use ts_rs::TS;

use crate::id::PlayerId;
use crate::matches::cpu::Cpu;
use crate::matches::seats::Seat;
use crate::matches::{Match, Mode};
use crate::name::Name;
use crate::person::Colour;
use crate::totals::Totals;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Players {
    /// `None` for a pasted game.
    mode: Option<Mode>,
    /// Whether it began from a deal.
    quick: bool,
    seats: ByPlayer<SeatView>,
    /// The mark of the first seat. The CPU, or a friend, is always second.
    first_side: Player,
}

/// A name is empty if they have given none.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum SeatView {
    Person {
        id: PlayerId,
        name: Name,
        colour: Colour,
    },
    /// With an id once they have played here under a name, which can then be corrected.
    Guest {
        id: Option<PlayerId>,
        name: String,
    },
    Friend {
        id: Option<PlayerId>,
        name: Name,
    },
    Cpu(Cpu),
}

impl Players {
    pub(crate) fn of(played: &Match, totals: &Totals) -> Self {
        let seats = totals.resolve_seats(played.seats);
        Self {
            mode: Some(played.mode()),
            quick: played.is_quick(),
            seats: ByPlayer::from_fn(|side| SeatView::of(seats[side], totals)),
            first_side: seats.side,
        }
    }

    pub(super) fn of_pasted(record: &Record) -> Self {
        let seat = |side| {
            let name: String = record.names[side].clone().unwrap_or_default();
            match Level::ALL.into_iter().find(|&level| name == written_name(level)) {
                Some(level) => SeatView::Cpu(level.into()),
                None => SeatView::Guest { id: None, name },
            }
        };
        Self {
            mode: None,
            quick: record.dealt > 0,
            seats: ByPlayer::from_fn(seat),
            first_side: Player::X,
        }
    }
}

impl SeatView {
    fn of(seat: Seat, totals: &Totals) -> Self {
        match seat {
            Seat::Cpu(cpu) => Self::Cpu(cpu),
            Seat::Friend(PlayerId::NOBODY) => Self::Friend { id: None, name: Name::default() },
            Seat::Friend(id) => Self::Friend { id: Some(id), name: totals.name_of(id) },
            Seat::Local(id) => Self::of_player(id, totals),
        }
    }

    pub(crate) fn of_player(id: PlayerId, totals: &Totals) -> Self {
        let (name, other) = (totals.name_of(id), totals.others.get(&id));
        match totals.person(id) {
            Some(person) => Self::Person { id, name, colour: person.colour },
            None if other.is_some_and(|it| it.is_friend()) => Self::Friend { id: Some(id), name },
            None => Self::Guest { id: other.map(|_| id), name: name.given().unwrap_or_default() },
        }
    }
}

/// The same in every language, for programs to read.
fn written_name(level: Level) -> String {
    format!("CPU ({level})")
}

/// A match as a game to write out.
pub(super) fn record(played: &Match, totals: &Totals) -> Record {
    let mut record = Record::new(played.game.clone());
    record.dealt = played.dealt;
    record.names = ByPlayer::from_fn(|side| match played.seats[side] {
        Seat::Cpu(cpu) => Some(written_name(cpu.strength.nearest_level())),
        Seat::Local(id) | Seat::Friend(id) => totals.name_of(id).given(),
    });
    if let Some(ending) = played.ending {
        ending.write_to(&mut record);
    }
    record
}
