//! The dialogs of Linux, macOS and Windows.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tauri::{Runtime, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use super::Setback;

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod linux;

pub(crate) fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    bytes: &[u8],
) -> Result<Option<PathBuf>, Setback> {
    #[cfg(target_os = "linux")]
    if !linux::has_picker() {
        let path = linux::place_in_downloads(window, name)?;
        write_whole(&path, bytes)?;
        return Ok(Some(path));
    }
    write_whole(&path_of(dialog(window).set_file_name(name).blocking_save_file())?, bytes)?;
    Ok(None)
}

pub(super) fn choose<R: Runtime>(window: &WebviewWindow<R>, _: u64) -> Result<File, Setback> {
    #[cfg(target_os = "linux")]
    if !linux::has_picker() {
        return Err(Setback::NoPicker);
    }
    Ok(File::open(path_of(dialog(window).blocking_pick_file())?)?)
}

fn dialog<R: Runtime>(window: &WebviewWindow<R>) -> FileDialogBuilder<R> {
    window.dialog().file().set_parent(window).set_title(window.title().unwrap_or_default())
}

fn path_of(answer: Option<FilePath>) -> Result<PathBuf, Setback> {
    Ok(answer.ok_or(Setback::Cancelled)?.into_path().map_err(io::Error::other)?)
}

/// The file may be an earlier backup, which a full disk must not cost the player.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let part = path.with_added_extension("part");
    let written = File::create(&part)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&part, path));
    if written.is_err() {
        // There may be none, and the first error is the one to tell.
        let _ = fs::remove_file(part);
    }
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_left_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("backup.json");
        write_whole(&path, b"the first, and longer").unwrap();
        write_whole(&path, b"the second").unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

        fs::create_dir(folder.path().join("backup.json.part")).unwrap();
        assert!(write_whole(&path, b"the third").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"the second");
    }
}
