//! A principal variation, with the position before and after each move.

use sttt_engine::Score;
use sttt_rules::{Move, Position};

use crate::outlook::winners_moves;
use crate::searcher::ScoredMove;
use crate::tactics::{Play, plays};
use crate::{Finish, Solver, Unfinished};

/// A person can follow a win of this many moves.
pub(crate) const NEAR: u8 = 4;

/// A move, its worth to the player who makes it, and what follows. Plies count from 1, the move.
pub(crate) struct Variation {
    pub(crate) score: Score,
    plays: Vec<Play>,
}

impl Variation {
    /// `None` if the choice's move is illegal.
    pub(crate) fn new(position: &Position, choice: &ScoredMove) -> Option<Self> {
        let plays = plays(position, &choice.line);
        (!plays.is_empty()).then_some(Self { score: choice.score, plays })
    }

    /// Replaces a proven line with the quickest win against the longest defence, if that takes at
    /// most [`NEAR`] moves. The engine's own line may be longer, or stop short of the end.
    pub(crate) fn shorten_win(&mut self, solver: &mut Solver) -> Result<(), Unfinished> {
        let Play { before, mv, after } = *self.first();
        let (mut line, mut winners_turn) = (vec![mv], after);
        match self.score {
            Score::Win { .. } if solver.loses(&after, NEAR - 1)? => {
                line.extend(solver.longest_defence(&after, NEAR - 1)?);
                winners_turn = plays(&before, &line)[line.len() - 1].after;
            }
            Score::Loss { .. } => {}
            _ => return Ok(()),
        }
        if let Some(win) = solver.quickest_line(&winners_turn, NEAR)? {
            self.plays = plays(&before, &[line, win].concat());
            let plies = self.plays.len() as u8;
            self.score = if plies % 2 == 1 { Score::Win { plies } } else { Score::Loss { plies } };
        }
        Ok(())
    }

    /// How it ends, if it is a proven win or loss that is played out.
    pub(crate) fn finish(&self) -> Option<Finish> {
        let (plies, is_own) = match self.score {
            Score::Win { plies } => (plies, true),
            Score::Loss { plies } => (plies, false),
            _ => return None,
        };
        let is_as_proved = (self.plays.len() % 2 == 1) == is_own;
        Finish::of(&self.plays, winners_moves(plies)).filter(|_| is_as_proved)
    }

    pub(crate) fn first(&self) -> &Play {
        &self.plays[0]
    }

    pub(crate) fn play(&self, ply: usize) -> Option<&Play> {
        self.plays.get(ply - 1)
    }

    pub(crate) fn all(&self) -> &[Play] {
        &self.plays
    }

    /// The first `plies` plays, or as many as there are.
    pub(crate) fn up_to(&self, plies: usize) -> &[Play] {
        &self.plays[..plies.min(self.plays.len())]
    }

    /// The position after `plies` plies, or at the end of the game. `None` if it is not known.
    pub(crate) fn after(&self, plies: usize) -> Option<&Position> {
        let known = self.up_to(plies);
        let last = &known.last()?.after;
        (known.len() == plies || last.outcome().is_some()).then_some(last)
    }

    pub(crate) fn cut(&self, plies: usize) -> Vec<Move> {
        self.up_to(plies).iter().map(|play| play.mv).collect()
    }
}
