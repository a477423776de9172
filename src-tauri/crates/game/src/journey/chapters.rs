//! The six chapters, as data. Each has three matches at rising strength, the last for the medal.

use serde::Serialize;
use sttt_coach::Theme::*;
use sttt_engine::{Level, Strength};
use sttt_rules::{Game, deal};
use ts_rs::TS;

use super::Step::{self, Challenge, FirstMinute, Lesson, Puzzles};

pub(crate) struct Chapter {
    pub(crate) rival: Level,
    pub(crate) steps: &'static [Step],
    pub(crate) task: Task,
    /// The moves that its challenge starts from, with X to play, as a row of the table of deals.
    opening: &'static str,
}

/// What a challenge asks. Each can be met against any defence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChallengeTask")]
pub(crate) enum Task {
    /// "You need only one more board. Win!"
    OneMore,
    /// "Win from a board down."
    BoardDown,
    /// "You each need one more board. Get there first."
    Race,
    /// "They need only one board. Win all the same."
    FightBack,
    /// "They need only one board. Hold the draw."
    HoldTheDraw,
}

const fn at(number: u16) -> Step {
    match Strength::new(number) {
        Ok(strength) => Step::Match(strength),
        Err(_) => panic!("a strength off the scale"),
    }
}

const fn medal(rival: Level) -> Step {
    Step::Match(rival.strength())
}

/// It follows the first minute, and has the safety net.
pub(crate) const FIRST_MATCH: Step = at(300);

#[rustfmt::skip]
pub(crate) static CHAPTERS: [Chapter; 6] = [
    Chapter {
        rival: Level::Beginner,
        steps: &[
            FirstMinute, FIRST_MATCH, Lesson(WinningBoards), at(330), Lesson(Blocking),
            Puzzles(WinningBoards), Challenge(Level::Beginner), medal(Level::Beginner),
        ],
        task: Task::OneMore,
        opening: "1331192294439557672825461699668649159378",
    },
    Chapter {
        rival: Level::Easy,
        steps: &[
            Lesson(BadSend), at(440), Lesson(FreeMove), Puzzles(BadSend), at(520),
            Challenge(Level::Easy), medal(Level::Easy),
        ],
        task: Task::BoardDown,
        opening: "759669337228295161788626521856423991534",
    },
    Chapter {
        rival: Level::Medium,
        steps: &[
            Lesson(BoardsThatMatter), at(690), Lesson(Finishing), Puzzles(Finishing), at(780),
            Challenge(Level::Medium), medal(Level::Medium),
        ],
        task: Task::Race,
        opening: "1453661564462822529916377231934749784875",
    },
    Chapter {
        rival: Level::Hard,
        steps: &[
            Lesson(Defence), at(980), Lesson(TwoThreats), Puzzles(Defence), Lesson(Opening),
            at(1_090), Challenge(Level::Hard), medal(Level::Hard),
        ],
        task: Task::FightBack,
        opening: "96648822458947875343993311735919271",
    },
    Chapter {
        rival: Level::Expert,
        steps: &[
            Lesson(Sacrifice), at(1_280), Lesson(SafeCells), Lesson(NoSafeMove), Puzzles(Sacrifice),
            at(1_370), Challenge(Level::Expert), medal(Level::Expert),
        ],
        task: Task::BoardDown,
        opening: "3426448862453599856114772923689591831665",
    },
    Chapter {
        rival: Level::Master,
        steps: &[
            Lesson(Waiting), at(1_700), Lesson(SavingDraw), Puzzles(SavingDraw),
            Challenge(Level::Master), at(2_000), medal(Level::Master),
        ],
        task: Task::HoldTheDraw,
        opening: "8286734468378499227985536265233587293948",
    },
];

pub(crate) fn path() -> impl Iterator<Item = Step> + Clone {
    CHAPTERS.iter().flat_map(|chapter| chapter.steps).copied()
}

impl Chapter {
    pub(crate) fn of(step: Step) -> Option<&'static Self> {
        CHAPTERS.iter().find(|chapter| chapter.steps.contains(&step))
    }

    pub(crate) fn against(rival: Level) -> &'static Self {
        CHAPTERS.iter().find(|chapter| chapter.rival == rival).expect("each level has a chapter")
    }

    pub(crate) fn challenge(&self) -> Game {
        deal::from_row(self.opening).expect("the challenges are tested")
    }

    /// Those of its matches, weakest first.
    pub(crate) fn strengths(&self) -> impl Iterator<Item = Strength> {
        self.steps.iter().filter_map(|&step| match step {
            Step::Match(strength) => Some(strength),
            _ => None,
        })
    }

    /// A chapter's first match is a Quick one, and so is each before the very first medal.
    pub(crate) fn is_quick(&self, strength: Strength) -> bool {
        self.strengths().next() == Some(strength) || strength < Level::Beginner.strength()
    }
}
