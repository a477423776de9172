//! The ideas that faults, puzzles and lessons are sorted by.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Something to get better at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleTheme")]
#[non_exhaustive]
pub enum Theme {
    /// Winning the match by force.
    Finishing,
    /// Stopping the opponent from winning the match.
    Defence,
    /// Taking a board.
    WinningBoards,
    /// Blocking the opponent's line in a board.
    Blocking,
    /// Not sending the opponent where they gain something.
    BadSend,
    /// Not giving a free move, and getting one.
    FreeMove,
    /// Keeping a cell that sends the opponent somewhere harmless.
    SafeCells,
    /// Sending the opponent where every cell gives something away.
    NoSafeMove,
    /// Telling the boards that can decide the match from those that cannot.
    BoardsThatMatter,
    /// Giving a board to get a better one.
    Sacrifice,
    /// Having two boards that would each win the match.
    TwoThreats,
    /// Leaving a board that can be taken later.
    Waiting,
    /// Drawing a match that could be lost.
    SavingDraw,
}

impl Theme {
    /// Every theme, the plainest first.
    pub const ALL: [Self; 13] = [
        Self::Finishing,
        Self::Defence,
        Self::WinningBoards,
        Self::Blocking,
        Self::BadSend,
        Self::FreeMove,
        Self::SafeCells,
        Self::NoSafeMove,
        Self::BoardsThatMatter,
        Self::Sacrifice,
        Self::TwoThreats,
        Self::Waiting,
        Self::SavingDraw,
    ];
}
