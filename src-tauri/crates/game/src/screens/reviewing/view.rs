//! A review as the page draws it.

use serde::Serialize;
use sttt_coach::{Advice, MoveReview, Summary};
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Position};
use ts_rs::TS;

use super::Reviewing;
use crate::board::{BoardView, Grid};
use crate::household::Household;
use crate::line::{Ply, plies};
use crate::matches::ending::Ending;
use crate::move_tree::TreeView;
use crate::screens::players::Setup;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ReviewView {
    setup: Option<Setup>,
    names: ByPlayer<Option<String>>,
    /// How the game ended, if it has and that is known.
    ending: Option<Ending>,
    board: BoardView,
    /// One for each move; `None` until it has been looked at.
    moves: Vec<Option<MoveReview>>,
    /// Once every move has been.
    summary: Option<Summary>,
    /// Likewise: the indexes of up to three mistakes that those who played could have seen.
    moments: Option<Vec<usize>>,
    /// How many of the game's own moves are on the board.
    at: usize,
    /// How many other moves follow them.
    tried: usize,
    tree: TreeView,
    /// While the last move on the board is one of the game's, and has a fault.
    lines: Option<Lines>,
    /// The engine's view of the board, where no move of the game is the subject.
    advice: Option<Advice>,
}

/// What follows a move, and what would have followed a better one.
#[derive(Clone, Debug, Serialize, TS)]
struct Lines {
    /// Where both begin.
    before: Grid,
    played: Vec<Ply>,
    better: Vec<Ply>,
}

impl Lines {
    fn of(review: &MoveReview, before: &Position) -> Self {
        let [played, better] = [&review.refutation, &review.best_line].map(|it| plies(before, it));
        Self { before: Grid::of(before), played, better }
    }
}

impl Reviewing {
    pub(in crate::screens) fn view(&self, household: &Household) -> ReviewView {
        let advice = self.advice.as_ref().filter(|_| self.subject().is_none());
        let whole = self.review.whole();
        let summary = whole.as_deref().map(sttt_coach::summarize);
        let moments = match &self.played {
            Some(played) => whole.map(|moves| household.moments(played, &moves)),
            None => {
                let anyone = ByPlayer::from_fn(|_| Some(Level::Hard.strength()));
                whole.map(|moves| sttt_coach::moments(&moves, anyone))
            }
        };
        ReviewView {
            setup: self.played.as_ref().map(|played| Setup::of(played, household)),
            ending: Ending::of(&self.record),
            names: self.record.names.clone(),
            board: self.board(advice),
            moves: self.review.moves.clone(),
            summary,
            moments,
            at: self.at,
            tried: self.tried(),
            tree: self.tree.view(),
            lines: self.faulty_subject().map(|review| Lines::of(review, self.before(review))),
            advice: advice.cloned(),
        }
    }

    fn before(&self, review: &MoveReview) -> &Position {
        &self.record.game.positions()[review.index]
    }

    fn board(&self, advice: Option<&Advice>) -> BoardView {
        let (suggestion, highlight) = match (self.subject_review(), advice) {
            // The winning line says it all.
            _ if self.position().winning_line().is_some() => (None, None),
            (Some(review), _) if review.fault.is_some() => {
                (Some(review.best), Some(&review.fault_highlight))
            }
            (Some(review), _) if review.best == review.played => {
                (None, Some(&review.reason_highlight))
            }
            (_, Some(advice)) => (Some(advice.best), Some(&advice.highlight)),
            _ => (None, None),
        };
        let mut board = BoardView::playable_if(true, self.tree.showing());
        if let Some(review) = self.faulty_subject() {
            board = board.offering(review.best, self.before(review));
        }
        board.suggesting(suggestion).lighting(highlight)
    }
}
