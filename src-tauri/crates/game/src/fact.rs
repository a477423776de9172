//! What has happened. A fact never changes, two devices share theirs by union, and every total is
//! worked out from them. These types are also their stored JSON: see docs/saves.md.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use sttt_coach::{Exercise, Theme};
use sttt_engine::Strength;

use crate::id::{FactId, MatchId, PlayerId, TournamentId, hash};
use crate::journey::{Attempt, Step};
use crate::matches::finished::{Finished, fact_id};
use crate::name::Name;
use crate::now::DATES;
use crate::person::Colour;
use crate::person::preferences::Preferences;
use crate::person::progress::{ProblemId, Progress};
use crate::person::reviews::ReviewSummary;
use crate::person::statistics::Statistics;
use crate::scores::Pair;
use crate::tournament;
use crate::transcript::Transcript;

/// More than could ever be reached, and exact in any reader of JSON.
const ORDER_LIMIT: u64 = 1 << 53;
/// The orders up to this are for what an older format held, which came before all else.
pub(crate) const LAST_UPGRADED: u64 = 1_000_000_000_000;

/// The order of a new fact, on a device whose highest is `last`.
pub(crate) fn order_after(last: u64) -> u64 {
    last.max(LAST_UPGRADED) + 1
}

/// They are shared, since a restore holds up to three lists of the same ones.
pub(crate) type Facts = Vec<Rc<Fact>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fact {
    pub(crate) id: FactId,
    /// One above the highest that its device knew. No clock plays a part, since any can be wrong.
    pub(crate) order: u64,
    pub(crate) what: What,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum What {
    /// A player was met, or renamed.
    Named {
        player: PlayerId,
        name: Name,
        role: Role,
    },
    Preferred {
        person: PlayerId,
        preferences: Preferences,
    },
    Ended(Finished),
    /// An unfinished match was restarted or replaced.
    Abandoned(Abandoned),
    /// A link said that a match which nobody here keeps is over.
    LinkEnded {
        id: MatchId,
    },
    Reviewed {
        person: PlayerId,
        summary: Box<ReviewSummary>,
        mistakes: Vec<Exercise>,
        day: i32,
    },
    /// A first attempt: `right` if it took no hint and no wrong move.
    Tried {
        person: PlayerId,
        problem: ProblemId,
        right: bool,
        day: i32,
    },
    /// With the day whose puzzle it was, if it was played as that.
    Solved {
        person: PlayerId,
        problem: ProblemId,
        daily: Option<i32>,
    },
    /// A try at a step of the journey, other than a lesson.
    Journeyed {
        person: PlayerId,
        step: Step,
        attempt: Attempt,
    },
    StrategyLesson {
        person: PlayerId,
        theme: Theme,
    },
    Tournament {
        id: TournamentId,
        at: i64,
        event: tournament::Event,
    },

    // The rest change what earlier facts come to, so each is followed by a new fold.
    Opening(Box<Opening>),
    /// A running score as an older format had it, with its matches as in an [`Opening`].
    OpeningScore {
        pair: Pair,
        covers: Vec<FactId>,
        reset: Vec<FactId>,
    },
    /// These two are one player.
    Joined {
        from: PlayerId,
        into: PlayerId,
    },
    /// A person was removed: these were all their ids.
    Removed {
        ids: Vec<PlayerId>,
    },
    /// These facts no longer count: `results` in a person's statistics, `scores` in running scores.
    Reset {
        of: Subject,
        results: Vec<FactId>,
        scores: Vec<FactId>,
    },
    /// A removal, a reset or an ending was taken back. The match can still end that way later.
    Undone {
        fact: FactId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Role {
    Person {
        colour: Colour,
    },
    Guest,
    /// `signature` is who their links say they are from, once one has come.
    Friend {
        of: PlayerId,
        signature: Option<PlayerId>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Abandoned {
    pub(crate) id: MatchId,
    pub(crate) at: i64,
    /// `None` between two players.
    pub(crate) owner: Option<PlayerId>,
    pub(crate) game: Transcript,
    /// The CPU's strength, if this is a loss for the rating.
    pub(crate) rated: Option<Strength>,
}

/// A person's opening balance: their totals as an older format had them, which its history need
/// not explain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(crate) person: PlayerId,
    pub(crate) statistics: Statistics,
    /// The matches that the statistics stand for, oldest first.
    pub(crate) covers: Vec<FactId>,
    /// Those before them, which a reset had taken out.
    pub(crate) reset: Vec<FactId>,
    pub(crate) progress: Progress,
    pub(crate) summaries: Vec<ReviewSummary>,
    /// Those of its matches that await a review.
    pub(crate) unreviewed: Vec<FactId>,
}

/// What a reset was of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Subject {
    Person(PlayerId),
    Pair([PlayerId; 2]),
}

impl Fact {
    /// A match's id follows from the match, and any other fact's is `chance`.
    pub(crate) fn new(what: What, order: u64, chance: u64) -> Self {
        Self { id: what.match_id().unwrap_or(FactId(chance)), order, what }
    }

    /// With an id that is the same on every device that makes this very fact.
    pub(crate) fn repeatable(what: What, order: u64) -> Self {
        let id = what.match_id().unwrap_or_else(|| FactId(hash(json(&(order, &what)))));
        Self { id, order, what }
    }

    /// One match is two facts if two devices know its players by different ids.
    pub(crate) fn identity(&self) -> (FactId, &[PlayerId]) {
        (self.id, self.what.owners())
    }

    /// The order of the fold.
    pub(crate) fn place(&self) -> (u64, (FactId, &[PlayerId])) {
        (self.order, self.identity())
    }

    /// Of two copies that differ, as when two devices finished one match alike, all keep the same:
    /// the later, since the earlier may have been undone.
    fn is_kept_over(&self, other: &Self) -> bool {
        self.order > other.order
            || (self.order == other.order && self != other && json(self) < json(other))
    }

    pub(crate) fn finished(&self) -> Option<&Finished> {
        match &self.what {
            What::Ended(finished) => Some(finished),
            _ => None,
        }
    }

    /// Finds what play could never have led to.
    pub(crate) fn is_possible(&self) -> bool {
        let is_sound = match &self.what {
            What::Ended(finished) => finished.is_possible(),
            What::Abandoned(it) => it.game.end().is_some() && DATES.contains(&it.at),
            What::Opening(it) => it.statistics.is_possible() && it.progress.rating.is_possible(),
            What::Named { player, .. } => *player != PlayerId::NOBODY,
            What::Tournament { at, event, .. } => DATES.contains(at) && event.is_possible(),
            _ => true,
        };
        is_sound
            && self.order < ORDER_LIMIT
            && self.what.match_id().is_none_or(|id| id == self.id)
            && !self.what.owners().contains(&PlayerId::NOBODY)
    }
}

impl What {
    fn match_id(&self) -> Option<FactId> {
        match self {
            Self::Ended(finished) => Some(finished.fact_id()),
            Self::Abandoned(Abandoned { id, game, .. }) => Some(fact_id(*id, game, None)),
            _ => None,
        }
    }

    /// The people whose it is. It goes when the last of them is removed.
    pub(crate) fn owners(&self) -> &[PlayerId] {
        use std::slice::from_ref;
        match self {
            Self::Ended(finished) => &finished.owners,
            Self::Abandoned(abandoned) => abandoned.owner.as_slice(),
            Self::Opening(opening) => from_ref(&opening.person),
            Self::Preferred { person, .. }
            | Self::Reviewed { person, .. }
            | Self::Tried { person, .. }
            | Self::Solved { person, .. }
            | Self::Journeyed { person, .. }
            | Self::StrategyLesson { person, .. }
            | Self::Named { role: Role::Friend { of: person, .. }, .. }
            | Self::Reset { of: Subject::Person(person), .. } => from_ref(person),
            Self::Named { .. }
            | Self::LinkEnded { .. }
            | Self::Tournament { .. }
            | Self::OpeningScore { .. }
            | Self::Joined { .. }
            | Self::Removed { .. }
            | Self::Reset { .. }
            | Self::Undone { .. } => &[],
        }
    }
}

/// Adds a fact that a merge has decided on, after all the others.
pub(crate) fn append(facts: &mut Facts, what: What) {
    let order = order_after(facts.last().map_or(0, |last| last.order));
    facts.push(Rc::new(Fact::repeatable(what, order)));
}

/// Each fact of either list once, in the order of the fold.
pub(crate) fn union(mut facts: Facts, more: &[Rc<Fact>]) -> Facts {
    facts.extend_from_slice(more);
    facts.sort_by(|a, b| a.identity().cmp(&b.identity()));
    facts.dedup_by(|copy, kept| {
        let is_a_copy = copy.identity() == kept.identity();
        if is_a_copy && copy.is_kept_over(kept) {
            *kept = copy.clone();
        }
        is_a_copy
    });
    facts.sort_by(|a, b| a.place().cmp(&b.place()));
    facts
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a fact is plain data")
}
