use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use sttt_engine::{Engine, Level, Limits};
use sttt_rules::{Outcome, Player, Position};

use crate::{GO_ON, random_game};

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
            let mv = engine.choose(&position, level, seed, &GO_ON).unwrap();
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
                used.choose(position, level, 7, &GO_ON),
                fresh.choose(position, level, 7, &GO_ON)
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
            let mut reply =
                |at: Position, _| at.play(engine.choose(&at, level, seed, stop).unwrap()).unwrap();
            (0..3).fold(Position::START, &mut reply)
        };
        assert!((0..8).map(opening).collect::<HashSet<_>>().len() >= 4, "{level}");
    }
}

#[test]
fn each_level_outplays_the_one_below() {
    let mut engine = Engine::new();
    for levels in Level::ALL[..5].windows(2) {
        let mut lead = 0;
        for (seed, stronger) in (0..12).zip(Player::ALL.into_iter().cycle()) {
            let mut at = Position::START;
            while let Some(mv) =
                engine.choose(&at, levels[usize::from(at.turn() == stronger)], seed, &GO_ON)
            {
                at = at.play(mv).unwrap();
            }
            if let Some(Outcome::Win(winner)) = at.outcome() {
                lead += if winner == stronger { 1 } else { -1 };
            }
        }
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
