//! The path, and taking a step of it.

use serde::Serialize;
use sttt_engine::Level;
use ts_rs::TS;

use super::first_minute::FirstMinuteScreen;
use super::r#match::MatchScreen;
use super::puzzle::{PuzzleChoice, PuzzleScreen};
use super::{Context, Go, Screen};
use crate::journey::chapters::{CHAPTERS, Chapter, Task};
use crate::journey::{Detour, Onward, Step};
use crate::person::Person;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct JourneyView {
    chapters: Vec<ChapterView>,
    /// `None` once it is finished.
    onward: Option<Onward>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ChapterView {
    rival: Level,
    medal: bool,
    steps: Vec<StepView>,
}

/// A step, with all that it takes to name it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepView {
    step: Step,
    is_passed: bool,
    /// For a match: which of its chapter's three it is, from 0.
    round: Option<usize>,
    task: Option<Task>,
}

/// Where a person is on the journey, for the menu.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct JourneyCard {
    /// That of their chapter, from 1.
    number: usize,
    chapter: ChapterView,
    /// Each rival, and whether their medal is won.
    rivals: Vec<(Level, bool)>,
    /// `None` once it is finished.
    next: Option<NextView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct NextView {
    step: StepView,
    /// Whose chapter the step is in.
    rival: Level,
    why: Option<Detour>,
}

impl StepView {
    pub(super) fn of(step: Step, person: &Person) -> Self {
        let mut strengths = Chapter::of(step).into_iter().flat_map(Chapter::strengths);
        Self {
            step,
            is_passed: person.has_passed(step),
            round: strengths.position(|strength| Step::Match(strength) == step),
            task: if let Step::Challenge(it) = step {
                Some(Chapter::against(it).task)
            } else {
                None
            },
        }
    }
}

impl ChapterView {
    fn of(&Chapter { rival, steps, .. }: &Chapter, person: &Person) -> Self {
        let steps = steps.iter().map(|&step| StepView::of(step, person)).collect();
        Self { rival, medal: person.statistics.medals.contains(&rival), steps }
    }
}

impl NextView {
    pub(super) fn of(person: &Person) -> Option<Self> {
        let Onward { step, why } = person.onward()?;
        Some(Self { step: StepView::of(step, person), rival: Chapter::of(step)?.rival, why })
    }
}

impl JourneyView {
    pub(super) fn of(person: &Person) -> Self {
        let chapters = CHAPTERS.iter().map(|it| ChapterView::of(it, person)).collect();
        Self { chapters, onward: person.onward() }
    }
}

impl JourneyCard {
    pub(super) fn of(person: &Person) -> Self {
        let chapter = person.chapter();
        Self {
            number: Level::ALL.iter().filter(|&&level| level <= chapter.rival).count(),
            chapter: ChapterView::of(chapter, person),
            rivals: Level::ALL.map(|it| (it, person.statistics.medals.contains(&it))).into(),
            next: NextView::of(person),
        }
    }
}

/// Any step can be taken at any time. One that has a match under way goes on with it.
pub(super) fn take(step: Step, cx: &mut Context) -> Result<Screen, Refusal> {
    let screen = match step {
        Step::FirstMinute => Some(Screen::FirstMinute(FirstMinuteScreen::default())),
        Step::Lesson(theme) => {
            PuzzleScreen::open(PuzzleChoice::Lesson { theme }, cx).map(Into::into)
        }
        Step::Puzzles(theme) => {
            PuzzleScreen::open(PuzzleChoice::Theme { theme }, cx).map(Into::into)
        }
        Step::Challenge(_) | Step::Match(_) => {
            let has_net =
                cx.household.me().onward() == Some(Onward { step, why: Some(Detour::Net) });
            let open =
                cx.household.resumable().into_iter().find(|it| it.step() == Some(step)).cloned();
            let open = open.or_else(|| cx.household.new_journey_match(step, has_net, cx.now));
            open.map(|open| MatchScreen::open(open, cx).into())
        }
    };
    screen.ok_or(Refusal::NotAvailable)
}

/// What Continue does. At the journey's end it shows the path.
pub(super) fn go_on(cx: &mut Context) -> Result<Go, Refusal> {
    let onward = cx.household.me().onward();
    onward.map_or(Ok(Screen::Journey), |it| take(it.step, cx)).map(Go::Afresh)
}
