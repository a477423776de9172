//! The saved files of format 3. docs/saves.md describes them.
//!
//! `save.json` names a generation, and every other file belongs to one. Play changes a few small
//! files of that generation. Whatever changes much, such as a restore, writes the next generation
//! whole and then names it, so that it happens entirely or not at all.

mod chunks;
mod open;
mod rewrite;

use serde::{Deserialize, Serialize};

use self::chunks::Index;
pub(crate) use self::rewrite::Rewrite;
use super::files::{self, Files, to_json};
use super::{Change, Folder, StorageError, VERSION};
use crate::device::Device;
use crate::fact::Facts;
use crate::household::{Household, Tracked};
use crate::notice::Notice;
use crate::records::OpenRecord;

const ROOT: &str = "save";
const RECENT: &str = "recent";
const CACHE: &str = "totals";
/// It is there from a person's removal until the [kept](super::kept) files have gone too.
const ERASING: &str = "erasing";

pub(crate) struct Store<F> {
    files: Files<F>,
    access: Access,
    generation: u32,
    index: Index,
    /// What the files hold. `None` if they have to be written whatever it is.
    saved_device: Option<Device>,
    saved_recent: Option<usize>,
    /// Whether the chunks have turned out not to be what the totals were worked out from.
    is_miscounted: bool,
    is_cache_outdated: bool,
    /// With this many recent facts, they are moved to a chunk.
    recent_limit: usize,
    /// What a crash has left behind, which may be all that fills the disk.
    leftovers: Vec<String>,
    /// For the player, who has yet to be told.
    notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq)]
enum Access {
    /// No generation has been written yet. With the text of an older format's save, to be kept.
    Unwritten(Option<(u64, String)>),
    Whole,
    /// An open record could not be read, so it must not be left behind by a new generation.
    Partial,
    /// The files are left alone, and the player has been told why.
    ReadOnly,
}

/// `save.json`. Every format has this file, with a `version`.
#[derive(Serialize, Deserialize)]
struct Root {
    version: u64,
    generation: u32,
    device: Device,
}

/// The latest facts, and what the chunks hold of those before them.
#[derive(Default, Serialize, Deserialize)]
struct Recent {
    index: Index,
    facts: Facts,
}

/// How the names of a generation's files begin.
fn prefix(generation: u32) -> String {
    format!("g{generation}-")
}

fn generation_of(name: &str) -> Option<u32> {
    name.strip_prefix('g')?.split_once('-')?.0.parse().ok()
}

fn record_stem<T: OpenRecord>(generation: u32, key: u64) -> String {
    format!("{}{}-{key:016x}", prefix(generation), T::KIND)
}

fn root_text(generation: u32, device: &Device) -> String {
    to_json(&Root { version: VERSION, generation, device: device.clone() })
}

impl<F: Folder> Store<F> {
    fn stem(&self, name: &str) -> String {
        prefix(self.generation) + name
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        let notices = std::mem::take(&mut self.notices);
        // The copy of the app that has the files may be halfway through a write, which is no damage.
        let is_true = |notice: &Notice| self.files.folder.claim() || *notice == Notice::AlreadyOpen;
        notices.into_iter().filter(is_true).collect()
    }

    pub(crate) fn has_unsaved(&self, household: &Household) -> bool {
        let Household { device, matches, links, analyses, recent, .. } = household;
        self.access != Access::ReadOnly
            && (self.saved_device.as_ref() != Some(device)
                || self.saved_recent != Some(recent.len())
                || matches.changes().count() + links.changes().count() + analyses.changes().count()
                    > 0)
    }

    /// Writes what has changed. Facts go first: an open match that one has closed is harmless.
    pub(crate) async fn save(&mut self, household: &mut Household) -> Result<(), StorageError> {
        let leftovers = self.leftovers.drain(..).map(|name| Change::Remove { name }).collect();
        if self.access != Access::ReadOnly && self.files.apply(leftovers).await.is_err() {
            log::warn!("what a crash or damage has left could not be put right");
        }
        if !self.has_unsaved(household) {
            return Ok(());
        } else if let Access::Unwritten(_) = self.access {
            let mut first =
                self.rewrite(household.records(Facts::new()), household.totals().clone());
            while !self.advance(&mut first).await? {}
            household.recent = first.into_parts().0.facts;
        } else {
            let changes = self.changes(household);
            let (saved_device, saved_recent) = (self.saved_device.take(), self.saved_recent.take());
            if let Err(error) = self.files.apply(changes).await {
                // Whatever was being written may or may not be on the disk.
                self.saved_device = saved_device.filter(|it| *it == household.device);
                self.saved_recent = saved_recent.filter(|&it| it == household.recent.len());
                return Err(error);
            }
        }
        self.saved_device = Some(household.device.clone());
        self.saved_recent = Some(household.recent.len());
        household.matches.mark_saved();
        household.links.mark_saved();
        household.analyses.mark_saved();
        Ok(())
    }

    fn changes(&self, household: &Household) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.saved_recent != Some(household.recent.len()) {
            let recent = Recent { index: self.index.clone(), facts: household.recent.clone() };
            changes.extend(files::replace_both(&self.stem(RECENT), to_json(&recent)));
        }
        changes.extend(self.record_changes(&household.matches));
        changes.extend(self.record_changes(&household.links));
        changes.extend(self.record_changes(&household.analyses));
        if self.saved_device.as_ref() != Some(&household.device) {
            changes.extend(files::replace(ROOT, root_text(self.generation, &household.device)));
        }
        changes
    }

    fn record_changes<T: OpenRecord>(&self, records: &Tracked<T>) -> impl Iterator<Item = Change> {
        records.changes().flat_map(|(key, record)| {
            let stem = record_stem::<T>(self.generation, key);
            match record {
                Some(it) if it.erases_its_past() => files::replace_both(&stem, to_json(it)),
                Some(it) => files::replace(&stem, to_json(it)).into(),
                None => files::remove(&stem).into(),
            }
        })
    }

    /// Whether there is work for [`Self::tidy`], which no frame should wait for.
    pub(crate) fn is_untidy(&self, household: &Household) -> bool {
        let has_work = household.recent.len() >= self.recent_limit || self.is_cache_outdated;
        has_work
            && matches!(self.access, Access::Whole | Access::Partial)
            && !self.has_unsaved(household)
    }

    /// None of it is needed for anything to be safe, so a failure only puts it off.
    pub(crate) async fn tidy(&mut self, household: &mut Household) {
        if let Err(error) = self.flush(household).await {
            log::warn!("the recent facts could not be moved to a chunk: {error}");
        }
        self.recent_limit = household.recent.len() + chunks::RECENT_LIMIT;
        self.is_cache_outdated = false;
    }
}
