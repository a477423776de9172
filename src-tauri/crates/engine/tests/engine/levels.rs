use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use sttt_engine::{Engine, Level, Limits, Score};
use sttt_rules::Position;

use crate::{GO_ON, lead, random_game};

/// Keeps Master from taking its second.
static HURRY: AtomicBool = AtomicBool::new(true);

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

/// Whether `level` keeps every long forced win of some random games. Master's whole games depend on
/// the clock, but these wins are proven long before that matters.
fn keeps_every_forced_win(level: Level, games: u64) -> bool {
    let mut engine = Engine::new();
    let mut won: Vec<_> = (0..games).flat_map(random_game).collect();
    won.retain(|at| {
        engine.clear();
        let found = engine.search(at, Limits::nodes(20_000), &GO_ON);
        found.is_some_and(|found| matches!(found.score, Score::Win { plies: 9.. }))
    });
    assert!(won.len() as u64 >= games);
    won.iter().all(|at| {
        let mv = engine.choose(at, level.strength(), 0, &GO_ON).unwrap();
        let found = engine.search_among(at, &[mv], Limits::nodes(1_000_000), &GO_ON).unwrap();
        matches!(found.score, Score::Win { .. })
    })
}

#[test]
fn master_keeps_a_forced_win() {
    assert!(keeps_every_forced_win(Level::Master, 5));
}

#[test]
#[ignore = "the long form of the test above"]
fn master_keeps_many_more_forced_wins_and_expert_does_not() {
    assert!(keeps_every_forced_win(Level::Master, 30));
    assert!(!keeps_every_forced_win(Level::Expert, 30));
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

#[test]
fn levels_read_back_from_their_names() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!("grandmaster".parse::<Level>().is_err());
}
