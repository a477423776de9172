//! A win, a loss or a draw is never claimed unless it is true.

use std::collections::HashMap;

use sttt_engine::{Engine, Limits, Score};
use sttt_rules::{Outcome, Position};

use crate::{Endgame, GO_ON, random_game, solved_endgames};

/// Plain minimax: 100 less the plies to a win, the negative of that for a loss, or 0.
fn solve(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    match (position.outcome(), known.get(position)) {
        (Some(Outcome::Draw), _) => 0,
        (Some(Outcome::Win(_)), _) => -100,
        (None, Some(&value)) => value,
        (None, None) => {
            let lowest = position.successors().map(|(_, next)| solve(&next, known)).min().unwrap();
            known.insert(*position, lowest.signum() - lowest);
            lowest.signum() - lowest
        }
    }
}

fn check_random_endgames(games: u64, most_cells: usize) {
    let mut engine = Engine::with_hash(1);
    let cells = |at: &Position| {
        at.open_boards().iter().map(|board| at.empty_cells(board).len()).sum::<usize>()
    };
    let mut checked = 0;
    for seed in 0..games {
        let known = &mut HashMap::new();
        for position in
            random_game(seed).iter().filter(|at| at.outcome().is_none() && cells(at) <= most_cells)
        {
            // Each search inherits the table of one that was cut short.
            for nodes in [0, 10, 40, 150, u64::MAX] {
                let found = engine.search(position, Limits::nodes(nodes), &GO_ON).unwrap();
                let (truth, after) =
                    (solve(position, known), solve(&position.play(found.best).unwrap(), known));
                let sound = match found.score {
                    Score::Win { plies } => -after > 100 - i32::from(plies),
                    Score::Loss { plies } => -truth >= 100 - i32::from(plies),
                    Score::Draw => truth == 0 && after == 0,
                    Score::Estimate { .. } => nodes < u64::MAX,
                };
                assert!(sound, "{found:?} at {nodes} nodes, but {position} is worth {truth}");

                let limits = Limits::nodes(nodes);
                for line in
                    engine.search_lines(position, 2 + seed as usize % 9, limits, &GO_ON, |_| {})
                {
                    let truth = -solve(&position.play(line.best).unwrap(), known);
                    let sound = match line.score {
                        Score::Win { plies } => truth > 100 - i32::from(plies),
                        Score::Loss { plies } => -truth > 100 - i32::from(plies),
                        Score::Draw => truth == 0,
                        Score::Estimate { .. } => nodes < u64::MAX,
                    };
                    assert!(
                        sound,
                        "{line:?} at {nodes} nodes in {position}, but it is worth {truth}"
                    );
                }
            }
            checked += 1;
        }
    }
    assert!(checked > games);
}

#[test]
fn proofs_agree_with_minimax() {
    check_random_endgames(100, 10);
}

#[test]
#[ignore = "takes a few minutes"]
fn many_more_proofs_agree_with_minimax() {
    check_random_endgames(3_000, 13);
}

#[test]
fn no_proof_contradicts_the_solved_endgames() {
    let mut engine = Engine::with_hash(1);
    let mut proven = 0;
    for Endgame { position, value, best, .. } in solved_endgames() {
        let found = engine.search(&position, Limits::nodes(20_000), &GO_ON).unwrap();
        let claim = match found.score {
            Score::Win { .. } => "win",
            Score::Draw => "draw",
            Score::Loss { .. } => "loss",
            Score::Estimate { .. } => continue,
        };
        assert_eq!(claim, value, "{position}");
        assert!(best.contains(&found.best), "{position}");
        proven += 1;
    }
    assert!(proven >= 40, "{proven}");
}
