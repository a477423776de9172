//! The screens, as an enum of states. Each handles its own actions, and says where they lead.

mod analysing;
mod arriving;
mod browsing;
mod context;
pub(crate) mod corresponding;
mod editing;
mod home;
pub(crate) mod learning;
mod links;
mod opponents;
mod pages;
mod players;
pub(crate) mod playing;
mod puzzle_sets;
pub(crate) mod reviewing;
mod solving;

use serde::Serialize;
use sttt_rules::Position;
use ts_rs::TS;

use self::analysing::{Analysing, AnalysisView};
use self::arriving::{ArrivalView, Arriving};
use self::browsing::{Browsing, HistoryView};
pub(crate) use self::context::Context;
use self::corresponding::{Corresponding, LinkView};
use self::editing::{Editing, EditorView};
use self::home::MenuView;
pub(crate) use self::home::UnfinishedMatch;
use self::learning::{Learning, LessonView};
use self::links::LinksView;
use self::opponents::OpponentsView;
use self::pages::{LearnView, StatisticsView};
pub(crate) use self::players::PersonView;
use self::playing::{MatchView, Playing};
use self::puzzle_sets::PuzzlesView;
use self::reviewing::{ReviewView, Reviewing};
use self::solving::{PuzzleView, Solving};
use crate::action::{Action, Page};
use crate::board::turn_of;
use crate::history::History;
use crate::household::Household;
use crate::job::{Answer, Job};
use crate::matches::Match;
use crate::now::Now;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) enum Screen {
    Menu,
    Settings,
    Statistics,
    History(Browsing),
    Guide,
    Learn,
    Puzzles,
    Opponents,
    Match(Box<Playing>),
    Review(Box<Reviewing>),
    Lesson(Learning),
    Puzzle(Box<Solving>),
    Analysis(Analysing),
    Editor(Editing),
    Links,
    Link(Box<Corresponding>),
    Arrival(Box<Arriving>),
}

/// Where an action leads.
pub(crate) enum Go {
    Stay,
    /// To a screen from which Back leads here.
    Deeper(Screen),
    /// To a screen that takes this one's place.
    Across(Screen),
    /// To a screen from which Back leads to the menu.
    Afresh(Screen),
    Back,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ScreenView {
    Menu(Box<MenuView>),
    Settings,
    Statistics(StatisticsView),
    History(HistoryView),
    Guide,
    Learn(LearnView),
    Puzzles(PuzzlesView),
    Opponents(OpponentsView),
    Match(Box<MatchView>),
    Review(Box<ReviewView>),
    Lesson(LessonView),
    Puzzle(Box<PuzzleView>),
    Analysis(Box<AnalysisView>),
    Editor(EditorView),
    Links(LinksView),
    Link(Box<LinkView>),
    Arrival(Box<ArrivalView>),
}

impl From<Page> for Screen {
    fn from(page: Page) -> Self {
        match page {
            Page::Settings => Self::Settings,
            Page::Statistics => Self::Statistics,
            Page::History => Self::History(Browsing::default()),
            Page::Guide => Self::Guide,
            Page::Learn => Self::Learn,
            Page::Puzzles => Self::Puzzles,
            Page::Opponents => Self::Opponents,
            Page::Links => Self::Links,
        }
    }
}

impl From<Match> for Screen {
    fn from(current: Match) -> Self {
        Self::Match(Box::new(Playing::new(current)))
    }
}

impl From<Reviewing> for Screen {
    fn from(reviewing: Reviewing) -> Self {
        Self::Review(Box::new(reviewing))
    }
}

impl Screen {
    /// The position on its board, if it has one.
    fn position(&self, household: &Household) -> Option<Position> {
        match self {
            Self::Match(playing) => Some(*playing.current.game.position()),
            Self::Review(reviewing) => Some(*reviewing.position()),
            Self::Lesson(learning) => Some(*learning.position()),
            Self::Puzzle(solving) => Some(*solving.position()),
            Self::Analysis(_) => Some(*analysing::position_of(household.me())),
            Self::Link(corresponding) => corresponding.position(household),
            _ => None,
        }
    }

    /// People are chosen on these screens, which keep nothing of the person before.
    pub(crate) fn outlasts_a_change_of_people(&self) -> bool {
        match self {
            Self::Arrival(arriving) => arriving.kept.is_none(),
            _ => matches!(self, Self::Settings | Self::Statistics),
        }
    }

    /// Someone who plays by link is asked their name there, and giving it takes them nowhere.
    pub(crate) fn asks_for_a_name(&self) -> bool {
        matches!(self, Self::Links | Self::Link(_))
    }

    pub(crate) fn needs_history(&self) -> bool {
        match self {
            Self::Puzzle(solving) => solving.moment().is_some(),
            _ => matches!(self, Self::History(_)),
        }
    }

    /// Whether a move's review can change what it shows, whoever asked for that.
    pub(crate) fn draws_on_reviews(&self) -> bool {
        match self {
            Self::Review(reviewing) => reviewing.has_gaps(),
            Self::Analysis(_) => true,
            _ => false,
        }
    }

    pub(crate) fn playing(&mut self) -> Option<&mut Playing> {
        match self {
            Self::Match(playing) => Some(playing),
            _ => None,
        }
    }

    pub(crate) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
        if let Action::Play { turn, .. } = *action
            && self.position(cx.household).as_ref().map(turn_of) != Some(turn)
        {
            return Err(Refusal::Outdated);
        }
        match self {
            Self::History(browsing) => browsing.act(action, cx),
            Self::Match(playing) => playing.act(action, cx),
            Self::Review(reviewing) => reviewing.act(action, cx),
            Self::Lesson(learning) => learning.act(action, cx).map(|()| Go::Stay),
            Self::Puzzle(solving) => solving.act(action, cx),
            Self::Analysis(analysing) => analysing.act(action, cx),
            Self::Editor(editing) => editing.act(action, cx),
            Self::Link(corresponding) => corresponding.act(action, cx),
            Self::Arrival(arriving) => arriving.act(action, cx),
            Self::Menu if matches!(action, Action::TakeStep) => home::take_step(cx),
            _ if matches!(action, Action::Analyse) => {
                Ok(Go::Deeper(Self::Analysis(Analysing::default())))
            }
            _ => Err(Refusal::NotAvailable),
        }
    }

    pub(crate) fn job(&self, household: &Household) -> Option<Job> {
        match self {
            Self::Match(playing) => playing.job(),
            Self::Review(reviewing) => reviewing.job(),
            Self::Puzzle(solving) => solving.job(),
            Self::Analysis(analysing) => analysing.job(household.me()),
            _ => None,
        }
    }

    pub(crate) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match self {
            Self::Match(playing) => playing.answer(answer, cx),
            Self::Review(reviewing) => reviewing.answer(answer),
            Self::Puzzle(solving) => solving.answer(answer, cx),
            Self::Analysis(analysing) => analysing.answer(answer, cx.household.me()),
            _ => {}
        }
    }

    pub(crate) fn view(
        &self,
        household: &Household,
        past: Option<History>,
        now: Now,
    ) -> ScreenView {
        let progress = &household.me().progress;
        match self {
            Self::Menu => ScreenView::Menu(Box::new(MenuView::of(household, now))),
            Self::Settings => ScreenView::Settings,
            Self::Statistics => ScreenView::Statistics(StatisticsView::of(household, now)),
            Self::History(browsing) => ScreenView::History(browsing.view(household, past)),
            Self::Guide => ScreenView::Guide,
            Self::Learn => ScreenView::Learn(LearnView::of(progress)),
            Self::Puzzles => ScreenView::Puzzles(PuzzlesView::of(household.me(), now.today)),
            Self::Opponents => ScreenView::Opponents(OpponentsView::of(household)),
            Self::Match(playing) => ScreenView::Match(Box::new(playing.view(household))),
            Self::Review(reviewing) => ScreenView::Review(Box::new(reviewing.view(household))),
            Self::Lesson(learning) => ScreenView::Lesson(learning.view(progress)),
            Self::Puzzle(solving) => ScreenView::Puzzle(Box::new(solving.view(
                household.me(),
                now.today,
                past.is_some(),
            ))),
            Self::Analysis(analysing) => {
                ScreenView::Analysis(Box::new(analysing.view(household.me())))
            }
            Self::Editor(editing) => ScreenView::Editor(editing.view()),
            Self::Links => ScreenView::Links(LinksView::of(household.me())),
            Self::Link(corresponding) => match corresponding.view(household) {
                Some(view) => ScreenView::Link(Box::new(view)),
                None => Self::Links.view(household, past, now),
            },
            Self::Arrival(arriving) => ScreenView::Arrival(Box::new(arriving.view())),
        }
    }
}
