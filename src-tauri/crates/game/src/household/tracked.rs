//! Open records that know which of them have changed, so that a move saves only its own match.

use std::collections::{BTreeMap, BTreeSet};

use crate::records::OpenRecord;

pub(crate) struct Tracked<T> {
    records: BTreeMap<u64, T>,
    changed: BTreeSet<u64>,
}

impl<T: OpenRecord> Tracked<T> {
    pub(super) fn new(records: Vec<T>) -> Self {
        let records = records.into_iter().map(|record| (record.key(), record)).collect();
        Self { records, changed: BTreeSet::new() }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.records.values()
    }

    pub(crate) fn get(&self, key: u64) -> Option<&T> {
        self.records.get(&key)
    }

    pub(crate) fn put(&mut self, record: T) {
        let key = record.key();
        if self.saved(key) != Some(&record).filter(|it| it.is_worth_saving()) {
            self.changed.insert(key);
        }
        self.records.insert(key, record);
    }

    pub(crate) fn remove(&mut self, key: u64) {
        if self.records.remove(&key).is_some_and(|record| record.is_worth_saving()) {
            self.changed.insert(key);
        }
    }

    /// What each changed file should hold, if it should be there at all.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (u64, Option<&T>)> {
        self.changed.iter().map(|&key| (key, self.saved(key)))
    }

    pub(crate) fn mark_changed(&mut self, key: u64) {
        self.changed.insert(key);
    }

    pub(crate) fn mark_saved(&mut self) {
        self.changed.clear();
    }

    fn saved(&self, key: u64) -> Option<&T> {
        self.get(key).filter(|record| record.is_worth_saving())
    }
}
