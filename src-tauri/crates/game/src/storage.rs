//! The folder that a shell supplies, and the store and the backups that are built on it.

pub(crate) mod backup;
mod files;
mod kept;
mod mend;
mod released;
mod store;

use std::fmt::Display;

pub(crate) use self::store::{Rewrite, Store};

/// The format that this build writes.
const VERSION: u64 = 3;

/// A larger file is not read.
pub const FILE_LIMIT: u64 = 64 << 20;

/// Why a file could not be used. It may be perfectly good.
#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    /// The system refused.
    #[error("{0}")]
    Io(String),
    /// The file is past [`FILE_LIMIT`].
    #[error("the file is larger than {FILE_LIMIT} bytes")]
    TooLarge,
}

impl StorageError {
    /// An [`Io`](Self::Io) error with this message.
    pub fn io(error: impl Display) -> Self {
        Self::Io(error.to_string())
    }
}

/// One change to a [`Folder`].
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Change {
    /// Creates or replaces a file. A crash may tear it, but a failure leaves no part of it.
    Write { name: String, text: String },
    /// Renames a file in one step, over any other of that name. If there is none, it does nothing.
    Rename { from: String, to: String },
    /// Removes a file, if there is one.
    Remove { name: String },
}

/// A flat folder of files. It is async since a browser's store cannot be waited for otherwise.
#[allow(async_fn_in_trait, reason = "no caller sends these futures to another thread")]
pub trait Folder {
    /// Takes the folder for as long as `self` lives. False if another copy of the app has it, in
    /// which case files are only read. Every call must give the first one's answer.
    fn claim(&self) -> bool;

    /// The names of all the files.
    async fn list(&self) -> Result<Vec<String>, StorageError>;

    /// `None` if there is no such file.
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// Makes the changes in order, each on the disk before the next, and stops at the first that
    /// fails. A store that can make them all in one step should.
    async fn apply(&self, changes: Vec<Change>) -> Result<(), StorageError>;
}
