//! Writing a whole new generation, a little at a time.

use std::rc::Rc;
use std::slice::Chunks;

use super::chunks::{CHUNK_LIMIT, Chunk, Index, RECENT_LIMIT, chunk_stem};
use super::{
    Access, CACHE, ERASING, RECENT, ROOT, Recent, Root, Store, generation_of, prefix, record_stem,
    root_text,
};
use crate::fact::{Fact, Facts};
use crate::notice::SavedFile;
use crate::records::{OpenRecord, Records};
use crate::storage::files::{self, from_json, to_json};
use crate::storage::{Change, Folder, StorageError, kept};
use crate::totals::Totals;

/// How many chunks are written between two reports of progress.
const CHUNKS_A_STEP: usize = 8;
/// The room that a restore must leave on the disk, so that play can go on.
const HEADROOM: usize = 64 << 10;

pub(crate) struct Rewrite {
    records: Records,
    totals: Totals,
    generation: u32,
    /// Of the chunks that have been written.
    index: Index,
    needs_headroom: bool,
    removes_a_person: bool,
}

impl Rewrite {
    /// A few facts need no chunk.
    fn chunks(&self) -> Chunks<'_, Rc<Fact>> {
        let facts = &self.records.facts[..];
        if facts.len() < RECENT_LIMIT { &facts[..0] } else { facts }.chunks(CHUNK_LIMIT)
    }

    pub(crate) fn percent(&self) -> u8 {
        (100 * self.index.chunks.len() / (self.chunks().len() + 1)) as u8
    }

    /// It is a restore onto these facts, and may fill gaps in them.
    pub(crate) fn restoring_onto(mut self, known: &Facts) -> Self {
        let within = |facts: &Facts, [first, last]: [u64; 2]| {
            facts
                .iter()
                .filter(|it| it.finished().is_some() && (first..=last).contains(&it.order))
                .count()
        };
        self.index.gaps.retain_mut(|gap| {
            let found =
                within(&self.records.facts, gap.orders).saturating_sub(within(known, gap.orders));
            gap.matches = gap.matches.saturating_sub(found);
            gap.matches > 0
        });
        Self { needs_headroom: true, ..self }
    }

    /// It removes a person, whom the [kept] files may still hold.
    pub(crate) fn removing_a_person(self) -> Self {
        Self { removes_a_person: true, ..self }
    }

    /// Once it is done: the records with only the recent facts, and their totals.
    pub(crate) fn into_parts(mut self) -> (Records, Totals) {
        if !self.index.chunks.is_empty() {
            self.records.facts = Facts::new();
        }
        (self.records, self.totals)
    }
}

impl<F: Folder> Store<F> {
    pub(crate) fn can_rewrite(&self) -> bool {
        matches!(self.access, Access::Whole | Access::Unwritten(_))
    }

    /// Touches no file yet.
    pub(crate) fn rewrite(&self, records: Records, totals: Totals) -> Rewrite {
        let index = Index { chunks: Vec::new(), gaps: self.index.gaps.clone() };
        let generation = self.generation.wrapping_add(1);
        Rewrite {
            records,
            totals,
            generation,
            index,
            needs_headroom: false,
            removes_a_person: false,
        }
    }

    /// Writes some more, and says whether that was the end. After a failure, all is as it was.
    pub(crate) async fn advance(&mut self, rewrite: &mut Rewrite) -> Result<bool, StorageError> {
        match self.write_more(rewrite).await {
            Ok(false) => Ok(false),
            Ok(true) => self.commit(rewrite).await.map(|()| true),
            Err(error) => {
                self.remove_needless().await;
                Err(error)
            }
        }
    }

    async fn write_more(&mut self, rewrite: &mut Rewrite) -> Result<bool, StorageError> {
        let (generation, written) = (rewrite.generation, rewrite.index.chunks.len());
        let mut changes = Vec::new();
        if written == 0 {
            let unfinished = self.needless_among(self.files.folder.list().await?);
            changes.extend(unfinished.into_iter().map(|name| Change::Remove { name }));
            self.leftovers.clear();
        }
        let mut listed = Vec::new();
        for (number, facts) in rewrite.chunks().enumerate().skip(written).take(CHUNKS_A_STEP) {
            let (stem, text) = (chunk_stem(generation, number), to_json(&facts));
            changes.extend([files::write(&stem, text.clone()), files::write_spare(&stem, text)]);
            listed.push(Chunk::of(facts));
        }
        rewrite.index.chunks.extend(listed);
        let is_last = rewrite.index.chunks.len() == rewrite.chunks().len();
        if is_last {
            changes.extend(self.all_but_chunks(rewrite));
        }
        self.files.apply(changes).await.map(|()| is_last)
    }

    fn all_but_chunks(
        &self,
        Rewrite { records, totals, generation, index, needs_headroom, removes_a_person }: &Rewrite,
    ) -> Vec<Change> {
        fn each<T: OpenRecord>(generation: u32, records: &[T]) -> impl Iterator<Item = Change> {
            records
                .iter()
                .map(move |it| files::write(&record_stem::<T>(generation, it.key()), to_json(it)))
        }
        let stem = |name: &str| prefix(*generation) + name;
        let has_chunks = !index.chunks.is_empty();
        let facts = if has_chunks { Facts::new() } else { records.facts.clone() };
        let recent = to_json(&Recent { index: index.clone(), facts });
        let mut changes = vec![
            files::write(&stem(RECENT), recent.clone()),
            files::write_spare(&stem(RECENT), recent),
        ];
        changes.extend(has_chunks.then(|| files::write(&stem(CACHE), index.cache(totals))));
        changes.extend(each(*generation, &records.matches));
        changes.extend(each(*generation, &records.links));
        changes.extend(each(*generation, &records.analyses));
        changes
            .extend(needs_headroom.then(|| files::write(&stem("headroom"), " ".repeat(HEADROOM))));
        changes.extend(removes_a_person.then(|| files::write(&stem(ERASING), "{}".into())));
        if let Access::Unwritten(Some((version, text))) = &self.access {
            changes.push(files::write(&format!("{ROOT}.v{version}"), text.clone()));
        }
        changes
    }

    /// Names the new generation in `save.json`, which is the moment at which it all happens.
    async fn commit(&mut self, rewrite: &Rewrite) -> Result<(), StorageError> {
        let text = root_text(rewrite.generation, &rewrite.records.device);
        if let Err(error) = self.files.apply(files::replace(ROOT, text.clone()).into()).await {
            // It may have been done after all, or be done by the next launch.
            let parse = |bytes: &[u8]| Some(from_json::<Root>(bytes).map(|root| root.generation));
            match self.files.load(ROOT, SavedFile::Save, parse, |_, _| None).await {
                Ok(found) if found.contents == Some(Some(rewrite.generation)) => {}
                Ok(_) => {
                    self.remove_needless().await;
                    return Err(error);
                }
                Err(_) => {
                    self.saved_device = None;
                    return Err(error);
                }
            }
        }
        let recent = if rewrite.index.chunks.is_empty() { rewrite.records.facts.len() } else { 0 };
        (self.access, self.generation, self.index) =
            (Access::Whole, rewrite.generation, rewrite.index.clone());
        (self.saved_device, self.saved_recent) =
            (Some(rewrite.records.device.clone()), Some(recent));
        (self.is_miscounted, self.is_cache_outdated, self.recent_limit) =
            (false, false, RECENT_LIMIT);

        // The previous copy must not go on naming what is about to be removed.
        let headroom = Change::Remove { name: self.stem("headroom.json") };
        if self.files.apply(vec![headroom, files::write_spare(ROOT, text)]).await.is_err() {
            self.saved_device = None;
        }
        self.remove_needless().await;
        Ok(())
    }

    /// Whatever this fails to remove, the next launch does.
    async fn remove_needless(&mut self) {
        let names = self.needless_among(self.files.folder.list().await.unwrap_or_default());
        let removals = names.into_iter().map(|name| Change::Remove { name });
        if let Err(error) = self.files.folder.apply(removals.collect()).await {
            log::warn!("files that are no longer needed could not be removed: {error}");
        }
    }

    /// Those of another generation and, after a removal, the kept ones. What says so goes last.
    pub(super) fn needless_among(&self, mut names: Vec<String>) -> Vec<String> {
        let erasing = Some(self.stem(&format!("{ERASING}.json"))).filter(|it| names.contains(it));
        names.retain(|name| match generation_of(name) {
            Some(generation) => generation != self.generation,
            None => erasing.is_some() && kept::is_kept(name),
        });
        names.into_iter().chain(erasing).collect()
    }
}
