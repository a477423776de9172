//! The chunks that hold all but the latest facts, and the cache of their totals. Only History, a
//! backup and an amendment read the chunks, so a launch and a move cost the same however many
//! there are.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Access, CACHE, Store, prefix};
use crate::fact::{Fact, Facts, union};
use crate::household::Household;
use crate::id::{FactId, hash};
use crate::matches::finished::Finished;
use crate::notice::{Notice, SavedFile};
use crate::storage::files::{self, from_json, from_value, to_json};
use crate::storage::{Folder, StorageError};
use crate::totals::Totals;

pub(super) const RECENT_LIMIT: usize = 32;
/// A chunk with this many facts takes no more.
pub(super) const CHUNK_LIMIT: usize = 500;
/// Raise this with any change to the fold, so that every cache is made again.
const FOLD_VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Index {
    pub(super) chunks: Vec<Chunk>,
    /// Where finished matches have been lost.
    pub(super) gaps: Vec<Gap>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Chunk {
    facts: usize,
    matches: usize,
    /// The order of its last fact.
    last: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Gap {
    /// The orders between which they lay, both included.
    pub(super) orders: [u64; 2],
    pub(super) matches: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Cache {
    /// Of the totals, and of the chunks that they were worked out from.
    checksum: FactId,
    pub(super) totals: Totals,
}

impl Chunk {
    pub(super) fn of(facts: &[Rc<Fact>]) -> Self {
        let matches = facts.iter().filter(|fact| fact.finished().is_some()).count();
        Self { facts: facts.len(), matches, last: facts.last().map_or(0, |fact| fact.order) }
    }
}

impl Index {
    /// The highest order in any chunk.
    pub(super) fn last(&self) -> u64 {
        self.chunks.iter().map(|chunk| chunk.last).max().unwrap_or(0)
    }

    fn checksum(&self, totals: &Totals) -> FactId {
        FactId(hash(to_json(&(FOLD_VERSION, &self.chunks, totals))))
    }

    pub(super) fn fits(&self, cache: &Cache) -> bool {
        cache.checksum == self.checksum(&cache.totals)
    }

    pub(super) fn cache(&self, totals: &Totals) -> String {
        to_json(&Cache { checksum: self.checksum(totals), totals: totals.clone() })
    }
}

pub(super) fn chunk_stem(generation: u32, number: usize) -> String {
    format!("{}facts-{number}", prefix(generation))
}

pub(super) fn all_possible(facts: &Facts) -> bool {
    facts.iter().all(|fact| fact.is_possible())
}

/// The good facts of a list that has bad ones, and of its previous copy.
pub(super) fn salvage(found: &Value, older: &Value) -> Option<Facts> {
    let entries = found.as_array()?.iter().chain(older.as_array().into_iter().flatten());
    let facts = entries.filter_map(|entry| from_value(entry).filter(Fact::is_possible));
    Some(union(facts.map(Rc::new).collect(), &[]))
}

impl<F: Folder> Store<F> {
    /// How many finished matches have been lost with damaged files, and not restored.
    pub(crate) fn missing(&self) -> usize {
        self.index.gaps.iter().fold(0, |sum, gap| gap.matches.saturating_add(sum))
    }

    /// The facts of every chunk that can be read, and how many matches the others hold. If damage
    /// has come to light, the totals are worked out again.
    pub(crate) async fn facts(&mut self, household: &mut Household) -> (Facts, Option<usize>) {
        let (mut facts, mut unread) = (Facts::new(), None);
        for number in 0..self.index.chunks.len() {
            match self.read_chunk(number).await {
                Some(chunk) => facts.extend(chunk),
                None => *unread.get_or_insert(0) += self.index.chunks[number].matches,
            }
        }
        // A crash while they were being moved leaves facts in both places.
        let in_chunks: HashSet<_> =
            facts.iter().rev().take(2 * CHUNK_LIMIT).map(|it| it.id).collect();
        household.recent.retain(|it| it.order > self.index.last() || !in_chunks.contains(&it.id));
        if self.is_miscounted && unread.is_none() {
            household.refold(facts.clone());
            (self.is_miscounted, self.is_cache_outdated, self.saved_recent) = (false, true, None);
        }
        (facts, unread)
    }

    /// The latest `count` finished matches that are wanted, latest first.
    pub(crate) async fn find(
        &mut self,
        household: &mut Household,
        count: usize,
        wanted: impl for<'a> Fn(&Totals, &'a Fact) -> Option<&'a Finished>,
    ) -> Vec<Finished> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let (mut facts, mut numbers) = (household.recent.clone(), 0..self.index.chunks.len());
        loop {
            let new = facts.iter().rev().filter_map(|fact| {
                wanted(household.totals(), fact).filter(|_| seen.insert(fact.id))
            });
            found.extend(new.take(count - found.len()).cloned());
            let Some(number) = numbers.next_back().filter(|_| found.len() < count) else { break };
            facts = self.read_chunk(number).await.unwrap_or_default();
        }
        if self.is_miscounted {
            self.facts(household).await;
        }
        found
    }

    /// Repairs it on the way. `None` if it has to be left alone.
    async fn read_chunk(&mut self, number: usize) -> Option<Facts> {
        let (stem, file) = (chunk_stem(self.generation, number), SavedFile::History);
        let listed = self.index.chunks[number];
        let parse = |bytes: &[u8]| {
            from_json(bytes).filter(|it: &Facts| it.len() >= listed.facts && all_possible(it))
        };
        let loaded = self.files.load(&stem, file, parse, salvage).await;
        let loaded = loaded.map_err(|notice| self.notices.push(notice)).ok()?;
        let is_whole = loaded.contents.is_some() && loaded.trouble.is_none();
        let facts = loaded.contents.unwrap_or_default();

        let found = Chunk::of(&facts);
        if found.matches < listed.matches {
            let first = self.index.chunks[..number].iter().map(|it| it.last).max().unwrap_or(0);
            let matches = listed.matches - found.matches;
            self.index.gaps.push(Gap { orders: [first, listed.last], matches });
            self.notices.push(Notice::MatchesLost { count: self.missing() });
        } else if found.facts < listed.facts {
            self.notices.push(Notice::Mended { file });
        }
        self.is_miscounted |= found != listed;
        self.index.chunks[number] = found;
        if !is_whole
            && self.access != Access::ReadOnly
            && let Err(error) = self.files.apply(files::replace_both(&stem, to_json(&facts))).await
        {
            log::warn!("{stem} could not be repaired: {error}");
        }
        Some(facts)
    }

    /// Moves the recent facts to the last chunk, and caches the totals.
    pub(super) async fn flush(&mut self, household: &mut Household) -> Result<(), StorageError> {
        let chunks = &self.index.chunks;
        let has_room = chunks.last().is_some_and(|chunk| chunk.facts < CHUNK_LIMIT);
        let number = chunks.len() - usize::from(has_room);
        let facts = if has_room { self.read_chunk(number).await } else { Some(Facts::new()) };
        if self.is_miscounted {
            self.facts(household).await;
        }
        let facts = facts.filter(|_| !self.is_miscounted);
        let facts = facts.ok_or(StorageError::io("a chunk cannot be read"))?;

        if !household.recent.is_empty() {
            let facts = union(facts, &household.recent);
            self.files
                .apply(files::replace_both(&chunk_stem(self.generation, number), to_json(&facts)))
                .await?;
            self.index.chunks.splice(number.., [Chunk::of(&facts)]);
            (household.recent, self.saved_recent) = (Facts::new(), None);
        }
        self.save(household).await?;
        let cache = files::write(&self.stem(CACHE), self.index.cache(household.totals()));
        self.files.apply(vec![cache]).await
    }
}
