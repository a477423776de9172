//! A folder in memory that can fail, fill up, tear writes and lose power.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::Value;

use crate::{Change, FILE_LIMIT, Folder, StorageError};

pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// Operations are numbered from 0. A write that crashes on its way leaves half a file.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Fault {
    #[default]
    None,
    FailAt(usize),
    /// The operation is done and yet reports an error, as when only its sync fails.
    DoubtAt(usize),
    /// The operation fails, and no later one reaches the disk.
    CrashAt(usize),
    /// No write has room.
    Full,
    /// The files can take this many bytes in all.
    Size(usize),
    /// From this operation on, the disk has only so many bytes more than were then in use.
    FillsAt(usize, usize),
    ReadOnly,
}

#[derive(Clone, Default)]
pub(crate) struct Disk {
    state: Arc<Mutex<State>>,
    /// Whether another process has the lock.
    is_taken: bool,
}

#[derive(Default)]
struct State {
    files: Files,
    operations: usize,
    /// The number and size of each write.
    writes: Vec<(usize, usize)>,
    fault: Fault,
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Read,
    Write,
    Rename,
    Remove,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Done,
    Doubted,
    Torn,
    Refused,
}

impl State {
    fn begin(&mut self, operation: Operation) -> Effect {
        let number = self.operations;
        self.operations += 1;
        if let Fault::FillsAt(at, room) = self.fault
            && number == at
        {
            self.fault = Fault::Size(self.used() + room);
        }
        match self.fault {
            Fault::FailAt(at) | Fault::CrashAt(at) if number == at => Effect::Torn,
            Fault::DoubtAt(at) if number == at => Effect::Doubted,
            Fault::CrashAt(at) if number > at => Effect::Refused,
            Fault::Full if operation == Operation::Write => Effect::Torn,
            Fault::ReadOnly if operation != Operation::Read => Effect::Refused,
            _ => Effect::Done,
        }
    }

    fn used(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }

    fn room(&self) -> usize {
        match self.fault {
            Fault::Size(size) => size.saturating_sub(self.used()),
            _ => usize::MAX,
        }
    }
}

impl Effect {
    fn report(self) -> Result<(), StorageError> {
        if self == Self::Done { Ok(()) } else { Err(StorageError::Io("a test fault".into())) }
    }
}

impl Disk {
    /// A healthy disk with the same files.
    pub(crate) fn copy(&self) -> Self {
        let copy = Self::default();
        copy.state().files = self.files();
        copy
    }

    /// The very same disk, as a second process finds it.
    pub(crate) fn taken(&self) -> Self {
        Self { is_taken: true, ..self.clone() }
    }

    pub(crate) fn used(&self) -> usize {
        self.state().used()
    }

    pub(crate) fn writes(&self) -> Vec<(usize, usize)> {
        self.state().writes.clone()
    }

    pub(crate) fn suffer(&self, fault: Fault) {
        self.state().fault = fault;
    }

    pub(crate) fn operations(&self) -> usize {
        self.state().operations
    }

    pub(crate) fn files(&self) -> Files {
        self.state().files.clone()
    }

    pub(crate) fn bytes(&self, name: &str) -> Vec<u8> {
        self.state().files[name].clone()
    }

    pub(crate) fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.bytes(name)).unwrap()
    }

    pub(crate) fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.state().files.insert(name.into(), bytes.into());
    }

    pub(crate) fn remove(&self, name: &str) {
        self.state().files.remove(name);
    }

    /// Replaces the part of a file that a JSON pointer names.
    pub(crate) fn edit(&self, name: &str, pointer: &str, value: Value) {
        let mut json = self.json(name);
        *json.pointer_mut(pointer).unwrap_or_else(|| panic!("{name} has no {pointer}")) = value;
        self.put(name, json.to_string());
    }

    /// Whether any file, under any name, holds exactly `bytes`.
    pub(crate) fn keeps(&self, bytes: &[u8]) -> bool {
        self.state().files.values().any(|file| file == bytes)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl State {
    fn make(&mut self, change: Change) -> Effect {
        let is_done = |effect| matches!(effect, Effect::Done | Effect::Doubted);
        match change {
            Change::Write { name, text } => self.write(name, text.into()),
            Change::Rename { from, to } => {
                let effect = self.begin(Operation::Rename);
                let moved = is_done(effect).then(|| self.files.remove(&from)).flatten();
                self.files.extend(moved.map(|bytes| (to, bytes)));
                effect
            }
            Change::Remove { name } => {
                let effect = self.begin(Operation::Remove);
                self.files.retain(|other, _| *other != name || !is_done(effect));
                effect
            }
        }
    }

    fn write(&mut self, name: String, mut bytes: Vec<u8>) -> Effect {
        self.writes.push((self.operations, bytes.len()));
        let effect = self.begin(Operation::Write);
        if effect == Effect::Refused {
            return effect;
        }
        self.files.remove(&name);
        if effect == Effect::Torn && matches!(self.fault, Fault::CrashAt(_)) {
            bytes.truncate(bytes.len() / 2);
        } else if effect == Effect::Torn || bytes.len() > self.room() {
            return Effect::Torn;
        }
        self.files.insert(name, bytes);
        effect
    }
}

impl Folder for Disk {
    fn claim(&self) -> bool {
        !self.is_taken
    }

    async fn list(&self) -> Result<Vec<String>, StorageError> {
        let mut state = self.state();
        state.begin(Operation::Read).report().map(|()| state.files.keys().cloned().collect())
    }

    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let mut state = self.state();
        state.begin(Operation::Read).report()?;
        match state.files.get(name) {
            Some(bytes) if bytes.len() as u64 > FILE_LIMIT => Err(StorageError::TooLarge),
            bytes => Ok(bytes.cloned()),
        }
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<(), StorageError> {
        changes.into_iter().try_for_each(|change| self.state().make(change).report())
    }
}
