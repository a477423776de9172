use sttt_engine::{Engine, Score};
use sttt_rules::{Game, Outcome, Player, Position, Symmetry};

use super::{GO, STOP, random_game};
use crate::{Evaluation, Outlook, Standing, evaluate};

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
        // The four corners mirror each other, and so do the four sides.
        for line in lines {
            let images = Symmetry::ALL.map(|symmetry| line.moves[0].transformed(symmetry));
            let mut mirrors = lines.iter().filter(|other| images.contains(&other.moves[0]));
            assert!(mirrors.all(|other| other.outlook == line.outlook));
            assert_eq!(line.standing == Standing::Best, images.contains(&lines[0].moves[0]));
        }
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

#[test]
fn a_move_stands_by_how_far_it_is_behind_the_best() {
    let estimate = |of_o: f32| Outlook { x_chances: 1.0 - of_o, proven: None, win_within: None };
    let win = |plies| Outlook::new(Score::Win { plies }, Player::O);
    let loss = |plies| Outlook::new(Score::Loss { plies }, Player::O);
    for (best, other, standing) in [
        (estimate(0.6), estimate(0.6), Standing::Close),
        (estimate(0.6), estimate(0.57), Standing::Close),
        (estimate(0.6), estimate(0.56), Standing::Fair),
        (estimate(0.6), estimate(0.51), Standing::Fair),
        (estimate(0.6), estimate(0.5), Standing::Poor),
        (estimate(0.02), loss(4), Standing::Poor),
        (win(3), win(3), Standing::Best),
        (win(3), win(5), Standing::Close),
        (loss(4), loss(4), Standing::Best),
        (loss(4), loss(2), Standing::Poor),
    ] {
        assert_eq!(Standing::beside(best, other, Player::O), standing, "{other:?} beside {best:?}");
    }
}
