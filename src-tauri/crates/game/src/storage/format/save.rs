//! The household, to and from the latest version.

use super::{Flaw, v1, v2};
use crate::history::{Departure, Finished, Pending};
use crate::household::Household;
use crate::household::lineup::Lineup;
use crate::household::pairs::{Pair, PairScore};
use crate::household::person::Person;
use crate::household::settings::DeviceSettings;
use crate::matches::Match;

/// Far more than play puts in the lists whose items are compared with each other.
const SHORT: usize = 64;

alike!(DeviceSettings, v2::Device, seating sound music haptics theme language);
alike!(Departure, v2::Departure, id name);
alike!(PairScore, v1::Score, wins draws);

impl From<&Household> for v2::Save {
    fn from(household: &Household) -> Self {
        let Household { device, lineup, people, current, unfinished, pairs, pending, unreviewed } =
            household;
        let pair = |Pair { seats, score, next_side }: &Pair| v2::Pair {
            seats: seats.each_ref().map(Into::into),
            score: score.into(),
            next_side: *next_side,
        };
        Self {
            device: device.into(),
            lineup: v2::Lineup {
                seats: lineup.seats.each_ref().map(Into::into),
                help: lineup.help,
                clocks: lineup.clocks,
            },
            people: people.iter().map(Into::into).collect(),
            current: *current,
            unfinished: unfinished.iter().map(Into::into).collect(),
            pairs: pairs.0.iter().map(pair).collect(),
            departures: pending.departures.iter().map(Into::into).collect(),
            finished: pending.matches.iter().map(Into::into).collect(),
            unreviewed: unreviewed.iter().map(Into::into).collect(),
        }
    }
}

/// An id that names nobody is no flaw, so that each part can be mended on its own.
impl TryFrom<v2::Save> for Household {
    type Error = Flaw;

    fn try_from(stored: v2::Save) -> Result<Self, Flaw> {
        let lists = [
            stored.people.len(),
            stored.unfinished.len(),
            stored.departures.len(),
            stored.unreviewed.len(),
        ];
        if lists.iter().any(|&length| length > SHORT) {
            return Err("a list is too long");
        }
        let people: Vec<Person> = load_all(stored.people)?;
        if !(1..=Self::PEOPLE_LIMIT).contains(&people.len()) || clash(&people, |a, b| a.id == b.id)
        {
            return Err("there is nobody, or somebody too many");
        }
        let unfinished = load_all(stored.unfinished)?;
        if clash(&unfinished, Match::displaces) {
            return Err("two unfinished matches are of one kind");
        }
        let v2::Lineup { seats, help, clocks } = stored.lineup;
        let lineup = Lineup { seats: seats.map(Into::into), help, clocks };
        if lineup.seats.iter().any(|seat| !seat.is_here())
            || clocks.is_some_and(|control| !control.is_possible())
        {
            return Err("the line-up is impossible");
        }
        let mut unreviewed: Vec<Finished> = load_all(stored.unreviewed)?;
        unreviewed.retain(|finished| !finished.transcript.moves.is_empty());
        let pair = |v2::Pair { seats, score, next_side }| Pair {
            seats: seats.map(Into::into),
            score: score.into(),
            next_side,
        };
        Ok(Self {
            device: stored.device.into(),
            lineup,
            current: people.iter().find(|it| it.id == stored.current).unwrap_or(&people[0]).id,
            people,
            unfinished,
            pairs: stored.pairs.into_iter().map(pair).collect(),
            pending: Pending {
                departures: stored.departures.into_iter().map(Into::into).collect(),
                matches: load_all(stored.finished)?,
            },
            unreviewed,
        })
    }
}

fn load_all<S, T: TryFrom<S>>(stored: Vec<S>) -> Result<Vec<T>, T::Error> {
    stored.into_iter().map(T::try_from).collect()
}

fn clash<T>(items: &[T], clashes: impl Fn(&T, &T) -> bool) -> bool {
    items.iter().enumerate().any(|(index, item)| items[..index].iter().any(|it| clashes(it, item)))
}
