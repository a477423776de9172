//! A Linux desktop may have no picker, and the dialog plugin would report that as a cancel.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tauri::{Manager, Result, Runtime};

/// The plugin asks the desktop's portal, and then zenity.
pub(super) fn has_picker() -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| folder.join("zenity").is_file()) || ask_portal().is_ok()
}

/// A portal with no backend answers too, but has no file chooser.
fn ask_portal() -> zbus::Result<zbus::Message> {
    zbus::blocking::Connection::session()?.call_method(
        Some("org.freedesktop.portal.Desktop"),
        "/org/freedesktop/portal/desktop",
        Some("org.freedesktop.DBus.Properties"),
        "Get",
        &("org.freedesktop.portal.FileChooser", "version"),
    )
}

/// Where a new file called `name` can go.
pub(super) fn place_in_downloads<R: Runtime>(app: &impl Manager<R>, name: &str) -> Result<PathBuf> {
    // So bare a desktop may not have named its folders.
    let usual = |_| app.path().home_dir().map(|home| home.join("Downloads"));
    let folder = app.path().download_dir().or_else(usual)?;
    fs::create_dir_all(&folder)?;
    Ok(free_path(&folder, Path::new(name)))
}

/// `name.json`, or else `name (2).json`, and so on.
fn free_path(folder: &Path, name: &Path) -> PathBuf {
    let stem = name.file_stem().unwrap_or_default().display();
    let extension = name.extension().unwrap_or_default().display();
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut copy = 1;
    while path.exists() {
        copy += 1;
        path = folder.join(format!("{stem} ({copy}).{extension}"));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_stays_in_its_folder_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for (name, expected) in
            [("a.json", "a.json"), ("a.json", "a (2).json"), ("../a.json", "a (3).json")]
        {
            let path = free_path(folder.path(), Path::new(name));
            assert_eq!(path, folder.path().join(expected));
            fs::write(path, "").unwrap();
        }
    }
}
