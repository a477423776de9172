//! A review as a story: one sentence, one arrow and one thing to do at each step.

use serde::Serialize;
use sttt_coach::{Gist, MoveReview, Reason, Stakes, Story};
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Player};
use ts_rs::TS;

use super::ReviewScreen;
use super::view::{Lines, MoveView};
use crate::household::Household;
use crate::line::LitLine;
use crate::matches::ending::Ending;

/// What a step is about. The index is that of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", content = "index", rename_all = "camelCase")]
pub(super) enum Step {
    Gist,
    BestMove(usize),
    DecidingMove(usize),
    Mistake(usize),
}

impl Step {
    pub(super) fn index(self) -> Option<usize> {
        match self {
            Self::Gist => None,
            Self::BestMove(index) | Self::DecidingMove(index) | Self::Mistake(index) => Some(index),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct StoryView {
    steps: Vec<Step>,
    /// The one that is showing, from 0.
    place: usize,
    card: StoryCard,
    /// The index of the move that `playOn` goes back to, in a winning position.
    lost_win: Option<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum StoryCard {
    Gist { gist: Gist },
    Praise { index: usize, player: Player, reason: Reason, line: LitLine },
    Mistake { damage: Damage, review: MoveView, lines: Box<Lines> },
}

/// What a mistake did to the match, which is said before its cause.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Damage {
    LostMatch,
    TurnedWinToLoss,
    /// The loss is not proved, so this move may not have been the whole of it.
    SlippedAway,
    Other {
        stakes: Option<Stakes>,
    },
}

impl Damage {
    fn of(review: &MoveReview, is_deciding: bool) -> Self {
        match review.stakes() {
            stakes if !is_deciding => Self::Other { stakes },
            Some(Stakes::LostWin) => Self::TurnedWinToLoss,
            Some(Stakes::AllowedLoss) => Self::LostMatch,
            _ => Self::SlippedAway,
        }
    }
}

pub(super) fn steps(story: &Story) -> Vec<Step> {
    let steps = [
        Some(Step::Gist),
        story.best_move.map(Step::BestMove),
        story.deciding_move.map(Step::DecidingMove),
        story.mistake.map(Step::Mistake),
    ];
    steps.into_iter().flatten().collect()
}

impl ReviewScreen {
    /// `None` until every move has been looked at.
    pub(super) fn story(&self, household: &Household) -> Option<Story> {
        let strengths = match &self.played {
            Some(played) => household.strengths(played),
            None => ByPlayer::from_fn(|_| Some(Level::Hard.strength())),
        };
        let result = Ending::of(&self.record).map(|ending| ending.outcome);
        Some(sttt_coach::story(&self.review.whole()?[self.first_chosen()..], result, strengths))
    }

    /// The move before which play can go on from a lost win, while the gist is showing.
    pub(super) fn lost_win(&self, story: &Story) -> Option<usize> {
        let step = *steps(story).get(self.step?)?;
        story.lost_win.filter(|_| step.index().is_none())
    }

    pub(super) fn story_view(&self, household: &Household) -> Option<StoryView> {
        let (story, place) = (self.story(household)?, self.step?);
        let steps = steps(&story);
        let card = match *steps.get(place)? {
            Step::Gist => StoryCard::Gist { gist: story.gist },
            Step::BestMove(index) => {
                let review = self.reviewed(index)?;
                let (praise, before) = (review.praise.as_ref()?, self.before(review));
                let line =
                    LitLine::of_reason(before, &praise.line, praise.reason, &praise.highlight)
                        .with_worth(praise.reason.worth(before, review.played));
                StoryCard::Praise { index, player: review.player, reason: praise.reason, line }
            }
            step @ (Step::DecidingMove(index) | Step::Mistake(index)) => {
                let review = self.reviewed(index)?;
                StoryCard::Mistake {
                    damage: Damage::of(review, step == Step::DecidingMove(index)),
                    review: review.into(),
                    lines: Box::new(Lines::for_story(review, self.before(review))),
                }
            }
        };
        Some(StoryView { steps, place, card, lost_win: self.lost_win(&story) })
    }
}
