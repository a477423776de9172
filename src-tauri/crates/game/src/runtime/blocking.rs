//! A shell's [`Storage`], as the [`Folder`] that the core saves to.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use crate::storage::{Document, Folder, Storage, StorageError};

/// Each call has finished by the time that it is first polled.
#[derive(Clone)]
pub(crate) struct Blocking(pub(crate) Arc<dyn Storage>);

impl Folder for Blocking {
    async fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        guarded(|| self.0.read(name))
    }

    async fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        guarded(|| self.0.write(name, document))
    }

    async fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        guarded(|| self.0.rename(from, to))
    }

    async fn remove(&self, name: &str) -> Result<(), StorageError> {
        guarded(|| self.0.remove(name))
    }

    fn claim(&self) -> bool {
        guarded(|| Ok(self.0.claim())).unwrap_or(true)
    }
}

/// A panic is one more way for a disk to fail, and the player is told of it in the same way.
fn guarded<T>(call: impl FnOnce() -> Result<T, StorageError>) -> Result<T, StorageError> {
    panic::catch_unwind(AssertUnwindSafe(call))
        .unwrap_or_else(|_| Err(StorageError::Io("the storage panicked".into())))
}
