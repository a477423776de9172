//! Android's document picker, through `DevicePlugin.kt`. Tauri's plugins report its errors as a
//! cancel, and tell a cloud drive that a file is finished before a byte has been written to it.
//!
//! The bytes pass through a file in the cache, since a call carries only JSON.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tauri::{Manager, Runtime, WebviewWindow};

use super::Setback;
use crate::platform;

pub(crate) fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    bytes: &[u8],
) -> Result<Option<PathBuf>, Setback> {
    // With no one type, the picker hides cloud drives and memory cards.
    let media_type = if name.ends_with(".png") { "image/png" } else { "application/json" };
    through_cache(window, |path| {
        fs::write(path, bytes)?;
        ask(window, "saveFile", json!({ "path": path, "name": name, "type": media_type }))?;
        Ok(None)
    })
}

/// Of a file that is too large, only enough is fetched to show that it is.
pub(super) fn choose<R: Runtime>(window: &WebviewWindow<R>, limit: u64) -> Result<File, Setback> {
    through_cache(window, |path| {
        ask(window, "openFile", json!({ "path": path, "limit": limit }))?;
        Ok(File::open(path)?)
    })
}

fn ask<R: Runtime>(window: &WebviewWindow<R>, command: &str, file: Value) -> Result<(), Setback> {
    let was_chosen: bool = platform::call(window, command, file)?;
    if was_chosen { Ok(()) } else { Err(Setback::Cancelled) }
}

fn through_cache<R: Runtime, T>(
    window: &WebviewWindow<R>,
    transfer: impl FnOnce(&Path) -> Result<T, Setback>,
) -> Result<T, Setback> {
    let path = window.path().app_cache_dir()?.join("picked");
    let outcome = transfer(&path);
    // An open file outlasts its name. One that lingers is replaced by the next.
    let _ = fs::remove_file(path);
    outcome
}
