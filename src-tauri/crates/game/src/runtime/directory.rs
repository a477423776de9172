//! A folder of the system's own files.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::storage::text::{check_size, decode, encode};
use crate::storage::{Document, Storage, StorageError};

const LOCK: &str = "saves.lock";

/// As many links in a row as Linux follows.
const LINK_LIMIT: usize = 40;

/// A whole [`Storage`]. A shell that reads and writes in its own way leaves the rest to it.
pub struct Directory {
    folder: PathBuf,
    /// The system lets go of the lock when this is dropped or the process dies.
    lock: OnceLock<Result<File, TryLockError>>,
}

impl Directory {
    /// Touches no file yet.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, lock: OnceLock::new() }
    }

    /// Has `read` read the file, if there is one and it is safe to read whole.
    pub fn read_with(
        &self,
        name: &str,
        read: impl FnOnce(&Path) -> Result<Document, StorageError>,
    ) -> Result<Option<Document>, StorageError> {
        let path = self.path(name)?;
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            metadata => metadata.map_err(StorageError::io)?,
        };
        // A pipe or a device has no size, and may have no end.
        if !metadata.is_file() {
            return Err(StorageError::io("it is not a plain file"));
        }
        check_size(metadata.len())?;
        read(&path).map(Some)
    }

    /// Has `write` write the file, and returns once it is on the disk.
    pub fn write_with(
        &self,
        name: &str,
        write: impl FnOnce(&Path) -> Result<(), StorageError>,
    ) -> Result<(), StorageError> {
        let path = self.path(name)?;
        write(&path)?;
        // Windows only syncs a file that is open for writing.
        let file = File::options().write(true).open(path);
        file.and_then(|file| file.sync_all()).map_err(StorageError::io)
    }

    /// If `save.json` is a link, every `save.*` lies beside its target, so no rename replaces it.
    fn path(&self, name: &str) -> Result<PathBuf, StorageError> {
        let (stem, copy) = name.split_once('.').unwrap_or((name, ""));
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let first = follow(&self.folder.join(stem).with_extension("json"));
        let Some(target) = iter::successors(first, follow).take(LINK_LIMIT).last() else {
            return Ok(self.folder.join(name));
        };
        if !target.parent().is_some_and(Path::is_dir) {
            return Err(StorageError::io("it is a link to a folder that is not there"));
        }
        Ok(match copy {
            "json" => target,
            _ if target.extension() == Some("json".as_ref()) => target.with_extension(copy),
            _ => target.with_added_extension(copy),
        })
    }

    fn open_lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        File::options().write(true).create(true).truncate(false).open(self.folder.join(LOCK))
    }
}

impl Storage for Directory {
    fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        self.read_with(name, |path| decode(&fs::read(path).map_err(StorageError::io)?))
    }

    fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        self.write_with(name, |path| fs::write(path, encode(document)?).map_err(StorageError::io))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let to = self.path(to)?;
        fs::rename(self.path(from)?, &to).map_err(StorageError::io)?;
        // Windows cannot open a folder to sync it.
        if cfg!(unix)
            && let Some(folder) = to.parent()
        {
            File::open(folder).and_then(|folder| folder.sync_all()).map_err(StorageError::io)?;
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        match fs::remove_file(self.path(name)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result.map_err(StorageError::io),
        }
    }

    fn claim(&self) -> bool {
        let lock = self.lock.get_or_init(|| {
            let file = self.open_lock().map_err(TryLockError::Error)?;
            file.try_lock().map(|()| file)
        });
        // Where there are no locks, as on some network drives, saving matters more.
        !matches!(lock, Err(TryLockError::WouldBlock))
    }
}
