use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use crate::Level;

/// How well the CPU plays, as a number on a scale like Elo's: 200 more take about three points in
/// four. It lies from [`Strength::MIN`] to [`Strength::MAX`], or is Master's, which is above them.
///
/// ```
/// use sttt_engine::{Level, Strength};
///
/// assert_eq!(Strength::new(600), Ok(Level::Easy.strength()));
/// assert_eq!(Strength::new(850).map(Strength::nearest_level), Ok(Level::Medium));
/// assert!(Level::Master.strength() > Strength::MAX);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct Strength(u16);

/// A number that is off the scale, or text that is no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a strength is a whole number from {} to {}", Strength::MIN, Strength::MAX)]
pub struct StrengthError;

impl Strength {
    /// The bottom of the scale.
    pub const MIN: Self = Self(300);
    /// The top of the scale.
    pub const MAX: Self = Self(2_000);

    /// A strength on the scale. Master's comes from [`Level::strength`].
    pub const fn new(number: u16) -> Result<Self, StrengthError> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 {
            Ok(Self(number))
        } else {
            Err(StrengthError)
        }
    }

    /// Its number.
    pub const fn get(self) -> u16 {
        self.0
    }

    /// The level that is nearest, or the weaker of two. Only Master's own strength gives Master.
    pub fn nearest_level(self) -> Level {
        let distance = |level: Level| self.0.abs_diff(level.strength().0);
        let nearer = |best, next| if distance(next) < distance(best) { next } else { best };
        let in_reach = |&level: &Level| level != Level::Master || self > Self::MAX;
        Level::ALL.into_iter().filter(in_reach).fold(Level::Beginner, nearer)
    }

    /// The level that has exactly this strength, if one has.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.strength() == self)
    }
}

impl Level {
    /// Where it lies on the scale.
    pub const fn strength(self) -> Strength {
        Strength(match self {
            Self::Beginner => 360,
            Self::Easy => 600,
            Self::Medium => 870,
            Self::Hard => 1_190,
            Self::Expert => 1_450,
            Self::Master => 2_200,
        })
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = StrengthError;

    /// Reads a number on the scale.
    fn from_str(text: &str) -> Result<Self, StrengthError> {
        Self::new(text.parse().map_err(|_| StrengthError)?)
    }
}

/// Unlike [`Strength::new`], this accepts Master's number, so that every strength reads back.
impl<'de> Deserialize<'de> for Strength {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = match u16::try_from(i64::deserialize(deserializer)?) {
            Ok(number) if Self(number) == Level::Master.strength() => Ok(Self(number)),
            Ok(number) => Self::new(number),
            Err(_) => Err(StrengthError),
        };
        read.map_err(de::Error::custom)
    }
}
