//! Where each action goes.

use std::mem;

use super::{Model, Request};
use crate::action::{Action, RestoreAction};
use crate::cue::Cue;
use crate::household::people::PeopleAction;
use crate::refusal::Refusal;
use crate::screens::{Go, Screen, start};
use crate::settings::Setting;

impl Model {
    pub(super) fn apply(&mut self, action: Action) -> Result<Go, Refusal> {
        let is_busy = self.saving.is_some();
        let (screen, mut cx) = self.screen_in_context();
        match action {
            Action::Dismiss { notice } => self.notices.remove(notice),
            Action::Dialog { open } => self.behind_dialog = open,
            Action::Suspend => screen.pause(),
            Action::Wake | Action::Relay { .. } => {}
            _ if is_busy => return Err(Refusal::Busy),

            Action::Open { page } => {
                return Ok(match Screen::from(page) {
                    Screen::Menu => Go::Afresh(Screen::Menu),
                    // A second tap on the same button goes no deeper.
                    same if mem::discriminant(&same) == mem::discriminant(screen) => Go::Stay,
                    other => Go::Deeper(other),
                });
            }
            Action::Back => return Ok(Go::Back),
            Action::Start { what } => {
                return start::start(what, &mut cx).inspect(|_| cx.household.put_the_moment_away());
            }
            Action::Import { text, purpose } => return start::import(&text, purpose, &mut cx),
            Action::Play { mv, fingerprint } => screen.play(mv, fingerprint, &mut cx)?,
            Action::On { screen: action } => return screen.act(action, &mut cx),

            Action::Change { setting } => {
                let cue = matches!(setting, Setting::Seat(_)).then_some(Cue::SeatChanged);
                setting.apply(&mut self.household)?;
                self.cues.extend(cue);
            }
            Action::People { action } => self.change_people(action)?,
            Action::BackUp => self.request = Some(Request::BackUp),
            Action::Restore { action } => self.go_on_restoring(action)?,
        }
        Ok(Go::Stay)
    }

    fn change_people(&mut self, action: PeopleAction) -> Result<(), Refusal> {
        let changes_who = action.changes_who();
        match self.household.change_people(action)? {
            Some(amendment) => self.request = Some(Request::Amend { amendment, changes_who }),
            None => self.people_changed(changes_who),
        }
        Ok(())
    }

    /// Leaves no screen showing what was another person's, or is out of date.
    pub(crate) fn people_changed(&mut self, changes_who: bool) {
        self.cues.push(Cue::PeopleChanged);
        if changes_who && self.screen.outlasts_a_change_of_people() {
            self.back_stack.clear();
        } else if changes_who {
            self.go(Go::Afresh(Screen::Menu));
        }
        for screen in self.back_stack.iter_mut().chain([&mut self.screen]) {
            if let Screen::History(history) = screen {
                history.refresh(&self.household);
            }
        }
    }

    fn go_on_restoring(&mut self, action: RestoreAction) -> Result<(), Refusal> {
        match action {
            RestoreAction::Answer { key, yes } => {
                self.restore.as_mut().ok_or(Refusal::NotAvailable)?.answers.insert(key, yes);
                self.request = Some(Request::PlanRestore);
            }
            RestoreAction::Confirm => self.request = Some(Request::Restore),
            RestoreAction::Cancel => self.restore = None,
        }
        Ok(())
    }
}
