//! Going from one screen to another, and back.

use std::mem;

use super::{Model, Request};
use crate::screens::review::ReviewScreen;
use crate::screens::{Go, Screen};

/// How many screens Back can retrace.
const BACK_LIMIT: usize = 8;

impl Model {
    pub(super) fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Later(lookup) => return self.request = Some(Request::Find(lookup)),
            Go::Review(ended) => {
                return self.go(Go::Deeper(ReviewScreen::of_match(*ended, &self.household).into()));
            }
            // There is one analysis board, so a game pasted onto it goes no deeper.
            Go::Deeper(Screen::Analyse(_)) if matches!(self.screen, Screen::Analyse(_)) => {}
            Go::Deeper(screen) => {
                self.run_clock_if(false);
                self.back_stack.push(mem::replace(&mut self.screen, screen));
                self.back_stack.drain(..self.back_stack.len().saturating_sub(BACK_LIMIT));
            }
            Go::Across(screen) => self.screen = screen,
            Go::Afresh(screen) => (self.screen, self.back_stack) = (screen, Vec::new()),
            Go::Back => self.screen = self.retrace(),
        }
        self.restore = None;
        self.forget_unplayed_matches();
    }

    /// The screen's match may have gone with a change to the people.
    pub(super) fn leave_if_gone(&mut self) {
        if !self.screen.is_valid(&self.household) {
            self.go(Go::Back);
        }
    }

    /// An unfinished match comes back paused, unless another has taken its place.
    fn retrace(&mut self) -> Screen {
        while let Some(mut screen) = self.back_stack.pop() {
            if screen.is_valid(&self.household) {
                screen.pause();
                return screen;
            }
        }
        Screen::Menu
    }

    /// A match that nobody has moved in lasts only as long as a screen shows it.
    fn forget_unplayed_matches(&mut self) {
        let screens = self.back_stack.iter_mut().chain([&mut self.screen]);
        let shown: Vec<_> = screens.filter_map(Screen::as_match).map(|it| it.id()).collect();
        let unplayed =
            self.household.matches.iter().filter(|it| !it.has_started() && !shown.contains(&it.id));
        for id in unplayed.map(|it| it.id).collect::<Vec<_>>() {
            self.household.matches.remove(id.0);
        }
    }
}
