use std::collections::HashSet;
use std::iter;

use sttt_engine::{Engine, Level, Strength};
use sttt_rules::Position;

use crate::{GO_ON, lead, random_game};

fn strength(number: u16) -> Strength {
    Strength::new(number).unwrap()
}

#[test]
fn a_number_off_the_scale_is_refused_with_the_range() {
    assert_eq!(["300", "2000"].map(str::parse), [Ok(Strength::MIN), Ok(Strength::MAX)]);
    let master = Level::Master.strength().to_string();
    for text in ["0", "299", "2001", &master, "-600", "66136", "850.5", "easy", ""] {
        let error = text.parse::<Strength>().unwrap_err();
        assert_eq!(error.to_string(), "a strength is a whole number from 300 to 2000", "{text}");
    }
}

#[test]
fn a_strength_is_stored_as_a_plain_number() {
    for strength in [strength(850), Level::Master.strength()] {
        let json = serde_json::to_string(&strength).unwrap();
        assert_eq!(json, strength.get().to_string());
        assert_eq!(serde_json::from_str::<Strength>(&json).unwrap(), strength);
    }
    for json in ["299", "2001", "-600", "66136"] {
        let error = serde_json::from_str::<Strength>(json).unwrap_err();
        assert!(error.to_string().contains("from 300 to 2000"), "{error}");
    }
}

#[test]
fn the_nearest_level_is_master_for_master_alone() {
    for level in Level::ALL {
        assert_eq!(
            (level.strength().level(), level.strength().nearest_level()),
            (Some(level), level)
        );
    }
    let halfway = (Level::Easy.strength().get() + Level::Medium.strength().get()) / 2;
    assert_eq!(strength(halfway).level(), None);
    assert_eq!(
        [300, 599, halfway, halfway + 1, 2_000].map(|number| strength(number).nearest_level()),
        [Level::Beginner, Level::Easy, Level::Easy, Level::Medium, Level::Expert]
    );
}

#[test]
fn the_calibrated_strengths_rise_from_one_end_of_the_scale_to_the_other() {
    let points: Vec<_> = Strength::calibrated().collect();
    assert!(points.is_sorted_by(|weaker, stronger| weaker < stronger), "{points:?}");
    assert_eq!([points[0], points[points.len() - 1]], [Strength::MIN, Strength::MAX]);
}

#[test]
fn every_strength_takes_a_move_that_wins_the_match() {
    let mut engine = Engine::new();
    let can_win = |at: &Position| at.successors().any(|(_, next)| next.winning_line().is_some());
    let positions: Vec<_> = (0..12).flat_map(random_game).filter(can_win).collect();
    assert!(positions.len() >= 10);
    let master = iter::repeat_n(Level::Master.strength(), positions.len());
    for (strength, position) in
        (300..=2_000).map(strength).chain(master).zip(positions.iter().cycle())
    {
        let mv = engine.choose(position, strength, strength.get().into(), &GO_ON).unwrap();
        assert!(position.play(mv).unwrap().winning_line().is_some(), "{strength} in {position}");
    }
}

#[test]
fn the_top_of_the_scale_varies_its_first_move() {
    let mut engine = Engine::new();
    let first = |seed| engine.choose(&Position::START, Strength::MAX, seed, &GO_ON).unwrap();
    assert!((0..16).map(first).collect::<HashSet<_>>().len() >= 3);
}

#[test]
fn a_strength_outplays_one_well_below_it() {
    let mut engine = Engine::new();
    for number in (700..=2_000).step_by(325) {
        let players = [number, number - 400].map(strength);
        let lead = lead(8, |who, at, seed| engine.choose(at, players[who], seed, &GO_ON));
        assert!(lead >= 3, "{number}: {lead}");
    }
}
