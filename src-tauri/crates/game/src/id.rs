//! Random numbers that name matches and people on every device. They are text in JSON, which has
//! no 64-bit numbers.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
        #[serde(into = "String", try_from = "String")]
        #[ts(type = "string")]
        pub struct $name(pub(crate) u64);

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                format!("{:016x}", id.0)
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
    /// Names a person, whatever they come to be called.
    PersonId
}

impl PersonId {
    /// Stands for the first person until they have an id of their own: in a blank save, and in
    /// files from before there were people.
    pub(crate) const FIRST: Self = Self(0);
}
