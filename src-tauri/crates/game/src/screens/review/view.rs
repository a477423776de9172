//! A review as the page draws it.

use serde::Serialize;
use sttt_coach::{Advice, Fault, Grade, MoveReview, Outlook, Reason, Stakes};
use sttt_rules::{ByPlayer, Move, Player, Position};
use ts_rs::TS;

use super::ReviewScreen;
use super::story::StoryView;
use crate::board::{BoardView, Tap};
use crate::household::Household;
use crate::line::LitLine;
use crate::matches::ending::Ending;
use crate::move_tree::TreeView;
use crate::screens::players::Players;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    players: Players,
    game: Vec<Move>,
    /// How the game ended, if it has and that is known, while the board shows its end.
    ending: Option<Ending>,
    board: BoardView,
    /// X's, in each position from the start, as far as they are known.
    chances: Vec<Option<f32>>,
    /// How many moves have been looked at.
    reviewed: usize,
    /// Nothing is, because this is a match with a friend that has not ended.
    is_withheld: bool,
    /// Whether the whole game is showing, in place of its story.
    is_studying: bool,
    /// Once every move has been looked at, unless the whole game is showing.
    story: Option<StoryView>,

    /// Those that have been looked at, but for any that were dealt.
    moves: Vec<MoveView>,
    /// Once all have been.
    accuracy: Option<ByPlayer<Option<u8>>>,
    /// How many of the game's own moves are on the board.
    at: usize,
    /// How many other moves follow them.
    tried: usize,
    tree: TreeView,
    /// The game's move that there is something to say about.
    subject: Option<MoveView>,
    /// If that fell short by enough to be worth showing.
    lines: Option<Lines>,
    /// The engine's view of the board, where no move of the game is the subject.
    advice: Option<Advice>,
    can_play_on: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct MoveView {
    index: usize,
    player: Player,
    played: Move,
    best: Move,
    grade: Grade,
    before: Outlook,
    after: Outlook,
    stakes: Option<Stakes>,
    /// Why `best` is good.
    reason: Reason,
    fault: Option<Fault>,
}

impl From<&MoveReview> for MoveView {
    fn from(review: &MoveReview) -> Self {
        let MoveReview { index, player, played, best, grade, before, after, reason, fault, .. } =
            *review;
        let stakes = review.stakes();
        Self { index, player, played, best, grade, before, after, stakes, reason, fault }
    }
}

/// What follows a move, and what would have followed a better one.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Lines {
    played: LitLine,
    better: LitLine,
}

impl Lines {
    pub(super) fn of(review: &MoveReview, before: &Position) -> Self {
        let MoveReview { refutation, best_line, reason, reason_highlight, .. } = review;
        // The answer is not given away beside the mistake, as a gap in a trap's cells would.
        let is_trap =
            matches!(review.fault, Some(Fault::AllowsTrap { .. } | Fault::AllowsWin { .. }));
        let mut lit = review.fault_highlight.clone();
        lit.cells.retain(|&cell| is_trap || cell != review.best);
        Self {
            played: LitLine::of_fault(before, refutation, review.fault, &lit),
            better: LitLine::of_reason(before, best_line, *reason, reason_highlight),
        }
    }

    /// With why each one's board matters.
    pub(super) fn for_story(review: &MoveReview, before: &Position) -> Self {
        let Self { played, better } = Self::of(review, before);
        Self {
            played: played.with_worth(review.fault.and_then(|it| it.worth(before, review.played))),
            better: better.with_worth(review.reason.worth(before, review.best)),
        }
    }
}

impl ReviewScreen {
    pub(in crate::screens) fn view(&self, household: &Household) -> ReviewView {
        let (known, whole) = (&self.review.moves, self.review.whole());
        let is_at_the_end = self.at == known.len() && self.tried() == 0;
        let ending = Ending::of(&self.record).filter(|_| is_at_the_end);
        // A review opens at the end, where its progress, and then the result, matter more.
        let subject = self.subject_review().filter(|review| {
            !is_at_the_end || whole.is_some() && (ending.is_none() || review.fault.is_some())
        });
        let shortfall = subject.filter(|review| review.grade > Grade::Good);
        let advice = self.advice.as_ref().filter(|_| self.subject().is_none());
        let befores = known.iter().map(|review| Some(review.as_ref()?.before));
        let end = known.last().and_then(|review| Some(review.as_ref()?.after));
        let is_withheld = household.is_in_play_by_link(&self.record.game);
        ReviewView {
            players: match &self.played {
                Some(played) => Players::of(played, household.totals()),
                None => Players::of_pasted(&self.record),
            },
            game: self.record.game.moves().to_vec(),
            ending,
            board: self.board(subject, advice, household.tap()),
            chances: befores.chain([end]).map(|outlook| Some(outlook?.x_chances)).collect(),
            reviewed: known.iter().flatten().count(),
            is_withheld,
            is_studying: self.step.is_none(),
            story: self.story_view(household),
            moves: known[self.record.dealt..].iter().flatten().map(Into::into).collect(),
            accuracy: whole.map(|it| sttt_coach::summarize(&it[self.first_chosen()..]).accuracy),
            at: self.at,
            tried: self.tried(),
            tree: self.tree.view(),
            subject: subject.map(Into::into),
            lines: shortfall.map(|review| Lines::of(review, self.before(review))),
            advice: advice.cloned(),
            can_play_on: !is_withheld && self.game_to_play_on().position().outcome().is_none(),
        }
    }

    pub(super) fn before(&self, review: &MoveReview) -> &Position {
        &self.record.game.positions()[review.index]
    }

    /// Whatever it lights, the comment beside it mentions.
    fn board(&self, subject: Option<&MoveReview>, advice: Option<&Advice>, tap: Tap) -> BoardView {
        if self.step.is_some() {
            return BoardView::of(self.tree.showing(), None).unaimed();
        }
        let (suggestion, highlight) = match (subject, advice) {
            // The winning line says it all.
            _ if self.position().winning_line().is_some() => (None, None),
            (Some(review), _) if review.fault.is_some() => (Some(review.best), None),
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
