//! The state of the whole app, and how each event changes it. No I/O: time and randomness are
//! passed in, and whatever needs the store is left as a [`Request`].

mod actions;
pub(crate) mod live;
mod navigation;
mod thinking;

use std::time::Duration;

use sttt_live::Courier;
use sttt_rules::Game;

use self::live::RelayView;
use crate::action::Action;
use crate::cue::Cue;
use crate::household::Household;
use crate::household::people::{Amendment, PEOPLE_LIMIT};
use crate::matches::Mode;
use crate::notice::Notices;
use crate::now::Now;
use crate::records::{Answers, Records};
use crate::refusal::Refusal;
use crate::review::Review;
use crate::screens::{Context, Go, Lookup, Screen};
use crate::settings::Settings;
use crate::storage::backup;
use crate::transcript::Transcript;
use crate::view::person::PersonView;
use crate::view::restore::RestoreView;
use crate::view::unfinished::UnfinishedMatch;
use crate::view::{Capabilities, View};

pub(crate) struct Model {
    pub(crate) household: Household,
    pub(crate) notices: Notices,
    pub(crate) screen: Screen,
    pub(crate) restore: Option<Restore>,
    /// See [`View::saving`].
    pub(crate) saving: Option<u8>,
    /// What the session has to do before this event's frame.
    pub(crate) request: Option<Request>,
    /// What has happened in this event.
    pub(crate) cues: Vec<Cue>,
    /// Where Back leads, latest last. With none left, it leads to the menu.
    back_stack: Vec<Screen>,
    /// Whether the page has a dialog open, behind which the CPU and the clocks wait.
    behind_dialog: bool,
    in_background: bool,
    /// The review that the thinker last worked on.
    latest_review: Review,
    courier: Courier,
    /// What the page was last told of the relay.
    relay: RelayView,
    capabilities: Capabilities,
    now: Now,
}

/// Work that needs the older facts, which only the store has.
pub(crate) enum Request {
    Find(Lookup),
    BackUp,
    /// Work out what the [`Restore`] would do.
    PlanRestore,
    Restore,
    Amend {
        amendment: Amendment,
        changes_who: bool,
    },
}

/// A backup that waits to be confirmed.
pub(crate) struct Restore {
    pub(crate) backup: Records,
    pub(crate) answers: Answers,
    pub(crate) view: Option<RestoreView>,
}

impl Model {
    pub(crate) fn new(household: Household, capabilities: Capabilities, now: Now) -> Self {
        Self {
            household,
            notices: Notices::default(),
            screen: Screen::Menu,
            restore: None,
            saving: None,
            request: None,
            cues: Vec::new(),
            back_stack: Vec::new(),
            behind_dialog: false,
            in_background: false,
            latest_review: Review::of(Transcript::of(&Game::default())),
            courier: Courier::default(),
            relay: RelayView::default(),
            capabilities,
            now,
        }
    }

    /// Begins an event, and says whether the date has changed since the last.
    pub(crate) fn advance_to(&mut self, now: Now) -> bool {
        let before = std::mem::replace(&mut self.now, now);
        if self.saving.is_none() {
            self.household.erase_spent_keys(now);
            self.leave_if_gone();
        }
        let (screen, mut cx) = self.screen_in_context();
        if let Some(screen) = screen.as_match() {
            screen.charge_clock(&mut cx);
        }
        now.today != before.today
    }

    /// Ends the event, and says what happened in it.
    pub(crate) fn settle(&mut self) -> Vec<Cue> {
        self.leave_if_gone();
        if self.saving.is_none() {
            self.share_review();
        }
        self.run_clock_if(!self.behind_dialog && !self.in_background && self.saving.is_none());
        std::mem::take(&mut self.cues)
    }

    fn run_clock_if(&mut self, is_in_view: bool) {
        let (screen, cx) = self.screen_in_context();
        if let Some(screen) = screen.as_match() {
            screen.run_clock_if(is_in_view, &cx);
        }
    }

    fn screen_in_context(&mut self) -> (&mut Screen, Context<'_>) {
        let Self { screen, household, cues, now, .. } = self;
        (screen, Context { household, cues, now: *now })
    }

    pub(crate) fn act(&mut self, action: Action) {
        // Going to the background opens the pause, so a dialog is no sign of the player's return.
        if !matches!(action, Action::Dialog { .. }) {
            self.in_background = matches!(action, Action::Suspend);
        }
        let outcome = self.apply(action);
        self.follow(outcome);
    }

    pub(crate) fn inspect_backup(&mut self, bytes: &[u8]) {
        let read = if self.saving.is_some() {
            Err(Refusal::Busy)
        } else {
            backup::read(bytes).map_err(Into::into)
        };
        let outcome = read.map(|backup| {
            self.restore = Some(Restore { backup, answers: Answers::new(), view: None });
            self.request = Some(Request::PlanRestore);
            Go::Stay
        });
        self.follow(outcome);
    }

    pub(crate) fn follow(&mut self, outcome: Result<Go, Refusal>) {
        match outcome {
            Ok(go) => self.go(go),
            Err(reason) => self.cues.push(Cue::Refused { reason }),
        }
    }

    /// A page that has just been loaded has no dialog open.
    pub(crate) fn page_loaded(&mut self) {
        (self.behind_dialog, self.restore) = (false, None);
        self.courier.restart();
    }

    /// The uptime at which a running clock, the daily puzzle or the courier needs an event.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let screens = match &self.screen {
            Screen::Match(screen) => screen.deadline(&self.household),
            Screen::Menu | Screen::Puzzles => Some(self.now.uptime + self.now.until_tomorrow),
            _ => None,
        };
        screens.into_iter().chain(self.courier.deadline()).min()
    }

    pub(crate) fn view(&self) -> View {
        let household = &self.household;
        let is_showing = |id| matches!(&self.screen, Screen::Match(it) if it.id() == id);
        let practice =
            household.resumable_of(Mode::Practice).into_iter().filter(|it| !is_showing(it.id));
        View {
            settings: Settings::of(household),
            capabilities: self.capabilities,
            notices: self.notices.clone(),
            people: household
                .totals()
                .people
                .iter()
                .map(|it| PersonView::of(it, household))
                .collect(),
            current: household.device.current,
            people_limit: PEOPLE_LIMIT,
            backup_limit_mib: backup::LIMIT_MIB,
            practice: practice.map(|it| UnfinishedMatch::of(it, household)).collect(),
            restore: self.restore.as_ref().and_then(|restore| restore.view.clone()),
            saving: self.saving,
            relay: self.relay.clone(),
            screen: self.screen.view(household, self.now),
        }
    }
}
