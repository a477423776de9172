use sttt_engine::Engine;
use sttt_rules::{Game, Outcome, Position};

use super::{GO, STOP, random_game};
use crate::{Evaluation, evaluate};

fn reports(engine: &mut Engine, position: &Position) -> Vec<Evaluation> {
    let mut reports = Vec::new();
    evaluate(engine, position, &GO, |one| reports.push(one));
    reports
}

#[test]
fn each_report_is_deeper_and_ranks_every_legal_move() {
    let position = Position::START.play("5-5".parse().unwrap()).unwrap();
    let reports = reports(&mut Engine::new(), &position);
    let (last, earlier) = reports.split_last().unwrap();
    assert!((3..10).contains(&earlier.len()), "{}", earlier.len());
    assert!(last.is_final && earlier.iter().all(|one| !one.is_final));
    assert!(earlier.is_sorted_by(|one, next| one.depth < next.depth));
    for Evaluation { lines, .. } in &reports {
        let mut moves: Vec<_> = lines.iter().map(|line| line.moves[0]).collect();
        moves.sort();
        assert_eq!(moves, position.legal_moves()[..]);
        // O is to move.
        assert!(lines.is_sorted_by_key(|line| line.outlook.x_chances));
        assert!(lines.iter().all(|line| Game::replay(position, line.moves.clone()).is_ok()));
    }
}

#[test]
fn the_end_of_a_game_is_proven_and_a_stopped_search_says_nothing() {
    let (game, mut engine) = (random_game(Position::START, 1), Engine::with_hash(1));
    let [.., before, end] = game.positions() else { panic!() };
    let best = reports(&mut engine, before).pop().unwrap().lines.remove(0).outlook;
    assert_eq!(end.outcome(), Some(Outcome::Win(before.turn())));
    assert_eq!((best.proven, best.win_within), (end.outcome(), Some(1)));
    assert_eq!(reports(&mut engine, end), [Evaluation { lines: vec![], depth: 0, is_final: true }]);
    evaluate(&mut engine, before, &STOP, |one| panic!("{one:?}"));
}
