//! A saved file that survives a crash at any moment, and never overwrites what it cannot read.

use std::marker::PhantomData;

use serde_json::Value;

use super::{Contents, Folder, StorageError};
use crate::notice::{Notice, SavedFile};

/// The format that this build writes. See docs/saves.md before changing what is stored.
const VERSION: u64 = 1;

const CURRENT: &str = "json";
/// Being written. Whole only if a crash came between the write and the rename.
const NEW: &str = "new.json";
const PREVIOUS: &str = "previous.json";

/// The state of one copy of a file.
enum Found<T> {
    Missing,
    Good(T),
    /// It had bad entries, and this is the rest.
    Mended(T),
    Damaged,
    /// It may be good, but not to this build or not just now.
    Untouchable(Notice),
}

pub(crate) struct SafeFile<F, T> {
    folder: F,
    /// In seconds since 1970. It names what is set aside.
    opened_at: i64,
    writable: bool,
    /// Whether the last save, if there was one, reached the disk.
    is_saved: bool,
    /// Copies to set aside before the next write.
    damaged: Vec<&'static str>,
    /// The copy that was mended, which stays until what was kept of it is on the disk.
    flawed: Option<&'static str>,
    /// Whether [`NEW`] has to become the current copy before a write may replace it.
    new_is_latest: bool,
    contents: PhantomData<T>,
}

impl<F: Folder, T: Contents> SafeFile<F, T> {
    /// Loads the best copy, with notices unless all was well.
    pub(crate) async fn open(folder: F, now: i64) -> (Self, T, Vec<Notice>) {
        let is_ours = folder.claim();
        let mut this = Self {
            folder,
            opened_at: now,
            writable: is_ours,
            is_saved: true,
            damaged: Vec::new(),
            flawed: None,
            new_is_latest: false,
            contents: PhantomData,
        };
        let (contents, mut notices) = match this.load().await {
            // The other copy of the app may be halfway through a write, which is no damage.
            Ok((contents, _)) if !is_ours => return (this, contents, Vec::new()),
            Ok(loaded) => loaded,
            Err(notice) => {
                this.writable = false;
                return (this, T::default(), vec![notice]);
            }
        };
        if let Err(error) = this.tidy().await {
            log::warn!("{} could not be tidied yet: {error}", Self::name(CURRENT));
        }
        if !notices.is_empty() {
            // So that the next launch has nothing to report.
            notices.extend(this.save(&contents).await);
        }
        (this, contents, notices)
    }

    /// An error if the file has to be left alone.
    async fn load(&mut self) -> Result<(T, Vec<Notice>), Notice> {
        let file = T::FILE;
        for copy in [CURRENT, NEW, PREVIOUS] {
            let contents = match self.examine(copy).await {
                Found::Missing => continue,
                // A write that was cut short, which is no loss.
                Found::Damaged if copy == NEW => continue,
                Found::Damaged => {
                    self.damaged.push(copy);
                    continue;
                }
                Found::Untouchable(notice) => return Err(notice),
                Found::Mended(contents) => {
                    self.flawed = Some(if copy == NEW { CURRENT } else { copy });
                    contents
                }
                Found::Good(contents) => contents,
            };
            self.new_is_latest = copy == NEW;
            let is_recovered = !self.damaged.is_empty() || copy == PREVIOUS;
            let recovered = is_recovered.then_some(Notice::Recovered { file });
            let mended = self.flawed.map(|_| Notice::Mended { file });
            return Ok((contents, recovered.into_iter().chain(mended).collect()));
        }
        let afresh = self.damaged.first().map(|_| Notice::StartedAfresh { file });
        Ok((T::default(), afresh.into_iter().collect()))
    }

    async fn examine(&self, copy: &str) -> Found<T> {
        let document = match self.read(copy).await {
            Ok(document) => document,
            Err(found) => return found,
        };
        match T::parse(&document) {
            Ok(contents) => Found::Good(contents),
            Err(why) => {
                log::warn!("{} has a bad entry: {why}", Self::name(copy));
                let older = self.read(PREVIOUS).await.unwrap_or_default();
                T::mend(&document, &older).map_or(Found::Damaged, Found::Mended)
            }
        }
    }

    /// A document of this build's format, or what was found instead.
    async fn read(&self, copy: &str) -> Result<Value, Found<T>> {
        let (name, file) = (Self::name(copy), T::FILE);
        let error = match self.folder.read(&name).await {
            Ok(None) => return Err(Found::Missing),
            Ok(Some(document)) => match document.get("version").and_then(Value::as_u64) {
                Some(VERSION) => return Ok(document.into()),
                Some(version) if version > VERSION => {
                    return Err(Found::Untouchable(Notice::TooNew { file }));
                }
                _ => StorageError::Damaged("it has no version".into()),
            },
            Err(error) => error,
        };
        log::warn!("{name} could not be read: {error}");
        Err(match error {
            StorageError::Damaged(_) => Found::Damaged,
            StorageError::TooLarge => Found::Untouchable(Notice::TooLarge { file }),
            StorageError::Io(_) => Found::Untouchable(Notice::Unreadable { file }),
        })
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Whether the last save failed, and another might not.
    pub(crate) fn needs_retry(&self) -> bool {
        self.writable && !self.is_saved
    }

    /// Replaces the file, keeping what it held as the previous copy. A failure has a notice, unless
    /// the file is being left alone, which the player knows.
    pub(crate) async fn save(&mut self, contents: &T) -> Option<Notice> {
        self.is_saved = false;
        if !self.writable {
            return None;
        }
        let Err(error) = self.write(contents).await else {
            self.is_saved = true;
            return None;
        };
        log::error!("{} was not saved: {error}", Self::name(CURRENT));
        if matches!(error, StorageError::TooLarge) {
            self.writable = false;
            return Some(Notice::TooLarge { file: T::FILE });
        }
        Some(Notice::NotSaved { file: T::FILE })
    }

    async fn write(&mut self, contents: &T) -> Result<(), StorageError> {
        let mut document = contents.to_document();
        document.insert("version".into(), VERSION.into());
        self.tidy().await?;
        if let Err(error) = self.folder.write(&Self::name(NEW), &document).await {
            self.remove_torn_copy().await;
            return Err(error);
        }
        if let Some(flawed) = self.flawed {
            self.set_aside(flawed).await?;
            self.flawed = None;
        }
        // This fails when there is no file yet; if it fails otherwise, an older copy is kept.
        let _ = self.folder.rename(&Self::name(CURRENT), &Self::name(PREVIOUS)).await;
        let renamed = self.folder.rename(&Self::name(NEW), &Self::name(CURRENT)).await;
        self.new_is_latest = renamed.is_err();
        renamed
    }

    /// Gives back the room that an unfinished write took, which a full disk needs.
    pub(crate) async fn remove_torn_copy(&self) {
        if self.writable
            && !self.new_is_latest
            && let Err(error) = self.folder.remove(&Self::name(NEW)).await
        {
            log::warn!("{} could not be removed: {error}", Self::name(NEW));
        }
    }

    /// Moves what a write would otherwise destroy.
    async fn tidy(&mut self) -> Result<(), StorageError> {
        while let Some(copy) = self.damaged.last() {
            self.set_aside(copy).await?;
            self.damaged.pop();
        }
        if self.new_is_latest {
            self.rename(NEW, CURRENT).await?;
            self.new_is_latest = false;
        }
        Ok(())
    }

    /// Under the first second whose name is free.
    async fn set_aside(&self, copy: &str) -> Result<(), StorageError> {
        let mut second = self.opened_at;
        loop {
            let aside = format!("damaged-{second}.{copy}");
            match self.folder.read(&Self::name(&aside)).await {
                Ok(None) => return self.rename(copy, &aside).await,
                Err(error @ StorageError::Io(_)) => return Err(error),
                _ => second += 1,
            }
        }
    }

    /// Succeeds if `from` has gone, as it may have in an attempt that reported an error.
    async fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let from = Self::name(from);
        match self.folder.rename(&from, &Self::name(to)).await {
            Err(_) if matches!(self.folder.read(&from).await, Ok(None)) => Ok(()),
            result => result,
        }
    }

    fn name(copy: &str) -> String {
        match T::FILE {
            SavedFile::Save => format!("save.{copy}"),
            SavedFile::History => format!("history.{copy}"),
        }
    }
}
