use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sttt_rules::{Game, Outcome, Position, Symmetry};

use super::{GO, STOP, oracle};
use crate::{Puzzle, PuzzleId, Solver, Verdict, judge};

/// The most that `sttt-lab mine` lets the verdict on any one move cost.
const VERDICT_BUDGET: u64 = 100_000;

/// Judges every legal move at every step.
fn prove(puzzle: &Puzzle) {
    let Puzzle { position, win_in, solution, .. } = puzzle;
    assert_eq!(Solver::new(&GO).quickest_win(position, *win_in), Ok(Some(*win_in)), "{position}");
    let game = Game::replay(*position, solution.iter().copied()).unwrap();
    for (ply, left) in (0..).step_by(2).zip((0..*win_in).rev()) {
        for (mv, next) in game.positions()[ply].successors() {
            let verdict = Solver::with_budget(VERDICT_BUDGET, &GO).judge(&next, left).unwrap();
            let is_right = match verdict {
                Verdict::Solved => left == 0,
                Verdict::Correct { reply } => [mv, reply] == solution[ply..ply + 2],
                Verdict::Slower | Verdict::Wrong { .. } => mv != solution[ply],
            };
            assert!(is_right, "{verdict:?} for {mv} after {ply} moves of {position}");
            if left <= 2 {
                let accepted = matches!(verdict, Verdict::Solved | Verdict::Correct { .. });
                assert_eq!(accepted, oracle::loses_within(&next, left), "{position}");
            }
        }
    }
}

#[test]
fn a_sample_is_proved_again() {
    Puzzle::all().choose_multiple(&mut Pcg32::seed_from_u64(1), 30).for_each(prove);
}

#[test]
#[ignore = "the long form of the sample"]
fn every_puzzle_is_proved_again() {
    Puzzle::all().iter().for_each(prove);
}

#[test]
fn the_set_is_large_and_rises() {
    let lengths: Vec<_> = Puzzle::all().iter().map(|puzzle| puzzle.win_in.min(7)).collect();
    assert!(lengths.len() >= 600 && lengths.is_sorted());
    for length in 2..=7 {
        assert!(lengths.iter().filter(|&&other| other == length).count() >= 60, "win in {length}");
    }
}

#[test]
fn each_follows_its_last_move_and_ends_in_a_win() {
    for Puzzle { position, last_move, solution, .. } in Puzzle::all() {
        assert_eq!(position.mark_at(*last_move), Some(position.turn().opponent()));
        assert!(position.forced_board().is_none_or(|board| board == last_move.cell));
        let game = Game::replay(*position, solution.iter().copied()).unwrap();
        assert_eq!(game.position().outcome(), Some(Outcome::Win(position.turn())));
    }
}

#[test]
fn none_is_a_symmetry_of_another_or_shares_its_id() {
    let (mut seen, mut ids) = (HashSet::new(), HashSet::new());
    for puzzle in Puzzle::all() {
        assert!(!seen.contains(&puzzle.position), "{}", puzzle.position);
        seen.extend(Symmetry::ALL.map(|symmetry| puzzle.position.transformed(symmetry)));
        assert!(ids.insert(puzzle.id), "{}", puzzle.position);
    }
}

#[test]
fn ids_in_saved_progress_keep_their_meaning() {
    assert_eq!(PuzzleId::of(&Position::START), PuzzleId(1_412_112_842));
}

#[test]
fn the_daily_puzzle_does_not_repeat_for_ten_months() {
    for first in [i32::MIN, -150, 20_000, i32::MAX - 300] {
        let ids: HashSet<_> = (first..first + 300).map(|day| Puzzle::daily(day).id).collect();
        assert_eq!(ids.len(), 300);
    }
}

#[test]
fn there_is_no_verdict_once_stopped_or_on_an_illegal_move() {
    let Puzzle { position, win_in, solution, last_move, .. } = &Puzzle::all()[0];
    assert_eq!(judge(position, *win_in, solution[0], &STOP), None);
    assert_eq!(judge(position, *win_in, *last_move, &GO), None);
}
