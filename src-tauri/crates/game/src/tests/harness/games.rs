//! Whole games from the reference table.

use sttt_rules::{Game, Move, Position};

const TABLE: &str = include_str!("../../../../../../tests/data/games.tsv");

/// The shortest game with this result (`x`, `o` or `draw`), or with this edge case.
pub(crate) fn game(label: &str) -> Game {
    let rows = TABLE.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let fitting = rows.filter(|row| row[1] == label || row[4].split(' ').any(|it| it == label));
    let moves = fitting.map(|row| row[0]).min_by_key(|moves| moves.len()).expect("a known label");
    Game::replay(Position::START, moves_of(moves)).unwrap()
}

pub(crate) fn moves_of(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

pub(crate) fn text_of(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
