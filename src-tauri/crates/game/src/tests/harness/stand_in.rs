//! Legal answers that cost no search, for tests that are not about their quality.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use serde_json::json;
use sttt_coach::{Advice, Cost, Deed, Fault, Grade, MoveReview, Pitfall, Puzzle, Verdict};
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
            Answer::Advice(Box::new(advice))
        }
        Job::FindPitfalls { position, .. } => {
            let poor = position.successors().skip(1).step_by(3);
            let pitfall = |(mv, next): (Move, Position)| Pitfall {
                mv,
                reply: next.legal_moves().first().copied(),
                cost: Cost::Chances,
            };
            Answer::Pitfalls(poor.map(pitfall).collect())
        }
        Job::Evaluate { position } => {
            let line =
                |mv| json!({ "moves": [mv], "outlook": SAMPLES.0.outlook, "standing": "close" });
            let lines: Vec<_> = position.legal_moves().into_iter().map(line).collect();
            let at = |depth| json!({ "lines": lines, "depth": depth, "isFinal": depth == 2 });
            let deepening = [1, 2].map(|depth| serde_json::from_value(at(depth)).unwrap());
            return deepening.map(Answer::Evaluated).into();
        }
        Job::Review { ref game } => {
            let game = &game.replay().unwrap();
            return (0..game.moves().len()).rev().map(|index| reviewed(game, index)).collect();
        }
        Job::JudgePuzzle { id, position, mv } => {
            let puzzle = Puzzle::with_id(id).unwrap();
            let step = puzzle.steps().position(|step| step == (position, mv));
            match step.map(|step| puzzle.solution.get(2 * step + 1).filter(|_| puzzle.win_in > 0)) {
                Some(Some(&reply)) => Answer::Verdict(Verdict::Correct { reply }),
                Some(None) => Answer::Verdict(Verdict::Solved),
                None if mv.index() % 3 == 0 && puzzle.win_in > 0 => {
                    Answer::Verdict(Verdict::Slower { line: vec![mv] })
                }
                None => refuted(&position, mv),
            }
        }
        Job::JudgeExercise { exercise, mv } if mv == exercise.best() => {
            Answer::Verdict(Verdict::Solved)
        }
        Job::JudgeExercise { exercise, mv } => refuted(exercise.position(), mv),
    };
    vec![answer]
}

fn refuted(position: &Position, mv: Move) -> Answer {
    let refutation = position.play(mv).unwrap().legal_moves().first().copied();
    let line = [mv].into_iter().chain(refutation).collect();
    Answer::Verdict(Verdict::Wrong {
        line,
        fault: Fault::GivesFreeMove { board: mv.cell, then: None },
    })
}

fn reviewed(game: &Game, index: usize) -> Answer {
    let (position, played) = (game.positions()[index], game.moves()[index]);
    let other = position.legal_moves().into_iter().find(|&mv| mv != played);
    let better = other.filter(|_| index.is_multiple_of(BLUNDER_EVERY));
    let mut review = SAMPLES.1.clone();
    review.index = index;
    review.praise = None;
    review.player = position.turn();
    review.played = played;
    review.best = better.unwrap_or(played);
    review.grade = if better.is_some() { Grade::Blunder } else { Grade::Best };
    let then = Some(Deed::Wins { board: played.board });
    review.fault = better.map(|_| Fault::GivesFreeMove { board: played.cell, then });
    review.seen_with = better.map_or(Vec::new(), |_| vec![30, 300, 3_000, 30_000]);
    review.refutation = vec![played];
    review.best_line = vec![review.best];
    Answer::Reviewed(Box::new(review))
}
