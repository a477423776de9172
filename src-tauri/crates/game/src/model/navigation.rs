//! Going from one screen to another, and back.

use std::mem;

use super::Model;
use crate::screens::{Go, Screen};

/// How many screens Back can retrace.
const BACK_LIMIT: usize = 8;

impl Model {
    pub(super) fn go(&mut self, go: Go) {
        if matches!(go, Go::Stay) {
            return;
        }
        self.run_clock_if(false);
        match go {
            Go::Stay => {}
            // There is one analysis board, so a game pasted onto it goes no deeper.
            Go::Deeper(Screen::Analysis(_)) if matches!(self.screen, Screen::Analysis(_)) => {}
            Go::Deeper(screen) => {
                self.back_stack.push(mem::replace(&mut self.screen, screen));
                self.back_stack.drain(..self.back_stack.len().saturating_sub(BACK_LIMIT));
            }
            Go::Across(screen) => self.screen = screen,
            Go::Afresh(screen) => (self.screen, self.back_stack) = (screen, Vec::new()),
            Go::Back => self.screen = self.retrace(),
        }
        // A match that comes onto the screen becomes the latest.
        if let Some(playing) = self.screen.playing().filter(|it| !it.current.is_over()) {
            self.household.keep(&playing.current);
        }
    }

    /// An unfinished match comes back paused, unless another has taken its place.
    fn retrace(&mut self) -> Screen {
        while let Some(mut screen) = self.back_stack.pop() {
            let Some(playing) = screen.playing() else { return screen };
            if playing.refresh(&self.household) {
                playing.pause();
                return screen;
            }
        }
        Screen::Menu
    }
}
