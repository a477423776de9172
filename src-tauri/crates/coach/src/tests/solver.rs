use sttt_rules::Position;

use super::oracle::{self, EVER, loses_within, wins_within};
use super::{GO, STOP, endgames, random_game};
use crate::{Solver, Unfinished, Verdict};

#[test]
fn finds_the_same_quickest_wins_as_the_oracle() {
    let early = (0..20).map(|seed| (random_game(Position::START, seed), 3));
    for (game, limit) in endgames().take(100).map(|game| (game, 7)).chain(early) {
        let mut solver = Solver::new(&GO);
        for position in game.positions() {
            let expected = (1..=limit).find(|&moves| wins_within(position, moves));
            assert_eq!(solver.quickest_win(position, limit), Ok(expected), "{position}");
        }
    }
}

#[test]
fn every_verdict_is_true() {
    let mut met = [0; 4];
    for game in endgames().take(100) {
        let position = game.start();
        let Some(moves) = (1..=7).find(|&moves| wins_within(position, moves)) else { continue };
        for (mv, next) in position.successors() {
            let after = |reply| next.play(reply).unwrap();
            let (kind, is_true) = match Solver::new(&GO).verdict(mv, &next, moves - 1).unwrap() {
                Verdict::Solved => (0, next.winning_line().is_some()),
                Verdict::Correct { reply } => {
                    (1, loses_within(&next, moves - 1) && !wins_within(&after(reply), moves - 2))
                }
                Verdict::Slower { line } => {
                    (2, loses_within(&next, EVER) && !wins_within(&after(line[1]), moves - 1))
                }
                Verdict::Wrong { line, .. } => {
                    let result = oracle::result(&line.get(1).copied().map_or(next, after));
                    (3, result != oracle::result(position))
                }
                Verdict::Better => panic!("only an exercise has a mistake to better"),
            };
            assert!(is_true, "{mv} in {position}");
            met[kind] += 1;
        }
    }
    assert!(met.iter().all(|&count| count > 0), "{met:?}");
}

#[test]
fn gives_up_when_stopped_or_out_of_budget() {
    assert_eq!(Solver::new(&STOP).wins(&Position::START, Solver::NO_LIMIT), Err(Unfinished));
    assert_eq!(
        Solver::with_budget(100, &GO).wins(&Position::START, Solver::NO_LIMIT),
        Err(Unfinished)
    );
}
