//! A series between two players: the first to two wins, or to three.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::scores::Score;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum FirstTo {
    Two = 2,
    Three = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Series {
    pub(crate) first_to: FirstTo,
    pub(crate) score: Score,
}

impl Series {
    /// The series that a pair's next match is part of: their `latest`, unless it is over or is of
    /// another length.
    pub(crate) fn after(latest: Option<Self>, first_to: FirstTo) -> Self {
        let open = latest.filter(|it| it.first_to == first_to && it.winner().is_none());
        open.unwrap_or(Self { first_to, score: Score::default() })
    }

    /// Their place in the score.
    pub(crate) fn winner(self) -> Option<usize> {
        self.score.wins.iter().position(|&wins| wins >= self.first_to as u32)
    }
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SeriesView {
    first_to: FirstTo,
    wins_needed: u32,
    /// In the order of the seats.
    score: Score,
    /// The place of their seat, once it is over.
    winner: Option<usize>,
}

impl From<Series> for SeriesView {
    fn from(series @ Series { first_to, score }: Series) -> Self {
        Self { first_to, wins_needed: first_to as u32, score, winner: series.winner() }
    }
}
