//! A saved file that survives a crash at any moment, and never overwrites what it cannot read.

use std::marker::PhantomData;

use serde_json::Value;

use super::format::VERSION;
use super::{Contents, Folder, StorageError};
use crate::notice::Notice;

const CURRENT: &str = "json";
/// Being written. Whole only if a crash came between the write and the rename.
const NEW: &str = "new.json";
const PREVIOUS: &str = "previous.json";

/// The label of a copy that was set aside for its damage.
const DAMAGED: &str = "damaged";

/// The state of one copy of a file.
enum Found<T> {
    Missing,
    Good(T),
    /// It is of this older version.
    Upgraded(T, u64),
    /// It had bad entries, and this is the rest.
    Mended(T),
    Damaged,
    /// It may be good, but not to this build or not just now.
    Untouchable(Notice),
}

pub(crate) struct SafeFile<F, T> {
    folder: F,
    /// How the name of each copy begins.
    stem: String,
    /// In seconds since 1970. It names what is set aside.
    opened_at: i64,
    /// Whether any copy was found.
    existed: bool,
    /// False if it had to be left unread.
    was_read: bool,
    writable: bool,
    /// Whether the current copy holds what was last loaded or saved.
    is_saved: bool,
    /// Copies to set aside before the next write.
    damaged: Vec<&'static str>,
    /// The copy that was mended or upgraded, and the label to keep it under. It stays in its place
    /// until what was made of it is on the disk.
    original: Option<(&'static str, String)>,
    /// Whether [`NEW`] has to become the current copy before a write may replace it.
    new_is_latest: bool,
    contents: PhantomData<T>,
}

impl<F: Folder, T: Contents> SafeFile<F, T> {
    /// Loads the best copy, with notices unless all was well. Unless it then
    /// [is saved](Self::is_saved), saving it leaves the next launch nothing to mend or upgrade.
    pub(crate) async fn open(folder: F, stem: String, now: i64) -> (Self, T, Vec<Notice>) {
        let is_ours = folder.claim();
        let mut this = Self {
            folder,
            stem,
            opened_at: now,
            existed: false,
            was_read: true,
            writable: is_ours,
            is_saved: true,
            damaged: Vec::new(),
            original: None,
            new_is_latest: false,
            contents: PhantomData,
        };
        let (contents, notices) = match this.load().await {
            // The other copy of the app may be halfway through a write, which is no damage.
            Ok((contents, _)) if !is_ours => return (this, contents, Vec::new()),
            Ok(loaded) => loaded,
            Err(notice) => {
                (this.was_read, this.writable) = (false, false);
                return (this, T::default(), vec![notice]);
            }
        };
        if let Err(error) = this.tidy().await {
            log::warn!("{} could not be tidied yet: {error}", this.name(CURRENT));
        }
        this.is_saved = notices.is_empty() && this.original.is_none();
        (this, contents, notices)
    }

    /// An error if the file has to be left alone.
    async fn load(&mut self) -> Result<(T, Vec<Notice>), Notice> {
        let file = T::FILE;
        for copy in [CURRENT, NEW, PREVIOUS] {
            let (contents, label) = match self.examine(copy).await {
                Found::Missing => continue,
                // A write that was cut short, which is no loss.
                Found::Damaged if copy == NEW => continue,
                Found::Damaged => {
                    self.existed = true;
                    self.damaged.push(copy);
                    continue;
                }
                Found::Untouchable(notice) => return Err(notice),
                Found::Mended(contents) => (contents, Some(DAMAGED.into())),
                Found::Upgraded(contents, version) => (contents, Some(format!("v{version}"))),
                Found::Good(contents) => (contents, None),
            };
            let mended = (label.as_deref() == Some(DAMAGED)).then_some(Notice::Mended { file });
            self.original = label.map(|label| (if copy == NEW { CURRENT } else { copy }, label));
            (self.existed, self.new_is_latest) = (true, copy == NEW);
            let is_recovered = !self.damaged.is_empty() || copy == PREVIOUS;
            let recovered = is_recovered.then_some(Notice::Recovered { file });
            return Ok((contents, recovered.into_iter().chain(mended).collect()));
        }
        let afresh = self.damaged.first().map(|_| Notice::StartedAfresh { file });
        Ok((T::default(), afresh.into_iter().collect()))
    }

    async fn examine(&self, copy: &str) -> Found<T> {
        let (version, document) = match self.read(copy).await {
            Ok(read) => read,
            Err(found) => return found,
        };
        match T::parse(version, &document) {
            Ok(contents) if version < VERSION => Found::Upgraded(contents, version),
            Ok(contents) => Found::Good(contents),
            Err(why) => {
                log::warn!("{} has a bad entry: {why}", self.name(copy));
                let older = self.read(PREVIOUS).await.ok().filter(|older| older.0 == version);
                let older = older.map(|(_, older)| older).unwrap_or_default();
                T::mend(version, &document, &older).map_or(Found::Damaged, Found::Mended)
            }
        }
    }

    /// A document and its version, which this build knows, or what was found instead.
    async fn read(&self, copy: &str) -> Result<(u64, Value), Found<T>> {
        let (name, file) = (self.name(copy), T::FILE);
        let error = match self.folder.read(&name).await {
            Ok(None) => return Err(Found::Missing),
            Ok(Some(document)) => match document.get("version").and_then(Value::as_u64) {
                Some(version @ 1..=VERSION) => return Ok((version, document.into())),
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

    pub(super) fn existed(&self) -> bool {
        self.existed
    }

    pub(super) fn was_read(&self) -> bool {
        self.was_read
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Its contents have changed in a way that should be saved.
    pub(super) fn mark_outdated(&mut self) {
        self.is_saved = false;
    }

    /// Whether it is not saved, and yet might be.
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
        log::error!("{} was not saved: {error}", self.name(CURRENT));
        if matches!(error, StorageError::TooLarge) {
            self.writable = false;
            return Some(Notice::TooLarge { file: T::FILE });
        }
        Some(Notice::NotSaved { file: T::FILE })
    }

    async fn write(&mut self, contents: &T) -> Result<(), StorageError> {
        let document = contents.to_document();
        self.tidy().await?;
        if self.original.is_none()
            && let Some(result) =
                self.folder.replace(&self.name(CURRENT), &self.name(PREVIOUS), &document).await
        {
            return result;
        }
        if let Err(error) = self.folder.write(&self.name(NEW), &document).await {
            self.remove_torn_copy().await;
            return Err(error);
        }
        if let Some((copy, label)) = &self.original {
            self.set_aside(copy, label).await?;
            self.original = None;
        }
        // This fails when there is no file yet; if it fails otherwise, an older copy is kept.
        let _ = self.folder.rename(&self.name(CURRENT), &self.name(PREVIOUS)).await;
        let renamed = self.folder.rename(&self.name(NEW), &self.name(CURRENT)).await;
        self.new_is_latest = renamed.is_err();
        renamed
    }

    /// Gives back the room that an unfinished write took, which a full disk needs.
    pub(crate) async fn remove_torn_copy(&self) {
        if self.writable
            && !self.new_is_latest
            && let Err(error) = self.folder.remove(&self.name(NEW)).await
        {
            log::warn!("{} could not be removed: {error}", self.name(NEW));
        }
    }

    /// Moves what a write would otherwise destroy.
    async fn tidy(&mut self) -> Result<(), StorageError> {
        while let Some(copy) = self.damaged.last() {
            self.set_aside(copy, DAMAGED).await?;
            self.damaged.pop();
        }
        if self.new_is_latest {
            self.rename(NEW, CURRENT).await?;
            self.new_is_latest = false;
        }
        Ok(())
    }

    /// Under the first second whose name is free.
    async fn set_aside(&self, copy: &str, label: &str) -> Result<(), StorageError> {
        let mut second = self.opened_at;
        loop {
            let aside = format!("{label}-{second}.{copy}");
            match self.folder.read(&self.name(&aside)).await {
                Ok(None) => return self.rename(copy, &aside).await,
                Err(error @ StorageError::Io(_)) => return Err(error),
                _ => second += 1,
            }
        }
    }

    /// Succeeds if `from` has gone, as it may have in an attempt that reported an error.
    async fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let from = self.name(from);
        match self.folder.rename(&from, &self.name(to)).await {
            Err(_) if matches!(self.folder.read(&from).await, Ok(None)) => Ok(()),
            result => result,
        }
    }

    fn name(&self, copy: &str) -> String {
        format!("{}.{copy}", self.stem)
    }

    /// Removes a file that is no longer needed. What was set aside of it stays.
    pub(super) async fn remove(folder: &F, stem: &str) {
        for name in [PREVIOUS, CURRENT].map(|copy| format!("{stem}.{copy}")) {
            if let Err(error) = folder.remove(&name).await {
                log::warn!("{name} could not be removed: {error}");
            }
        }
    }
}
