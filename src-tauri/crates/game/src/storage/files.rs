//! Files that survive a crash at any moment, and are never overwritten while they cannot be read.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Change, FILE_LIMIT, Folder, StorageError, kept};
use crate::notice::{Notice, SavedFile};

const CURRENT: &str = "json";
/// Being written. It is whole only if a crash came between the write and the rename.
const NEW: &str = "new.json";
const PREVIOUS: &str = "previous.json";

pub(super) struct Files<F> {
    pub(super) folder: Rc<F>,
    /// The files that there were at the launch, and those that have been set aside since.
    pub(super) names: BTreeSet<String>,
    /// In seconds since 1970. It names what is set aside.
    launched_at: i64,
    /// To be made before any other change, which could destroy what these move.
    repairs: Vec<Change>,
}

/// What came of loading a file.
pub(super) struct Loaded<T> {
    /// `None` if no copy is any good.
    pub(super) contents: Option<T>,
    /// If there is one, the contents should be saved again.
    pub(super) trouble: Option<Notice>,
}

impl<F: Folder> Files<F> {
    pub(super) fn new(folder: Rc<F>, launched_at: i64) -> Self {
        Self { folder, names: BTreeSet::new(), launched_at, repairs: Vec::new() }
    }

    /// What stands between `beginning` and the first dot in the names of files, without repeats.
    pub(super) fn stems_after(&self, beginning: &str) -> BTreeSet<&str> {
        let rests =
            self.names.range(beginning.to_owned()..).map_while(|name| name.strip_prefix(beginning));
        rests.filter_map(|rest| Some(rest.split_once('.')?.0)).collect()
    }

    /// What crashes have left of writes that never finished.
    pub(super) fn torn_copies(&self) -> impl Iterator<Item = String> {
        let is_superseded = |stem: &str| self.names.contains(&format!("{stem}{CURRENT}"));
        self.names
            .iter()
            .filter(move |name| name.strip_suffix(NEW).is_some_and(is_superseded))
            .cloned()
    }

    /// What was set aside, and must not be kept any longer.
    pub(super) fn expired(&self) -> impl Iterator<Item = String> {
        self.names.iter().filter(|name| kept::has_expired(name, self.launched_at)).cloned()
    }

    /// Takes the first copy that can be parsed, or mended with the help of the previous one. An
    /// error if the file has to be left alone.
    pub(super) async fn load<T>(
        &mut self,
        stem: &str,
        file: SavedFile,
        parse: impl Fn(&[u8]) -> Option<T>,
        mend: impl Fn(&Value, &Value) -> Option<T>,
    ) -> Result<Loaded<T>, Notice> {
        let (mut repairs, mut loaded) = (Vec::new(), Loaded { contents: None, trouble: None });
        for copy in [CURRENT, NEW, PREVIOUS] {
            let name = format!("{stem}.{copy}");
            let Some(bytes) = self.read(&name, file).await? else { continue };
            loaded.contents = parse(&bytes);
            if loaded.contents.is_some() {
                let is_recovered = copy == PREVIOUS || !repairs.is_empty();
                loaded.trouble = is_recovered.then_some(Notice::Recovered { file });
                let to = format!("{stem}.{CURRENT}");
                repairs.extend((copy == NEW).then_some(Change::Rename { from: name, to }));
                break;
            } else if copy == NEW {
                // A write that was cut short, which is no loss.
                continue;
            }
            log::warn!("{name} is damaged");
            let older = self.read(&format!("{stem}.{PREVIOUS}"), file).await?;
            let older = older.and_then(|bytes| from_json(&bytes)).unwrap_or_default();
            loaded.contents = from_json(&bytes).and_then(|found| mend(&found, &older));
            let aside = self.name_aside(&name);
            if loaded.contents.is_some() {
                // It stays in its place until what was made of it is on the disk.
                let text = String::from_utf8_lossy(&bytes).into();
                repairs.push(Change::Write { name: aside, text });
                loaded.trouble = Some(Notice::Mended { file });
                break;
            }
            repairs.push(Change::Rename { from: name, to: aside });
            loaded.trouble = Some(Notice::StartedAfresh { file });
        }
        self.repairs.extend(repairs);
        Ok(loaded)
    }

    pub(super) async fn read(
        &self,
        name: &str,
        file: SavedFile,
    ) -> Result<Option<Vec<u8>>, Notice> {
        self.folder.read(name).await.map_err(|error| {
            log::warn!("{name} could not be read: {error}");
            match error {
                StorageError::TooLarge => Notice::TooLarge { file },
                StorageError::Io(_) => Notice::Unreadable { file },
            }
        })
    }

    /// Under the first second whose name is free.
    fn name_aside(&mut self, name: &str) -> String {
        let mut names = (self.launched_at..).map(|second| kept::name_aside(name, second));
        names.find(|aside| self.names.insert(aside.clone())).expect("there are seconds enough")
    }

    /// Each repair can be made twice, as it is if the first attempt only seemed to fail.
    pub(super) async fn apply(&mut self, changes: Vec<Change>) -> Result<(), StorageError> {
        let is_too_large = |it: &Change| matches!(it, Change::Write { text, .. } if text.len() as u64 > FILE_LIMIT);
        if changes.iter().any(is_too_large) {
            return Err(StorageError::TooLarge);
        }
        while let Some(repair) = self.repairs.first() {
            self.folder.apply(vec![repair.clone()]).await?;
            self.repairs.remove(0);
        }
        if changes.is_empty() { Ok(()) } else { self.folder.apply(changes).await }
    }
}

/// An editor may have begun the file with a byte-order mark.
pub(super) fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(without_bom(bytes)).ok()
}

/// By way of its text, so that the web app carries one reader of each type.
pub(super) fn from_value<T: DeserializeOwned>(value: &Value) -> Option<T> {
    from_json(value.to_string().as_bytes())
}

pub(super) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub(super) fn to_json(contents: &impl Serialize) -> String {
    serde_json::to_string(contents).expect("saved files are plain data")
}

/// Writes a file that nothing relies on yet, or that can be made again.
pub(super) fn write(stem: &str, text: String) -> Change {
    Change::Write { name: format!("{stem}.{CURRENT}"), text }
}

/// Writes the copy that a file is recovered from.
pub(super) fn write_spare(stem: &str, text: String) -> Change {
    Change::Write { name: format!("{stem}.{PREVIOUS}"), text }
}

/// Replaces a file, and keeps what it held as the previous copy.
pub(super) fn replace(stem: &str, text: String) -> [Change; 3] {
    let [current, new, previous] = [CURRENT, NEW, PREVIOUS].map(|copy| format!("{stem}.{copy}"));
    [
        Change::Write { name: new.clone(), text },
        Change::Rename { from: current.clone(), to: previous },
        Change::Rename { from: new, to: current },
    ]
}

/// Replaces both copies, so that recovering from the second loses nothing.
pub(super) fn replace_both(stem: &str, text: String) -> Vec<Change> {
    replace(stem, text.clone()).into_iter().chain([write_spare(stem, text)]).collect()
}

/// The latest copy goes last, so that a crash never leaves an older one in its place.
pub(super) fn remove(stem: &str) -> [Change; 3] {
    [PREVIOUS, NEW, CURRENT].map(|copy| Change::Remove { name: format!("{stem}.{copy}") })
}
