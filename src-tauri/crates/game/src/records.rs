//! All that a device keeps, as a backup holds it and as a restore merges it.

mod links;
pub(crate) mod merge;
mod open;
mod people;
pub(crate) mod plan;
mod question;
mod removed;
pub(crate) mod reset;
mod side;

use serde::{Deserialize, Serialize};

pub(crate) use self::question::{About, Answers, Question};
use crate::analysis::Analysis;
use crate::device::Device;
use crate::fact::Facts;
use crate::matches::link::LinkMatch;
use crate::matches::{Match, Mode};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    pub(crate) device: Device,
    pub(crate) matches: Vec<Match>,
    pub(crate) links: Vec<LinkMatch>,
    pub(crate) analyses: Vec<Analysis>,
    /// In the order of the fold.
    pub(crate) facts: Facts,
}

/// A small record that changes as it is played, and has a file of its own.
pub(crate) trait OpenRecord: Clone + PartialEq + Serialize {
    /// How the names of their files begin.
    const KIND: &str;

    fn key(&self) -> u64;

    /// Finds what play could never have led to.
    fn is_sound(&self) -> bool;

    fn is_worth_saving(&self) -> bool {
        true
    }

    /// Whether what it held before must not be left in the copy that it is recovered from.
    fn erases_its_past(&self) -> bool {
        false
    }
}

impl OpenRecord for Match {
    const KIND: &str = "match";

    fn key(&self) -> u64 {
        self.id.0
    }

    fn is_sound(&self) -> bool {
        self.is_possible() && !self.is_over() && self.mode() != Mode::Link
    }

    fn is_worth_saving(&self) -> bool {
        self.has_started()
    }
}

impl OpenRecord for LinkMatch {
    const KIND: &str = "link";

    fn key(&self) -> u64 {
        self.current.id.0
    }

    fn is_sound(&self) -> bool {
        self.is_possible()
    }

    /// It may have held a live match's keys.
    fn erases_its_past(&self) -> bool {
        self.current.is_over() && self.live.is_none()
    }
}

impl OpenRecord for Analysis {
    const KIND: &str = "analysis";

    fn key(&self) -> u64 {
        self.person.0
    }

    /// A tree is checked as it is read.
    fn is_sound(&self) -> bool {
        true
    }
}

impl Records {
    pub(crate) fn is_possible(&self) -> bool {
        self.device.is_possible()
            && self.matches.iter().all(OpenRecord::is_sound)
            && self.links.iter().all(OpenRecord::is_sound)
            && self.facts.iter().all(|fact| fact.is_possible())
    }
}
