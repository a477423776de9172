//! Everyone who plays on this device, as the screens read and change them. Totals change only by
//! way of a new fact.

pub(crate) mod friends;
mod journey;
pub(crate) mod lineup;
pub(crate) mod links;
mod live;
mod matches;
mod nets;
pub(crate) mod next_step;
pub(crate) mod people;
pub(crate) mod reviews;
mod seating;
pub(crate) mod tournaments;
mod tracked;

use std::rc::Rc;

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) use self::matches::{Counted, Reward};
pub(crate) use self::tracked::Tracked;
use crate::analysis::Analysis;
use crate::board::Tap;
use crate::device::Device;
use crate::device::activity::RecentActivity;
use crate::fact::{Fact, Facts, Role, What, order_after};
use crate::id::PlayerId;
use crate::matches::Match;
use crate::matches::link::LinkMatch;
use crate::move_tree::MoveTree;
use crate::person::Person;
use crate::person::preferences::Preference;
use crate::records::{OpenRecord, Records};
use crate::totals::Totals;

pub(crate) struct Household {
    pub(crate) device: Device,
    /// The unfinished matches at this device. This is their one home, on the screen or off it.
    pub(crate) matches: Tracked<Match>,
    pub(crate) links: Tracked<LinkMatch>,
    pub(crate) analyses: Tracked<Analysis>,
    /// The facts that the store has yet to put in a chunk, oldest first.
    pub(crate) recent: Facts,
    totals: Totals,
    random: Pcg64Mcg,
}

impl Household {
    /// `records` has only the recent facts, and `totals` counts them with all the others.
    pub(crate) fn new(records: Records, totals: Totals, seed: u64) -> Self {
        let mut household = Self::unsettled(records, totals, seed);
        household.settle();
        household
    }

    /// For totals that have yet to be brought up to date. Then [`Self::settle`] must follow.
    pub(crate) fn unsettled(records: Records, totals: Totals, seed: u64) -> Self {
        let Records { device, matches, links, analyses, facts } = records;
        Self {
            device,
            matches: Tracked::new(matches),
            links: Tracked::new(links),
            analyses: Tracked::new(analyses),
            recent: facts,
            totals,
            random: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    /// For totals that have come from the cache, which leaves the recent facts out.
    pub(crate) fn count_recent(&mut self) {
        self.recent.iter().for_each(|fact| self.totals.add(fact));
    }

    pub(crate) fn settle(&mut self) {
        self.close_ended_matches();
        self.seat_somebody();
    }

    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The current person.
    pub(crate) fn me(&self) -> &Person {
        self.totals.person(self.device.current).expect("the current person is one of the people")
    }

    pub(crate) fn chance(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub(crate) fn record(&mut self, what: What) {
        let fact = Fact::new(what, order_after(self.totals.order), self.chance());
        self.totals.add(&fact);
        self.recent.push(Rc::new(fact));
    }

    /// Everything, given the facts that are in the store's chunks.
    pub(crate) fn records(&self, mut facts: Facts) -> Records {
        fn saved<T: OpenRecord>(records: &Tracked<T>) -> Vec<T> {
            records.iter().filter(|it| it.is_worth_saving()).cloned().collect()
        }
        facts.extend_from_slice(&self.recent);
        let (matches, links) = (saved(&self.matches), saved(&self.links));
        Records {
            device: self.device.clone(),
            matches,
            links,
            analyses: saved(&self.analyses),
            facts,
        }
    }

    /// Works the totals out afresh. Names that were only in a lost file are recorded again.
    pub(crate) fn refold(&mut self, mut facts: Facts) {
        facts.extend_from_slice(&self.recent);
        let before = std::mem::replace(&mut self.totals, Totals::of(&facts));
        self.totals.order = self.totals.order.max(before.order);
        for Person { id, name, colour, preferences, .. } in before.people {
            if self.totals.person(id).is_none_or(|it| name.is_given() && !it.name.is_given()) {
                self.record(What::Named { player: id, name, role: Role::Person { colour } });
                self.record(What::Preferred { person: id, preferences });
            }
        }
        for (player, other) in before.others {
            if !self.totals.name_of(player).is_given() && other.name.is_given() {
                self.record(What::Named { player, name: other.name, role: other.role });
            }
        }
        self.seat_somebody();
    }

    /// There is always a current person, and someone who plays alone never has to set one up.
    fn seat_somebody(&mut self) {
        self.find_owners();
        if self.totals.people.is_empty() {
            let player = PlayerId(self.chance());
            self.add_unnamed(player);
        }
        let current = self.totals.person(self.totals.resolve(self.device.current));
        self.device.current = current.unwrap_or(&self.totals.people[0]).id;
    }

    /// After a file has been lost, whoever has an open record is still a person. One who now counts
    /// as removed loses their matches by link, since opening one makes its owner current.
    fn find_owners(&mut self) {
        let owners = self.matches.iter().filter_map(Match::owner);
        let owners = owners.chain(self.links.iter().map(LinkMatch::owner));
        let owners: Vec<_> = owners.chain(self.analyses.iter().map(|it| it.person)).collect();
        for owner in owners {
            match self.totals.owner(owner) {
                Some(id) if self.totals.person(id).is_none() => self.add_unnamed(owner),
                Some(_) => {}
                None => {
                    let ids: Vec<_> = self.links_of(owner).iter().map(|it| it.key()).collect();
                    ids.into_iter().for_each(|id| self.links.remove(id));
                }
            }
        }
    }

    fn add_unnamed(&mut self, player: PlayerId) {
        let role = Role::Person { colour: Default::default() };
        self.record(What::Named { player, name: Default::default(), role });
    }

    pub(crate) fn prefer(&mut self, preference: Preference) {
        let (person, before) = (self.device.current, self.me().preferences);
        let preferences = before.with(preference);
        if preferences != before {
            self.record(What::Preferred { person, preferences });
        }
    }

    /// What the current person's tap on a legal cell does.
    pub(crate) fn tap(&self) -> Tap {
        if self.me().preferences.confirm_moves { Tap::Preview } else { Tap::Play }
    }

    pub(crate) fn activity(&mut self) -> &mut RecentActivity {
        self.device.activity.entry(self.device.current).or_default()
    }

    /// The current person's analysis board.
    pub(crate) fn analysis(&self) -> Analysis {
        let person = self.device.current;
        let blank = || Analysis { person, tree: MoveTree::default(), is_own_work: false };
        self.analyses.get(person.0).cloned().unwrap_or_else(blank)
    }

    pub(crate) fn set_analysis(&mut self, tree: MoveTree, is_own_work: bool) {
        self.analyses.put(Analysis { person: self.device.current, tree, is_own_work });
    }
}
