//! Going from one screen to another, and back.

use std::mem;

use super::Model;
use crate::action::Page;
use crate::screens::Screen;

/// How many screens Back can retrace.
const TRAIL_LIMIT: usize = 8;

impl Model {
    /// A second tap on the same button goes no deeper.
    pub(super) fn open_page(&mut self, page: Page) {
        let screen = Screen::from(page);
        if mem::discriminant(&screen) != mem::discriminant(&self.screen) {
            self.open(screen);
        }
    }

    /// Shows `screen`, with Back leading here.
    pub(super) fn open(&mut self, screen: Screen) {
        self.trail.push(mem::replace(&mut self.screen, screen));
        self.trail.drain(..self.trail.len().saturating_sub(TRAIL_LIMIT));
    }

    /// Shows `screen`, with Back leading to the menu.
    pub(super) fn start_over(&mut self, screen: Screen) {
        self.trail.clear();
        self.screen = screen;
    }

    /// An unfinished match comes back paused.
    pub(super) fn go_back(&mut self) {
        self.screen = self.trail.pop().unwrap_or(Screen::Menu);
        if let Screen::Match(playing) = &mut self.screen
            && !playing.current.is_over()
        {
            // Another match of its mode may have taken its place.
            if !self.profile.unfinished().contains(&playing.current) {
                return self.go_back();
            }
            playing.pause();
            self.profile.keep(&playing.current);
        }
    }
}
