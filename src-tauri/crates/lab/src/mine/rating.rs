//! How hard a puzzle is for the CPU.

use sttt_coach::Puzzle;
use sttt_engine::{Engine, Strength};

use crate::games::NEVER_STOP;

const TRIES: u16 = 40;
const STEP: u16 = 100;

/// The lowest strength at which the CPU solves `puzzle` half the time, to the nearest ten below, or
/// the top of the scale if there is none.
pub(super) fn rating(engine: &mut Engine, puzzle: &Puzzle) -> u16 {
    let mut below = None;
    for number in (Strength::MIN.get()..=Strength::MAX.get()).step_by(STEP.into()) {
        let strength = Strength::new(number).expect("it is on the scale");
        let solved = (0..TRIES).filter(|&seed| solves(engine, puzzle, strength, seed.into()));
        let solved = solved.count() as u16;
        if solved >= TRIES / 2 {
            let excess = below.map_or(0, |below| STEP * (solved - TRIES / 2) / (solved - below));
            return (number - excess) / 10 * 10;
        }
        below = Some(solved);
    }
    Strength::MAX.get()
}

/// Whether the CPU finds every move.
fn solves(engine: &mut Engine, puzzle: &Puzzle, strength: Strength, seed: u64) -> bool {
    puzzle.steps().all(|(position, right)| {
        let wins = |mv| position.play(mv).is_ok_and(|next| next.winning_line().is_some());
        let chosen = engine.choose(&position, strength, seed, &NEVER_STOP);
        chosen.is_some_and(|mv| mv == right || wins(mv))
    })
}
