//! The state of the whole app, and how each event changes it. No I/O: time and randomness are
//! passed in.

mod actions;
mod errands;
mod navigation;
mod thinking;

use std::time::Duration;

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_rules::Game;

use self::errands::Errand;
use crate::action::Action;
use crate::cue::Cue;
use crate::history::{self, History};
use crate::household::Household;
use crate::id::PersonId;
use crate::matches::{Match, Mode};
use crate::notice::{Notice, Notices, SavedFile};
use crate::now::Now;
use crate::refusal::Refusal;
use crate::review::Review;
use crate::screens::{Context, Go, PersonView, Screen, UnfinishedMatch};
use crate::storage::text::SIZE_LIMIT_MIB;
use crate::storage::{Archived, Filed};
use crate::transcript::Transcript;
use crate::view::{Device, View};

pub(crate) struct Model {
    pub(crate) household: Household,
    pub(crate) notices: Notices,
    /// Whether the page has a dialog open, which holds the match behind it.
    behind_dialog: bool,
    in_background: bool,
    screen: Screen,
    /// Where Back leads, latest last. Past its start is the menu.
    back_stack: Vec<Screen>,
    /// `None` until the history's files have been read.
    filed: Option<Filed>,
    /// What waits for them.
    errands: Vec<Errand>,
    /// The review that the thinker last worked on.
    latest_review: Review,
    device: Device,
    random: Pcg64Mcg,
    /// The time of the current event, and what has happened in it.
    now: Now,
    cues: Vec<Cue>,
}

impl Model {
    pub(crate) fn new(mut household: Household, device: Device, seed: u64, now: Now) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        household.identify_first(PersonId(random.next_u64()));
        Self {
            household,
            notices: Notices::default(),
            behind_dialog: false,
            in_background: false,
            screen: Screen::Menu,
            back_stack: Vec::new(),
            filed: None,
            errands: Vec::new(),
            latest_review: Review::of(Transcript::of(&Game::default())),
            device,
            random,
            now,
            cues: Vec::new(),
        }
    }

    /// Begins an event, and says whether the date has changed since the last.
    pub(crate) fn advance_to(&mut self, now: Now) -> bool {
        let before = std::mem::replace(&mut self.now, now);
        let (screen, mut cx) = self.screen_in_context();
        if let Some(playing) = screen.playing() {
            playing.charge_clock(&mut cx);
        }
        now.today != before.today
    }

    /// Ends the event, and says what happened in it.
    pub(crate) fn settle(&mut self) -> Vec<Cue> {
        self.share_review();
        self.run_clock_if(!self.behind_dialog && !self.in_background);
        std::mem::take(&mut self.cues)
    }

    fn run_clock_if(&mut self, is_in_view: bool) {
        let (screen, mut cx) = self.screen_in_context();
        if let Some(playing) = screen.playing() {
            playing.run_clock_if(is_in_view, &mut cx);
        }
    }

    fn screen_in_context(&mut self) -> (&mut Screen, Context<'_>) {
        let Self { screen, household, filed, random, cues, now, .. } = self;
        let filed = filed.as_ref().map(|filed| &filed.matches[..]);
        (screen, Context { household, filed, random, cues, now: *now })
    }

    pub(crate) fn act(&mut self, action: Action) {
        // Going to the background opens the pause, so a dialog is no sign of the player's return.
        if !matches!(action, Action::Hold { .. }) {
            self.in_background = matches!(action, Action::Suspend);
        }
        let outcome = self.apply(action);
        self.follow(outcome);
    }

    fn follow(&mut self, outcome: Result<Go, Refusal>) {
        match outcome {
            Ok(go) => self.go(go),
            Err(reason) => self.cues.push(Cue::Refused { reason }),
        }
    }

    /// Any dialog went with the page before.
    pub(crate) fn page_loaded(&mut self) {
        self.behind_dialog = false;
    }

    /// The uptime at which a running clock, or the daily puzzle, needs an event.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Match(playing) => playing.deadline(),
            Screen::Menu | Screen::Puzzles => Some(self.now.uptime + self.now.until_tomorrow),
            _ => None,
        }
    }

    pub(crate) fn awaits_history(&self) -> bool {
        let is_needed =
            self.screen.needs_history() || self.has_errands() || self.household.awaits_ratings();
        is_needed && self.filed.is_none()
    }

    fn history(&self) -> Option<History<'_>> {
        let filed = &self.filed.as_ref()?.matches;
        Some(History { filed, pending: &self.household.pending.matches })
    }

    /// False if the archive had only seen to its own files, which leaves nothing to show.
    pub(crate) fn archived(&mut self, archived: Archived) -> bool {
        let Archived { read, done, needs_retry, notices } = archived;
        let (has_news, shown) = (read.is_some() || !done.is_empty(), self.notices.clone());
        let now_filed = self.household.pending.subtract(&done);
        if let Some(mut filed) = read.filter(|_| self.filed.is_none()) {
            self.household.pending.departures.iter().for_each(|it| it.apply(&mut filed.matches));
            self.household.adopt(&mut filed.matches);
            if filed.is_whole {
                self.household.rate_from(&filed.matches);
            }
            self.filed = Some(filed);
        } else if let Some(filed) = &mut self.filed {
            history::replace_or_add(&mut filed.matches, now_filed);
        }
        if !needs_retry {
            self.notices.remove(Notice::NotSaved { file: SavedFile::History });
        }
        self.notices.extend(notices);
        self.run_errands();
        has_news || self.notices != shown
    }

    /// The unfinished practice, unless it is on the screen.
    fn practice_out_of_sight(&self) -> Option<&Match> {
        let practice = self.household.resumable_of(Mode::Practice)?;
        let in_sight = matches!(&self.screen, Screen::Match(it) if it.current.id == practice.id);
        (!in_sight).then_some(practice)
    }

    pub(crate) fn view(&self) -> View {
        let household = &self.household;
        View {
            settings: household.settings(),
            device: self.device,
            notices: self.notices.clone(),
            people: household.people.iter().map(|it| PersonView::of(it, household)).collect(),
            current: household.current,
            people_limit: Household::PEOPLE_LIMIT,
            backup_limit_mib: SIZE_LIMIT_MIB,
            practice: self.practice_out_of_sight().map(|it| UnfinishedMatch::of(it, household)),
            analysis_at_stake: household.me().analysis.is_own_work,
            screen: self.screen.view(household, self.history(), self.now),
        }
    }
}
