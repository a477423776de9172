//! The two courses, and which of their lessons are done.

use serde::Serialize;
use sttt_coach::{Lesson, Theme};
use ts_rs::TS;

use crate::person::progress::Progress;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LearnView {
    /// Each lesson on the rules, and whether it is done.
    lessons: Vec<(Lesson, bool)>,
    /// Likewise for strategy.
    strategy: Vec<(Theme, bool)>,
}

impl LearnView {
    pub(super) fn of(progress: &Progress) -> Self {
        Self {
            lessons: Lesson::ALL.iter().map(|it| (*it, progress.lessons.contains(it))).collect(),
            strategy: Theme::ALL.iter().map(|it| (*it, progress.strategy.contains(it))).collect(),
        }
    }
}
