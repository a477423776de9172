//! Answers a move in a puzzle of any goal, and shows why a wrong one fails.

use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::Engine;
use sttt_rules::{Move, Position};

use crate::comparison::{Comparison, SOLVER_NODES};
use crate::study::Analyst;
use crate::{Goal, Puzzle, Solver, Unfinished, Verdict};

const NODES: u64 = 150_000;

/// The most moves of each side that a refutation shows.
const LONGEST: u8 = 3;

/// What a move that is tried in a [`Puzzle`] comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// Whether it is right.
    pub verdict: Verdict,
    /// Empty if it is right. Otherwise the move and what follows, as far as it takes to show why it
    /// fails, and at most six moves in all.
    pub refutation: Vec<Move>,
}

impl Puzzle {
    /// Assesses `mv` in `position`, which is on the way of the solution with a move to be found.
    /// `None` if it is not, if the move is illegal, or if `stop` was set.
    pub fn assess(
        &self,
        position: &Position,
        mv: Move,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Assessment> {
        let (made, (_, right)) = (1..).zip(self.steps()).find(|(_, (at, _))| at == position)?;
        let next = position.play(mv).ok().filter(|_| !stop.load(Ordering::Relaxed))?;
        let mut solver = Solver::new(stop);
        let replies = if self.goal == Goal::Win {
            let left = self.win_in - made;
            match solver.judge(&next, left).ok()? {
                verdict @ (Verdict::Solved | Verdict::Correct { .. }) => {
                    return Some(Assessment { verdict, refutation: Vec::new() });
                }
                Verdict::Slower => {
                    let refutation =
                        [mv].into_iter().chain(solver.escape(&next, left).ok()?).collect();
                    return Some(Assessment { verdict: Verdict::Slower, refutation });
                }
                Verdict::Wrong { refutation: escape } => {
                    let win = solver.quickest_line(&next, LONGEST).ok()?;
                    win.unwrap_or_else(|| Vec::from_iter(escape))
                }
            }
        } else if mv == right {
            return Some(Assessment { verdict: Verdict::Solved, refutation: Vec::new() });
        } else if let Some(win) = solver.quickest_line(&next, LONGEST).ok()? {
            win
        } else {
            expected_replies(position, right, mv, engine, stop)?
        };
        let verdict = Verdict::Wrong { refutation: replies.first().copied() };
        Some(Assessment { verdict, refutation: [vec![mv], replies].concat() })
    }
}

/// What the engine expects after `wrong`, as far as the first thing that tells it from `right`.
fn expected_replies(
    position: &Position,
    right: Move,
    wrong: Move,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Vec<Move>> {
    let mut analyst = Analyst::new(engine, stop);
    let (right, wrong) =
        (analyst.weigh(position, right, NODES)?, analyst.weigh(position, wrong, NODES)?);
    let lines =
        Comparison::new(position, &right, &wrong, &mut Solver::with_budget(SOLVER_NODES, stop))?;
    let plies = lines.fault().line.len().clamp(2, usize::from(2 * LONGEST));
    Some(lines.worse.cut(plies).split_off(1))
}

impl Solver<'_> {
    /// The quickest win for the side to move against the longest defence, if there is one within
    /// `moves`.
    pub(crate) fn quickest_line(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<Vec<Move>>, Unfinished> {
        let Some(moves) = self.quickest_win(position, moves)? else { return Ok(None) };
        let (mut position, mut line) = (*position, Vec::new());
        for left in (0..moves).rev() {
            let mv = self.winning_move(&position, left + 1)?.expect("the win is proved");
            line.push(mv);
            position = position.play(mv).expect("the move is legal");
            if let Verdict::Correct { reply } = self.judge(&position, left)? {
                line.push(reply);
                position = position.play(reply).expect("the reply is legal");
            }
        }
        Ok(Some(line))
    }
}
