use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use sttt_rules::{Game, Move, Position};

pub(crate) const AFTER_5_3: &str =
    "........./........./........./........./..x....../........./........./........./......... o 3";

/// Seeded, so that a failure repeats. `PROPTEST_CASES` sets the count.
pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Default::default() }
}

pub(crate) fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

pub(crate) fn game(text: &str) -> Game {
    Game::replay(Position::START, moves(text)).unwrap()
}

/// A random game, played to its end.
pub(crate) fn whole_game() -> impl Strategy<Value = Game> {
    prop::collection::vec(any::<Index>(), 81).prop_map(|choices| {
        let mut game = Game::default();
        for choice in choices {
            if game.position().outcome().is_none() {
                game.play(*choice.get(&game.position().legal_moves())).unwrap();
            }
        }
        game
    })
}

/// A row of games.tsv.
pub(crate) struct Row {
    pub(crate) game: Game,
    pub(crate) result: &'static str,
    pub(crate) legal_counts: &'static str,
    pub(crate) final_cells: &'static str,
    pub(crate) cases: &'static str,
}

pub(crate) fn reference_games() -> Vec<Row> {
    let rows = table(include_str!("../../../../../tests/data/games.tsv"));
    rows.map(|[moves, result, legal_counts, final_cells, cases]| Row {
        game: game(moves),
        result,
        legal_counts,
        final_cells,
        cases,
    })
    .collect()
}

pub(crate) fn table<const COLUMNS: usize>(tsv: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    tsv.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}
