use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sttt_engine::{Engine, Limits};
use sttt_rules::{Game, Move, Position};

use crate::{GO_ON, random_game};

/// The same on every processor. Change it only with the search or the network.
#[test]
fn the_node_count_is_pinned() {
    assert_eq!(Engine::new().bench(9), 64_954);
}

#[test]
fn after_clearing_a_search_repeats_exactly() {
    let (game, mut used) = (random_game(1), Engine::with_hash(1));
    for position in game.iter().step_by(6) {
        let fresh = Engine::with_hash(1).search(position, Limits::nodes(5_000), &GO_ON);
        used.search(position, Limits::nodes(9_000), &GO_ON);
        used.clear();
        assert_eq!(used.search(position, Limits::nodes(5_000), &GO_ON), fresh);
    }
}

#[test]
fn every_limit_ends_the_search_with_a_legal_line() {
    let mut engine = Engine::with_hash(1);
    let depth = |depth| Limits { depth: Some(depth), ..Limits::default() };
    for position in random_game(2) {
        for limits in [
            Limits::nodes(0),
            Limits::nodes(2_000),
            Limits::time(Duration::ZERO),
            depth(0),
            depth(3),
        ] {
            let found = engine.search(&position, limits, &GO_ON);
            assert_eq!(found.is_none(), position.outcome().is_some());
            let Some(found) = found else { continue };
            assert_eq!(found.pv[0], found.best);
            assert!(Game::replay(position, found.pv).is_ok());
            assert!(found.nodes < 2_300 && found.depth <= limits.depth.unwrap_or(81).max(1));
        }
    }
}

#[test]
fn a_search_stops_within_a_few_hundred_nodes() {
    let (stop, mut told_at) = (AtomicBool::new(false), 0);
    let found =
        Engine::new().search_with_progress(&Position::START, Limits::default(), &stop, |so_far| {
            if so_far.nodes > 20_000 && !stop.swap(true, Ordering::Relaxed) {
                told_at = so_far.nodes;
            }
        });
    assert!(found.unwrap().nodes - told_at < 1_000);
}

#[test]
fn a_search_that_polls_can_be_stopped_from_its_own_thread() {
    let mut engine = Engine::with_hash(1).polling(|stop| stop.store(true, Ordering::Relaxed));
    let found = engine.search(&Position::START, Limits::nodes(20_000), &AtomicBool::new(false));
    assert!(found.unwrap().nodes < 1_000);
}

#[test]
fn a_restricted_search_keeps_to_its_legal_moves() {
    let mut engine = Engine::with_hash(1);
    let [first, legal, illegal]: [Move; 3] = ["5-5", "5-2", "1-1"].map(|mv| mv.parse().unwrap());
    let position = Position::START.play(first).unwrap();
    let mut best = |moves: &[Move]| {
        Some(engine.search_among(&position, moves, Limits::nodes(500), &GO_ON)?.best)
    };
    assert_eq!(best(&[illegal, legal]), Some(legal));
    assert_eq!(best(&[illegal]), None);
}
