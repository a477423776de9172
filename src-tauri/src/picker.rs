//! Files that the player chooses, in the system's own picker. The page never sees a path, and has
//! no permission to use either plugin.

use std::io::{self, Read, Write};

use serde::Serialize;
use tauri::{Manager, Runtime, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FsExt, OpenOptions};

/// Why a file was not saved or opened.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Setback {
    Cancelled,
    TooLarge,
    Failed,
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        log::warn!("a chosen file could not be used: {error}");
        Self::Failed
    }
}

/// Asks where to put `bytes`, suggesting `name`, and waits for the answer.
pub(crate) fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    bytes: &[u8],
) -> Result<(), Setback> {
    let ask = || picker(window).set_file_name(name).blocking_save_file().ok_or(Setback::Cancelled);
    if cfg!(target_os = "ios") {
        // iOS gives no place to write to. It exports a copy of the document that has this name.
        let original = window.path().document_dir().map_err(io::Error::other)?.join(name);
        let exported = std::fs::write(&original, bytes).map_err(Setback::from).and_then(|()| ask());
        // The copy is made, so one that lingers here is no failure.
        let _ = std::fs::remove_file(original);
        return exported.map(drop);
    }
    let options = OpenOptions::new().read(false).write(true).create(true).truncate(true).clone();
    let mut file = window.fs().open(ask()?, options)?;
    file.write_all(bytes)?;
    // Android may give a pipe, which cannot be synced.
    if file.metadata()?.is_file() {
        file.sync_all()?;
    }
    Ok(())
}

/// Asks for a file of at most `limit` bytes, and waits for the answer.
pub(crate) fn open<R: Runtime>(window: &WebviewWindow<R>, limit: u64) -> Result<Vec<u8>, Setback> {
    // No filter: Android goes by media type, which a chat app or a cloud drive may have changed.
    let path = picker(window).blocking_pick_file().ok_or(Setback::Cancelled)?;
    let file = window.fs().open(path, OpenOptions::new().read(true).clone())?;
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

fn picker<R: Runtime>(window: &WebviewWindow<R>) -> FileDialogBuilder<R> {
    let picker = window.dialog().file();
    #[cfg(desktop)]
    let picker = picker.set_parent(window).set_title(window.title().unwrap_or_default());
    picker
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
