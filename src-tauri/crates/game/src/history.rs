//! Finished matches. They have a file of their own, so that a move costs the same with 10,000.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::matches::{Help, Match, MatchId, Setup};
use crate::notice::{Notice, SavedFile};
use crate::storage::stored_game::StoredGame;
use crate::storage::{Contents, SafeFile, Storage};

/// Past this many matches, the oldest go.
pub(crate) const LIMIT: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub(crate) id: MatchId,
    /// When it ended, in seconds since 1970.
    pub(crate) at: i64,
    setup: Setup,
    game: StoredGame,
    help: Help,
}

impl Finished {
    pub(crate) fn new(ended: &Match, at: i64) -> Self {
        let Match { id, setup, game, help } = ended;
        Self { id: *id, at, setup: setup.clone(), game: StoredGame::of(game), help: *help }
    }

    /// The match, unless the entry is damaged.
    pub(crate) fn replay(&self) -> Option<Match> {
        let game = self.game.replay().ok()?;
        Some(Match { id: self.id, setup: self.setup.clone(), game, help: self.help })
            .filter(Match::is_over)
    }
}

/// The file. Each entry is read on its own, so that a bad one never discards the rest.
#[derive(Default, Serialize, Deserialize)]
struct Entries {
    /// Oldest first.
    matches: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Entry {
    Match(Finished),
    Damaged(Value),
}

impl Contents for Entries {
    const FILE: SavedFile = SavedFile::History;
}

impl Entry {
    fn finished(&self) -> Option<&Finished> {
        match self {
            Self::Match(finished) => Some(finished),
            Self::Damaged(_) => None,
        }
    }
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
        let (file, mut entries, notice) = SafeFile::<Entries>::open(storage, now);
        for entry in &mut entries.matches {
            if let Some(unplayable) = entry.finished().filter(|it| it.replay().is_none()) {
                *entry = Entry::Damaged(serde_json::json!(unplayable));
            }
        }
        let count = entries.matches.iter().filter(|entry| entry.finished().is_none()).count();
        let skipped = (count > 0).then_some(Notice::MatchesSkipped { count });
        Self { file, entries, notices: notice.into_iter().chain(skipped).collect() }
    }

    /// Files `unfiled`. Adding a match again replaces it, so a retry after a crash is harmless.
    pub(crate) fn add(&mut self, unfiled: Vec<Finished>) -> Archived {
        let mut notices = std::mem::take(&mut self.notices);
        let mut filed: Vec<_> = unfiled.iter().map(|finished| finished.id).collect();
        if !unfiled.is_empty() {
            let matches = &mut self.entries.matches;
            matches.retain(|entry| entry.finished().is_none_or(|old| !filed.contains(&old.id)));
            matches.extend(unfiled.into_iter().map(Entry::Match));
            matches.drain(..matches.len().saturating_sub(LIMIT));
            if !self.file.save(&self.entries) {
                filed.clear();
                notices.extend(self.file.failure());
            }
        }
        let matches = self.entries.matches.iter().filter_map(Entry::finished).cloned().collect();
        Archived { matches, filed, notices }
    }
}
