//! The transposition table: what earlier searches of a position found.

use crate::board::Square;
use crate::prefetch::prefetch;

/// What a stored value says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) value: i16,
    pub(super) bound: Bound,
    pub(super) depth: u8,
    pub(super) best: Square,
}

#[derive(Clone, Copy)]
struct Slot {
    key: u64,
    /// The number of the search that wrote it.
    search: u16,
    entry: Entry,
}

/// The first slot keeps this search's deepest entry; the second takes any other.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

const EMPTY: Bucket = {
    let entry = Entry { value: 0, bound: Bound::Exact, depth: 0, best: Square::NONE };
    Bucket([Slot { key: 0, search: 0, entry }; 2])
};

pub(super) struct Table {
    buckets: Vec<Bucket>,
    search: u16,
    /// The number of the last search before a clear. Slots written up to then count as empty, so
    /// clearing costs nothing.
    forgotten: u16,
}

impl Table {
    pub(super) fn new(megabytes: usize) -> Self {
        let buckets = vec![EMPTY; (megabytes.max(1) << 20) / size_of::<Bucket>()];
        Self { buckets, search: 0, forgotten: 0 }
    }

    pub(super) fn clear(&mut self) {
        if self.search > u16::MAX / 2 {
            self.buckets.fill(EMPTY);
            self.search = 0;
        }
        self.forgotten = self.search;
    }

    pub(super) fn start_search(&mut self) {
        if self.search == u16::MAX {
            self.clear();
        }
        self.search += 1;
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Starts to bring the bucket of `key` into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.buckets[self.index(key)]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let Bucket(slots) = &self.buckets[self.index(key)];
        slots
            .iter()
            .find(|slot| slot.key == key && slot.search > self.forgotten)
            .map(|slot| slot.entry)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let Bucket([deep, recent]) = &mut self.buckets[index];
        let slot = Slot { key, search: self.search, entry };
        if deep.key == key {
            *deep = slot;
        } else if deep.search != self.search || entry.depth >= deep.entry.depth {
            *recent = std::mem::replace(deep, slot);
        } else {
            *recent = slot;
        }
    }
}
