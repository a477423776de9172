//! The Files picker. It copies each file itself, and tells the player if it cannot.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use tauri::{Manager, Runtime, WebviewWindow};
use tauri_plugin_dialog::DialogExt;

use super::Setback;

pub(crate) fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    bytes: &[u8],
) -> Result<Option<PathBuf>, Setback> {
    // iOS gives no place to write to. It exports a copy of the document that has this name.
    let original = window.path().document_dir()?.join(name);
    let export = |()| window.dialog().file().set_file_name(name).blocking_save_file();
    let copy = fs::write(&original, bytes).map(export);
    // The copy is made, so an original that lingers is no failure.
    let _ = fs::remove_file(original);
    copy?.ok_or(Setback::Cancelled)?;
    Ok(None)
}

pub(super) fn choose<R: Runtime>(window: &WebviewWindow<R>, _: u64) -> Result<File, Setback> {
    let copy = window.dialog().file().blocking_pick_file().ok_or(Setback::Cancelled)?;
    Ok(File::open(copy.into_path().map_err(io::Error::other)?)?)
}
