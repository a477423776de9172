//! The shapes of the saved files, and the way from each version to the live types.
//!
//! A version's types are frozen once it is released. They borrow a type from elsewhere only if
//! frames or a public crate already promise its JSON. See docs/saves.md before changing anything.

/// Converts both ways between a live type and a stored one that have the same plain fields.
macro_rules! alike {
    ($live:ty, $stored:ty, $($field:ident)+) => {
        impl From<&$live> for $stored {
            fn from(live: &$live) -> Self {
                Self { $($field: live.$field.to_owned()),+ }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                Self { $($field: stored.$field),+ }
            }
        }
    };
}

mod matches;
mod people;
mod progress;
mod save;
mod upgrade;
pub(super) mod v1;
pub(super) mod v2;

/// The version that this build writes.
pub(super) const VERSION: u64 = 2;

/// What is wrong with something that is well formed and yet impossible.
pub(super) type Flaw = &'static str;
