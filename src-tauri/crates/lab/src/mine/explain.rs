//! What a puzzle is about, by the coach's own facts.

use sttt_coach::{Fault, Goal, Puzzle, Reason, Theme, Verdict};
use sttt_engine::Engine;

use crate::games::{NEVER_STOP, OPENING_MARKS, marks};

/// A best move is shown with at least the reply and the move after, where the lines agree on them.
const SHORTEST_LINE: usize = 3;

/// `puzzle` with its themes and, for a best move, the line that shows its idea. `None` for a best
/// move that has no visible cause, or that turns out to force a win.
pub(super) fn explain(engine: &mut Engine, puzzle: &Puzzle) -> Option<Puzzle> {
    let mut puzzle = puzzle.clone();
    if puzzle.win_in == 1 {
        // Whatever else is wrong with the other moves is beside the point.
        puzzle.themes = vec![Theme::Finishing];
        return Some(puzzle);
    }
    let (mut themes, line) =
        sttt_coach::themes(engine, &puzzle.position, puzzle.solution[0], &NEVER_STOP)?;
    let main = match puzzle.goal {
        Goal::Win => Theme::Finishing,
        Goal::Draw => Theme::SavingDraw,
        Goal::Best => {
            if line.len() < SHORTEST_LINE && puzzle.solution.starts_with(&line) {
                puzzle.solution.truncate(SHORTEST_LINE);
            } else {
                puzzle.solution = line;
            }
            let cause = themes.first().copied().filter(|&theme| theme != Theme::Finishing)?;
            if marks(&puzzle.position) <= OPENING_MARKS { Theme::Opening } else { cause }
        }
    };
    themes.retain(|&theme| theme != main);
    puzzle.themes = [vec![main], themes].concat();
    Some(puzzle)
}

/// Whether each wrong first move is told why it fails.
pub(super) fn explains_every_try(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let untold = Fault::MissedPoint { reason: Reason::NoCrispReason };
    puzzle.position.successors().all(|(mv, _)| {
        let verdict = puzzle.judge(&puzzle.position, mv, engine, &NEVER_STOP);
        !matches!(verdict, Some(Verdict::Wrong { fault, .. }) if fault == untold)
    })
}
