//! Finished matches. They have a file of their own, so that a move costs the same with 10,000.

use std::collections::HashSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::matches::{Help, Match, MatchId, Setup};
use crate::storage::stored_game::StoredGame;

/// Past this many matches, the oldest go.
pub(crate) const LIMIT: usize = 10_000;

/// The years 1 to 9999, in seconds since 1970: any of them can be shown as a date.
const DATES: Range<i64> = -62_135_596_800..253_402_300_800;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    pub(crate) id: MatchId,
    /// In seconds since 1970.
    pub(crate) ended_at: i64,
    setup: Setup,
    #[serde(flatten)]
    game: StoredGame,
    help: Help,
}

impl Finished {
    pub(crate) fn new(ended: &Match, ended_at: i64) -> Self {
        let Match { id, setup, game, help } = ended;
        Self { id: *id, ended_at, setup: setup.clone(), game: StoredGame::of(game), help: *help }
    }

    /// The match, unless the entry is damaged.
    pub(crate) fn replay(&self) -> Option<Match> {
        let game = self.game.replay().ok()?;
        Some(Match { id: self.id, setup: self.setup.clone(), game, help: self.help })
            .filter(|past| past.is_over() && DATES.contains(&self.ended_at))
    }
}

pub(crate) fn ids(matches: &[Finished]) -> HashSet<MatchId> {
    matches.iter().map(|finished| finished.id).collect()
}

/// The matches that the player sees: those of the file, and those still on their way to it.
#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    pub(crate) filed: &'a [Finished],
    pub(crate) unfiled: &'a [Finished],
}

impl<'a> History<'a> {
    pub(crate) fn latest_first(self) -> impl Iterator<Item = &'a Finished> {
        let unfiled = ids(self.unfiled);
        let older = self.filed.iter().filter(move |old| !unfiled.contains(&old.id));
        older.chain(self.unfiled).rev().take(LIMIT)
    }
}
