use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

/// A place in a 3 x 3 grid: a cell of a board, or a board of the game.
///
/// One type serves both because the cell that is played names the next board.
/// It is shown and serialised as its number, 1 to 9 in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
pub struct Slot(u8);

impl Slot {
    /// All nine, in reading order.
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// The slot that people call `number`, 1 to 9.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// What people call it: 1 to 9.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its place in [`Slot::ALL`]: 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_number(u8::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("a slot is a number from 1 to 9"))
    }
}

/// Some of the nine slots of a grid.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SlotSet(u16);

/// For each set of slots, those that make a line with two of them.
static COMPLETIONS: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 0;
    while set < 512 {
        let mut line = 0;
        while line < 8 {
            let missing = SlotSet::LINES[line].0 & !(set as u16);
            if missing.count_ones() == 1 {
                table[set] |= missing;
            }
            line += 1;
        }
        set += 1;
    }
    table
};

impl SlotSet {
    /// No slot.
    pub const EMPTY: Self = Self(0);
    /// Every slot.
    pub(crate) const FULL: Self = Self(0o777);
    /// The rows, columns and diagonals.
    pub const LINES: [Self; 8] = [
        Self(0o007),
        Self(0o070),
        Self(0o700),
        Self(0o111),
        Self(0o222),
        Self(0o444),
        Self(0o421),
        Self(0o124),
    ];

    /// The set as nine bits; the lowest is slot 1.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether `slot` is in the set.
    pub const fn contains(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 == 1
    }

    /// The set with `slot` added.
    #[must_use]
    pub const fn with(self, slot: Slot) -> Self {
        Self(self.0 | 1 << slot.0)
    }

    /// How many slots it holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first three in a line that it holds.
    pub fn line(self) -> Option<Self> {
        Self::LINES.into_iter().find(|&line| self & line == line)
    }

    /// The slots outside the set that would each give it a new line.
    #[must_use]
    pub fn completions(self) -> Self {
        Self(COMPLETIONS[usize::from(self.0)])
    }

    /// Its slots, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Slot> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| Slot(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(first)
        })
    }
}

impl From<Slot> for SlotSet {
    fn from(slot: Slot) -> Self {
        Self::EMPTY.with(slot)
    }
}

impl FromIterator<Slot> for SlotSet {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        slots.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for SlotSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SlotSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for SlotSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::FULL.0)
    }
}

impl fmt::Debug for SlotSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
