//! How many matches of each kind a person's History holds, so that a page needs only its own.

use serde::{Deserialize, Serialize};
use sttt_rules::Outcome;
use ts_rs::TS;

use crate::id::PlayerId;
use crate::matches::cpu::Rival;
use crate::matches::ending::MatchResult;
use crate::matches::seats::{Seat, Seats};

/// Who a match was against.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Against {
    Cpu(Rival),
    Player(PlayerId),
}

/// The opponent and the result of a match. In a search, `None` is any; of a match, it says that
/// two guests played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct HistoryFilter {
    pub(crate) against: Option<Against>,
    pub(crate) result: Option<MatchResult>,
}

impl HistoryFilter {
    /// What a match was to `person`.
    pub(crate) fn of(seats: &Seats, outcome: Outcome, person: PlayerId) -> Self {
        let side = seats.side_of(person);
        let against = side.map(|side| match seats[side.opponent()] {
            Seat::Cpu(cpu) => Against::Cpu(cpu.who),
            Seat::Local(id) | Seat::Friend(id) => Against::Player(id),
        });
        Self { against, result: side.map(|side| MatchResult::of(side, outcome)) }
    }

    pub(crate) fn admits(self, played: Self) -> bool {
        self.against.is_none_or(|it| played.against == Some(it))
            && self.result.is_none_or(|it| played.result == Some(it))
    }
}

/// The kind that was played last comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HistoryCounts(Vec<(HistoryFilter, usize)>);

impl HistoryCounts {
    pub(crate) fn add(&mut self, played: HistoryFilter) {
        let known = self.0.iter().rposition(|&(kind, _)| kind == played);
        let before = known.map_or(0, |place| self.0.remove(place).1);
        self.0.push((played, before + 1));
    }

    pub(crate) fn count(&self, filter: HistoryFilter) -> usize {
        self.0.iter().filter(|&&(kind, _)| filter.admits(kind)).map(|(_, count)| count).sum()
    }

    pub(crate) fn total(&self) -> usize {
        self.count(HistoryFilter::default())
    }

    /// Each once, the latest first.
    pub(crate) fn opponents(&self) -> Vec<Against> {
        let mut opponents = Vec::new();
        for against in self.0.iter().rev().filter_map(|(kind, _)| kind.against) {
            if !opponents.contains(&against) {
                opponents.push(against);
            }
        }
        opponents
    }
}
