//! Opening the store: whatever format it is in, and whatever has befallen it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::chunks::{self, Cache, Gap, Index, all_possible, salvage};
use super::{
    Access, CACHE, RECENT, ROOT, Recent, Root, Store, generation_of, record_stem, root_text,
};
use crate::device::Device;
use crate::fact::LAST_UPGRADED;
use crate::household::Household;
use crate::id::PlayerId;
use crate::notice::{Notice, SavedFile};
use crate::records::{OpenRecord, Records};
use crate::storage::files::{Files, from_json, from_value};
use crate::storage::mend::Place;
use crate::storage::released::{self, OldSave};
use crate::storage::{Folder, VERSION};
use crate::totals::Totals;

/// What `save.json` can be.
enum Saved {
    Current(Root),
    /// With its text, if it was good throughout.
    Older(Box<OldSave>, Option<(u64, String)>),
    Newer,
}

impl Saved {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let document: Value = from_json(bytes)?;
        match document["version"].as_u64()? {
            VERSION => Root::parse(&document).map(Self::Current),
            version @ ..VERSION => {
                let text = String::from_utf8_lossy(bytes).into();
                Some(Self::Older(OldSave::parse(version, &document)?.into(), Some((version, text))))
            }
            _ => Some(Self::Newer),
        }
    }

    fn mend(found: &Value, older: &Value) -> Option<Self> {
        let version = found["version"].as_u64()?;
        let older = if older["version"] == version { older } else { &Value::Null };
        if version < VERSION {
            return Some(Self::Older(OldSave::mend(version, found, older)?.into(), None));
        }
        let blank = from_json(root_text(0, &Device::default()).as_bytes())?;
        let fits = |document| Root::parse(&document).is_some();
        Root::parse(&Place { found, older, blank: &blank }.mend(&fits)).map(Self::Current)
    }
}

impl Root {
    fn parse(document: &Value) -> Option<Self> {
        from_value(document).filter(|root: &Self| root.device.is_possible())
    }
}

impl<F: Folder> Store<F> {
    /// It writes nothing: the first [save](Self::save) makes good whatever was wrong.
    pub(crate) async fn open(folder: Rc<F>, seed: u64, now: i64) -> (Self, Household) {
        let mut store = Self::new(folder, now);
        if !store.files.folder.claim() {
            store.leave_alone(Notice::AlreadyOpen);
        }
        let household = store.load(seed).await.unwrap_or_else(|notice| {
            store.leave_alone(notice);
            Household::new(Records::default(), Totals::default(), seed)
        });
        (store, household)
    }

    /// A store that never touches its files, as when reading them has caused a panic.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn out_of_reach(folder: Rc<F>, seed: u64, now: i64) -> (Self, Household) {
        let mut store = Self::new(folder, now);
        store.leave_alone(Notice::Unreadable { file: SavedFile::Save });
        (store, Household::new(Records::default(), Totals::default(), seed))
    }

    fn new(folder: Rc<F>, now: i64) -> Self {
        Self {
            files: Files::new(folder, now),
            access: Access::Whole,
            generation: 0,
            index: Index::default(),
            saved_device: None,
            saved_recent: None,
            is_miscounted: false,
            is_cache_outdated: false,
            recent_limit: chunks::RECENT_LIMIT,
            leftovers: Vec::new(),
            notices: Vec::new(),
        }
    }

    fn leave_alone(&mut self, why: Notice) {
        self.access = Access::ReadOnly;
        self.notices.push(why);
    }

    fn restrict(&mut self, access: Access) {
        if self.access != Access::ReadOnly {
            self.access = access;
        }
    }

    async fn load(&mut self, seed: u64) -> Result<Household, Notice> {
        let file = SavedFile::Save;
        let names = self.files.folder.list().await.map_err(|_| Notice::Unreadable { file })?;
        self.files.names.extend(names);
        let root = self.files.load(ROOT, file, Saved::parse, Saved::mend).await?;
        self.notices.extend(root.trouble);

        let mut sizes = BTreeMap::<_, usize>::new();
        let generations = self.files.names.iter().filter_map(|name| generation_of(name));
        generations.for_each(|generation| *sizes.entry(generation).or_default() += 1);
        let largest = sizes.iter().max_by_key(|&(_, size)| size).map(|(&generation, _)| generation);
        match (root.contents, largest) {
            (Some(Saved::Newer), _) => Err(Notice::TooNew { file }),
            (Some(Saved::Older(save, text)), _) => self.upgrade(Some(*save), text, seed).await,
            (Some(Saved::Current(saved)), _) => {
                let is_there = sizes.contains_key(&saved.generation);
                self.generation = largest.filter(|_| !is_there).unwrap_or(saved.generation);
                if is_there && root.trouble.is_none() {
                    self.saved_device = Some(saved.device.clone());
                    self.leftovers =
                        self.needless_among(self.files.names.iter().cloned().collect());
                    self.leftovers.extend(self.files.torn_copies().chain(self.files.expired()));
                }
                self.load_generation(saved.device, seed).await
            }
            (None, Some(generation)) => {
                self.generation = generation;
                self.load_generation(Device::default(), seed).await
            }
            (None, None) => self.upgrade(None, None, seed).await,
        }
    }

    /// With no files at all, this is a first launch.
    async fn upgrade(
        &mut self,
        save: Option<OldSave>,
        text: Option<(u64, String)>,
        seed: u64,
    ) -> Result<Household, Notice> {
        let history = released::read_history(&mut self.files).await;
        self.notices.extend(&history.notices);
        if !history.was_read {
            self.access = Access::ReadOnly;
        }
        self.restrict(Access::Unwritten(text));
        let (records, lost) = released::upgrade_files(save, history, PlayerId(seed.max(1)));
        if lost > 0 && self.access != Access::ReadOnly {
            self.index.gaps.push(Gap { orders: [0, LAST_UPGRADED], matches: lost });
            self.notices.push(Notice::MatchesLost { count: lost });
        }
        let totals = Totals::of(&records.facts);
        Ok(Household::new(records, totals, seed))
    }

    async fn load_generation(&mut self, device: Device, seed: u64) -> Result<Household, Notice> {
        let Recent { index, facts } = self.load_recent().await?;
        self.index = index;
        let stems = self.files.stems_after(&self.stem("facts-"));
        let numbers: BTreeSet<usize> =
            stems.iter().filter_map(|it| it.parse::<u16>().ok().map(usize::from)).collect();
        self.is_miscounted = !(0..self.index.chunks.len()).all(|it| numbers.contains(&it));
        if let Some(&last) = numbers.last().filter(|&&it| it >= self.index.chunks.len()) {
            self.index.chunks.resize(last + 1, Default::default());
            self.is_miscounted = true;
        }

        let totals = if self.index.chunks.is_empty() {
            Totals::of(&facts)
        } else {
            let cache =
                self.files.read(&self.stem(&format!("{CACHE}.json")), SavedFile::History).await;
            let cache: Option<Cache> = cache.ok().flatten().and_then(|bytes| from_json(&bytes));
            self.is_miscounted |= !cache.as_ref().is_some_and(|cache| self.index.fits(cache));
            cache.map(|cache| cache.totals).unwrap_or_default()
        };
        let (matches, mended_matches) = self.load_records().await;
        let (links, mended_links) = self.load_records().await;
        let (analyses, mended_analyses) = self.load_records().await;
        let mut household =
            Household::unsettled(Records { device, matches, links, analyses, facts }, totals, seed);
        if !self.index.chunks.is_empty() {
            household.count_recent();
        }
        if self.is_miscounted && self.facts(&mut household).await.1.is_some() {
            self.access = Access::ReadOnly;
        }
        household.settle();
        mended_matches.into_iter().for_each(|key| household.matches.mark_changed(key));
        mended_links.into_iter().for_each(|key| household.links.mark_changed(key));
        mended_analyses.into_iter().for_each(|key| household.analyses.mark_changed(key));
        Ok(household)
    }

    async fn load_recent(&mut self) -> Result<Recent, Notice> {
        let parse = |bytes: &[u8]| from_json::<Recent>(bytes).filter(|it| all_possible(&it.facts));
        let mend = |found: &Value, older: &Value| {
            let index = from_value::<Index>(&found["index"]).or(from_value(&older["index"]));
            let (index, mut facts) =
                (index.unwrap_or_default(), salvage(&found["facts"], &older["facts"])?);
            facts.retain(|fact| fact.order > index.last());
            Some(Recent { index, facts })
        };
        let file = SavedFile::History;
        let loaded = self.files.load(&self.stem(RECENT), file, parse, mend).await?;
        let trouble =
            loaded.trouble.or(loaded.contents.is_none().then_some(Notice::StartedAfresh { file }));
        self.notices.extend(trouble);
        let recent = loaded.contents.unwrap_or_default();
        self.saved_recent = trouble.is_none().then_some(recent.facts.len());
        Ok(recent)
    }

    /// With the keys of those that have to be saved again. One that is bad costs only itself.
    async fn load_records<T: OpenRecord + DeserializeOwned>(&mut self) -> (Vec<T>, Vec<u64>) {
        let (mut records, mut troubled) = (Vec::new(), Vec::new());
        let stems = self.files.stems_after(&self.stem(&format!("{}-", T::KIND)));
        let keys: Vec<_> = stems.iter().filter_map(|it| u64::from_str_radix(it, 16).ok()).collect();
        for key in keys {
            let parse =
                |bytes: &[u8]| from_json(bytes).filter(|it: &T| it.is_sound() && it.key() == key);
            let stem = record_stem::<T>(self.generation, key);
            match self.files.load(&stem, SavedFile::Unfinished, parse, |_, _| None).await {
                Ok(loaded) => {
                    records.extend(loaded.contents);
                    troubled.extend(loaded.trouble.map(|_| key));
                    self.notices.extend(loaded.trouble);
                }
                Err(notice) => {
                    self.notices.push(notice);
                    self.restrict(Access::Partial);
                }
            }
        }
        (records, troubled)
    }
}
