//! A folder in memory that can fail, fill up, tear writes and lose power.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::Value;

use crate::files::{decode, encode};
use crate::{Document, Storage, StorageError};

pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// Operations are numbered from 0. A write that fails on its way leaves half a file.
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

    pub(crate) fn room(&self) -> usize {
        self.state().room()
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

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        let mut state = self.state();
        state.begin(Operation::Read).report()?;
        state.files.get(name).map(|bytes| decode(bytes)).transpose()
    }

    fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        let mut bytes = encode(document)?.into_bytes();
        let mut state = self.state();
        let write = (state.operations, bytes.len());
        state.writes.push(write);
        let mut effect = state.begin(Operation::Write);
        if effect == Effect::Torn {
            bytes.truncate(bytes.len() / 2);
        }
        if effect != Effect::Refused {
            state.files.remove(name);
            if bytes.len() > state.room() {
                bytes.truncate(state.room());
                effect = Effect::Torn;
            }
            state.files.insert(name.into(), bytes);
        }
        effect.report()
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let mut state = self.state();
        let effect = state.begin(Operation::Rename);
        if matches!(effect, Effect::Done | Effect::Doubted) {
            let bytes = state.files.remove(from).ok_or(StorageError::Io("no such file".into()))?;
            state.files.insert(to.into(), bytes);
        }
        effect.report()
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        let mut state = self.state();
        let effect = state.begin(Operation::Remove);
        if matches!(effect, Effect::Done | Effect::Doubted) {
            state.files.remove(name);
        }
        effect.report()
    }

    fn claim(&self) -> bool {
        !self.is_taken
    }
}
