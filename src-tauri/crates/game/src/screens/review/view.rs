//! A review as the page draws it.

use serde::Serialize;
use sttt_coach::{Advice, Grade, MoveReview, Summary};
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Move, Player, Position};
use ts_rs::TS;

use super::ReviewScreen;
use crate::board::{BoardView, Grid, Tap};
use crate::household::Household;
use crate::line::{Ply, plies};
use crate::matches::ending::Ending;
use crate::move_tree::TreeView;
use crate::screens::players::Players;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    players: Players,
    game: Vec<Move>,
    /// How the game ended, if it has and that is known.
    ending: Option<Ending>,
    board: BoardView,
    /// One for each move; `None` until it has been looked at.
    moves: Vec<Option<MoveReview>>,
    /// Once every move has been.
    summary: Option<Summary>,
    /// Likewise: the indexes of up to three mistakes that those who played could have seen.
    moments: Option<Vec<usize>>,
    /// Where Next leads, as a number of the game's moves: to the next moment, then to the end, and
    /// from there round again.
    next_stop: Option<usize>,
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

impl ReviewScreen {
    pub(in crate::screens) fn view(&self, household: &Household) -> ReviewView {
        let advice = self.advice.as_ref().filter(|_| self.subject().is_none());
        let whole = self.review.whole();
        let summary = whole.as_deref().map(sttt_coach::summarize);
        let moments = match &self.played {
            Some(played) => whole.map(|moves| household.moments(&Player::ALL, played, &moves)),
            None => whole.map(|moves| {
                sttt_coach::moments(&moves, ByPlayer::from_fn(|_| Some(Level::Hard.strength())))
            }),
        };
        ReviewView {
            players: match &self.played {
                Some(played) => Players::of(played, household.totals()),
                None => Players::of_pasted(&self.record),
            },
            next_stop: self.next_stop(moments.as_deref().unwrap_or_default(), summary.as_ref()),
            ending: Ending::of(&self.record),
            game: self.record.game.moves().to_vec(),
            board: self.board(advice, household.tap()),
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

    /// With no moments, it visits the costliest mistakes, though they were hard to see.
    fn next_stop(&self, moments: &[usize], summary: Option<&Summary>) -> Option<usize> {
        let is_own_mistake = |&index: &usize| {
            self.reviewed(index).is_some_and(|review| {
                let seat = self.played.as_ref().map(|played| played.seats[review.player]);
                review.grade >= Grade::Mistake && seat.is_none_or(|seat| seat.cpu().is_none())
            })
        };
        let costliest =
            summary.iter().flat_map(|it| it.turning_points.iter().copied()).filter(is_own_mistake);
        let indexes = if moments.is_empty() { costliest.collect() } else { moments.to_vec() };
        let (mut stops, end) =
            (indexes.into_iter().map(|index| index + 1), self.review.moves.len());
        if self.at == end && self.tried() == 0 {
            return stops.find(|&stop| stop < end);
        }
        stops.find(|&stop| stop > self.place).or(Some(end))
    }

    fn before(&self, review: &MoveReview) -> &Position {
        &self.record.game.positions()[review.index]
    }

    fn board(&self, advice: Option<&Advice>, tap: Tap) -> BoardView {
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
        let mut board = BoardView::of(self.tree.showing(), Some(tap));
        if let Some(review) = self.faulty_subject() {
            board = board.offering(review.best, self.before(review), tap);
        }
        board.suggesting(suggestion).lighting(highlight)
    }
}
