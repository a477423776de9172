//! Live matches, with no I/O. docs/architecture.md describes them.
//!
//! Each seat signs a statement of the match as it knows it. A message is the latest statement of
//! both seats, and the match follows from those two alone. So any one message is enough, and the
//! order in which messages come does not matter.
//!
//! A [`Table`] is one device's copy of the two statements. The [`Courier`] says when to call the relay.

mod courier;
#[cfg(any(test, feature = "fuzz"))]
pub mod fuzz;
mod invitation;
mod standing;
mod statement;
mod table;

#[cfg(test)]
mod tests;

pub use courier::{Courier, Errands, Report, Trouble};
pub use standing::Standing;
pub use statement::{Finish, Identity};
pub use table::{Entropy, Role, Table, Wish};
