//! The strategy course: a lesson on each theme, made of its puzzles.

use crate::{Puzzle, PuzzleId, Theme};

impl Theme {
    /// The puzzles of its lesson: one to be shown, and then three to solve.
    pub fn lesson(self) -> Vec<&'static Puzzle> {
        // The page's words for each lesson have to be true of its first puzzle.
        let ids = match self {
            Self::Opening => [2_365_799_142, 2_049_515_606, 2_640_472_081, 1_446_631_583],
            Self::Finishing => [615_196_220, 2_355_765_000, 964_489_206, 1_963_051_386],
            Self::Defence => [1_818_044_886, 485_939_943, 21_941_434, 504_279_026],
            Self::WinningBoards => [352_043_349, 1_277_512_446, 158_770_741, 4_031_814_895],
            Self::Blocking => [3_161_059_004, 3_138_415_737, 2_991_708_913, 2_331_514_894],
            Self::BadSend => [3_517_041_756, 3_306_074_677, 2_255_023_878, 2_349_083_392],
            Self::FreeMove => [1_555_171_546, 704_339_429, 1_956_071_055, 4_146_237_096],
            Self::SafeCells => [1_850_619_591, 2_374_368_836, 4_294_680_610, 1_751_121_235],
            Self::NoSafeMove => [111_460_739, 3_005_157_507, 896_272_683, 1_131_446_373],
            Self::BoardsThatMatter => [3_077_648_689, 4_066_599_695, 3_294_168_737, 3_849_994_411],
            Self::Sacrifice => [3_256_903_771, 2_604_100_965, 1_176_848_152, 2_978_115_818],
            Self::TwoThreats => [1_385_306_708, 318_591_463, 1_780_356_664, 3_211_866_892],
            Self::Waiting => [3_975_298_332, 1_303_321_031, 1_510_102_360, 2_299_850_460],
            Self::SavingDraw => [615_968_303, 2_577_303_750, 1_104_470_189, 4_008_046_778],
        };
        ids.map(|id| Puzzle::with_id(PuzzleId(id)).expect("the lessons are tested")).into()
    }
}
