//! A folder in memory that can fail, tear writes and lose power.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::Value;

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
    Full,
    ReadOnly,
}

#[derive(Clone, Default)]
pub(crate) struct Disk(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: Files,
    operations: usize,
    fault: Fault,
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Read,
    Write,
    Rename,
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
        match self.fault {
            Fault::FailAt(at) | Fault::CrashAt(at) if number == at => Effect::Torn,
            Fault::DoubtAt(at) if number == at => Effect::Doubted,
            Fault::CrashAt(at) if number > at => Effect::Refused,
            Fault::Full if operation == Operation::Write => Effect::Torn,
            Fault::ReadOnly if operation != Operation::Read => Effect::Refused,
            _ => Effect::Done,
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
        Self(Arc::new(Mutex::new(State { files: self.files(), ..State::default() })))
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
        self.0.lock().unwrap()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        let mut state = self.state();
        state.begin(Operation::Read).report()?;
        let parsed = state.files.get(name).map(|bytes| serde_json::from_slice(bytes)).transpose();
        parsed.map_err(|error| StorageError::Damaged(error.to_string()))
    }

    fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        let mut bytes = serde_json::to_vec(document).unwrap();
        let mut state = self.state();
        let effect = state.begin(Operation::Write);
        if effect == Effect::Torn {
            bytes.truncate(bytes.len() / 2);
        }
        if effect != Effect::Refused {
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
}
