//! What a person was just in the middle of.

use serde::{Deserialize, Serialize};
use sttt_coach::Theme;

use crate::id::FactId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecentActivity {
    /// Their last match, unless they won it or have gone on to something else.
    pub(crate) unseen: Option<FactId>,
    /// The day on which it ended.
    pub(crate) day: i32,
    /// The strategy lesson that they are in the middle of, and how many of its steps are behind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lesson: Option<(Theme, usize)>,
}
