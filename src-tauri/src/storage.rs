//! The game's files, read and written through tauri-plugin-store.
//!
//! Left to itself the plugin loses data: it opens a damaged file as an empty store, writes that
//! back at exit, drops auto-save's errors and never syncs. So a store here lives for a single
//! read or write, and the plugin does nothing with it unasked.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use sttt_game::files::{Directory, decode, encode};
use sttt_game::{Document, Storage, StorageError};
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_store::{Error, Store, StoreExt};

pub(crate) struct Stores<R: Runtime> {
    app: AppHandle<R>,
    directory: Directory,
    /// The plugin takes two locks to open a store and the same two, reversed, to close one.
    /// Threads that did both at once would deadlock.
    opening: Mutex<()>,
}

impl<R: Runtime> Stores<R> {
    pub(crate) fn new(app: &AppHandle<R>) -> tauri::Result<Self> {
        let directory = Directory::new(app.path().app_data_dir()?);
        Ok(Self { app: app.clone(), directory, opening: Mutex::new(()) })
    }

    /// A store for the file at `path` that holds `entries` and has not touched the disk.
    fn open(&self, path: &Path, entries: HashMap<String, Value>) -> Result<Arc<Store<R>>, Error> {
        let _opening = self.opening.lock().unwrap_or_else(PoisonError::into_inner);
        let store = self
            .app
            .store_builder(path)
            .create_new()
            .disable_auto_save()
            // Unlike `set`, this does not broadcast each entry as an event.
            .defaults(entries)
            .serialize(|entries| Ok(encode(&BTreeMap::from_iter(entries))?.into()))
            .deserialize(|bytes| Ok(decode(bytes)?.into_iter().collect()))
            .build()?;
        // The plugin forgets the store, but our handle still works.
        store.close_resource();
        Ok(store)
    }
}

impl<R: Runtime> Storage for Stores<R> {
    fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        self.directory.read_with(name, |path| {
            let store = self.open(path, HashMap::new()).map_err(cause)?;
            store.reload().map_err(cause)?;
            Ok(store.entries().into_iter().collect())
        })
    }

    fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        self.directory.write_with(name, |path| {
            let entries = document.clone().into_iter().collect();
            self.open(path, entries).and_then(|store| store.save()).map_err(cause)
        })
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.directory.rename(from, to)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.directory.remove(name)
    }

    fn claim(&self) -> bool {
        self.directory.claim()
    }
}

/// The plugin wraps the errors of `encode` and `decode` in its own.
fn cause(error: Error) -> StorageError {
    match error {
        Error::Serialize(inner) | Error::Deserialize(inner) => {
            inner.downcast().map_or_else(StorageError::io, |ours| *ours)
        }
        error => StorageError::io(error),
    }
}
