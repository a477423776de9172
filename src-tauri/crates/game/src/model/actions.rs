//! The actions that work on any screen. The rest go to the screen that is showing.

use std::mem;

use rand::RngCore;
use sttt_rules::notation::{self, MatchLink};

use super::Model;
use super::errands::Errand;
use crate::action::{Action, Purpose};
use crate::cue::Cue;
use crate::household::settings::Setting;
use crate::id::PersonId;
use crate::matches::Mode;
use crate::matches::by_link::{Incoming, LinkMatch};
use crate::move_tree::MoveTree;
use crate::refusal::Refusal;
use crate::screens::corresponding::Corresponding;
use crate::screens::learning::Learning;
use crate::screens::reviewing::Reviewing;
use crate::screens::{Go, Screen};
use crate::storage::backup;

impl Model {
    pub(super) fn apply(&mut self, action: Action) -> Result<Go, Refusal> {
        match action {
            Action::Change { setting } => self.change(setting)?,
            Action::NameSeat { second, name } => {
                self.change(if second {
                    Setting::SecondName(name)
                } else {
                    Setting::FirstName(name)
                })?;
                self.cues.push(Cue::SeatNamed);
            }
            Action::Dismiss { notice } => self.notices.remove(notice),
            Action::Suspend => self.screen.playing().into_iter().for_each(|it| it.pause()),
            Action::Wake => {}
            Action::Hold { on } => self.behind_dialog = on,
            Action::ResetStatistics => self.household.reset_statistics(),
            Action::ResetPairScore => self.household.pairs.forget(&self.household.next_pair()),

            Action::BackUp => self.when_history_is_read(Errand::BackUp),
            Action::InspectBackup { text } => {
                self.when_history_is_read(Errand::Inspect(backup::read(&text)?));
            }
            Action::Restore { text } => {
                self.when_history_is_read(Errand::Restore(backup::read(&text)?));
            }

            Action::AddPerson { name, colour } => {
                let id = PersonId(self.random.next_u64());
                self.household.add(id, name.try_into()?, colour)?;
                self.cues.push(Cue::PersonSaved { id });
                self.people_changed();
            }
            Action::EditPerson { id, name, colour } => {
                self.household.edit(id, name.try_into()?, colour)?;
                self.cues.push(Cue::PersonSaved { id });
                if !self.screen.asks_for_a_name() {
                    self.people_changed();
                }
            }
            Action::SwitchPerson { id } => {
                self.household.switch_to(id)?;
                self.people_changed();
            }
            Action::RemovePerson { id } => {
                let departure = self.household.remove(id)?;
                self.filed.iter_mut().for_each(|filed| departure.apply(&mut filed.matches));
                self.people_changed();
            }
            other => return self.destination(other),
        }
        Ok(Go::Stay)
    }

    fn destination(&mut self, action: Action) -> Result<Go, Refusal> {
        let (screen, mut cx) = self.screen_in_context();
        Ok(match action {
            Action::Open { page } => match Screen::from(page) {
                // A second tap on the same button goes no deeper.
                same if mem::discriminant(&same) == mem::discriminant(screen) => Go::Stay,
                other => Go::Deeper(other),
            },
            Action::Back => Go::Back,
            Action::Menu => Go::Afresh(Screen::Menu),
            Action::StartCpu => Go::Afresh(cx.begin_against_cpu(None).into()),
            Action::StartTwoPlayer => Go::Afresh(cx.begin(cx.household.next_seats()).into()),
            Action::Continue { mode } => {
                let kept = cx.household.resumable_of(mode).ok_or(Refusal::NotAvailable)?;
                let showing = screen.playing().map(|it| &it.current).filter(|it| it.id == kept.id);
                Go::Afresh(cx.household.with_guests_named(showing.unwrap_or(kept)).into())
            }
            Action::Import { text, purpose } => {
                if let Some(MatchLink { record, to_play: Some(to_play), .. }) =
                    MatchLink::find(&text)?
                {
                    return self.receive(Incoming { record, to_play });
                }
                let record = notation::read(&text)?;
                match purpose {
                    Purpose::Review => Go::Deeper(Reviewing::of_record(record).into()),
                    Purpose::PlayOn => Go::Deeper(cx.practice(record.game, None)?.into()),
                    Purpose::Analyse => {
                        cx.cues.push(Cue::Imported);
                        cx.analyse(MoveTree::of(record.game))
                    }
                }
            }
            Action::ReviewPast { id } => Go::Deeper(
                Reviewing::of_match(cx.past_match(id).ok_or(Refusal::NotAvailable)?, cx.household)
                    .into(),
            ),
            Action::StartLesson { lesson } => Go::Deeper(Screen::Lesson(Learning::new(lesson))),
            Action::StartPuzzle { puzzle } => cx.solve(puzzle)?,
            Action::StartLink { side, friend } => {
                let (friend, me) = (friend.try_into()?, cx.household.current);
                let link = LinkMatch::new(cx.fresh_id().0, me, side, friend, cx.now.timestamp);
                Go::Deeper(Corresponding::begin(link, &mut cx)?.into())
            }
            Action::ContinueLink { id } => {
                cx.household.me().link(id).ok_or(Refusal::NotAvailable)?;
                Go::Deeper(Corresponding::of(id).into())
            }
            Action::RemoveLink { id } => {
                cx.household.me().link(id).ok_or(Refusal::NotAvailable)?;
                cx.household.me_mut().remove_link(id);
                if matches!(screen, Screen::Link(_)) { Go::Back } else { Go::Stay }
            }
            other => screen.act(&other, &mut cx)?,
        })
    }

    fn receive(&mut self, link: Incoming) -> Result<Go, Refusal> {
        link.check()?;
        Ok(link.open_kept(&mut self.screen_in_context().1).unwrap_or_else(|| {
            self.when_history_is_read(Errand::Open(Box::new(link)));
            Go::Stay
        }))
    }

    /// Players often name themselves once they are under way, so a match that is open follows.
    fn change(&mut self, setting: Setting) -> Result<(), Refusal> {
        let is_a_seat = setting.is_a_seat();
        self.household.change(setting)?;
        let open = self.back_stack.iter_mut().chain([&mut self.screen]).filter_map(Screen::playing);
        for playing in open.filter(|it| is_a_seat && it.current.mode() == Mode::TwoPlayer) {
            self.household.seat_lineup_at(playing.current.id);
            playing.refresh(&self.household);
        }
        Ok(())
    }

    /// No screen is left showing what was another person's.
    fn people_changed(&mut self) {
        if self.screen.outlasts_a_change_of_people() {
            self.back_stack.clear();
        } else {
            self.go(Go::Afresh(Screen::Menu));
        }
    }
}
