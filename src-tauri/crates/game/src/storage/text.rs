//! A file's bytes, and how many there may be.

use serde::Serialize;

use super::{Document, StorageError};

/// Well above what 10,000 of the longest timed matches take, with the longest names.
pub(crate) const SIZE_LIMIT_MIB: u32 = 64;
/// In bytes.
pub(crate) const SIZE_LIMIT: u64 = (SIZE_LIMIT_MIB as u64) << 20;

pub(crate) fn check_size(bytes: u64) -> Result<(), StorageError> {
    if bytes <= SIZE_LIMIT { Ok(()) } else { Err(StorageError::TooLarge) }
}

/// Reads a file's bytes, which an editor may have begun with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Document, StorageError> {
    check_size(bytes.len() as u64)?;
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
        .map_err(|error| StorageError::Damaged(error.to_string()))
}

/// The text of a file, unless [`decode`] would refuse it for its size.
pub fn encode(document: &impl Serialize) -> Result<String, StorageError> {
    let text = serde_json::to_string(document).map_err(StorageError::io)?;
    check_size(text.len() as u64)?;
    Ok(text)
}
