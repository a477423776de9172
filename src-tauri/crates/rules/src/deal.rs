//! Deals: the first parts of plausible games, stopped where they are even and X is to move.
//!
//! ```
//! use sttt_rules::{Player, deal};
//!
//! assert_eq!(deal::pick(7).position().turn(), Player::X);
//! ```

use crate::{Game, Move, Slot, Symmetry};

/// A row for each deal, from `sttt-lab deals`.
const TABLE: &str = include_str!("../data/deals.txt");

/// The deal for a random number, turned or mirrored.
pub fn pick(number: u64) -> Game {
    let (count, symmetries) = (TABLE.lines().count() as u64, Symmetry::ALL.len() as u64);
    let deal = TABLE.lines().nth((number % count) as usize).and_then(from_row);
    // The row is added so that small numbers, as typed for a seed, are not all one way round.
    let symmetry = Symmetry::ALL[((number / count + number % count) % symmetries) as usize];
    deal.expect("every row is a deal").transformed(symmetry)
}

/// Every deal, as it was mined.
pub fn all() -> impl Iterator<Item = Game> {
    TABLE.lines().map(|row| from_row(row).expect("every row is a deal"))
}

/// The digit of each move's cell, after that of its board if the board was the mover's choice.
pub fn to_row(deal: &Game) -> String {
    let digits = deal.moves().iter().zip(deal.positions()).flat_map(|(mv, position)| {
        position.forced_board().is_none().then_some(mv.board).into_iter().chain([mv.cell])
    });
    digits.map(|slot| slot.to_string()).collect()
}

/// Reads what [`to_row`] wrote.
pub fn from_row(row: &str) -> Option<Game> {
    let mut slots = row.bytes().map(|digit| Slot::from_number(digit.wrapping_sub(b'0')));
    let mut deal = Game::default();
    while let Some(first) = slots.next() {
        let mv = match deal.position().forced_board() {
            Some(board) => Move { board, cell: first? },
            None => Move { board: first?, cell: slots.next()?? },
        };
        deal.play(mv).ok()?;
    }
    Some(deal)
}
