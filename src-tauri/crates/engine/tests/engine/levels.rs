use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use sttt_engine::{Engine, Level, Limits, Score};
use sttt_rules::Position;

use crate::{GO_ON, lead, random_game};

/// Keeps Master from taking its second.
static HURRY: AtomicBool = AtomicBool::new(true);

#[test]
fn every_level_takes_a_move_that_wins_the_match() {
    let mut engine = Engine::new();
    let can_win = |at: &Position| at.successors().any(|(_, next)| next.winning_line().is_some());
    let positions: Vec<_> = (0..12).flat_map(random_game).filter(can_win).collect();
    assert!(positions.len() >= 10);
    for (seed, position) in (0..).zip(positions) {
        for level in Level::ALL {
            let mv = engine.choose(&position, level.strength(), seed, &GO_ON).unwrap();
            assert!(position.play(mv).unwrap().winning_line().is_some(), "{level} in {position}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_moves_whatever_was_searched_before() {
    let (mut fresh, mut used) = (Engine::new(), Engine::new());
    for position in random_game(3).iter().step_by(4) {
        for &level in &Level::ALL[..5] {
            used.search(position, Limits::nodes(5_000), &GO_ON);
            assert_eq!(
                used.choose(position, level.strength(), 7, &GO_ON),
                fresh.choose(position, level.strength(), 7, &GO_ON)
            );
        }
    }
}

#[test]
fn openings_vary_with_the_seed() {
    let mut engine = Engine::new();
    for level in Level::ALL {
        let stop = if level == Level::Master { &HURRY } else { &GO_ON };
        let opening = |seed| {
            let mut reply = |at: Position, _| {
                at.play(engine.choose(&at, level.strength(), seed, stop).unwrap()).unwrap()
            };
            (0..3).fold(Position::START, &mut reply)
        };
        assert!((0..8).map(opening).collect::<HashSet<_>>().len() >= 4, "{level}");
    }
}

#[test]
fn each_level_up_to_expert_outplays_the_one_below() {
    let mut engine = Engine::new();
    for levels in Level::ALL[..5].windows(2) {
        let lead =
            lead(12, |who, at, seed| engine.choose(at, levels[1 - who].strength(), seed, &GO_ON));
        assert!(lead >= 3, "{levels:?}: {lead}");
    }
}

/// Master's whole games depend on the clock, but these wins are proven long before that matters.
#[test]
fn master_keeps_every_forced_win_and_expert_does_not() {
    let mut engine = Engine::new();
    let mut won: Vec<_> = (0..30).flat_map(random_game).collect();
    won.retain(|at| {
        engine.clear();
        let found = engine.search(at, Limits::nodes(20_000), &GO_ON);
        found.is_some_and(|found| matches!(found.score, Score::Win { plies: 9.. }))
    });
    assert!(won.len() >= 30);

    let mut keeps_them_all = |level: Level| {
        won.iter().all(|at| {
            let mv = engine.choose(at, level.strength(), 0, &GO_ON).unwrap();
            let found = engine.search_among(at, &[mv], Limits::nodes(1_000_000), &GO_ON).unwrap();
            matches!(found.score, Score::Win { .. })
        })
    };
    assert_eq!([Level::Master, Level::Expert].map(&mut keeps_them_all), [true, false]);
}

#[test]
fn levels_read_back_from_their_names() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!("grandmaster".parse::<Level>().is_err());
}
