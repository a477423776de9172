//! The game's files, read and written through tauri-plugin-store.
//!
//! Left to itself the plugin loses data: it opens a damaged file as an empty store, writes that
//! back at exit, drops auto-save's errors and never syncs. So a store here lives for a single
//! read or write, and the plugin does nothing with it unasked.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use sttt_game::{Document, Storage, StorageError};
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_store::{Error, Store, StoreExt};

pub(crate) struct Stores<R: Runtime> {
    app: AppHandle<R>,
    folder: PathBuf,
    /// The plugin takes two locks to open a store and the same two, reversed, to close one.
    /// Threads that did both at once would deadlock.
    opening: Mutex<()>,
}

impl<R: Runtime> Stores<R> {
    pub(crate) fn new(app: &AppHandle<R>) -> tauri::Result<Self> {
        Ok(Self { app: app.clone(), folder: app.path().app_data_dir()?, opening: Mutex::new(()) })
    }

    /// A store for the file `name` that holds `entries` and has not touched the disk.
    fn open(&self, name: &str, entries: HashMap<String, Value>) -> Result<Arc<Store<R>>, Error> {
        let _opening = self.opening.lock().unwrap_or_else(PoisonError::into_inner);
        let store = self
            .app
            .store_builder(self.folder.join(name))
            .create_new()
            .disable_auto_save()
            // Unlike `set`, this does not broadcast each entry as an event.
            .defaults(entries)
            .serialize(|entries| Ok(serde_json::to_vec(&BTreeMap::from_iter(entries))?))
            .build()?;
        // The plugin forgets the store, but our handle still works.
        store.close_resource();
        Ok(store)
    }
}

impl<R: Runtime> Storage for Stores<R> {
    fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        let store = self.open(name, HashMap::new()).map_err(failed)?;
        match store.reload() {
            Ok(()) => Ok(Some(store.entries().into_iter().collect())),
            Err(Error::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(Error::Deserialize(error)) => Err(StorageError::Damaged(error.to_string())),
            Err(error) => Err(failed(error)),
        }
    }

    fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        let entries = document.clone().into_iter().collect();
        self.open(name, entries).and_then(|store| store.save()).map_err(failed)?;
        // Windows only syncs a file that is open for writing.
        let file = File::options().write(true).open(self.folder.join(name));
        file.and_then(|file| file.sync_all()).map_err(failed)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        fs::rename(self.folder.join(from), self.folder.join(to)).map_err(failed)?;
        // Windows cannot open a folder to sync it.
        if cfg!(unix) {
            File::open(&self.folder).and_then(|folder| folder.sync_all()).map_err(failed)?;
        }
        Ok(())
    }
}

fn failed(error: impl Display) -> StorageError {
    StorageError::Io(error.to_string())
}
