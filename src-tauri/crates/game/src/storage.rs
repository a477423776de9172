//! The file operations that a shell supplies, and the safe files that are built from them.

mod archive;
pub(crate) mod backup;
mod contents;
mod format;
mod mend;
mod safe_file;
pub(crate) mod text;
mod volume;

use std::fmt::Display;

pub(crate) use archive::Filed;
pub use archive::{Archive, Archived, Filing};
pub(crate) use contents::Contents;
pub(crate) use safe_file::SafeFile;

/// What a file holds: one JSON object.
pub type Document = serde_json::Map<String, serde_json::Value>;

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    /// The file was read, but is not a JSON object.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// The system refused. The file may be perfectly good.
    #[error("{0}")]
    Io(String),
    /// The file is past the size limit, or would be if it were written.
    #[error("the file is larger than {} bytes", text::SIZE_LIMIT)]
    TooLarge,
}

impl StorageError {
    /// An [`Io`](Self::Io) error with this message.
    pub fn io(error: impl Display) -> Self {
        Self::Io(error.to_string())
    }
}

/// A folder of JSON files.
pub trait Storage: Send + Sync + 'static {
    /// The contents of a file, or `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Document>, StorageError>;

    /// Creates or replaces a file, and returns once it is on the disk. It need not be atomic.
    fn write(&self, name: &str, document: &Document) -> Result<(), StorageError>;

    /// Renames a file in one step, replacing any other of that name, and returns once that is on
    /// the disk.
    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError>;

    /// Removes a file, if there is one. By default it stays, and so a write that fills the disk
    /// keeps it full.
    fn remove(&self, _name: &str) -> Result<(), StorageError> {
        Ok(())
    }

    /// Takes the folder for as long as `self` lives. False if another copy of the app has it, in
    /// which case files are only read. Every call must give the first one's answer.
    fn claim(&self) -> bool {
        true
    }
}

/// [`Storage`] as the core uses it. A browser's store cannot be waited for in any other way.
#[allow(async_fn_in_trait, reason = "no caller sends these futures to another thread")]
pub trait Folder: Clone {
    /// See [`Storage::read`].
    async fn read(&self, name: &str) -> Result<Option<Document>, StorageError>;

    /// See [`Storage::write`].
    async fn write(&self, name: &str, document: &Document) -> Result<(), StorageError>;

    /// See [`Storage::rename`].
    async fn rename(&self, from: &str, to: &str) -> Result<(), StorageError>;

    /// See [`Storage::remove`].
    async fn remove(&self, name: &str) -> Result<(), StorageError>;

    /// Renames any file called `name` to `previous` and writes the new one, all in a single step.
    /// `None`, having done nothing, if this store has no such step.
    async fn replace(
        &self,
        _name: &str,
        _previous: &str,
        _document: &Document,
    ) -> Option<Result<(), StorageError>> {
        None
    }

    /// See [`Storage::claim`].
    fn claim(&self) -> bool;
}
