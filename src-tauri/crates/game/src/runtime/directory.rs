//! A folder of the system's own files.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::storage::{Change, FILE_LIMIT, Folder, StorageError};

const LOCK: &str = "saves.lock";

/// How a shell reads and writes one file. A [`Directory`] sees to all the rest.
pub trait FileIo {
    /// The whole of a file that is there.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Creates or replaces a file. It need not be synced.
    fn write(&self, path: &Path, text: String) -> io::Result<()>;
}

/// The standard library's way.
pub struct PlainFiles;

impl FileIo for PlainFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn write(&self, path: &Path, text: String) -> io::Result<()> {
        fs::write(path, text)
    }
}

/// A [`Folder`] on a disk. Each call has finished by the time that it is first polled.
pub struct Directory<I> {
    path: PathBuf,
    io: I,
    /// The system lets go of the lock when this is dropped or the process dies.
    lock: OnceLock<Result<File, TryLockError>>,
}

impl<I: FileIo> Directory<I> {
    /// Touches no file yet.
    pub fn new(path: PathBuf, io: I) -> Self {
        Self { path, io, lock: OnceLock::new() }
    }

    fn open_lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        File::options().write(true).create(true).truncate(false).open(self.path.join(LOCK))
    }

    fn write(&self, path: &Path, text: String) -> io::Result<()> {
        // Windows only syncs a file that is open for writing.
        let sync = |()| File::options().write(true).open(path)?.sync_all();
        // A torn file would keep a full disk full.
        self.io.write(path, text).and_then(sync).inspect_err(|_| _ = fs::remove_file(path))
    }

    /// Puts the names of the files on the disk. Windows cannot open a folder to do so.
    fn sync(&self) -> io::Result<()> {
        if cfg!(unix) { File::open(&self.path)?.sync_all() } else { Ok(()) }
    }

    fn make(&self, change: Change) -> io::Result<()> {
        let path = |name: String| self.path.join(name);
        match change {
            Change::Write { name, text } => self.write(&path(name), text),
            Change::Rename { from, to } => match if_there(fs::rename(path(from), path(to)))? {
                Some(()) => self.sync(),
                None => Ok(()),
            },
            Change::Remove { name } => if_there(fs::remove_file(path(name))).map(drop),
        }
    }
}

fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl<I: FileIo> Folder for Directory<I> {
    fn claim(&self) -> bool {
        let lock = self.lock.get_or_init(|| {
            let file = self.open_lock().map_err(TryLockError::Error)?;
            file.try_lock().map(|()| file)
        });
        // Where there are no locks, as on some network drives, saving matters more.
        !matches!(lock, Err(TryLockError::WouldBlock))
    }

    async fn list(&self) -> Result<Vec<String>, StorageError> {
        let entries = if_there(fs::read_dir(&self.path)).map_err(StorageError::io)?;
        let names =
            entries.into_iter().flatten().map(|it| Ok(it?.file_name().to_string_lossy().into()));
        names.collect::<io::Result<_>>().map_err(StorageError::io)
    }

    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let path = self.path.join(name);
        match if_there(fs::metadata(&path)).map_err(StorageError::io)? {
            None if path.is_symlink() => Err(StorageError::io("it is a link to nothing")),
            None => Ok(None),
            // A pipe or a device has no size, and may have no end.
            Some(it) if !it.is_file() => Err(StorageError::io("it is not a plain file")),
            Some(it) if it.len() > FILE_LIMIT => Err(StorageError::TooLarge),
            Some(_) => self.io.read(&path).map(Some).map_err(StorageError::io),
        }
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<(), StorageError> {
        changes.into_iter().try_for_each(|change| self.make(change)).map_err(StorageError::io)
    }
}
