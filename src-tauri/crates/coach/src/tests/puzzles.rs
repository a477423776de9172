use std::collections::HashSet;
use std::mem::discriminant;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg32;
use sttt_engine::Engine;
use sttt_rules::{Game, Move, Outcome, Position, Symmetry};

use super::{GO, STOP, oracle};
use crate::puzzle::fnv1a;
use crate::{Fault, Goal, Puzzle, PuzzleId, Reason, Solver, Theme, Trick, Verdict};

/// The most that the verdict on any one move may cost, which keeps it quick on a phone.
const VERDICT_BUDGET: u64 = 100_000;

/// Judges every legal move at every step.
fn prove_win(puzzle: &Puzzle) {
    let Puzzle { position, win_in, solution, .. } = puzzle;
    assert_eq!(Solver::new(&GO).quickest_win(position, *win_in), Ok(Some(*win_in)), "{position}");
    let game = Game::replay(*position, solution.iter().copied()).unwrap();
    for (ply, left) in (0..).step_by(2).zip((0..*win_in).rev()) {
        for (mv, next) in game.positions()[ply].successors() {
            let verdict =
                Solver::with_budget(VERDICT_BUDGET, &GO).verdict(mv, &next, left).unwrap();
            let is_right = match verdict {
                Verdict::Solved => left == 0,
                Verdict::Correct { reply } => [mv, reply] == solution[ply..ply + 2],
                Verdict::Slower { .. } | Verdict::Wrong { .. } => mv != solution[ply],
                Verdict::Better => false,
            };
            assert!(is_right, "{verdict:?} for {mv} after {ply} moves of {position}");
            if left <= 2 {
                let accepted = matches!(verdict, Verdict::Solved | Verdict::Correct { .. });
                assert_eq!(accepted, oracle::loses_within(&next, left), "{position}");
            }
        }
    }
}

/// The move draws, and so does every later one that is shown. Every other loses within three.
fn prove_draw(puzzle: &Puzzle) {
    let Puzzle { position, solution, .. } = puzzle;
    let mut solver = Solver::new(&GO);
    for shown in Game::replay(*position, solution.iter().copied()).unwrap().positions() {
        assert_eq!(solver.wins(shown, Solver::NO_LIMIT), Ok(false), "{position}");
        assert_eq!(solver.loses(shown, Solver::NO_LIMIT), Ok(false), "{position}");
    }
    for (mv, next) in position.successors() {
        assert_eq!(oracle::wins_within(&next, 3), mv != solution[0], "{mv} in {position}");
    }
}

/// Judges every legal move at every step.
fn check_verdicts(puzzle: &Puzzle, engine: &mut Engine) {
    for (left, (position, right)) in (0..puzzle.win_in.max(1)).rev().zip(puzzle.steps()) {
        let shown = if puzzle.goal == Goal::Best { &puzzle.solution[..] } else { &[right] };
        for (mv, next) in position.successors() {
            let verdict = puzzle.judge(&position, mv, engine, &GO).unwrap();
            let context = format!("{verdict:?} for {mv} in {position}");
            let is_right = mv == right || next.winning_line().is_some();
            let line = match verdict {
                Verdict::Solved if is_right && left == 0 => continue,
                Verdict::Correct { .. } if is_right && left > 0 => continue,
                Verdict::Slower { line } if !is_right && puzzle.goal == Goal::Win => line,
                Verdict::Wrong { line, fault } if !is_right => {
                    assert_ne!(fault, Fault::NoCrispFault, "{context}");
                    // The oracle cannot prove a distant win, and the other faults are its own tests'.
                    if let Fault::AllowsWin { moves: ..=3, .. }
                    | Fault::AllowsEscape { .. }
                    | Fault::MissedPoint { .. } = fault
                    {
                        assert!(oracle::fault_is_true(fault, &position, &line, shown), "{context}");
                    }
                    line
                }
                _ => panic!("{context}"),
            };
            assert!(line[0] == mv && line.len() <= 6, "{context}");
            assert_eq!(line.len() == 1, next.outcome().is_some(), "{context}");
            let end = *Game::replay(position, line).unwrap().position();
            if oracle::wins_within(&next, 3) {
                assert_eq!(end.outcome(), Some(Outcome::Win(next.turn())), "{context}");
            }
        }
    }
}

/// Whether a best move is clearly the best is for the lab's tests to say.
fn check<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) {
    let mut engine = Engine::new();
    for puzzle in puzzles {
        match puzzle.goal {
            Goal::Win => prove_win(puzzle),
            Goal::Draw => prove_draw(puzzle),
            Goal::Best => {}
        }
        check_verdicts(puzzle, &mut engine);
    }
}

fn count(holds: impl Fn(&Puzzle) -> bool) -> usize {
    Puzzle::all().iter().filter(|puzzle| holds(puzzle)).count()
}

#[test]
fn a_sample_is_proved_again() {
    let rng = &mut Pcg32::seed_from_u64(1);
    Puzzle::forced_wins().choose_multiple(rng, 30).for_each(prove_win);
    for goal in [Goal::Win, Goal::Draw, Goal::Best] {
        check(Puzzle::all().iter().filter(|puzzle| puzzle.goal == goal).choose_multiple(rng, 4));
    }
    check(Puzzle::all().iter().filter(|puzzle| puzzle.win_in == 1).choose_multiple(rng, 4));
}

#[test]
#[ignore = "the long form of the sample"]
fn every_puzzle_is_proved_again() {
    check(Puzzle::all());
}

#[test]
fn every_puzzle_is_told_an_idea_that_is_true_on_its_board() {
    let mut kinds = HashSet::new();
    for puzzle @ Puzzle { position, solution, .. } in Puzzle::all() {
        let (trick, _) = puzzle.trick();
        // A draw's only defence is proved with its puzzle.
        let is_proved =
            puzzle.goal == Goal::Draw && trick == Trick::Point { reason: Reason::OnlyDefence };
        assert!(
            is_proved || oracle::trick_is_true(trick, position, solution),
            "{trick:?} in {position}"
        );
        kinds.insert(discriminant(&trick));
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn there_are_enough_of_each_goal() {
    assert!(count(|puzzle| puzzle.win_in == 1) >= 100);
    assert!(count(|puzzle| puzzle.goal == Goal::Draw) >= 100);
    assert!(count(|puzzle| puzzle.goal == Goal::Best) >= 300);
    assert_eq!(count(|puzzle| puzzle.win_in >= 2), Puzzle::forced_wins().len());
}

#[test]
fn ratings_rise_and_cover_the_scale() {
    assert!(Puzzle::all().is_sorted_by_key(|puzzle| puzzle.rating));
    assert_eq!(count(|puzzle| !(300..=2_000).contains(&puzzle.rating)), 0);
    assert_eq!(count(|puzzle| puzzle.win_in == 1 && puzzle.rating != 300), 0);
    assert!(count(|puzzle| puzzle.win_in != 1 && puzzle.rating <= 600) >= 100);
    for low in (300..2_000).step_by(100) {
        let band = low + 1..=low + 100;
        assert!(count(|puzzle| band.contains(&puzzle.rating)) >= 10, "{band:?}");
    }
}

#[test]
fn every_theme_has_puzzles_and_every_puzzle_a_theme() {
    for Puzzle { position, goal, themes, .. } in Puzzle::all() {
        let marks = Move::all().filter_map(|at| position.mark_at(at)).count();
        assert_eq!(themes[0] == Theme::Opening, marks <= 16, "{position}");
        assert_eq!(themes[0] == Theme::Finishing, *goal == Goal::Win, "{position}");
        assert!(themes[0] == Theme::SavingDraw || *goal != Goal::Draw, "{position}");
    }
    let having = |theme: &Theme| count(|puzzle| puzzle.themes.contains(theme));
    let counts: Vec<_> = Theme::ALL.iter().map(having).collect();
    assert!(counts.iter().all(|&count| count >= 12), "{counts:?}");
    assert!(counts.iter().filter(|&&count| count >= 40).count() >= 6, "{counts:?}");
}

#[test]
fn each_is_found_by_its_id_and_read_back_from_its_row() {
    for puzzle in Puzzle::all() {
        let derived =
            Puzzle::new(puzzle.position, puzzle.last_move, puzzle.goal, puzzle.solution.clone());
        assert_eq!((puzzle.id, puzzle.win_in), (derived.id, derived.win_in));
        assert_eq!(Puzzle::with_id(puzzle.id), Some(puzzle));
        assert_eq!(Puzzle::from_row(&puzzle.to_row()).as_ref(), Some(puzzle));
    }
    assert!(Puzzle::forced_wins().iter().all(|puzzle| Puzzle::with_id(puzzle.id) == Some(puzzle)));
    assert_eq!(Puzzle::with_id(PuzzleId::of(&Position::START)), None);
}

#[test]
fn the_forced_wins_are_many_and_rise_in_length() {
    let lengths: Vec<_> = Puzzle::forced_wins().iter().map(|puzzle| puzzle.win_in.min(7)).collect();
    assert!(lengths.len() >= 600 && lengths.is_sorted());
    for length in 2..=7 {
        assert!(lengths.iter().filter(|&&other| other == length).count() >= 60, "win in {length}");
    }
}

#[test]
fn each_follows_its_last_move_and_a_win_is_played_out() {
    for Puzzle { position, last_move, solution, goal, .. } in Puzzle::all() {
        assert_eq!(position.mark_at(*last_move), Some(position.turn().opponent()));
        assert!(position.forced_board().is_none_or(|board| board == last_move.cell));
        let game = Game::replay(*position, solution.iter().copied()).unwrap();
        let is_won = game.position().outcome() == Some(Outcome::Win(position.turn()));
        assert_eq!(is_won, *goal == Goal::Win, "{position}");
        assert!(position.legal_moves().len() >= 3, "{position}");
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

/// Saved progress names these by id, and each day's puzzle depends on their order.
#[test]
fn the_forced_wins_are_those_that_were_released() {
    let ids = Puzzle::forced_wins().iter().flat_map(|puzzle| puzzle.id.0.to_le_bytes());
    assert_eq!(fnv1a(ids), 2_467_414_174);
}

#[test]
fn each_day_has_an_easy_a_medium_and_a_hard_puzzle_and_none_repeats_for_four_months() {
    for first in [i32::MIN, -60, 20_000, i32::MAX - 120] {
        let days: Vec<_> = (first..first + 120).map(Puzzle::dailies).collect();
        assert_eq!(days.iter().flatten().map(|it| it.id).collect::<HashSet<_>>().len(), 360);
        for [easy, medium, hard] in days {
            assert!(easy.rating < medium.rating && medium.rating < hard.rating);
            assert!((1..=2).contains(&easy.win_in));
        }
    }
}

#[test]
fn there_is_no_verdict_once_stopped_or_off_the_solution() {
    let engine = &mut Engine::new();
    for goal in [Goal::Win, Goal::Draw, Goal::Best] {
        let puzzle = Puzzle::all().iter().rfind(|puzzle| puzzle.goal == goal).unwrap();
        let Puzzle { position, last_move, solution, .. } = puzzle;
        let (wrong, next) = position.successors().find(|&(mv, _)| mv != solution[0]).unwrap();
        assert_eq!(puzzle.judge(position, *last_move, engine, &GO), None);
        assert_eq!(puzzle.judge(&next, next.legal_moves()[0], engine, &GO), None);
        assert_eq!(puzzle.judge(position, wrong, engine, &STOP), None);
    }
}

#[test]
fn a_wrong_move_with_no_fault_of_its_own_is_told_what_the_right_one_does() {
    // Either move wins a board.
    let text = "x.xo.o..x/...o...x./x..o...../...xxx.../.o......./ox......./.......x./o.o....../......o.. o -";
    let puzzle = Puzzle::with_id(PuzzleId::of(&text.parse().unwrap())).unwrap();
    let verdict = puzzle.judge(&puzzle.position, "8-2".parse().unwrap(), &mut Engine::new(), &GO);
    let Some(Verdict::Wrong { line, fault: fault @ Fault::MissedPoint { .. } }) = verdict else {
        panic!("{verdict:?}");
    };
    assert!(oracle::fault_is_true(fault, &puzzle.position, &line, &puzzle.solution));
}
