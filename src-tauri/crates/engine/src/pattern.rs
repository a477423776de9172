//! Every state of a mini board, with those that play alike counted once.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::LazyLock;

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_rules::{Player, Position, Slot, SlotSet, Symmetry};

use crate::board::Field;

/// The state of a mini board, between a first side and a second.
///
/// Two boards have the same pattern if they have the same empty cells and each side needs the same
/// ones to win. So the marks in a closed board, or on a blocked line, make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(u16);

/// How many numbers describe a pattern to the network.
pub(crate) const PATTERN_INPUTS: usize = 9 * 7 + 3;

impl Pattern {
    /// A closed board that counts for nobody.
    pub const DRAWN: Self = Self(0);

    /// Every pattern, in the order of [`Pattern::index`].
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..PATTERNS.info.len() as u16).map(Self)
    }

    /// The pattern of `board`, with `first` as the first side.
    pub fn of(position: &Position, board: Slot, first: Player) -> Self {
        PATTERNS.find([first, first.opponent()].map(|side| position.marks(side, board)))
    }

    /// Its place in [`Pattern::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The same board with the sides exchanged.
    #[must_use]
    pub fn swapped(self) -> Self {
        PATTERNS[self].views[1]
    }

    /// The same board turned or mirrored.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let marks = PATTERNS.examples[self.index()];
        PATTERNS
            .find(marks.map(|side| side.iter().map(|cell| cell.transformed(symmetry)).collect()))
    }

    /// What the network is told. For each cell: whether it is empty, and on how many of each side's
    /// ways to win in one, two and three moves it lies. Then whether it is won, lost or drawn.
    pub fn inputs(self) -> [f32; PATTERN_INPUTS] {
        let mut inputs = [0.0; PATTERN_INPUTS];
        match PatternKey::of(PATTERNS.examples[self.index()]) {
            PatternKey::Open { empty, needs } => {
                empty.iter().for_each(|cell| inputs[7 * cell.index()] = 1.0);
                for (side, ways) in needs.iter().enumerate() {
                    for way in ways {
                        for cell in way.iter() {
                            inputs[7 * cell.index() + 3 * side + way.len()] +=
                                1.0 / way.len() as f32;
                        }
                    }
                }
            }
            PatternKey::Won { side } => inputs[9 * 7 + side] = 2.0,
            PatternKey::Drawn => inputs[9 * 7 + 2] = 2.0,
        }
        inputs
    }
}

/// What the search needs to know about a pattern, in one cache line.
#[repr(align(64))]
pub(crate) struct PatternInfo {
    /// Random, for hashing.
    pub(crate) key: u64,
    /// The [`Field`]s that hold for it, as if it were the first board.
    pub(crate) fields: u64,
    /// What it becomes when a side plays a cell.
    pub(crate) next: [[Pattern; 9]; 2],
    /// How each side sees it.
    pub(crate) views: [Pattern; 2],
    /// The cells that win it for each side.
    pub(crate) wins: [u16; 2],
    /// The cells that can be played.
    pub(crate) empty: u16,
    pub(crate) empty_count: u8,
}

pub(crate) struct Patterns {
    info: Vec<PatternInfo>,
    examples: Vec<[SlotSet; 2]>,
    by_marks: Vec<Pattern>,
}

pub(crate) static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::build);

impl Patterns {
    fn build() -> Self {
        let mut patterns = Self { info: Vec::new(), examples: Vec::new(), by_marks: Vec::new() };
        let mut known = HashMap::from([(PatternKey::Drawn, Pattern::DRAWN)]);
        let no_line: SlotSet = [0, 2, 3, 7, 8].map(|cell| Slot::ALL[cell]).into_iter().collect();
        patterns.examples.push([no_line, !no_line]);
        for number in 0..3usize.pow(9) {
            let marks = marks_of(number);
            let pattern = *known.entry(PatternKey::of(marks)).or_insert_with(|| {
                patterns.examples.push(marks);
                Pattern(patterns.examples.len() as u16 - 1)
            });
            patterns.by_marks.push(pattern);
        }
        let mut rng = Pcg64Mcg::seed_from_u64(0);
        let info = |&marks| patterns.work_out(marks, rng.random());
        patterns.info = patterns.examples.iter().map(info).collect();
        patterns
    }

    fn find(&self, marks: [SlotSet; 2]) -> Pattern {
        self.by_marks[number_of(marks)]
    }

    fn work_out(&self, marks: [SlotSet; 2], key: u64) -> PatternInfo {
        let mut info = PatternInfo {
            key,
            fields: 0,
            next: [[Pattern::DRAWN; 9]; 2],
            views: [self.find(marks), self.find([marks[1], marks[0]])],
            wins: [0; 2],
            empty: 0,
            empty_count: 0,
        };
        match PatternKey::of(marks) {
            PatternKey::Drawn => {}
            PatternKey::Won { side } => {
                info.fields = Field::Won.bit(side) | Field::Winnable.bit(side)
            }
            PatternKey::Open { empty, needs } => {
                (info.empty, info.empty_count) = (empty.bits(), empty.len() as u8);
                info.fields = Field::Open.bit(0);
                for side in 0..2 {
                    info.wins[side] = (marks[side].completions() & empty).bits();
                    info.fields |= Field::Ripe.bit(side) * u64::from(info.wins[side] != 0);
                    info.fields |= Field::Winnable.bit(side) * u64::from(!needs[side].is_empty());
                    for cell in empty.iter() {
                        let mut after = marks;
                        after[side] = marks[side].with(cell);
                        info.next[side][cell.index()] = self.find(after);
                    }
                }
            }
        }
        info
    }
}

/// A board's marks as a number in base three, with a digit for each cell: 0 if it is empty, 1 for
/// the first side and 2 for the second.
fn number_of(marks: [SlotSet; 2]) -> usize {
    const PLACES: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2_187, 6_561];
    let ones = |side: SlotSet| side.iter().map(|cell| PLACES[cell.index()]).sum::<usize>();
    ones(marks[0]) + 2 * ones(marks[1])
}

/// Undoes [`number_of`].
fn marks_of(mut number: usize) -> [SlotSet; 2] {
    let mut by_digit = [SlotSet::EMPTY; 3];
    for cell in Slot::ALL {
        by_digit[number % 3] = by_digit[number % 3].with(cell);
        number /= 3;
    }
    [by_digit[1], by_digit[2]]
}

impl Index<Pattern> for Patterns {
    type Output = PatternInfo;

    #[inline]
    fn index(&self, pattern: Pattern) -> &PatternInfo {
        &self.info[pattern.index()]
    }
}

/// All that matters about a mini board for the rest of the game.
#[derive(PartialEq, Eq, Hash)]
enum PatternKey {
    /// `needs` holds each side's smallest sets of empty cells that would win it.
    Open {
        empty: SlotSet,
        needs: [ArrayVec<SlotSet, 8>; 2],
    },
    Won {
        side: usize,
    },
    Drawn,
}

impl PatternKey {
    fn of(marks: [SlotSet; 2]) -> Self {
        let empty = !(marks[0] | marks[1]);
        let needs = |side: usize| {
            let unblocked = |line: &SlotSet| (*line & marks[1 - side]).is_empty();
            let mut ways: ArrayVec<_, 8> =
                SlotSet::LINES.into_iter().filter(unblocked).map(|line| line & empty).collect();
            // A set sorts after its subsets.
            ways.sort_by_key(|way| way.bits());
            let mut needs = ArrayVec::new();
            for way in ways {
                if !needs.iter().any(|&need| need & way == need) {
                    needs.push(way);
                }
            }
            needs
        };
        match marks.iter().position(|side| side.line().is_some()) {
            Some(side) => Self::Won { side },
            None if empty.is_empty() => Self::Drawn,
            None => Self::Open { empty, needs: [needs(0), needs(1)] },
        }
    }
}
