//! The history's file.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Contents, Folder, SafeFile};
use crate::history::{self, Finished, LIMIT};
use crate::matches::MatchId;
use crate::notice::{Notice, SavedFile};
use crate::now::Now;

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

/// The history file, which is read when it is first needed. It is slow when it is full.
pub struct Archive<F> {
    folder: F,
    open: Option<(SafeFile<F, Entries>, Entries)>,
}

/// Matches for the archive: perhaps none, when it is only to be read.
pub struct Filing {
    pub(crate) matches: Vec<Finished>,
    /// Whether it only repeats one that failed, of which the player has been told.
    pub(crate) is_retry: bool,
}

/// What came of [`Archive::add`].
#[derive(Debug, Default)]
pub struct Archived {
    /// Every good match, oldest first.
    pub(crate) matches: Vec<Finished>,
    /// The matches that are now safe in the file.
    pub(crate) filed: HashSet<MatchId>,
    /// Whether a write has failed, and another might not.
    pub(crate) needs_retry: bool,
    pub(crate) notices: Vec<Notice>,
}

impl Archived {
    /// What comes of a panic.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn failed() -> Self {
        Self { notices: vec![Notice::Unreadable { file: SavedFile::History }], ..Self::default() }
    }
}

impl<F: Folder> Archive<F> {
    /// Touches no file yet.
    pub fn new(folder: F) -> Self {
        Self { folder, open: None }
    }

    /// Files matches. Adding one again replaces it, so a retry after a crash is harmless.
    pub async fn add(&mut self, filing: Filing, now: Now) -> Archived {
        let mut notices = Vec::new();
        // Taken, so that after a panic the file is read afresh.
        let (mut file, mut entries) = match self.open.take() {
            Some(open) => open,
            None => self.load(now, &mut notices).await,
        };
        let ids = history::ids(&filing.matches);
        if !ids.is_empty() || filing.is_retry {
            let matches = &mut entries.matches;
            matches.retain(|old| !ids.contains(&old.id));
            matches.extend(filing.matches);
            matches.drain(..matches.len().saturating_sub(LIMIT));
            notices.extend(file.save(&entries).await.filter(|_| !filing.is_retry));
        }
        let archived = Archived {
            matches: entries.matches.clone(),
            filed: if file.is_saved() { ids } else { HashSet::new() },
            needs_retry: file.needs_retry(),
            notices,
        };
        self.open = Some((file, entries));
        archived
    }

    async fn load(&self, now: Now, notices: &mut Vec<Notice>) -> (SafeFile<F, Entries>, Entries) {
        let (mut file, entries, found) =
            SafeFile::<F, Entries>::open(self.folder.clone(), now.timestamp).await;
        notices.extend(found);
        file.remove_torn_copy().await;
        if entries.newly_damaged > 0 {
            notices.push(Notice::MatchesSkipped { count: entries.newly_damaged });
            // So that the player is told once, not at every launch.
            notices.extend(file.save(&entries).await);
        }
        (file, entries)
    }
}
