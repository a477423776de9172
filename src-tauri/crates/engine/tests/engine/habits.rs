use sttt_engine::{Engine, Level, Strength};
use sttt_rules::Position;

use crate::{GO_ON, random_game};

#[test]
fn a_rival_follows_their_habit_more_than_the_plain_style_at_each_of_their_strengths() {
    let mut engine = Engine::new();
    let positions: Vec<_> = (0..8).flat_map(random_game).collect();
    for (level, habit) in Level::ALL.into_iter().filter_map(|it| Some((it, it.habit()?))) {
        assert_eq!(habit.strengths().last(), Some(level.strength()));
        for strength in habit.strengths() {
            let (mut rival, mut plain) = (0, 0);
            for at in &positions {
                let follows =
                    |mv: Option<_>| u32::from(mv.is_some_and(|mv| habit.includes(at, mv)));
                rival += follows(engine.choose_as(at, level, strength, 1, &GO_ON));
                plain += follows(engine.choose(at, strength, 1, &GO_ON));
            }
            assert!(rival >= plain + 15, "{level} at {strength}: {rival} and {plain}");
        }
    }
}

#[test]
fn no_habit_keeps_a_rival_of_any_strength_from_winning_the_match() {
    let mut engine = Engine::new();
    let can_win = |at: &Position| at.successors().any(|(_, next)| next.winning_line().is_some());
    for at in (0..12).flat_map(random_game).filter(can_win) {
        for level in Level::ALL {
            for strength in [Strength::MIN, level.strength(), Strength::MAX] {
                let mv = engine.choose_as(&at, level, strength, 0, &GO_ON).unwrap();
                assert!(at.play(mv).unwrap().winning_line().is_some(), "{level} in {at}");
            }
        }
    }
}
