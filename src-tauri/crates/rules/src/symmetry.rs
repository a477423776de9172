use crate::{Move, Slot};

/// One of the eight ways to turn or mirror the grid. The rules are the same under each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Swaps left and right.
    MirrorColumns,
    /// Swaps top and bottom.
    MirrorRows,
    /// Mirrors in the diagonal from slot 1 to slot 9.
    MirrorDiagonal,
    /// Mirrors in the diagonal from slot 3 to slot 7.
    MirrorAntidiagonal,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::MirrorDiagonal,
        Self::MirrorAntidiagonal,
    ];
}

impl Slot {
    /// Where `symmetry` takes this slot.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let (row, column) = (self.index() / 3, self.index() % 3);
        let (row, column) = match symmetry {
            Symmetry::Identity => (row, column),
            Symmetry::QuarterTurn => (column, 2 - row),
            Symmetry::HalfTurn => (2 - row, 2 - column),
            Symmetry::ThreeQuarterTurn => (2 - column, row),
            Symmetry::MirrorColumns => (row, 2 - column),
            Symmetry::MirrorRows => (2 - row, column),
            Symmetry::MirrorDiagonal => (column, row),
            Symmetry::MirrorAntidiagonal => (2 - column, 2 - row),
        };
        Self::ALL[3 * row + column]
    }
}

impl Move {
    /// Where `symmetry` takes this move.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        Self { board: self.board.transformed(symmetry), cell: self.cell.transformed(symmetry) }
    }
}
