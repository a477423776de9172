//! What a person has learnt and lately done, to and from the latest version.

use super::{Flaw, v2};
use crate::household::next_step::{Lately, Moment};
use crate::household::progress::{OwnMistake, Progress};
use crate::household::repetition::Repetition;

alike!(Repetition, v2::Repetition, since streak);

impl From<&Progress> for v2::Progress {
    fn from(progress: &Progress) -> Self {
        let Progress { lessons, strategy, puzzles, missed, rating, dailies, mistakes } = progress;
        let mistake = |&OwnMistake { exercise, solved, ref repetition }| v2::Mistake {
            exercise,
            solved,
            repetition: repetition.into(),
        };
        Self {
            lessons: lessons.clone(),
            strategy: strategy.clone(),
            puzzles: puzzles.clone(),
            missed: missed.iter().map(|(&id, repetition)| (id, repetition.into())).collect(),
            rating: rating.into(),
            dailies: dailies.clone(),
            mistakes: mistakes.iter().map(mistake).collect(),
        }
    }
}

impl TryFrom<v2::Progress> for Progress {
    type Error = Flaw;

    fn try_from(stored: v2::Progress) -> Result<Self, Flaw> {
        let v2::Progress { lessons, strategy, puzzles, missed, rating, dailies, mistakes } = stored;
        let mistake = |v2::Mistake { exercise, solved, repetition }| OwnMistake {
            exercise,
            solved,
            repetition: repetition.into(),
        };
        let progress = Self {
            lessons,
            strategy,
            puzzles,
            missed: missed.into_iter().map(|(id, repetition)| (id, repetition.into())).collect(),
            rating: rating.into(),
            dailies,
            mistakes: mistakes.into_iter().map(mistake).collect(),
        };
        progress.rating.is_possible().then_some(progress).ok_or("a puzzle rating is impossible")
    }
}

impl From<&Lately> for v2::Lately {
    fn from(&Lately { last_match, moment, ref begun, day }: &Lately) -> Self {
        let moment = moment.map(|Moment { index, exercise }| (index, exercise));
        Self { last_match, moment, begun: begun.clone(), day }
    }
}

impl From<v2::Lately> for Lately {
    fn from(v2::Lately { last_match, moment, begun, day }: v2::Lately) -> Self {
        let moment = last_match.and(moment).map(|(index, exercise)| Moment { index, exercise });
        Self { last_match, moment, begun, day }
    }
}
