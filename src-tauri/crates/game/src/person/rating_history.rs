//! A person's rating, and how it has moved.

use serde::{Deserialize, Serialize};
use sttt_engine::Strength;

use crate::matches::ending::MatchResult;
use crate::now::{DATES, DAY};
use crate::rating::{RESULTS_TO_SHOW, Rating};

/// Past this many points, the older ones are thinned.
const POINT_LIMIT: usize = 120;
const MONTH: i64 = 30 * DAY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatingHistory {
    pub(crate) current: Rating,
    /// The rating after each match, in the order of play. Their dates need not rise.
    pub(crate) points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    /// In seconds since 1970.
    pub(crate) at: i64,
    pub(crate) value: u16,
    pub(crate) provisional: bool,
}

impl RatingHistory {
    pub(crate) fn add(&mut self, against: Strength, result: MatchResult, at: i64) {
        self.current.add(against, result);
        let provisional = self.current.is_provisional();
        let value = self.current.value().or_else(|| self.current.estimate());
        self.points.extend(value.map(|value| Point { at, value, provisional }));
        if self.points.len() > POINT_LIMIT {
            self.thin();
        }
    }

    /// The points since there has been a rating to show.
    pub(crate) fn shown_points(&self) -> &[Point] {
        self.points.get(RESULTS_TO_SHOW - 1..).unwrap_or_default()
    }

    /// Drops the shown point, among the older half, whose neighbours are nearest in time.
    fn thin(&mut self) {
        let gap = |&place: &usize| self.points[place + 1].at.abs_diff(self.points[place - 1].at);
        let crowded = (RESULTS_TO_SHOW..POINT_LIMIT / 2).min_by_key(gap).unwrap_or(RESULTS_TO_SHOW);
        self.points.remove(crowded);
    }

    /// How far it has moved in the month before `now`, or since it settled if that is less.
    pub(crate) fn month_change(&self, now: i64) -> Option<i32> {
        let is_recent = |point: &&Point| !point.provisional && point.at > now - MONTH;
        let latest = self.points.last().filter(is_recent)?;
        let base = self.points.iter().rfind(|point| !is_recent(point))?;
        Some(i32::from(latest.value) - i32::from(base.value))
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.current.is_possible()
            && self.points.len() <= POINT_LIMIT
            && self.points.iter().all(|point| DATES.contains(&point.at))
    }
}
