//! Finished matches. They have a file of their own, so that a move costs the same with 10,000.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::matches::{Help, Match, MatchId, Setup};
use crate::notice::{Notice, SavedFile};
use crate::storage::stored_game::StoredGame;
use crate::storage::{Contents, SafeFile, Storage};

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

/// The matches that the player sees: those of the file, and those still on their way to it.
#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    pub(crate) filed: &'a [Finished],
    pub(crate) unfiled: &'a [Finished],
}

impl<'a> History<'a> {
    pub(crate) fn latest_first(self) -> impl Iterator<Item = &'a Finished> {
        let older = self.filed.iter().filter(|old| self.unfiled.iter().all(|new| new.id != old.id));
        older.chain(self.unfiled).rev().take(LIMIT)
    }
}

/// The file. Each entry is read on its own, so that a bad one never discards the rest.
#[derive(Default, Serialize, Deserialize)]
#[serde(from = "UncheckedEntries")]
struct Entries {
    /// Oldest first.
    matches: Vec<Finished>,
    /// Entries that are not matches, kept as they were found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    damaged: Vec<Value>,
    /// How many of those this load found.
    #[serde(skip)]
    newly_damaged: usize,
}

#[derive(Deserialize)]
struct UncheckedEntries {
    matches: Vec<Value>,
    #[serde(default)]
    damaged: Vec<Value>,
}

impl From<UncheckedEntries> for Entries {
    fn from(UncheckedEntries { matches, damaged }: UncheckedEntries) -> Self {
        let mut entries = Self { damaged, ..Self::default() };
        for entry in matches {
            match Finished::deserialize(&entry) {
                Ok(finished) if finished.replay().is_some() => entries.matches.push(finished),
                _ => {
                    entries.damaged.push(entry);
                    entries.newly_damaged += 1;
                }
            }
        }
        entries
    }
}

impl Contents for Entries {
    const FILE: SavedFile = SavedFile::History;
}

/// The open history file. Slow when it is full, so it is never used on the model's thread.
pub(crate) struct Archive {
    file: SafeFile<Entries>,
    entries: Entries,
    /// What was wrong at opening, until it has been passed on.
    notices: Vec<Notice>,
}

/// What came of [`Archive::add`].
#[derive(Debug)]
pub(crate) struct Archived {
    /// Every good match, oldest first.
    pub(crate) matches: Vec<Finished>,
    /// The matches that are now safe in the file.
    pub(crate) filed: Vec<MatchId>,
    pub(crate) notices: Vec<Notice>,
}

impl Archive {
    pub(crate) fn open(storage: Arc<dyn Storage>, now: i64) -> Self {
        let (mut file, entries, notice) = SafeFile::<Entries>::open(storage, now);
        let mut notices = Vec::from_iter(notice);
        if entries.newly_damaged > 0 {
            notices.push(Notice::MatchesSkipped { count: entries.newly_damaged });
            // So that the player is told once, not at every launch.
            file.save(&entries);
        }
        Self { file, entries, notices }
    }

    /// Files `unfiled`. Adding a match again replaces it, so a retry after a crash is harmless.
    pub(crate) fn add(&mut self, unfiled: Vec<Finished>) -> Archived {
        let mut notices = std::mem::take(&mut self.notices);
        let mut filed: Vec<_> = unfiled.iter().map(|finished| finished.id).collect();
        if !unfiled.is_empty() {
            let matches = &mut self.entries.matches;
            matches.retain(|old| !filed.contains(&old.id));
            matches.extend(unfiled);
            matches.drain(..matches.len().saturating_sub(LIMIT));
            if !self.file.save(&self.entries) {
                filed.clear();
                notices.extend(self.file.failure());
            }
        }
        Archived { matches: self.entries.matches.clone(), filed, notices }
    }
}
