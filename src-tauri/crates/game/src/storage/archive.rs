//! The history's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Contents, SafeFile, Storage};
use crate::history::{Finished, LIMIT};
use crate::matches::MatchId;
use crate::notice::{Notice, SavedFile};

/// Each entry is read on its own, so that a bad one never discards the rest.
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
