use serde_json::json;
use sttt_engine::Engine;

use super::{GO, endgames, oracle, reviewed};
use crate::{Exercise, Grade, Verdict};

fn exercises(engine: &mut Engine, games: usize) -> Vec<Exercise> {
    let of_game = |game| {
        let moves = reviewed(engine, &game);
        for review in &moves {
            assert_eq!(Exercise::from_review(&game, review).is_none(), review.grade == Grade::Best);
        }
        let mistakes = moves.iter().filter(|review| review.grade >= Grade::Mistake);
        mistakes.flat_map(|review| Exercise::from_review(&game, review)).collect::<Vec<_>>()
    };
    endgames().take(games).flat_map(of_game).collect()
}

#[test]
fn any_move_as_good_as_the_best_solves_it() {
    let (mut engine, mut alternatives) = (Engine::new(), 0);
    for exercise in exercises(&mut engine, 20) {
        let position = exercise.position();
        for (mv, next) in position.successors() {
            let verdict = exercise.judge(mv, &mut engine, &GO).unwrap();
            if oracle::result(&next) == oracle::result(position) {
                assert_eq!(verdict, Verdict::Solved, "{mv} in {position}");
                alternatives += u32::from(mv != exercise.best());
            } else {
                let Verdict::Wrong { refutation } = verdict else { panic!("{mv} in {position}") };
                let refuted = refutation.map_or(next, |reply| next.play(reply).unwrap());
                assert_eq!(oracle::result(&refuted), oracle::result(&next));
            }
        }
    }
    assert!(alternatives > 0);
}

#[test]
fn it_is_saved_whole_and_checked_as_it_is_loaded() {
    let exercises = exercises(&mut Engine::new(), 10);
    let exercise = exercises.into_iter().find(|exercise| exercise.last_move().is_some()).unwrap();
    let saved = serde_json::to_value(exercise).unwrap();
    assert_eq!(serde_json::from_value::<Exercise>(saved.clone()).unwrap(), exercise);
    for (field, value, complaint) in [
        ("best", json!(exercise.last_move()), "must be legal"),
        ("played", json!(exercise.last_move()), "must be legal"),
        ("best", json!(exercise.played()), "must differ"),
        ("lastMove", json!(exercise.best()), "opponent's marks"),
    ] {
        let mut damaged = saved.clone();
        damaged[field] = value;
        let error = serde_json::from_value::<Exercise>(damaged).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}
