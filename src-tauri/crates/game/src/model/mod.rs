//! The state of the whole app, and how each action changes it. No I/O: time and randomness are
//! passed in.

mod navigation;
mod starting;

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_rules::notation::{self, Format, Record};

use crate::action::{Action, Purpose};
use crate::board::turn_of;
use crate::cue::Cue;
use crate::history::{Finished, History};
use crate::job::{Answer, Job};
use crate::matches::{Match, MatchId, Mode, Setup};
use crate::notice::{Notice, Notices, SavedFile};
use crate::now::Now;
use crate::profile::Profile;
use crate::refusal::Refusal;
use crate::screens::learning::Learning;
use crate::screens::reviewing::Reviewing;
use crate::screens::solving::Solving;
use crate::screens::{Context, Screen, UnfinishedMatch, history_pages};
use crate::storage::Archived;
use crate::view::{Device, View};

pub(crate) struct Model {
    pub(crate) profile: Profile,
    pub(crate) notices: Notices,
    /// Whether the page has a dialog open, which holds the match behind it.
    pub(crate) behind_dialog: bool,
    screen: Screen,
    /// Where Back leads, latest last. Past its start is the menu.
    trail: Vec<Screen>,
    /// The history file's matches, oldest first; `None` until it has been read.
    filed: Option<Vec<Finished>>,
    in_background: bool,
    device: Device,
    random: Pcg64Mcg,
}

impl Model {
    pub(crate) fn new(profile: Profile, device: Device, seed: u64) -> Self {
        Self {
            profile,
            notices: Notices::default(),
            behind_dialog: false,
            screen: Screen::Menu,
            trail: Vec::new(),
            filed: None,
            in_background: false,
            device,
            random: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub(crate) fn act(&mut self, action: Action, now: Now) -> Vec<Cue> {
        // Going to the background opens the pause, so a dialog is no sign of the player's return.
        if !matches!(action, Action::Hold { .. }) {
            self.in_background = matches!(action, Action::Suspend);
        }
        let mut cues = Vec::new();
        match self.apply(action, &mut cues, now) {
            Ok(()) => cues,
            Err(reason) => vec![Cue::Refused { reason }],
        }
    }

    fn apply(&mut self, action: Action, cues: &mut Vec<Cue>, now: Now) -> Result<(), Refusal> {
        const ABSENT: Refusal = Refusal::NotAvailable;
        match (action, &mut self.screen) {
            (Action::Open { page }, _) => self.open_page(page),
            (Action::Back, _) => self.go_back(),
            (Action::Menu, _) => self.start_over(Screen::Menu),
            (Action::Change { setting }, _) => self.profile.settings.change(setting)?,
            (Action::Dismiss { notice }, _) => self.notices.remove(notice),
            (Action::Suspend, Screen::Match(playing)) => playing.pause(),
            (Action::Suspend | Action::Wake, _) => {}
            (Action::Hold { on }, _) => self.behind_dialog = on,

            (Action::StartCpu, _) => self.start_cpu(),
            (Action::StartTwoPlayer, _) => self.start_two_player(),
            (Action::Continue { mode }, _) => self.continue_match(mode)?,
            (Action::Restart, Screen::Match(_)) => self.restart()?,
            (Action::PlayAgain { level }, _) => self.play_again(level)?,
            (Action::PlayOn, Screen::Review(reviewing)) => {
                let (line, setup) = (reviewing.line().clone(), reviewing.setup().cloned());
                self.practise(line, setup)?;
            }

            (Action::Export { format }, _) => cues.push(self.export(format).ok_or(ABSENT)?),
            (Action::Import { text, purpose }, _) => self.import(&text, purpose)?,
            (Action::Review, Screen::Match(playing)) if playing.current.is_over() => {
                let ended = playing.current.clone();
                self.review(ended.record(), Some(ended.setup));
            }
            (Action::ReviewPast { id }, _) => {
                let past = self.past(id).ok_or(ABSENT)?;
                self.review(past.record(), Some(past.setup));
            }
            (Action::TryAgain { index }, Screen::Review(reviewing)) => {
                let exercise = reviewing.exercise(index).ok_or(ABSENT)?;
                self.open(Screen::Puzzle(Solving::retry(exercise)));
            }
            (Action::StartLesson { lesson }, _) => self.open(Screen::Lesson(Learning::new(lesson))),
            (Action::StartPuzzle { puzzle }, _) => {
                let solving = Solving::open(puzzle, &self.profile.progress, now.today);
                self.open(Screen::Puzzle(solving.ok_or(ABSENT)?));
            }

            (Action::TurnTo { page }, Screen::History { .. }) => {
                let exists = page < history_pages(self.history());
                self.screen = exists.then_some(Screen::History { page }).ok_or(ABSENT)?;
            }
            (Action::ResetStatistics, _) => {
                self.profile.statistics = Default::default();
                self.profile.pairs = Default::default();
            }
            (Action::ResetPairScore, _) => self.profile.pairs.forget(&self.profile.settings.names),

            (Action::Play { turn, .. }, screen) if screen.position().map(turn_of) != Some(turn) => {
                return Err(Refusal::Outdated);
            }
            (action, screen) => {
                screen.act(&action, &mut Context { profile: &mut self.profile, cues, now })?;
            }
        }
        Ok(())
    }

    fn review(&mut self, record: Record, setup: Option<Setup>) {
        let reviewing = Reviewing::new(record, setup, self.random.next_u64());
        self.open(Screen::Review(Box::new(reviewing)));
    }

    fn history(&self) -> Option<History<'_>> {
        Some(History { filed: self.filed.as_ref()?, unfiled: &self.profile.unfiled })
    }

    fn past(&self, id: MatchId) -> Option<Match> {
        self.history()?.latest_first().find(|finished| finished.id == id)?.replay()
    }

    fn export(&self, format: Format) -> Option<Cue> {
        let record = match &self.screen {
            Screen::Match(playing) => playing.current.record(),
            Screen::Review(reviewing) if format == Format::Position => {
                Record::new(reviewing.line().clone())
            }
            Screen::Review(reviewing) => reviewing.record().clone(),
            _ => return None,
        };
        Some(Cue::Exported { format, text: notation::write(&record, format) })
    }

    fn import(&mut self, text: &str, purpose: Purpose) -> Result<(), Refusal> {
        let record = notation::read(text).map_err(|error| Refusal::Unreadable { error })?;
        match purpose {
            Purpose::Review => self.review(record, None),
            Purpose::PlayOn => self.practise(record.game, None)?,
        }
        Ok(())
    }

    /// The thinking that should be going on.
    pub(crate) fn job(&self) -> Option<Job> {
        let is_held = |job: &Job| self.behind_dialog && matches!(job, Job::CpuMove { .. });
        self.screen.job().filter(|job| !self.in_background && !is_held(job))
    }

    /// Takes an answer to the current [`Model::job`].
    pub(crate) fn answer(&mut self, answer: Answer, now: Now) -> Vec<Cue> {
        match answer {
            Answer::Failed => self.notices.extend([Notice::EngineFailed]),
            _ => self.notices.remove(Notice::EngineFailed),
        }
        let mut cues = Vec::new();
        let mut cx = Context { profile: &mut self.profile, cues: &mut cues, now };
        self.screen.answer(answer, &mut cx);
        cues
    }

    pub(crate) fn shows_history(&self) -> bool {
        matches!(self.screen, Screen::History { .. })
    }

    pub(crate) fn archived(&mut self, archived: Archived) {
        let Archived { matches, filed, needs_retry, notices } = archived;
        self.filed = Some(matches);
        self.profile.unfiled.retain(|finished| !filed.contains(&finished.id));
        if !needs_retry {
            self.notices.remove(Notice::NotSaved { file: SavedFile::History });
        }
        self.notices.extend(notices);
    }

    /// The unfinished practice, unless it is on the screen.
    fn practice_out_of_sight(&self) -> Option<&Match> {
        let practice = self.profile.unfinished_of(Mode::Practice)?;
        let in_sight = matches!(&self.screen, Screen::Match(it) if it.current.id == practice.id);
        (!in_sight).then_some(practice)
    }

    pub(crate) fn view(&self, now: Now) -> View {
        View {
            settings: self.profile.settings.clone(),
            device: self.device,
            notices: self.notices.clone(),
            practice: self.practice_out_of_sight().map(UnfinishedMatch::of),
            screen: self.screen.view(&self.profile, self.history(), now),
        }
    }
}
