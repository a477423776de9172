//! Numbers that name matches, players and facts on every device. They are text in JSON, which has
//! no 64-bit numbers.

use std::fmt;
use std::hash::Hasher;
use std::num::ParseIntError;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, TS)]
        #[serde(into = "String", try_from = "String")]
        #[ts(type = "string")]
        pub(crate) struct $name(pub(crate) u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{:016x}", self.0)
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(text: String) -> Result<Self, ParseIntError> {
                u64::from_str_radix(&text, 16).map(Self)
            }
        }
    };
}

id! {
    /// Names a match, and seeds its CPU.
    MatchId
}

id! {
    /// Names a person, a guest or a distant friend, whatever they come to be called.
    PlayerId
}

id! {
    /// Names a fact. A finished match is known by its fact's.
    FactId
}

id! {
    /// Names a tournament.
    TournamentId
}

impl PlayerId {
    /// Any guest or friend who has given no name.
    pub(crate) const NOBODY: Self = Self(0);
}

/// 64-bit FNV-1a, for an id that every device must work out alike.
pub(crate) fn hash(bytes: impl AsRef<[u8]>) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes.as_ref());
    hasher.finish()
}
