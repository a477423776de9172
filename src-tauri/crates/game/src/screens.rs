//! The screens, as an enum of states. Each has its own actions and view, and says where they lead.

mod analyse;
pub(crate) mod arrival;
mod context;
mod editor;
mod first_minute;
mod history;
mod invitation;
mod journey;
mod link;
mod links;
mod r#match;
mod menu;
mod opponents;
pub(crate) mod players;
mod puzzle;
mod puzzles;
pub(crate) mod review;
pub(crate) mod start;
mod statistics;
mod tournament;

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Position};
use ts_rs::TS;

use self::analyse::{AnalyseAction, AnalyseScreen, AnalyseView};
use self::arrival::{ArrivalAction, ArrivalScreen, ArrivalView};
pub(crate) use self::context::{Context, Go, Lookup};
use self::editor::{EditorAction, EditorScreen, EditorView};
use self::first_minute::{FirstMinuteAction, FirstMinuteScreen, FirstMinuteView};
use self::history::{HistoryAction, HistoryScreen, HistoryView};
use self::invitation::{InvitationAction, InvitationScreen, InvitationView};
use self::journey::JourneyView;
pub(crate) use self::link::LinkScreen;
use self::link::{LinkAction, LinkView};
use self::links::{LinksAction, LinksView};
use self::r#match::{MatchAction, MatchScreen, MatchView};
use self::menu::MenuView;
use self::opponents::OpponentsView;
use self::puzzle::{PuzzleAction, PuzzleScreen, PuzzleView};
use self::puzzles::PuzzlesView;
use self::review::{ReviewAction, ReviewScreen, ReviewView};
use self::statistics::StatisticsView;
use self::tournament::{TournamentAction, TournamentScreenView};
use crate::board::fingerprint_of;
use crate::household::Household;
use crate::job::{Answer, Job};
use crate::now::Now;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) enum Screen {
    Menu,
    Settings,
    Statistics,
    Guide,
    Journey,
    Puzzles,
    Opponents,
    Links,
    Tournament,
    History(HistoryScreen),
    Match(Box<MatchScreen>),
    Review(Box<ReviewScreen>),
    FirstMinute(FirstMinuteScreen),
    Puzzle(Box<PuzzleScreen>),
    Analyse(AnalyseScreen),
    Editor(EditorScreen),
    Link(Box<LinkScreen>),
    Arrival(Box<ArrivalScreen>),
    Invitation(Box<InvitationScreen>),
}

/// A screen that needs nothing to open it.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Page {
    Menu,
    Settings,
    Statistics,
    Guide,
    Journey,
    Puzzles,
    Opponents,
    Links,
    Tournament,
    History,
    /// As it was left.
    Analyse,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ScreenAction {
    Links(LinksAction),
    Tournament(TournamentAction),
    History(HistoryAction),
    Match(MatchAction),
    Review(ReviewAction),
    FirstMinute(FirstMinuteAction),
    Puzzle(PuzzleAction),
    Analyse(AnalyseAction),
    Editor(EditorAction),
    Link(LinkAction),
    Arrival(ArrivalAction),
    Invitation(InvitationAction),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ScreenView {
    Menu(Box<MenuView>),
    Settings,
    Statistics(StatisticsView),
    Guide,
    Journey(JourneyView),
    Puzzles(PuzzlesView),
    Opponents(OpponentsView),
    Links(LinksView),
    Tournament(TournamentScreenView),
    History(HistoryView),
    Match(Box<MatchView>),
    Review(Box<ReviewView>),
    FirstMinute(FirstMinuteView),
    Puzzle(Box<PuzzleView>),
    Analyse(Box<AnalyseView>),
    Editor(EditorView),
    Link(Box<LinkView>),
    Arrival(Box<ArrivalView>),
    Invitation(Box<InvitationView>),
}

impl From<Page> for Screen {
    fn from(page: Page) -> Self {
        match page {
            Page::Menu => Self::Menu,
            Page::Settings => Self::Settings,
            Page::Statistics => Self::Statistics,
            Page::Guide => Self::Guide,
            Page::Journey => Self::Journey,
            Page::Puzzles => Self::Puzzles,
            Page::Opponents => Self::Opponents,
            Page::Links => Self::Links,
            Page::Tournament => Self::Tournament,
            Page::History => Self::History(HistoryScreen::default()),
            Page::Analyse => Self::Analyse(AnalyseScreen::default()),
        }
    }
}

impl Screen {
    pub(crate) fn act(&mut self, action: ScreenAction, cx: &mut Context) -> Result<Go, Refusal> {
        // No wildcard covers the actions, so one that has no handler does not compile.
        macro_rules! on {
            ($screen:pat => $handled:expr) => {
                if let $screen = self { $handled } else { Err(Refusal::NotAvailable) }
            };
        }
        match action {
            ScreenAction::Links(action) => on!(Self::Links => links::act(action, cx)),
            ScreenAction::Tournament(action) => {
                on!(Self::Tournament => tournament::act(action, cx))
            }
            ScreenAction::History(action) => on!(Self::History(it) => it.act(action, cx)),
            ScreenAction::Match(action) => on!(Self::Match(it) => it.act(action, cx)),
            ScreenAction::Review(action) => on!(Self::Review(it) => it.act(action, cx)),
            ScreenAction::FirstMinute(action) => on!(Self::FirstMinute(it) => it.act(action, cx)),
            ScreenAction::Puzzle(action) => on!(Self::Puzzle(it) => it.act(action, cx)),
            ScreenAction::Analyse(action) => on!(Self::Analyse(it) => it.act(action, cx)),
            ScreenAction::Editor(action) => on!(Self::Editor(it) => it.act(action, cx)),
            ScreenAction::Link(action) => on!(Self::Link(it) => it.act(action, cx)),
            ScreenAction::Arrival(action) => on!(Self::Arrival(it) => it.act(action, cx)),
            ScreenAction::Invitation(action) => on!(Self::Invitation(it) => it.act(action, cx)),
        }
    }

    /// Plays on its board, unless that has changed since the move was chosen.
    pub(crate) fn play(
        &mut self,
        mv: Move,
        fingerprint: u32,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let household = &*cx.household;
        let is_showing = |position: &Position| fingerprint_of(position) == fingerprint;
        match self {
            Self::Match(it) if is_showing(it.current(household).game.position()) => it.play(mv, cx),
            Self::Review(it) if is_showing(it.position()) => it.play(mv, cx),
            Self::FirstMinute(it) if is_showing(it.position()) => it.play(mv, cx),
            Self::Puzzle(it) if is_showing(it.position()) => it.play(mv, cx),
            Self::Analyse(it) if is_showing(household.analysis().tree.showing().position()) => {
                it.play(mv, cx)
            }
            Self::Link(it) if is_showing(it.link(household).showing().position()) => {
                it.play(mv, cx)
            }
            _ => Err(Refusal::Outdated),
        }
    }

    /// False once the match that it shows has been replaced or removed.
    pub(crate) fn is_valid(&self, household: &Household) -> bool {
        match self {
            Self::Match(it) => it.is_valid(household),
            Self::Link(it) => it.is_valid(household),
            Self::Arrival(it) => it.is_valid(household),
            _ => true,
        }
    }

    /// People can be chosen on these screens, and they hold nothing of the previous person's.
    pub(crate) fn outlasts_a_change_of_people(&self) -> bool {
        matches!(self, Self::Settings | Self::Statistics | Self::Arrival(_) | Self::Invitation(_))
    }

    /// Whether a move's review can change what it shows, whoever asked for that.
    pub(crate) fn draws_on_reviews(&self) -> bool {
        match self {
            Self::Review(it) => it.has_gaps(),
            Self::Analyse(_) => true,
            _ => false,
        }
    }

    /// Pauses its match, if it has one that is not over.
    pub(crate) fn pause(&mut self) {
        if let Self::Match(it) = self {
            it.pause();
        }
    }

    pub(crate) fn as_match(&mut self) -> Option<&mut MatchScreen> {
        match self {
            Self::Match(it) => Some(it),
            _ => None,
        }
    }

    pub(crate) fn job(&self, household: &Household) -> Option<Job> {
        match self {
            Self::Match(it) => it.job(household),
            Self::Review(it) => it.job(household),
            Self::Puzzle(it) => it.job(),
            Self::Analyse(it) => it.job(household),
            _ => None,
        }
    }

    pub(crate) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match self {
            Self::Match(it) => it.answer(answer, cx),
            Self::Review(it) => it.answer(answer),
            Self::Puzzle(it) => it.answer(answer, cx),
            Self::Analyse(it) => it.answer(answer, cx.household),
            _ => {}
        }
    }

    pub(crate) fn view(&self, household: &Household, now: Now) -> ScreenView {
        match self {
            Self::Menu => ScreenView::Menu(MenuView::of(household, now).into()),
            Self::Settings => ScreenView::Settings,
            Self::Statistics => ScreenView::Statistics(StatisticsView::of(household, now)),
            Self::Guide => ScreenView::Guide,
            Self::Journey => ScreenView::Journey(JourneyView::of(household.me())),
            Self::Puzzles => ScreenView::Puzzles(PuzzlesView::of(household.me(), now.today)),
            Self::Opponents => ScreenView::Opponents(OpponentsView::of(household)),
            Self::Links => ScreenView::Links(LinksView::of(household)),
            Self::Tournament => ScreenView::Tournament(TournamentScreenView::of(household)),
            Self::History(it) => ScreenView::History(it.view(household)),
            Self::Match(it) => ScreenView::Match(it.view(household).into()),
            Self::Review(it) => ScreenView::Review(it.view(household).into()),
            Self::FirstMinute(it) => ScreenView::FirstMinute(it.view()),
            Self::Puzzle(it) => ScreenView::Puzzle(it.view(household, now.today).into()),
            Self::Analyse(it) => ScreenView::Analyse(it.view(household).into()),
            Self::Editor(it) => ScreenView::Editor(it.view(household)),
            Self::Link(it) => ScreenView::Link(it.view(household, now).into()),
            Self::Arrival(it) => ScreenView::Arrival(it.view(household).into()),
            Self::Invitation(it) => ScreenView::Invitation(it.view().into()),
        }
    }
}
