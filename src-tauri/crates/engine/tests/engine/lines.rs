//! Several lines at once.

use std::time::Duration;

use sttt_engine::{Analysis, Engine, Limits, Score};
use sttt_rules::{Game, Position};

use crate::{GO_ON, random_game, solved_endgames};

fn result(found: &Analysis) -> &'static str {
    match found.score {
        Score::Win { .. } => "win",
        Score::Draw => "draw",
        Score::Loss { .. } => "loss",
        Score::Estimate { .. } => "unproven",
    }
}

fn check_solved_endgames(limits: Limits) {
    let mut engine = Engine::new();
    let endgames: Vec<_> = solved_endgames().filter(|endgame| endgame.playable <= 26).collect();
    assert_eq!(endgames.len(), 54);
    for endgame in endgames {
        let position = endgame.position;
        engine.clear();
        let lines = engine.search_lines(&position, usize::MAX, limits, &GO_ON, |_| {});
        assert_eq!(lines.len(), position.legal_moves().len());
        let top = lines.iter().take_while(|line| result(line) == endgame.value);
        let mut top: Vec<_> = top.map(|line| line.best).collect();
        top.sort();
        assert_eq!(top, endgame.best, "{position}");
    }
}

#[test]
fn the_moves_that_share_the_top_result_are_the_solved_best_moves() {
    check_solved_endgames(Limits::nodes(1_000_000));
}

#[test]
#[ignore = "depends on the machine's speed"]
fn a_second_is_enough_for_every_move_of_an_endgame() {
    check_solved_endgames(Limits::time(Duration::from_secs(1)));
}

#[test]
fn every_limit_gives_as_many_different_lines_as_were_asked_for() {
    let mut engine = Engine::with_hash(1);
    let depth = Limits { depth: Some(4), ..Limits::default() };
    let cases = [(0, depth), (3, depth), (2, Limits::nodes(0)), (3, Limits::nodes(2_000))];
    for position in random_game(3) {
        for (count, limits) in cases.into_iter().chain([(81, Limits::nodes(2_000))]) {
            let mut last = Vec::new();
            let lines = engine.search_lines(&position, count, limits, &GO_ON, |so_far| {
                assert_eq!(so_far.len(), count.min(position.legal_moves().len()));
                last = so_far.to_vec();
            });
            assert_eq!(lines, last);
            assert_eq!(lines.is_empty(), count == 0 || position.outcome().is_some());
            for (index, line) in lines.iter().enumerate() {
                assert!(lines[..index].iter().all(|other| other.best != line.best));
                assert!(line.pv[0] == line.best && Game::replay(position, line.pv.clone()).is_ok());
                assert!(line.nodes < 2_300 || limits == depth);
            }
        }
    }
}

#[test]
fn a_few_lines_are_the_best_of_them_all() {
    let mut engine = Engine::with_hash(1);
    let mut results = |position: &Position, count| -> Vec<_> {
        let lines = engine.search_lines(position, count, Limits::default(), &GO_ON, |_| {});
        lines.iter().take(2).map(result).collect()
    };
    for endgame in solved_endgames().filter(|endgame| endgame.playable <= 20) {
        assert_eq!(results(&endgame.position, 2), results(&endgame.position, 81));
    }
}
