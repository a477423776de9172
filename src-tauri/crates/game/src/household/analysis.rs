//! What a person has on their analysis board.

use crate::move_tree::MoveTree;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Analysis {
    pub(crate) tree: MoveTree,
    /// Whether it has moves or marks that they put there, and so cannot be had again.
    pub(crate) is_own_work: bool,
}

impl Analysis {
    pub(crate) fn has_same_moves(&self, other: &Self) -> bool {
        let (own, other) = (&self.tree, &other.tree);
        own.showing().start() == other.showing().start() && own.lines() == other.lines()
    }
}
