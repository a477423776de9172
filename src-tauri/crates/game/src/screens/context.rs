//! What a screen may read and change besides itself, and where its actions can lead.

use serde::Deserialize;
use sttt_rules::notation::{self, Format, Record};
use ts_rs::TS;

use super::{Page, Screen};
use crate::cue::Cue;
use crate::household::Household;
use crate::id::FactId;
use crate::matches::Match;
use crate::matches::link::Incoming;
use crate::move_tree::MoveTree;
use crate::now::Now;

pub(crate) struct Context<'a> {
    pub(crate) household: &'a mut Household,
    pub(crate) cues: &'a mut Vec<Cue>,
    pub(crate) now: Now,
}

/// Where an action leads.
pub(crate) enum Go {
    Stay,
    /// To a screen from which Back leads here.
    Deeper(Screen),
    /// To a screen that takes this one's place.
    Across(Screen),
    /// To a screen from which Back leads to the menu.
    Afresh(Screen),
    Back,
    /// Deeper, to the review of a match that is over.
    Review(Box<Match>),
    /// To a screen that first needs something from History.
    Later(Lookup),
}

pub(crate) enum Lookup {
    /// Review one of the current person's matches.
    ReviewMatch(FactId),
    /// Review the match that this link is to, which is over.
    ReviewLink(Box<Incoming>),
}

/// How much of a game with variations is written out.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Extent {
    /// All of it. A position is always the one that is showing.
    Game,
    /// The moves that lead to the board that is showing.
    Line,
}

impl Context<'_> {
    pub(super) fn export(&mut self, record: &Record, format: Format) {
        self.cues.push(Cue::Exported { format, text: notation::write(record, format) });
    }

    /// Goes to the analysis board, with `tree` in place of what it had.
    pub(super) fn analyse(&mut self, tree: MoveTree) -> Go {
        let has_variations = tree.lines().len() > 1;
        self.household.set_analysis(tree, has_variations);
        Go::Deeper(Page::Analyse.into())
    }
}
