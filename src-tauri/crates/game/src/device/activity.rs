//! What a person has just done, so that the menu does not suggest it again.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sttt_coach::Theme;

use crate::id::FactId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecentActivity {
    /// Their last match, until they have looked at where it turned.
    pub(crate) unseen: Option<FactId>,
    /// What they began on `day`, since that match. What they began and left is not suggested
    /// again either.
    pub(crate) begun: BTreeSet<Activity>,
    pub(crate) day: i32,
    /// The strategy lesson that they are in the middle of, and how many of its steps are behind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lesson: Option<(Theme, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Activity {
    Match,
    Moment,
    Lesson,
    Theme,
    Due,
    Puzzles,
}

impl RecentActivity {
    pub(crate) fn end_match(&mut self, id: FactId, today: i32) {
        (self.unseen, self.begun, self.day) = (Some(id), [Activity::Match].into(), today);
    }

    pub(crate) fn begin(&mut self, activity: Activity, today: i32) {
        if std::mem::replace(&mut self.day, today) != today {
            self.begun.clear();
        }
        self.begun.insert(activity);
        self.unseen.take_if(|_| activity == Activity::Moment);
    }
}
