use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;
use sttt_rules::Symmetry;

use super::*;

const NOTHING: Quotas = Quotas { wins: 0, draws: 0, best: 0, easy: 0, each: 0 };

/// Measures again what the coach's tests cannot prove.
fn measure<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) {
    let engine = &mut Engine::new();
    for puzzle in puzzles.into_iter().filter(|puzzle| puzzle.win_in != 1) {
        assert_eq!(rating(engine, puzzle), puzzle.rating, "{}", puzzle.position);
        assert!(puzzle.goal != Goal::Best || best::is_clear(engine, puzzle), "{}", puzzle.position);
    }
}

fn shipped(goal: Goal) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().filter(move |puzzle| puzzle.goal == goal)
}

#[test]
fn a_sample_is_measured_again() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for goal in [Goal::Win, Goal::Draw, Goal::Best] {
        measure(shipped(goal).choose_multiple(rng, 1));
    }
}

#[test]
#[ignore = "the long form of the sample"]
fn every_puzzle_is_measured_again() {
    measure(Puzzle::all());
}

#[test]
fn another_move_is_not_clearly_best() {
    let mut puzzle = shipped(Goal::Best).next().unwrap().clone();
    let other = puzzle.position.legal_moves().into_iter().find(|&mv| mv != puzzle.solution[0]);
    puzzle.solution = Vec::from_iter(other);
    assert!(!best::is_clear(&mut Engine::new(), &puzzle));
}

#[test]
fn neither_a_mirror_image_nor_an_unsound_candidate_is_chosen() {
    let draws: Vec<_> = shipped(Goal::Draw).take(3).cloned().collect();
    let mut mirrored = draws[0].clone();
    mirrored.position = mirrored.position.transformed(Symmetry::MirrorRows);
    let choose = |wanted| {
        let candidates = vec![mirrored.clone(), draws[1].clone(), draws[2].clone()];
        let quotas = Quotas { draws: wanted, ..NOTHING };
        choose(draws[..1].to_vec(), candidates, quotas, |puzzle| Ok(*puzzle != draws[1]))
    };
    assert_eq!(choose(1).unwrap(), [draws[0].clone(), draws[2].clone()]);
    assert!(choose(2).is_err());
}

#[test]
#[ignore = "mines thirty games twice"]
fn an_interrupted_run_carries_on_to_the_same_puzzles() {
    let dir = tempfile::tempdir().unwrap();
    let mine = |name: &str, games| {
        let quotas = Quotas { wins: 2, draws: 1, best: 1, ..NOTHING };
        let journals = dir.path().join(name);
        mine(
            &Args { out: PathBuf::new(), journals, games, threads: 1, quotas },
            &Puzzle::forced_wins()[..1],
        )
    };
    let whole = mine("whole", 30).unwrap();
    assert_eq!(whole.len(), 5);
    assert_eq!(whole[0], Puzzle::forced_wins()[0]);

    assert!(mine("resumed", 1).unwrap_err().to_string().starts_with("the games gave only"));
    let playing = dir.path().join("resumed/playing");
    fs::write(&playing, fs::read_to_string(&playing).unwrap() + "cut").unwrap();
    assert_eq!(mine("resumed", 30).unwrap(), whole);
    assert_eq!(mine("resumed", 30).unwrap(), whole);
}
