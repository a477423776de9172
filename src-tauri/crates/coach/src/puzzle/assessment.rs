//! Answers a move in a puzzle of any goal, and shows why a wrong one fails.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::Engine;
use sttt_rules::{Move, Position};

use crate::study::Analyst;
use crate::tactics::Play;
use crate::{Goal, Puzzle, Solver, Unfinished, Verdict};

const NODES: u64 = 150_000;

/// The most moves of each side that a refutation shows.
const LONGEST: u8 = 3;

/// What a move that is tried in a [`Puzzle`] comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        let (mut solver, mut analyst) = (Solver::new(stop), Analyst::new(engine, stop));
        let (verdict, replies) = if self.goal == Goal::Win {
            let left = self.win_in - made;
            let verdict = solver.judge(&next, left).ok()?;
            let replies = match verdict {
                Verdict::Solved | Verdict::Correct { .. } => {
                    return Some(Assessment::right(verdict));
                }
                Verdict::Slower => Vec::from_iter(solver.escape(&next, left).ok()?),
                Verdict::Wrong { refutation } => {
                    refute(&next, refutation, &mut solver, &mut analyst)?
                }
            };
            (verdict, replies)
        } else if mv == right {
            return Some(Assessment::right(Verdict::Solved));
        } else {
            let replies = refute(&next, None, &mut solver, &mut analyst)?;
            (Verdict::Wrong { refutation: replies.first().copied() }, replies)
        };
        Some(Assessment { verdict, refutation: [vec![mv], replies].concat() })
    }
}

impl Assessment {
    fn right(verdict: Verdict) -> Self {
        Self { verdict, refutation: Vec::new() }
    }
}

/// What follows the wrong move that led to `position`. `proven` is a reply that is known to refute it.
fn refute(
    position: &Position,
    proven: Option<Move>,
    solver: &mut Solver,
    analyst: &mut Analyst,
) -> Option<Vec<Move>> {
    if let Some(win) = solver.quickest_line(position, LONGEST).ok()? {
        return Some(win);
    }
    let from = proven.map_or(Ok(*position), |reply| position.play(reply)).ok()?;
    let expected = analyst.study(&from, None, NODES)?.rival.map(|best| best.line);
    let mut line: Vec<_> = proven.into_iter().chain(expected.unwrap_or_default()).collect();
    line.truncate(usize::from(2 * LONGEST - 1));
    line.truncate(telling_length(position, &line));
    Some(line)
}

/// As far as the side to move first wins a board, or else one move.
fn telling_length(position: &Position, line: &[Move]) -> usize {
    let plays = line.iter().scan(*position, |position, &mv| {
        Play::new(position, mv).inspect(|play| *position = play.after)
    });
    (1..).zip(plays).step_by(2).find(|(_, play)| play.wins_board()).map_or(1, |(length, _)| length)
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
