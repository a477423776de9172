//! A person's rating, and how it has moved.

use sttt_engine::Strength;

use crate::history::Finished;
use crate::matches::ending::MatchResult;
use crate::now::DAY;
use crate::rating::Rating;

/// Past this many points, the older ones are thinned.
const TRAIL_LIMIT: usize = 120;
const MONTH: i64 = 30 * DAY;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) rating: Rating,
    /// The rating after each match, oldest first.
    pub(crate) trail: Vec<Point>,
    /// After an upgrade from before ratings: it is yet to be worked out from their matches.
    pub(crate) awaits_history: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    /// In seconds since 1970.
    pub(crate) at: i64,
    pub(crate) value: u16,
    pub(crate) is_provisional: bool,
}

impl Standing {
    /// Rates a match, if it was against the CPU. A win with help counts as a draw.
    pub(super) fn add(&mut self, finished: &Finished) {
        let Finished { seats, help, ending, ended_at, .. } = finished;
        let result = match MatchResult::of(seats.side, ending.outcome) {
            MatchResult::Win if help[seats.side].any() => MatchResult::Draw,
            result => result,
        };
        if let Some(cpu) = seats.cpu() {
            self.add_result(cpu.strength, result, *ended_at);
        }
    }

    pub(super) fn add_result(&mut self, against: Strength, result: MatchResult, at: i64) {
        self.rating.add(against, result);
        // The system's clock may have been set back, and a backup's matches may be old.
        let at = self.trail.last().map_or(at, |last| last.at.max(at));
        let is_provisional = self.rating.is_provisional();
        self.trail.extend(self.rating.value().map(|value| Point { at, value, is_provisional }));
        if self.trail.len() > TRAIL_LIMIT {
            self.thin();
        }
    }

    /// Drops the point, among the older half, whose neighbours are nearest in time.
    fn thin(&mut self) {
        let gap = |&place: &usize| self.trail[place + 1].at.abs_diff(self.trail[place - 1].at);
        let crowded = (1..TRAIL_LIMIT / 2).min_by_key(gap).unwrap_or(1);
        self.trail.remove(crowded);
    }

    /// How far it has moved in the month before `now`, or since it settled if that is less.
    pub(crate) fn month_change(&self, now: i64) -> Option<i32> {
        let is_recent = |point: &&Point| !point.is_provisional && point.at > now - MONTH;
        let latest = self.trail.last().filter(is_recent)?;
        let base = self.trail.iter().rfind(|point| !is_recent(point))?;
        Some(i32::from(latest.value) - i32::from(base.value))
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.rating.is_possible() && self.trail.len() <= TRAIL_LIMIT
    }
}
