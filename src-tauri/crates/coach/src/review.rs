//! Grades every move of a game.

mod grade;
mod moments;
mod praise;
mod stakes;
mod story;
mod summary;

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::Engine;
use sttt_rules::{Game, Move, Player};

pub use self::grade::Grade;
use self::moments::ShallowSearcher;
pub use self::moments::moments;
pub use self::praise::Praise;
use self::praise::Praiser;
pub use self::stakes::Stakes;
pub use self::story::{Gist, Story, best_moves, deciding_move, story};
pub use self::summary::{Summary, summarize};
use crate::comparison::{Against, Comparison, Explanation, SOLVER_NODES, reason_for_best};
use crate::searcher::{ScoredMove, SearchedPosition, Searcher};
use crate::{Fault, Highlight, Outlook, Reason, Solver};

/// The nodes that a game's positions share, and the least and most that each one gets.
const GAME_NODES: u64 = 8_000_000;
const LEAST_NODES: u64 = 150_000;
const MOST_NODES: u64 = 2_000_000;

/// A mistake is confirmed by a search of this many times the nodes.
const CONFIRMATION: u64 = 3;

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// If it was far better than most, and by more than its player's later moves were.
    pub praise: Option<Praise>,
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
    let (searcher, shallow) = (Searcher::new(engine, stop), ShallowSearcher::new(stop));
    Reviewer { searcher, shallow, praiser: Praiser::default(), stop, nodes }.run(game, on_move);
}

struct Reviewer<'a> {
    searcher: Searcher<'a>,
    shallow: ShallowSearcher<'a>,
    praiser: Praiser,
    stop: &'a AtomicBool,
    /// For each position.
    nodes: u64,
}

impl Reviewer<'_> {
    fn run(&mut self, game: &Game, mut on_move: impl FnMut(MoveReview)) -> Option<()> {
        let mut next = self.searcher.search(game.position(), None, self.nodes)?;
        let mut after_next = None;
        for (index, &mv) in game.moves().iter().enumerate().rev() {
            let played = Some(ScoredMove::leading_to(mv, &next));
            let mut searched =
                self.searcher.search(&game.positions()[index], played, self.nodes)?;
            self.confirm(&mut searched, &mut next)?;
            // `confirm` may search `next` again, so each move is reported one step late.
            if let Some(after_next) = after_next {
                on_move(self.report(index + 1, &next, &after_next)?);
            }
            (next, after_next) = (searched, Some(next));
        }
        on_move(self.report(0, &next, &after_next?)?);
        Some(())
    }

    /// Searches deeper if the move would be called a mistake on an unproven score.
    fn confirm(
        &mut self,
        searched: &mut SearchedPosition,
        next: &mut SearchedPosition,
    ) -> Option<()> {
        let (Some(played), Some(best_other)) = (&searched.played, &searched.best_other) else {
            return Some(());
        };
        let nodes = CONFIRMATION * self.nodes;
        if best_other.is_proven() && !best_other.loses() && !played.is_proven() {
            *next = self.searcher.search(&next.position, next.played.clone(), nodes)?;
            searched.played = Some(ScoredMove::leading_to(played.mv, next));
        } else if !best_other.is_proven() && Grade::of_loss(searched.loss()) >= Grade::Mistake {
            *searched = self.searcher.search(&searched.position, searched.played.clone(), nodes)?;
        }
        Some(())
    }

    fn report(
        &mut self,
        index: usize,
        searched: &SearchedPosition,
        next: &SearchedPosition,
    ) -> Option<MoveReview> {
        let SearchedPosition { position, played, best_other } = searched;
        let (played, best, loss) = (played.as_ref()?, searched.best()?, searched.loss());
        let solver = &mut Solver::with_budget(SOLVER_NODES, self.stop);
        let (reason, fault) = if best.mv == played.mv {
            (reason_for_best(position, best, best_other.as_ref(), solver)?, None)
        } else {
            let others_lose = played.loses()
                && self
                    .searcher
                    .search(position, Some(best.clone()), self.nodes)?
                    .is_only_defence();
            let [better, worse] = [best, played].map(|choice| match loss > 0.0 {
                true => self.shallow.fresh().play_out(position, choice),
                false => Some(choice.clone()),
            });
            let lines = Comparison::new(position, &better?, &worse?, solver)?;
            (lines.reason(Against::Played, others_lose), (loss > 0.0).then(|| lines.fault()))
        };
        let (fault, fault_highlight, refutation) = match fault {
            Some(Explanation { fact, highlight, line }) => (Some(fact), highlight, line),
            None => (None, Highlight::default(), vec![played.mv]),
        };
        let grade =
            if best.mv == played.mv { Grade::Best } else { Grade::of_choice(best.score, loss) };
        let seen_with = match grade {
            Grade::Mistake | Grade::Blunder => {
                self.shallow.budgets_that_see(position, best.mv, played.mv)?
            }
            _ => Vec::new(),
        };
        let praise = self.praiser.praise(searched, &reason, &mut self.shallow);
        (!self.stop.load(Ordering::Relaxed)).then_some(MoveReview {
            index,
            player: position.turn(),
            played: played.mv,
            forced: best_other.is_none(),
            best: best.mv,
            grade,
            before: Outlook::new(searched.score(), position.turn()),
            after: Outlook::new(next.score(), next.position.turn()),
            loss,
            reason: reason.fact,
            reason_highlight: reason.highlight,
            fault,
            fault_highlight,
            refutation,
            best_line: reason.line,
            seen_with,
            praise,
        })
    }
}
