use serde_json::json;
use sttt_engine::{Engine, Score};
use sttt_rules::{Game, Outcome, Player, Position};

use super::{GO, endgames, oracle, reviewed};
use crate::exercise::improvement;
use crate::{Exercise, Fault, Grade, Verdict};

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
                let Verdict::Wrong { line, fault } = verdict else {
                    let improves = oracle::result(&next) == Outcome::Draw;
                    assert!(verdict == Verdict::Better && improves, "{mv} in {position}");
                    continue;
                };
                assert!(line[0] == mv && fault != Fault::NoCrispFault, "{mv} in {position}");
                let refuted = Game::replay(*position, line).unwrap();
                assert_eq!(oracle::result(refuted.position()), oracle::result(&next));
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

#[test]
fn a_draw_is_better_than_a_loss_when_there_was_a_win() {
    let moves = "1-1 1-4 4-6 6-9 9-2 2-3 3-3 3-1 1-8 8-8 8-3 3-7 7-6 6-1 1-9 9-4 4-8 8-9 9-1 1-7 \
        7-5 5-8 8-7 7-2 2-1 1-5 5-7 7-3 3-2 2-9 9-3 3-4 4-4 4-5 5-5 5-3 7-4 4-2 2-8 8-5 5-4 4-1 \
        1-6 6-5 5-1 1-3 4-7 2-6";
    let moves: Vec<_> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let start = *Game::replay(Position::START, moves[..46].to_vec()).unwrap().position();
    let (game, mut engine) = (Game::replay(start, moves[46..].to_vec()).unwrap(), Engine::new());
    let exercise = Exercise::from_review(&game, &reviewed(&mut engine, &game)[0]).unwrap();
    let mut results = Vec::new();
    for (mv, next) in start.successors() {
        let verdict = exercise.judge(mv, &mut engine, &GO).unwrap();
        let result = oracle::result(&next);
        match result {
            Outcome::Win(Player::X) => assert_eq!(verdict, Verdict::Solved, "{mv}"),
            Outcome::Draw => assert_eq!(verdict, Verdict::Better, "{mv}"),
            Outcome::Win(Player::O) => assert!(matches!(verdict, Verdict::Wrong { .. }), "{mv}"),
        }
        results.push(result);
    }
    assert!(results.contains(&Outcome::Draw));
}

#[test]
fn a_move_that_leaves_no_fair_chance_is_not_called_better() {
    let (best, lost) = (Score::Estimate { centi: 0 }, Score::Loss { plies: 8 });
    let verdict = |centi| improvement(best, lost, Score::Estimate { centi });
    assert_eq!([-800, -550, -300].map(verdict), [None, None, None]);
    assert_eq!([-100, -10].map(verdict), [Some(Verdict::Better), Some(Verdict::Solved)]);
}
