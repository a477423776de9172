//! The game's files, read and written through tauri-plugin-store.
//!
//! Left to itself the plugin loses data: it opens a damaged file as an empty store, writes that
//! back at exit, drops auto-save's errors and never syncs. So a store here lives for a single
//! read or write, and the plugin does nothing with it unasked.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use sttt_game::{Directory, FileIo};
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_store::{Store, StoreExt};

/// A store's one entry: the file's text, which the game reads and writes as JSON itself.
const TEXT: &str = "text";

pub(crate) struct Stores<R: Runtime>(AppHandle<R>);

pub(crate) fn directory<R: Runtime>(app: &AppHandle<R>) -> tauri::Result<Directory<Stores<R>>> {
    Ok(Directory::new(app.path().app_data_dir()?, Stores(app.clone())))
}

impl<R: Runtime> Stores<R> {
    /// A store for the file at `path` that holds `text`.
    fn open(&self, path: &Path, text: String) -> io::Result<Arc<Store<R>>> {
        let builder = self
            .0
            .store_builder(path)
            .create_new()
            .disable_auto_save()
            // Unlike `set`, this does not broadcast the entry as an event.
            .default(TEXT, text)
            .serialize(|entries| Ok(entries[TEXT].as_str().unwrap_or_default().into()))
            // What is not UTF-8 is damaged. A NUL is no JSON either, so the game sets the file aside.
            .deserialize(|bytes| {
                Ok(HashMap::from([(TEXT.into(), str::from_utf8(bytes).unwrap_or("\0").into())]))
            });
        let store = builder.build().map_err(io::Error::other)?;
        // The plugin forgets the store, but our handle still works.
        store.close_resource();
        Ok(store)
    }
}

impl<R: Runtime> FileIo for Stores<R> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let store = self.open(path, String::new())?;
        store.reload().map_err(io::Error::other)?;
        match store.get(TEXT) {
            Some(Value::String(text)) => Ok(text.into()),
            _ => Err(io::Error::other("the store has lost its text")),
        }
    }

    fn write(&self, path: &Path, text: String) -> io::Result<()> {
        self.open(path, text)?.save().map_err(io::Error::other)
    }
}
