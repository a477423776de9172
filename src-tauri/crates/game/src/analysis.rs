//! What a person has on their analysis board.

use serde::{Deserialize, Serialize};

use crate::id::PlayerId;
use crate::move_tree::MoveTree;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Analysis {
    pub(crate) person: PlayerId,
    pub(crate) tree: MoveTree,
    /// Whether it has moves or marks that they put there, and so cannot be had again.
    pub(crate) is_own_work: bool,
}
