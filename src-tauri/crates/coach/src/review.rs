//! Grades every move of a game.

mod grade;
mod moments;
mod summary;

use std::mem::take;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::Engine;
use sttt_rules::{Game, Move, Player};
use ts_rs::TS;

pub use self::grade::Grade;
use self::moments::Sight;
pub use self::moments::moments;
pub use self::summary::{Summary, summarize};
use crate::comparison::{Against, Comparison, SOLVER_NODES, Shown, reason_for_best};
use crate::study::{Analyst, Choice, Study};
use crate::{Fault, Highlight, Outlook, Reason, Solver};

/// The nodes that a game's positions share, and the least and most that each one gets.
const GAME_NODES: u64 = 8_000_000;
const LEAST_NODES: u64 = 150_000;
const MOST_NODES: u64 = 2_000_000;

/// How many times deeper the search goes before it blames a move.
const SECOND_LOOK: u64 = 3;

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MoveReview {
    /// Its place in [`Game::moves`], from 0.
    pub index: usize,
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// Whether it was the only legal move.
    pub forced: bool,
    /// The best move; `played` exactly when the grade is [`Grade::Best`].
    pub best: Move,
    /// How good it was.
    pub grade: Grade,
    /// How the game stood before it.
    pub before: Outlook,
    /// How the game stood after it: the next move's `before`.
    pub after: Outlook,
    /// The expected points that it cost its player, from 0 to 1.
    pub loss: f32,
    /// Why `best` is good: better than `played`, or if it was played, than the other moves.
    pub reason: Reason,
    /// What the reason mentions, on the position before the move.
    pub reason_highlight: Highlight,
    /// What was wrong with it. Every move with a `loss` above 0 has one, even a good move.
    pub fault: Option<Fault>,
    /// What the fault mentions; empty without one.
    pub fault_highlight: Highlight,
    /// `played` and what follows it, as far as it takes to show the fault.
    pub refutation: Vec<Move>,
    /// `best` and what follows it, as far as it takes to show the difference.
    pub best_line: Vec<Move>,
    /// For a mistake or a blunder: which of the searches of 30, 300, 3,000 and 30,000 nodes find
    /// `best` clearly better than `played`.
    pub seen_with: Vec<u32>,
    /// The work done since the previous move was reported. Only the lab reads it.
    #[ts(skip)]
    pub effort: Effort,
}

/// Counts of the nodes that a review searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// To grade moves.
    pub grading: u64,
    /// To find the quickest wins, and which searches see a mistake.
    pub explaining: u64,
}

/// Reviews each move of `game`, finished or not, and hands it to `on_move`.
///
/// Moves arrive from the last to the first, because what the end of a game proves makes the
/// verdicts on earlier moves sharper. One game always gets the same review. Once `stop` is set no
/// more arrive.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    stop: &AtomicBool,
    on_move: impl FnMut(MoveReview),
) {
    if game.moves().is_empty() {
        return;
    }
    let nodes = (GAME_NODES / game.positions().len() as u64).clamp(LEAST_NODES, MOST_NODES);
    let (analyst, sight) = (Analyst::new(engine, stop), Sight::new(stop));
    Reviewer { analyst, sight, stop, nodes }.run(game, on_move);
}

struct Reviewer<'a> {
    analyst: Analyst<'a>,
    sight: Sight<'a>,
    stop: &'a AtomicBool,
    /// For each position.
    nodes: u64,
}

impl Reviewer<'_> {
    fn run(&mut self, game: &Game, mut on_move: impl FnMut(MoveReview)) -> Option<()> {
        let mut next = self.analyst.study(game.position(), None, self.nodes)?;
        let mut after_next = None;
        for (index, &mv) in game.moves().iter().enumerate().rev() {
            let played = Some(Choice::leading_to(mv, &next));
            let mut study = self.analyst.study(&game.positions()[index], played, self.nodes)?;
            self.look_again(&mut study, &mut next)?;
            // Only now is the later move's study final.
            if let Some(after_next) = after_next {
                on_move(self.report(index + 1, &next, &after_next)?);
            }
            (next, after_next) = (study, Some(next));
        }
        on_move(self.report(0, &next, &after_next?)?);
        Some(())
    }

    /// Searches deeper wherever blame would rest on an estimate.
    fn look_again(&mut self, study: &mut Study, next: &mut Study) -> Option<()> {
        let (Some(played), Some(rival)) = (&study.played, &study.rival) else { return Some(()) };
        let nodes = SECOND_LOOK * self.nodes;
        if rival.is_proven() && !rival.loses() && !played.is_proven() {
            *next = self.analyst.study(&next.position, next.played.clone(), nodes)?;
            study.played = Some(Choice::leading_to(played.mv, next));
        } else if !rival.is_proven() && Grade::of_loss(study.loss()) >= Grade::Mistake {
            *study = self.analyst.study(&study.position, study.played.clone(), nodes)?;
        }
        Some(())
    }

    fn report(&mut self, index: usize, study: &Study, next: &Study) -> Option<MoveReview> {
        let Study { position, played, rival } = study;
        let (played, best, loss) = (played.as_ref()?, study.best()?, study.loss());
        let solver = &mut Solver::with_budget(SOLVER_NODES, self.stop);
        let (reason, fault) = if best.mv == played.mv {
            (reason_for_best(position, best, rival.as_ref(), solver)?, None)
        } else {
            let others_lose = played.loses()
                && self.analyst.study(position, Some(best.clone()), self.nodes)?.only_it_holds();
            let lines = Comparison::new(position, best, played, solver)?;
            (lines.reason(Against::Played, others_lose), (loss > 0.0).then(|| lines.fault()))
        };
        let (fault, fault_highlight, refutation) = match fault {
            Some(Shown { fact, highlight, line }) => (Some(fact), highlight, line),
            None => (None, Highlight::default(), vec![played.mv]),
        };
        let grade =
            if best.mv == played.mv { Grade::Best } else { Grade::of_choice(best.score, loss) };
        let seen_with = match grade {
            Grade::Mistake | Grade::Blunder => self.sight.tells(position, best.mv, played.mv)?,
            _ => Vec::new(),
        };
        (!self.stop.load(Ordering::Relaxed)).then_some(MoveReview {
            index,
            player: position.turn(),
            played: played.mv,
            forced: rival.is_none(),
            best: best.mv,
            grade,
            before: Outlook::new(study.score(), position.turn()),
            after: Outlook::new(next.score(), next.position.turn()),
            loss,
            reason: reason.fact,
            reason_highlight: reason.highlight,
            fault,
            fault_highlight,
            refutation,
            best_line: reason.line,
            seen_with,
            effort: Effort {
                grading: take(&mut self.analyst.nodes),
                explaining: take(&mut self.sight.nodes) + solver.nodes(),
            },
        })
    }
}
