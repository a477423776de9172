//! Which thinking is wanted, and where its answers go. The screen's own comes first; when it has
//! none, finished matches are reviewed.

use super::Model;
use crate::history::Finished;
use crate::job::{Answer, Job};
use crate::notice::Notice;
use crate::screens::Screen;

impl Model {
    /// The thinking that should be going on.
    pub(crate) fn job(&self) -> Option<Job> {
        let is_held = |job: &Job| self.behind_dialog && matches!(job, Job::CpuMove { .. });
        let latest =
            || Some(Job::Review { game: self.household.unreviewed.last()?.transcript.clone() });
        let wanted = self.screen.job(&self.household).or_else(latest);
        wanted.filter(|job| !self.in_background && !is_held(job))
    }

    /// Takes an answer to the current [`Model::job`]. False if it leaves nothing new to show.
    pub(crate) fn answer(&mut self, answer: Answer) -> bool {
        let is_the_screens = self.screen.job(&self.household).is_some();
        match answer {
            Answer::Failed if is_the_screens => self.notices.extend([Notice::EngineFailed]),
            _ if is_the_screens => self.notices.remove(Notice::EngineFailed),
            _ => {}
        }
        match (answer, self.job()) {
            (Answer::Reviewed(reviewed), Some(Job::Review { game })) => {
                self.latest_review.add(game, *reviewed);
                return self.screen.draws_on_reviews() || self.latest_review.is_whole();
            }
            (answer, _) if is_the_screens => {
                let (screen, mut cx) = self.screen_in_context();
                screen.answer(answer, &mut cx);
            }
            // Nobody asked for this review, so it is given up without a word.
            _ => {
                if let Some(played) = self.household.unreviewed.last().map(Finished::replay) {
                    self.household.learn_from(&played, &[], self.now.today);
                }
            }
        }
        true
    }

    /// Gives the latest review to whatever is waiting for that game's, so none is made twice.
    pub(super) fn share_review(&mut self) {
        let Self { screen, household, latest_review: review, now, .. } = self;
        match screen {
            Screen::Review(reviewing) => reviewing.catch_up_with(review, household, now.today),
            Screen::Analysis(analysing) => analysing.catch_up_with(review),
            _ => {}
        }
        while let Some(ended) = household.unreviewed.iter().find(|it| it.transcript == review.game)
            && let Some(moves) = review.whole()
        {
            // This takes it off the list.
            household.learn_from(&ended.replay(), &moves, now.today);
        }
    }
}
