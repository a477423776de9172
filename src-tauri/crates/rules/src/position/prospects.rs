//! What a player can still win.

use crate::{Player, Position, SlotSet};

impl Position {
    /// The open boards in which `player` still has a line that the opponent has not blocked.
    pub fn winnable_boards(&self, player: Player) -> SlotSet {
        let has_room = |&board: &_| (!self.marks(player.opponent(), board)).line().is_some();
        self.open_boards().iter().filter(has_room).collect()
    }

    /// The boards that `player` can still win, and that would each win them the game.
    /// There are none once it is over.
    pub fn needed_boards(&self, player: Player) -> SlotSet {
        match self.outcome() {
            Some(_) => SlotSet::EMPTY,
            None => self.boards_won(player).completions() & self.winnable_boards(player),
        }
    }
}
