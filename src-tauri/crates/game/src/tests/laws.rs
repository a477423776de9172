//! The laws of the records, over random histories of three devices. docs/saves.md lists them.
//!
//! `STTT_HISTORIES` is how many are played, and `STTT_FIRST_HISTORY` the seed of the first.

mod device;
mod losses;
mod naive;
mod play;
mod promises;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use self::device::{Backup, Device, OldSaves};
use super::harness::{LiveFriend, Reached, count};
use crate::fact::{What, union};
use crate::matches::PartOf;
use crate::matches::finished::Finished;
use crate::matches::link::LinkMatch;
use crate::records::merge::{Merged, merge};
use crate::records::plan::RestorePlan;
use crate::records::{About, Answers, Records};
use crate::totals::Totals;
use crate::tournament::{Event, Played};

const STEPS: usize = 20;
/// One history in this many goes through whole sessions, with their files and frames.
const WHOLE_EVERY: u64 = 40;

/// What the histories must reach between them.
const CASES: [&str; 28] = [
    "analysis: backup's taken",
    "damage",
    "ending undone",
    "fork: backup's taken",
    "fork: own kept",
    "join in People",
    "journey: match counted",
    "live: match counted",
    "live: restored",
    "live: restored and gone on with",
    "match finished in two ways",
    "net: match counted",
    "old backup restored",
    "opening balances for one person",
    "person removed",
    "relaunch",
    "removal: stands",
    "removal: undone",
    "reset: stands",
    "reset: undone",
    "restore that changes nothing",
    "restore through a session",
    "same person: no",
    "same person: yes",
    "series: match counted",
    "tournament: match counted",
    "tournament: pairing played twice",
    "wrong clock",
];

struct History<'a> {
    seed: u64,
    random: Pcg64Mcg,
    devices: Vec<Device>,
    /// Any may be restored at any time, however old.
    backups: Vec<Backup>,
    /// Likewise the links that friends have sent.
    inbox: Vec<String>,
    live_friend: LiveFriend,
    reached: &'a mut Reached,
    /// To be shown if a law is broken.
    log: Vec<(usize, &'static str)>,
}

#[test]
fn the_laws_hold_however_three_devices_are_played() {
    let (first, histories) = (count("STTT_FIRST_HISTORY", 0), count("STTT_HISTORIES", 300));
    let (old, mut reached, mut broken) = (OldSaves::new(), Reached::default(), Vec::new());
    for seed in first..first + histories {
        let play = AssertUnwindSafe(|| History::new(seed as u64, &old, &mut reached).run());
        broken.extend(catch_unwind(play).is_err().then_some(seed));
        assert!(broken.len() < 40, "these histories break a law: {broken:?}");
    }
    assert!(broken.is_empty(), "these histories break a law: {broken:?}");
    if histories >= 300 {
        reached.assert_has(&CASES);
    }
}

impl Drop for History<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in history {}, after these on each device: {:?}", self.seed, self.log);
        }
    }
}

impl<'a> History<'a> {
    fn new(seed: u64, old: &OldSaves, reached: &'a mut Reached) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let has_a_past = random.random_ratio(1, 4);
        let mut device = || {
            let save = old.saves.choose(&mut random).filter(|_| has_a_past && random.random());
            Device::new(save, seed.is_multiple_of(WHOLE_EVERY), random.random())
        };
        let devices = vec![device(), device(), device()];
        let backups = old.backups.choose_multiple(&mut random, 2 * usize::from(has_a_past));
        let backups = backups.cloned().collect();
        Self {
            seed,
            random,
            devices,
            backups,
            inbox: Vec::new(),
            live_friend: LiveFriend::default(),
            reached,
            log: Vec::new(),
        }
    }

    fn reach(&mut self, case: &'static str) {
        self.reached.add(case);
    }

    fn note(&mut self, at: usize, step: &'static str) {
        self.log.push((at, step));
        self.reach(step);
    }

    fn run(&mut self) {
        let mut at = 0;
        for _ in 0..STEPS {
            match self.random.random_range(0..100) {
                0..9 => {
                    let from = std::mem::replace(&mut at, self.random.random_range(0..3));
                    let backup = self.devices[from].back_up();
                    self.restore(at, &backup);
                    self.backups.push(backup);
                }
                9..14 => self.fork(at),
                14..20 => {
                    if let Some(backup) = self.backups.choose(&mut self.random).cloned() {
                        self.restore(at, &backup);
                    }
                }
                20..23 => self.relaunch(at),
                23 => self.damage(at),
                24..40 => at = self.random.random_range(0..3),
                _ => self.play(at),
            }
        }
        self.converge();
    }

    /// What a device shows, whether kept up fact by fact or taken from its cache, is what a fresh
    /// fold gives. And by law 3, that is what a naive count gives.
    fn audit(&mut self, at: usize) -> (Records, Totals) {
        let records = self.devices[at].records();
        let totals = Totals::of(&records.facts);
        assert_same_numbers(self.devices[at].household().totals(), &totals);
        naive::check(&records.facts, &totals);
        (records, totals)
    }

    /// Two devices go on with the same thing apart, which chance alone would seldom bring about.
    fn fork(&mut self, at: usize) {
        let (other, pastime) = ((at + 1) % 3, self.pastime());
        self.note(at, "played apart");
        pastime(self, at);
        let (backup, id) = (self.devices[at].back_up(), self.devices[at].household().me().id);
        self.restore(other, &backup);
        let id = self.devices[other].household().totals().resolve(id);
        let switch = json!({ "kind": "people", "action": { "kind": "switch", "id": id } });
        self.devices[other].send(switch);
        for device in [at, other, at, other] {
            pastime(self, device);
        }
        let backup = self.devices[other].back_up();
        self.restore(at, &backup);
    }

    fn relaunch(&mut self, at: usize) {
        self.note(at, "relaunch");
        let before = self.devices[at].records();
        self.devices[at].relaunch();
        assert_same_records(&self.audit(at).0, &before);
    }

    fn damage(&mut self, at: usize) {
        self.note(at, "damage");
        self.devices[at].damage(&mut self.random);
    }

    /// With random answers.
    fn restore(&mut self, at: usize, backup: &Backup) {
        self.note(at, if backup.old_text.is_some() { "old backup restored" } else { "restore" });
        let (ours, theirs) = (self.audit(at).0, &*backup.records);
        let before = self.devices[at].household().totals().clone();
        let mut merged = merge(&ours, theirs, &Answers::new());
        let changed = merged.questions.iter().filter(|_| self.random.random_ratio(1, 3));
        let answers: Answers = changed.map(|it| (it.key.clone(), !it.yes)).collect();
        if !answers.is_empty() {
            merged = merge(&ours, theirs, &answers);
        }
        let plan = RestorePlan::of(&ours, &before, &merged);
        self.count_cases(&merged, &plan);

        // Law 2.
        let again = merge(&merged.records, theirs, &answers);
        assert_same_records(&again.records, &merged.records);
        assert!(!RestorePlan::of(&merged.records, &merged.totals, &again).changes);
        // Law 4.
        losses::check([&ours, theirs], &merged);
        // Law 5.
        promises::check(&json!(plan), &ours, &before, &merged);
        if self.devices[at].restore(backup, &answers, merged, &plan) {
            self.reach("restore through a session");
        }
    }

    /// Law 1. Restored into each other often enough, the devices come to hold the same facts. They
    /// then show the same numbers, as does one that is given those facts in any other order.
    fn converge(&mut self) {
        let ring = [(0, 1), (1, 2), (2, 0)].into_iter().cycle();
        for (count, (from, to)) in ring.enumerate() {
            let [first, second, third] = [0, 1, 2].map(|at| self.devices[at].back_up());
            let facts = &first.records.facts;
            if *facts == second.records.facts && *facts == third.records.facts {
                break;
            }
            assert!(count < 15, "the devices never come to agree");
            self.log.push((to, "restore of all"));
            let backup = [first, second, third][from].clone();
            let ours = self.devices[to].records();
            let merged = merge(&ours, &backup.records, &Answers::new());
            let plan = RestorePlan::of(&ours, self.devices[to].household().totals(), &merged);
            self.devices[to].restore(&backup, &Answers::new(), merged, &plan);
            // One who has no name and has played nothing is nobody, and does not travel.
            if self.devices.iter_mut().all(Device::is_unused) {
                return;
            }
        }
        let (mut records, totals) = self.audit(0);
        for at in [1, 2] {
            assert_same_numbers(self.devices[at].household().totals(), &totals);
        }
        records.facts.shuffle(&mut self.random);
        let (some, others) = records.facts.split_at(records.facts.len() / 2);
        assert_same_numbers(&Totals::of(&union(others.into(), some)), &totals);
        self.count_endings(&records, &totals);
    }

    fn count_cases(&mut self, merged: &Merged, plan: &RestorePlan) {
        for question in &merged.questions {
            let [no, yes] = match question.about {
                About::SamePerson { .. } => ["same person: no", "same person: yes"],
                About::Removal { .. } => ["removal: stands", "removal: undone"],
                About::Reset { .. } => ["reset: stands", "reset: undone"],
                About::Match { .. } => ["fork: own kept", "fork: backup's taken"],
                About::Analysis { .. } => ["analysis: own kept", "analysis: backup's taken"],
                About::Settings => ["settings: own kept", "settings: backup's taken"],
            };
            self.log.push((3, if question.yes { yes } else { no }));
            self.reach(if question.yes { yes } else { no });
        }
        if merged.records.links.iter().any(|it| it.live.as_ref().is_some_and(|it| it.is_restored)) {
            self.reach("live: restored");
        }
        if !plan.changes {
            self.reach("restore that changes nothing");
        }
    }

    fn count_endings(&mut self, records: &Records, totals: &Totals) {
        let (mut matches, mut openings) = (BTreeMap::new(), BTreeMap::new());
        let mut pairings = BTreeSet::new();
        for fact in &records.facts {
            fact.finished().into_iter().for_each(|it| self.count_way_to_play(it, records));
            match &fact.what {
                What::Ended(_) if totals.is_undone(fact) => self.reach("ending undone"),
                What::Ended(it) => match matches.insert(it.id, fact.id) {
                    Some(id) if id == fact.id => self.reach("match held under two owners"),
                    Some(_) => self.reach("match finished in two ways"),
                    None => self.reach("match counted"),
                },
                What::Opening(it) if openings.insert(totals.resolve(it.person), ()).is_some() => {
                    self.reach("opening balances for one person");
                }
                &What::Tournament { id, event: Event::Played(Played { pairing, .. }), .. }
                    if !pairings.insert((id, pairing.x, pairing.o)) =>
                {
                    self.reach("tournament: pairing played twice");
                }
                _ => {}
            }
        }
    }

    fn count_way_to_play(&mut self, finished: &Finished, records: &Records) {
        let is_live = |it: &LinkMatch| it.current.id == finished.id && it.live.is_some();
        match finished.part_of {
            Some(PartOf::Journey(_)) => self.reach("journey: match counted"),
            Some(PartOf::Series(_)) => self.reach("series: match counted"),
            Some(PartOf::Tournament { .. }) => self.reach("tournament: match counted"),
            None if records.links.iter().any(is_live) => self.reach("live: match counted"),
            None => {}
        }
        if finished.nets.x || finished.nets.o {
            self.reach("net: match counted");
        }
    }
}

/// After damage, a device may list a person who has lost their name elsewhere, and it remembers the
/// highest order of the facts that it has lost.
#[track_caller]
fn assert_same_numbers(one: &Totals, other: &Totals) {
    let [one, other] = [one, other].map(|totals| {
        let mut totals = totals.clone();
        totals.people.sort_by_key(|person| person.id);
        totals.order = 0;
        totals
    });
    if one != other {
        super::fixture::assert_same(&json!(one), &json!(other));
    }
}

#[track_caller]
fn assert_same_records(one: &Records, other: &Records) {
    if one != other {
        let by_id = |records: &Records| {
            let mut json = json!(records);
            json["facts"] = records.facts.iter().map(|it| (it.id.to_string(), json!(it))).collect();
            json
        };
        super::fixture::assert_same(&by_id(one), &by_id(other));
        panic!("their facts differ in their order or their copies");
    }
}
