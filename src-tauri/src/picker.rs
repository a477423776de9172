//! Files that the player chooses, in the system's own picker. The page never gives a path.
//!
//! Each platform has the same two functions, which wait for the player's answer:
//!
//! - `save` asks where to put some bytes, suggesting a name. It succeeds only once they are there,
//!   and gives their path if the player had no say in it;
//! - `choose` asks for a file, and opens it.

#[cfg_attr(desktop, path = "picker/desktop.rs")]
#[cfg_attr(target_os = "android", path = "picker/android.rs")]
#[cfg_attr(target_os = "ios", path = "picker/ios.rs")]
mod current;

use std::io::{self, Read};

use serde::Serialize;
use tauri::{Runtime, WebviewWindow};

pub(crate) use current::save;

/// Why a file was not saved or opened.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Setback {
    Cancelled,
    TooLarge,
    /// This desktop has none, so the page must use the web view's.
    #[cfg(target_os = "linux")]
    NoPicker,
    Failed,
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        log::warn!("a chosen file could not be used: {error}");
        Self::Failed
    }
}

impl From<tauri::Error> for Setback {
    fn from(error: tauri::Error) -> Self {
        io::Error::other(error).into()
    }
}

/// Asks for a file of at most `limit` bytes, and waits for the answer.
pub(crate) fn open<R: Runtime>(window: &WebviewWindow<R>, limit: u64) -> Result<Vec<u8>, Setback> {
    let file = current::choose(window, limit)?;
    read_within(limit, file.metadata()?.len(), file)
}

/// A pipe states no size, so the reading has its own bound.
fn read_within(limit: u64, stated_size: u64, file: impl Read) -> Result<Vec<u8>, Setback> {
    if stated_size > limit {
        return Err(Setback::TooLarge);
    }
    let mut bytes = Vec::new();
    let size = file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if size as u64 > limit { Err(Setback::TooLarge) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_at_the_limit_is_read_whole() {
        assert_eq!(read_within(4, 4, &b"four"[..]), Ok(b"four".to_vec()));
    }

    #[test]
    fn a_file_stated_to_be_too_large_is_not_read() {
        let mut file = &b"seven.."[..];
        assert_eq!(read_within(4, 7, &mut file), Err(Setback::TooLarge));
        assert_eq!(file.len(), 7);
    }

    #[test]
    fn a_pipe_with_no_end_is_given_up() {
        assert_eq!(read_within(4, 0, io::repeat(0)), Err(Setback::TooLarge));
    }
}
