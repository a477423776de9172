//! The `Termination` tag, which says how a game ended off the board.

use super::{Record, Tag};
use crate::Outcome;

const TAG: &str = "Termination";

/// How a game ended off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// The loser gave up.
    Resignation,
    /// The players called it a draw.
    Agreement,
    /// A clock ran out.
    Time,
}

impl Termination {
    const ALL: [Self; 3] = [Self::Resignation, Self::Agreement, Self::Time];

    fn word(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
        }
    }

    pub(super) fn can_give(self, outcome: Outcome) -> bool {
        self == Self::Time || (self == Self::Agreement) == (outcome == Outcome::Draw)
    }
}

impl Record {
    /// The result of a game that ended off the board, and how, if the record gives both and they
    /// agree.
    pub fn termination(&self) -> Option<(Outcome, Termination)> {
        let outcome = self.agreed?;
        let tag = self.other_tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(TAG))?;
        let is_named = |how: &Termination| tag.value.trim().eq_ignore_ascii_case(how.word());
        let how = Termination::ALL.into_iter().find(is_named)?;
        how.can_give(outcome).then_some((outcome, how))
    }

    /// Records that the game ended off the board.
    pub fn terminate(&mut self, outcome: Outcome, how: Termination) {
        self.agreed = Some(outcome);
        self.other_tags.retain(|tag| !tag.name.eq_ignore_ascii_case(TAG));
        self.other_tags.push(Tag::new(TAG, how.word()));
    }
}
