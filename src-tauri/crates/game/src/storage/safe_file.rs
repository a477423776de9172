//! A saved file that survives a crash at any moment, and never overwrites what it cannot read.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Document, Folder, StorageError};
use crate::notice::{Notice, SavedFile};

/// The format that this build writes. See docs/saves.md before changing what is stored.
const VERSION: u64 = 1;

const CURRENT: &str = "json";
/// Being written. Whole only if a crash came between the write and the rename.
const NEW: &str = "new.json";
const PREVIOUS: &str = "previous.json";

/// What a [`SafeFile`] holds.
pub(crate) trait Contents: Default + Serialize + DeserializeOwned {
    const FILE: SavedFile;

    /// Finds what is well formed and yet impossible.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
}

/// The state of one copy of a file.
enum Found<T> {
    Missing,
    Good(T),
    Damaged,
    /// It may be good, but not to this build or not just now.
    Untouchable(Notice),
}

pub(crate) struct SafeFile<F, T> {
    folder: F,
    /// Renames that have to happen before a write could destroy their source.
    moves_owed: Vec<(String, String)>,
    writable: bool,
    contents: PhantomData<T>,
}

impl<F: Folder, T: Contents> SafeFile<F, T> {
    /// Loads the best copy, with a notice unless all was well. `now` names what is set aside.
    pub(crate) async fn open(folder: F, now: i64) -> (Self, T, Option<Notice>) {
        let mut this =
            Self { folder, moves_owed: Vec::new(), writable: true, contents: PhantomData };
        let (contents, notice) = this.load(now).await;
        if let Err(error) = this.make_owed_moves().await {
            log::warn!("{} could not be tidied yet: {error}", Self::name(CURRENT));
        }
        let contents = contents.unwrap_or_default();
        if matches!(notice, Some(Notice::Recovered { .. })) {
            // There are two good copies again, and the next launch has nothing to report.
            this.save(&contents).await;
        }
        (this, contents, notice)
    }

    async fn load(&mut self, now: i64) -> (Option<T>, Option<Notice>) {
        let file = T::FILE;
        let mut damaged = false;
        for copy in [CURRENT, NEW, PREVIOUS] {
            match self.read(copy).await {
                Found::Missing => {}
                // A write that was cut short, which is no loss.
                Found::Damaged if copy == NEW => {}
                Found::Damaged => {
                    damaged = true;
                    self.owe_move(copy, &format!("damaged-{now}.{copy}"));
                }
                Found::Untouchable(notice) => {
                    self.writable = false;
                    self.moves_owed.clear();
                    return (None, Some(notice));
                }
                Found::Good(contents) => {
                    if copy == NEW {
                        self.owe_move(NEW, CURRENT);
                    }
                    let recovered = damaged || copy == PREVIOUS;
                    return (Some(contents), recovered.then_some(Notice::Recovered { file }));
                }
            }
        }
        (None, damaged.then_some(Notice::StartedAfresh { file }))
    }

    async fn read(&self, copy: &str) -> Found<T> {
        let name = Self::name(copy);
        let parsed = match self.folder.read(&name).await {
            Ok(None) => return Found::Missing,
            Ok(Some(document)) => match document.get("version").and_then(Value::as_u64) {
                Some(VERSION) => parse(document),
                Some(version) if version > VERSION => {
                    return Found::Untouchable(Notice::TooNew { file: T::FILE });
                }
                _ => Err("it has no version".to_owned()),
            },
            Err(StorageError::Damaged(why)) => Err(why),
            Err(StorageError::Io(why)) => {
                log::error!("{name} could not be read: {why}");
                return Found::Untouchable(Notice::Unreadable { file: T::FILE });
            }
        };
        parsed.map(Found::Good).unwrap_or_else(|why| {
            log::warn!("{name} is damaged: {why}");
            Found::Damaged
        })
    }

    /// The notice for a failed save. A file that is being left alone had its own at opening.
    pub(crate) fn failure(&self) -> Option<Notice> {
        self.writable.then_some(Notice::NotSaved { file: T::FILE })
    }

    /// Replaces the file, keeping what it held as the previous copy. True if it is on the disk.
    pub(crate) async fn save(&mut self, contents: &T) -> bool {
        let log =
            |error: &StorageError| log::error!("{} was not saved: {error}", Self::name(CURRENT));
        self.writable && self.write(contents).await.inspect_err(log).is_ok()
    }

    async fn write(&mut self, contents: &T) -> Result<(), StorageError> {
        let Ok(Value::Object(mut document)) = serde_json::to_value(contents) else {
            unreachable!("saved files are plain structs");
        };
        document.insert("version".into(), VERSION.into());
        self.make_owed_moves().await?;
        self.folder.write(&Self::name(NEW), &document).await?;
        // This fails when there is no file yet; if it fails otherwise, an older copy is kept.
        let _ = self.folder.rename(&Self::name(CURRENT), &Self::name(PREVIOUS)).await;
        self.folder.rename(&Self::name(NEW), &Self::name(CURRENT)).await
    }

    fn owe_move(&mut self, from: &str, to: &str) {
        self.moves_owed.push((Self::name(from), Self::name(to)));
    }

    async fn make_owed_moves(&mut self) -> Result<(), StorageError> {
        while let Some((from, to)) = self.moves_owed.first() {
            if let Err(error) = self.folder.rename(from, to).await
                && !matches!(self.folder.read(from).await, Ok(None))
            {
                return Err(error);
            }
            self.moves_owed.remove(0);
        }
        Ok(())
    }

    fn name(copy: &str) -> String {
        match T::FILE {
            SavedFile::Save => format!("save.{copy}"),
            SavedFile::History => format!("history.{copy}"),
        }
    }
}

fn parse<T: Contents>(document: Document) -> Result<T, String> {
    let contents: T = serde_json::from_value(document.into()).map_err(|error| error.to_string())?;
    contents.check()?;
    Ok(contents)
}
