//! Which thinking is wanted, and where its answers go. The screen's own comes first; when it has
//! none, finished matches are reviewed.

use super::Model;
use crate::job::{Answer, Job};
use crate::matches::finished::Finished;
use crate::notice::Notice;
use crate::screens::Screen;

impl Model {
    /// The thinking that should be going on.
    pub(crate) fn job(&self) -> Option<Job> {
        let is_held = |job: &Job| self.behind_dialog && matches!(job, Job::CpuMove { .. });
        let latest =
            || Some(Job::Review { game: self.household.unreviewed().next_back()?.game.clone() });
        let wanted = self.screen.job(&self.household).or_else(latest);
        wanted.filter(|job| !self.in_background && self.saving.is_none() && !is_held(job))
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
                let latest = self.household.unreviewed().next_back().map(Finished::replay);
                if let Some(played) = latest {
                    self.household.learn_from(&played, &[], self.now.today);
                }
            }
        }
        true
    }

    /// Hands the latest review to each screen and match that needs it, so that none is made twice.
    pub(super) fn share_review(&mut self) {
        let Self { screen, household, latest_review: review, now, .. } = self;
        match screen {
            Screen::Review(review_screen) => {
                review_screen.catch_up_with(review, household, now.today)
            }
            Screen::Analyse(analyse) => analyse.catch_up_with(review),
            _ => {}
        }
        let awaited = household.unreviewed().filter(|it| it.game == review.game);
        let awaited: Vec<_> = awaited.map(Finished::replay).collect();
        for ended in awaited {
            if let Some(moves) = review.whole() {
                household.learn_from(&ended, &moves, now.today);
            }
        }
    }
}
