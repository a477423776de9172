//! The rules of Super Tic-Tac-Toe: positions, moves, outcomes and notation. No I/O.
//!
//! ```
//! use sttt_rules::{Player, Position, Slot};
//!
//! let position = Position::START.play("5-3".parse()?)?;
//! assert_eq!(position.turn(), Player::O);
//! assert_eq!(position.forced_board(), Slot::from_number(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod deal;
mod game;
mod moves;
pub mod notation;
mod player;
mod position;
mod slot;
mod symmetry;

pub use game::{Game, IllegalGame};
pub use moves::{Move, MoveList, ParseMoveError};
pub use player::{ByPlayer, Player};
pub use position::{
    BoardState, IllegalMove, ImpossiblePosition, Outcome, ParsePositionError, Position,
};
pub use slot::{Slot, SlotSet};
pub use symmetry::Symmetry;
