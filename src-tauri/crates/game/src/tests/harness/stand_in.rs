//! Legal answers that cost no search, for tests that are not about their quality.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use serde_json::json;
use sttt_coach::{Advice, Fault, Grade, MoveReview, Puzzle, Verdict};
use sttt_engine::Engine;
use sttt_rules::{Game, Move, Position};

use crate::job::{Answer, Job};

/// A stand-in review calls every move a blunder whose index this divides.
pub(crate) const BLUNDER_EVERY: usize = 7;

/// Only the coach can make these types, so one real value of each is copied.
static SAMPLES: LazyLock<(Advice, MoveReview)> = LazyLock::new(|| {
    let whole = super::game("draw");
    let last = whole.moves().len() - 1;
    let end = Game::replay(whole.positions()[last], [whole.moves()[last]]).unwrap();
    let (mut engine, stop, mut review) = (Engine::new(), AtomicBool::new(false), None);
    sttt_coach::review(&mut engine, &end, &stop, |only| review = Some(only));
    (sttt_coach::advise(&mut engine, end.start(), &stop).unwrap(), review.unwrap())
});

/// The defence in each position that a puzzle's solution reaches.
static DEFENCES: LazyLock<HashMap<Position, Move>> = LazyLock::new(|| {
    let mut defences = HashMap::new();
    for puzzle in Puzzle::all() {
        let line = Game::replay(puzzle.position, puzzle.solution.iter().copied()).unwrap();
        let steps = line.positions().iter().copied().zip(puzzle.solution.iter().copied());
        defences.extend(steps.skip(1).step_by(2));
    }
    defences
});

/// All that the worker would tell, in order.
pub(crate) fn answers(job: &Job) -> Vec<Answer> {
    let answer = match *job {
        Job::CpuMove { position, seed, .. } => {
            let legal = position.legal_moves();
            Answer::CpuMove(legal[seed as usize % legal.len()])
        }
        Job::Advise { position } => {
            let mut advice = SAMPLES.0.clone();
            advice.best = position.legal_moves()[0];
            Answer::Advice(advice)
        }
        Job::Evaluate { position } => {
            let line = |mv| json!({ "moves": [mv], "outlook": SAMPLES.0.outlook });
            let lines: Vec<_> = position.legal_moves().into_iter().map(line).collect();
            let at = |depth| json!({ "lines": lines, "depth": depth, "isFinal": depth == 2 });
            let deepening = [1, 2].map(|depth| serde_json::from_value(at(depth)).unwrap());
            return deepening.map(Answer::Evaluated).into();
        }
        Job::Review { ref game, .. } => {
            return (0..game.moves().len()).rev().map(|index| reviewed(game, index)).collect();
        }
        Job::JudgePuzzle { position, moves_left, mv } => {
            let next = position.play(mv).unwrap();
            Answer::Verdict(match DEFENCES.get(&next) {
                Some(&reply) if moves_left > 1 => Verdict::Correct { reply },
                _ if next.winning_line().is_some() => Verdict::Solved,
                _ if mv.index() % 3 == 0 => Verdict::Slower,
                _ => refuted(&next),
            })
        }
        Job::JudgeExercise { exercise, mv } if mv == exercise.best() => {
            Answer::Verdict(Verdict::Solved)
        }
        Job::JudgeExercise { exercise, mv } => {
            Answer::Verdict(refuted(&exercise.position().play(mv).unwrap()))
        }
    };
    vec![answer]
}

fn refuted(position: &Position) -> Verdict {
    Verdict::Wrong { refutation: position.legal_moves().first().copied() }
}

fn reviewed(game: &Game, index: usize) -> Answer {
    let (position, played) = (game.positions()[index], game.moves()[index]);
    let other = position.legal_moves().into_iter().find(|&mv| mv != played);
    let better = other.filter(|_| index.is_multiple_of(BLUNDER_EVERY));
    let mut review = SAMPLES.1.clone();
    review.index = index;
    review.player = position.turn();
    review.played = played;
    review.best = better.unwrap_or(played);
    review.grade = if better.is_some() { Grade::Blunder } else { Grade::Best };
    review.fault = better.map(|_| Fault::GivesFreeMove { board: played.cell });
    review.seen_with = better.map_or(Vec::new(), |_| vec![30, 300, 3_000, 30_000]);
    review.refutation = vec![played];
    review.best_line = vec![review.best];
    Answer::Reviewed(review)
}
