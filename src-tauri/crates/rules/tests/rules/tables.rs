//! Every row of the reference tables.

use serde_json::json;

use crate::support::{game, reference_games, table};

/// Rows with more nodes than this take seconds.
const DEEP: u64 = 50_000_000;

#[test]
fn reference_games_have_their_counts_cells_and_results() {
    let rows = reference_games();
    assert_eq!(rows.len(), 200);
    for row in rows {
        let counts = row.game.positions().iter().map(|at| at.legal_moves().len().to_string());
        assert_eq!(counts.collect::<Vec<_>>().join(" "), format!("{} 0", row.legal_counts));
        let end = row.game.position();
        assert_eq!(end.to_string().split(' ').next(), Some(row.final_cells));
        assert_eq!(json!(end.outcome()), json!(row.result));
    }
}

#[test]
fn there_is_one_sequence_of_no_moves() {
    assert_eq!(game("5-5").position().perft(0), 1);
}

/// Checks the rows whose node count is `wanted`, and returns how many there were.
fn check_perft(wanted: fn(u64) -> bool) -> usize {
    let mut checked = 0;
    for [moves, depth, nodes] in table(include_str!("../../../../../tests/data/perft.tsv")) {
        let nodes = nodes.parse().unwrap();
        if wanted(nodes) {
            let game = game(moves.trim_start_matches('-'));
            assert_eq!(game.position().perft(depth.parse().unwrap()), nodes, "{moves} at {depth}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn perft() {
    assert_eq!(check_perft(|nodes| nodes <= DEEP), 31);
}

#[test]
#[ignore = "counts 2.6 billion sequences"]
fn deep_perft() {
    assert_eq!(check_perft(|nodes| nodes > DEEP), 2);
}
