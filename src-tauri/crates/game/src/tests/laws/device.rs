//! One of the three devices. Most are a bare model, since files and frames cost far more than play.

use std::rc::Rc;
use std::time::Duration;

use pollster::block_on;
use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::fact::{Facts, union};
use crate::household::Household;
use crate::household::people::Amendment;
use crate::job::Answer;
use crate::model::{Model, Request};
use crate::records::merge::{Merged, amend};
use crate::records::plan::RestorePlan;
use crate::records::reset::reset;
use crate::records::{Answers, Records};
use crate::storage::{Store, backup};
use crate::tests::apart::{old_backup, old_files};
use crate::tests::fixture;
use crate::tests::harness::{App, Disk};
use crate::totals::Totals;
use crate::{Capabilities, Now};

#[derive(Clone)]
pub(super) struct Backup {
    pub(super) records: Rc<Records>,
    /// The file, if it is of format 2.
    pub(super) old_text: Option<Rc<str>>,
}

/// What the releases wrote, some of it with its oldest matches dropped.
pub(super) struct OldSaves {
    /// Each with what it is upgraded to.
    pub(super) saves: Vec<(Disk, Records)>,
    pub(super) backups: Vec<Backup>,
}

impl OldSaves {
    pub(super) fn new() -> Self {
        let names = ["before", "phone", "tablet"].into_iter();
        let texts: Vec<_> = names.flat_map(|name| [0, 5].map(|it| old_backup(name, it))).collect();
        let of_version_1 = ["saves-v1", "saves-v1"].map(fixture::disk);
        let disks = texts.iter().map(|text| old_files(text)).chain(of_version_1);
        let save = |(disk, seed): (Disk, u64)| {
            let (_, household) = block_on(Store::open(Rc::new(disk.clone()), seed, 0));
            (disk, household.records(Facts::new()))
        };
        let backup = |text: &String| Backup {
            records: backup::read(text.as_bytes()).unwrap().into(),
            old_text: Some(text.as_str().into()),
        };
        Self {
            saves: disks.zip(1..).map(save).collect(),
            backups: texts.iter().map(backup).collect(),
        }
    }
}

pub(super) enum Device {
    /// All of its facts are recent ones.
    Bare(Box<Model>, Now),
    Whole(Box<App>),
}

impl Device {
    pub(super) fn new(save: Option<&(Disk, Records)>, is_whole: bool, seed: u32) -> Self {
        if is_whole {
            let disk = save.map_or_else(Disk::default, |(disk, _)| disk.copy());
            return Self::Whole(App::launch(disk, Capabilities::default(), seed.into()).into());
        }
        let records = save.map(|(_, records)| records.clone()).unwrap_or_default();
        let (totals, now) = (Totals::of(&records.facts), Now::new(seed.into(), 0, Duration::ZERO));
        let household = Household::new(records, totals, seed.into());
        Self::Bare(Model::new(household, Capabilities::default(), now).into(), now)
    }

    pub(super) fn model(&mut self) -> &mut Model {
        match self {
            Self::Bare(model, _) => model,
            Self::Whole(app) => app.model(),
        }
    }

    pub(super) fn household(&mut self) -> &mut Household {
        &mut self.model().household
    }

    pub(super) fn now(&mut self) -> &mut Now {
        match self {
            Self::Bare(_, now) => now,
            Self::Whole(app) => &mut app.now,
        }
    }

    /// It may be refused.
    pub(super) fn send(&mut self, action: Value) {
        match self {
            Self::Whole(app) => _ = app.send(action),
            Self::Bare(model, now) => {
                now.timestamp += 1;
                model.advance_to(*now);
                model.act(serde_json::from_value(action).unwrap());
                if let Some(Request::Amend { amendment, .. }) = model.request.take() {
                    self.amend(amendment);
                }
                self.model().settle();
            }
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        self.model().answer(answer);
        self.send(json!({ "kind": "wake" }));
    }

    fn amend(&mut self, amendment: Amendment) {
        let mut records = self.records();
        let facts = match amendment {
            Amendment::Reset(of) => vec![reset(of, &records.facts, self.household().totals())],
            Amendment::Facts { facts, device } => {
                records.device = device;
                facts
            }
        };
        let Merged { records, totals, .. } = amend(records, facts);
        self.install(records, totals);
    }

    fn install(&mut self, records: Records, totals: Totals) {
        let (seed, now) = (self.household().chance(), *self.now());
        let household = Household::new(records, totals, seed);
        *self.model() = Model::new(household, Capabilities::default(), now);
    }

    pub(super) fn records(&mut self) -> Records {
        match self {
            Self::Whole(app) => backup::read(app.back_up().as_bytes()).unwrap(),
            Self::Bare(model, _) => {
                let records = model.household.records(Facts::new());
                Records { facts: union(records.facts, &[]), ..records }
            }
        }
    }

    pub(super) fn back_up(&mut self) -> Backup {
        Backup { records: self.records().into(), old_text: None }
    }

    pub(super) fn is_unused(&mut self) -> bool {
        let people = &self.household().totals().people;
        people.iter().all(|it| !it.name.is_given() && !it.has_played()) && people.len() == 1
    }

    /// Says whether it went through a session, which must show `plan` and then end with `merged`.
    pub(super) fn restore(
        &mut self,
        backup: &Backup,
        answers: &Answers,
        merged: Merged,
        plan: &RestorePlan,
    ) -> bool {
        let Self::Whole(app) = self else {
            self.install(merged.records, merged.totals);
            return false;
        };
        let written = || backup::write(&backup.records).unwrap();
        app.inspect(backup.old_text.as_deref().map_or_else(written, String::from));
        for (key, yes) in answers {
            let answer = json!({ "kind": "answer", "key": key, "yes": yes });
            app.act(json!({ "kind": "restore", "action": answer }));
        }
        assert_eq!(app.view()["restore"]["plan"], json!(plan));
        app.act(json!({ "kind": "restore", "action": { "kind": "confirm" } }));
        assert_eq!(app.cues()[0]["plan"], json!(plan));
        // If everybody has been removed, somebody new is seated. And spent keys go at once.
        let mut restored = Household::new(merged.records.clone(), merged.totals.clone(), 0);
        restored.erase_spent_keys(app.now);
        if !merged.totals.people.is_empty() && restored.links.changes().next().is_none() {
            let records = self.records();
            let device = records.device.clone();
            super::assert_same_records(&records, &Records { device, ..merged.records });
        }
        true
    }

    pub(super) fn relaunch(&mut self) {
        if let Self::Whole(app) = self {
            **app = app.reopened();
        } else {
            let text = backup::write(&self.records()).unwrap();
            let records = backup::read(text.as_bytes()).unwrap();
            let totals = Totals::of(&records.facts);
            self.install(records, totals);
        }
    }

    /// A file is cut short or deleted, perhaps with its other copy. A bare model loses some facts.
    pub(super) fn damage(&mut self, random: &mut impl Rng) {
        let Self::Whole(app) = self else {
            let mut records = self.records();
            let first = random.random_range(0..records.facts.len());
            records.facts.drain(first..random.random_range(first..=records.facts.len()));
            let totals = Totals::of(&records.facts);
            return self.install(records, totals);
        };
        let files: Vec<_> = app.send(json!({ "kind": "wake" })).disk.files().into_iter().collect();
        let stem = files.choose(random).unwrap().0.split('.').next().unwrap();
        for (name, bytes) in files.iter().filter(|(name, _)| name.starts_with(stem)) {
            match random.random_range(0..4) {
                0 => {}
                1 => app.disk.remove(name),
                _ => app.disk.put(name, &bytes[..bytes.len() / 2]),
            }
        }
        self.relaunch();
    }
}
