//! The search, the network and the CPU's strengths and levels. No I/O.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use sttt_engine::{Engine, Limits};
//! use sttt_rules::Position;
//!
//! let stop = AtomicBool::new(false);
//! let analysis = Engine::new().search(&Position::START, Limits::nodes(1_000), &stop);
//! assert!(analysis.is_some_and(|found| Position::START.play(found.best).is_ok()));
//! ```

mod analysis;
mod bench;
mod board;
mod engine;
mod habit;
mod level;
pub mod network;
mod pattern;
mod prefetch;
mod search;
mod strength;
mod style;
#[cfg(test)]
mod testing;

pub use analysis::{Analysis, Limits, Score};
pub use engine::Engine;
pub use habit::Habit;
pub use level::{Level, ParseLevelError};
pub use strength::{Strength, StrengthError};
