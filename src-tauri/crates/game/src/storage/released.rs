//! The formats of earlier releases, and the way from them to today's records.
//!
//! Each owns all of its JSON, so that no change to a live type can alter what it reads. They borrow
//! only what the notation promises: moves, positions, sides, results and strengths.

/// An enum as a format spells it, and the way from it to the live one with the same variants.
macro_rules! spelt {
    ($name:ident: $($variant:ident)+) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub(super) enum $name { $($variant),+ }
    };
    ($name:ident for $live:ty: $($variant:ident)+) => {
        spelt!($name: $($variant)+);

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                match stored { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}

mod opening;
mod resets;
mod roll;
mod upgrade;
pub(super) mod v1;
mod v1_to_v2;
pub(super) mod v2;

use serde::Deserialize;
use serde_json::Value;

use self::upgrade::Source;
use super::Folder;
use super::files::{Files, from_json, from_value};
use super::mend::Place;
use crate::id::PlayerId;
use crate::notice::{Notice, SavedFile};
use crate::records::Records;

/// A `save.json` of format 1 or 2 that is good throughout.
pub(super) struct OldSave(v2::Save);

impl OldSave {
    pub(super) fn parse(version: u64, document: &Value) -> Option<Self> {
        let save = || match version {
            1 => from_value::<v1::Save>(document).map(Into::into),
            2 => from_value(document),
            _ => None,
        };
        upgrade::upgrade(save()?, Vec::new(), PlayerId(1), Source::Backup)?;
        save().map(Self)
    }

    /// Keeps all that is good in it, unless it is not a save at all.
    pub(super) fn mend(version: u64, found: &Value, older: &Value) -> Option<Self> {
        let blank = if version == 1 { v1::blank() } else { v2::blank() };
        blank.as_object()?.keys().find(|&key| found.get(key).is_some())?;
        let fits = |document| Self::parse(version, &document).is_some();
        Self::parse(version, &Place { found, older, blank: &blank }.mend(&fits))
    }
}

/// The finished matches in an old history's files, oldest first.
pub(super) struct OldHistory {
    matches: Vec<v2::Finished>,
    /// How many are missing or damaged.
    lost: usize,
    /// False if a file had to be left alone.
    pub(super) was_read: bool,
    pub(super) notices: Vec<Notice>,
}

/// One file of that history.
#[derive(Default, Deserialize)]
struct HistoryFile {
    version: u64,
    matches: Vec<Value>,
    /// In `history.json`: the number of the oldest closed file, and the size of each from there.
    #[serde(default)]
    first: usize,
    #[serde(default)]
    closed: Vec<u16>,
}

pub(super) fn is_old_file(name: &str) -> bool {
    name.starts_with("history") || name.starts_with("save.v")
}

pub(super) async fn read_history<F: Folder>(files: &mut Files<F>) -> OldHistory {
    let mut history =
        OldHistory { matches: Vec::new(), lost: 0, was_read: true, notices: Vec::new() };
    let stems = files.stems_after("history");
    if stems.is_empty() {
        return history;
    }
    let numbers: Vec<_> =
        stems.iter().filter_map(|it| it.strip_prefix('-')?.parse().ok()).collect();
    let open = history.read(files, "history").await;
    let listed = open.first..open.first.saturating_add(open.closed.len());
    let numbers: std::collections::BTreeSet<usize> =
        numbers.into_iter().filter(|&it| it >= open.first).chain(listed).collect();
    for number in numbers {
        let closed = history.read(files, &format!("history-{number}")).await;
        let size = open.closed.get(number - open.first).map_or(0, |&size| usize::from(size));
        history.lost += size.saturating_sub(closed.matches.len());
        history.add(closed);
    }
    history.add(open);
    history
}

impl OldHistory {
    async fn read<F: Folder>(&mut self, files: &mut Files<F>, stem: &str) -> HistoryFile {
        let file = SavedFile::History;
        let mend = |found: &Value, _: &Value| {
            let (version, matches) =
                (found["version"].as_u64()?, found["matches"].as_array()?.clone());
            Some(HistoryFile { version, matches, ..HistoryFile::default() })
        };
        match files.load(stem, file, from_json::<HistoryFile>, mend).await {
            Ok(loaded) if loaded.contents.as_ref().is_none_or(|it| it.version <= 2) => {
                self.notices.extend(loaded.trouble);
                loaded.contents.unwrap_or_default()
            }
            untouchable => {
                self.notices.push(untouchable.err().unwrap_or(Notice::TooNew { file }));
                self.was_read = false;
                HistoryFile::default()
            }
        }
    }

    fn add(&mut self, HistoryFile { version, matches, .. }: HistoryFile) {
        for entry in matches {
            let read = match version {
                1 => from_value::<v1::Finished>(&entry).map(Into::into),
                _ => from_value(&entry),
            };
            match read {
                Some(finished) => self.matches.push(finished),
                None => self.lost += 1,
            }
        }
    }
}

/// With how many matches were lost. `first` is the id for a first person who has none.
pub(super) fn upgrade_files(
    save: Option<OldSave>,
    history: OldHistory,
    first: PlayerId,
) -> (Records, usize) {
    let OldHistory { matches, lost, .. } = history;
    let (save, source) = match save {
        Some(OldSave(save)) => (save, Source::Files),
        None if matches.is_empty() => return (Records::default(), lost),
        None => (from_value(&v2::blank()).expect("a blank is good"), Source::HistoryAlone),
    };
    let upgraded =
        upgrade::upgrade(save, matches, first, source).expect("the save has been checked");
    (upgraded.0, lost + upgraded.1)
}

pub(super) fn upgrade_backup(save: v2::Save, first: PlayerId) -> Option<Records> {
    upgrade::upgrade(save, Vec::new(), first, Source::Backup).map(|(records, _)| records)
}
