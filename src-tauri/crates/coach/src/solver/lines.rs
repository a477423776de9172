//! The solver's proofs as moves that can be shown.

use sttt_rules::{Move, Position};

use crate::{Fault, Solver, Unfinished, Verdict};

/// A refutation that wins within this many moves is shown in preference to one that merely holds.
const PUNISHMENT_MOVES: u8 = 4;

impl Solver<'_> {
    /// The proven verdict on `mv`, which led to `next`, where its player should win within
    /// `moves_left` more. A line goes no further than the reply.
    ///
    /// This is quick at any step of a shipped puzzle. Elsewhere it can take as long as solving the
    /// game.
    pub fn verdict(
        &mut self,
        mv: Move,
        next: &Position,
        moves_left: u8,
    ) -> Result<Verdict, Unfinished> {
        let Some(reply) = self.longest_defence(next, moves_left)? else {
            let won = next.winning_line().is_some();
            let fault = Fault::AllowsEscape { to: None };
            return Ok(if won {
                Verdict::Solved
            } else {
                Verdict::Wrong { line: vec![mv], fault }
            });
        };
        if self.loses(next, moves_left)? {
            return Ok(Verdict::Correct { reply });
        }
        let refutation = if let Some(moves) = self.quickest_win(next, PUNISHMENT_MOVES)? {
            self.winning_move(next, moves)?
        } else if self.loses(next, moves_left.saturating_add(2))? {
            // A win that is only a little slower is far cheaper to prove with a limit.
            None
        } else {
            self.escape(next, Self::NO_LIMIT)?
        };
        Ok(match refutation {
            Some(refutation) => {
                let to = next.play(refutation).ok().and_then(|after| after.forced_board());
                Verdict::Wrong { line: vec![mv, refutation], fault: Fault::AllowsEscape { to } }
            }
            None => Verdict::Slower { line: vec![mv, reply] },
        })
    }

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
            if let Some(reply) = self.longest_defence(&position, left)? {
                line.push(reply);
                position = position.play(reply).expect("the reply is legal");
            }
        }
        Ok(Some(line))
    }

    /// The move that puts off the opponent's win longest, looking `moves` of theirs ahead.
    /// `None` if the game is over.
    pub(crate) fn longest_defence(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<Move>, Unfinished> {
        if position.outcome().is_some() {
            return Ok(None);
        }
        let mut longest = None;
        for limit in 0..=moves {
            let Some(escape) = self.escape(position, limit)? else { break };
            longest = Some(escape);
        }
        Ok(longest)
    }
}
