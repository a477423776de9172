//! The screens, as an enum of states. Each one with a board has its own actions, job and view.

pub(crate) mod learning;
mod pages;
pub(crate) mod playing;
mod puzzle_sets;
pub(crate) mod reviewing;
pub(crate) mod solving;

use serde::Serialize;
use sttt_rules::Position;
use ts_rs::TS;

use self::learning::{Learning, LessonView};
use self::pages::{HistoryView, LearnView, MenuView, StatisticsView};
pub(crate) use self::pages::{UnfinishedMatch, history_pages};
use self::playing::{MatchView, Playing};
use self::puzzle_sets::PuzzlesView;
use self::reviewing::{ReviewView, Reviewing};
use self::solving::{PuzzleView, Solving};
use crate::action::{Action, Page};
use crate::cue::Cue;
use crate::history::History;
use crate::job::{Answer, Job};
use crate::now::Now;
use crate::profile::Profile;
use crate::refusal::Refusal;

/// What a screen may read and change besides itself.
pub(crate) struct Context<'a> {
    pub(crate) profile: &'a mut Profile,
    pub(crate) cues: &'a mut Vec<Cue>,
    pub(crate) now: Now,
}

#[derive(Debug)]
pub(crate) enum Screen {
    Menu,
    Settings,
    Statistics,
    History { page: usize },
    Guide,
    Learn,
    Puzzles,
    Match(Playing),
    Review(Box<Reviewing>),
    Lesson(Learning),
    Puzzle(Solving),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ScreenView {
    Menu(MenuView),
    Settings,
    Statistics(StatisticsView),
    History(HistoryView),
    Guide,
    Learn(LearnView),
    Puzzles(PuzzlesView),
    Match(MatchView),
    Review(Box<ReviewView>),
    Lesson(LessonView),
    Puzzle(PuzzleView),
}

impl From<Page> for Screen {
    fn from(page: Page) -> Self {
        match page {
            Page::Settings => Self::Settings,
            Page::Statistics => Self::Statistics,
            Page::History => Self::History { page: 0 },
            Page::Guide => Self::Guide,
            Page::Learn => Self::Learn,
            Page::Puzzles => Self::Puzzles,
        }
    }
}

impl Screen {
    /// The position on its board, if it has one.
    pub(crate) fn position(&self) -> Option<&Position> {
        match self {
            Self::Match(playing) => Some(playing.current.game.position()),
            Self::Review(reviewing) => Some(reviewing.line().position()),
            Self::Lesson(learning) => Some(learning.position()),
            Self::Puzzle(solving) => Some(solving.position()),
            _ => None,
        }
    }

    /// Applies an action that stays on this screen.
    pub(crate) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        match self {
            Self::Match(playing) => playing.act(action, cx),
            Self::Review(reviewing) => reviewing.act(action, cx),
            Self::Lesson(learning) => learning.act(action, cx),
            Self::Puzzle(solving) => solving.act(action, cx),
            _ => Err(Refusal::NotAvailable),
        }
    }

    pub(crate) fn job(&self) -> Option<Job> {
        match self {
            Self::Match(playing) => playing.job(),
            Self::Review(reviewing) => reviewing.job(),
            Self::Puzzle(solving) => solving.job(),
            _ => None,
        }
    }

    pub(crate) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match self {
            Self::Match(playing) => playing.answer(answer, cx),
            Self::Review(reviewing) => reviewing.answer(answer, cx),
            Self::Puzzle(solving) => solving.answer(answer, cx),
            _ => {}
        }
    }

    pub(crate) fn view(&self, profile: &Profile, history: Option<History>, now: Now) -> ScreenView {
        match self {
            Self::Menu => ScreenView::Menu(MenuView::of(profile)),
            Self::Settings => ScreenView::Settings,
            Self::Statistics => ScreenView::Statistics(StatisticsView::of(profile)),
            Self::History { page } => ScreenView::History(HistoryView::of(history, *page)),
            Self::Guide => ScreenView::Guide,
            Self::Learn => ScreenView::Learn(LearnView::of(&profile.progress)),
            Self::Puzzles => ScreenView::Puzzles(PuzzlesView::of(&profile.progress, now.today)),
            Self::Match(playing) => ScreenView::Match(playing.view(profile)),
            Self::Review(reviewing) => ScreenView::Review(Box::new(reviewing.view())),
            Self::Lesson(learning) => ScreenView::Lesson(learning.view()),
            Self::Puzzle(solving) => ScreenView::Puzzle(solving.view(&profile.progress)),
        }
    }
}
