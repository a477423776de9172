//! Who is playing, as the page and an exported game name them.

use serde::Serialize;
use sttt_engine::{Level, Strength};
use sttt_rules::notation::Record;
use sttt_rules::{ByPlayer, Player};
use ts_rs::TS;

use super::opponents::RatingView;
use crate::household::Household;
use crate::household::person::{Colour, Person};
use crate::household::rank::Rank;
use crate::id::PersonId;
use crate::matches::Match;
use crate::matches::seats::{Cpu, Seat};
use crate::name::Name;

/// Who is playing, worked out from the seats.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Setup {
    Cpu {
        #[serde(flatten)]
        cpu: CpuView,
        side: Player,
    },
    TwoPlayer {
        /// The first player's name, then the second's.
        names: [Name; 2],
        /// The first player's mark, which each rematch swaps.
        side: Player,
        /// Whether the second is a friend who is elsewhere.
        by_link: bool,
    },
    /// Against the CPU from the middle of another game, outside the statistics.
    Practice {
        #[serde(flatten)]
        cpu: CpuView,
        side: Player,
        /// How many of the moves came from that game.
        given: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct CpuView {
    /// The nearest to its strength.
    level: Level,
    strength: Strength,
    /// Whether Match me chose it.
    matched: bool,
    /// Whether it is that very level.
    named: bool,
}

impl CpuView {
    pub(super) fn of(cpu @ Cpu { strength, is_matched: matched }: Cpu) -> Self {
        Self { level: strength.nearest_level(), strength, matched, named: cpu.named().is_some() }
    }
}

impl Setup {
    pub(super) fn of(played @ Match { seats, given, .. }: &Match, household: &Household) -> Self {
        let side = seats.side;
        match (seats.cpu().map(CpuView::of), *given) {
            (Some(cpu), None) => Self::Cpu { cpu, side },
            (Some(cpu), Some(given)) => Self::Practice { cpu, side, given },
            (None, _) => Self::TwoPlayer {
                names: seats.pair.each_ref().map(|it| household.name_of(it)),
                side,
                by_link: played.is_by_link(),
            },
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct SeatView {
    /// Empty for the CPU, and for anyone who has given none.
    name: Name,
    /// `None` for a guest and for the CPU.
    person: Option<PersonId>,
    colour: Option<Colour>,
}

impl SeatView {
    pub(super) fn of(seat: &Seat, household: &Household) -> Self {
        let person = seat.person().and_then(|id| household.person(id));
        Self {
            name: household.name_of(seat),
            person: person.map(|person| person.id),
            colour: person.map(|person| person.colour),
        }
    }

    pub(super) fn both(played: &Match, household: &Household) -> ByPlayer<Self> {
        ByPlayer::from_fn(|player| Self::of(&played.seats[player], household))
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PersonView {
    id: PersonId,
    /// Empty until the first person gives one.
    name: Name,
    colour: Colour,
    rank: Rank,
    rating: Option<RatingView>,
    /// This and the rest are what removing them takes away.
    matches: u32,
    lessons: usize,
    puzzles: usize,
    unfinished: usize,
}

impl PersonView {
    pub(crate) fn of(person: &Person, household: &Household) -> Self {
        let Person { id, name, colour, statistics, progress, .. } = person;
        Self {
            id: *id,
            name: name.clone(),
            colour: *colour,
            rank: statistics.rank(),
            rating: RatingView::of(person),
            matches: statistics.matches(),
            lessons: progress.lessons_done(),
            puzzles: progress.puzzles.len(),
            unfinished: household.unfinished.iter().filter(|it| it.keeper() == Some(*id)).count()
                + person.open_links(),
        }
    }
}

/// A match as a game to write out.
pub(super) fn record(played: &Match, household: &Household) -> Record {
    let mut record = Record::new(played.game.clone());
    record.names = ByPlayer::from_fn(|player| match &played.seats[player] {
        Seat::Cpu(cpu) => Some(format!("CPU ({})", cpu.strength.nearest_level())),
        seat => household.name_of(seat).given(),
    });
    if let Some(ending) = played.ending {
        ending.write_to(&mut record);
    }
    record
}
