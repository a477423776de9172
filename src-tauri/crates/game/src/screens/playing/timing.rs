//! Runs a match's clocks by the uptime of each event, and says when the next event is needed.

use std::time::Duration;

use super::{Phase, Playing};
use crate::cue::Cue;
use crate::matches::ending::Ending;
use crate::screens::Context;

impl Playing {
    /// The time of the side to move: what is left, and at what it is low.
    fn time_to_move(&self) -> Option<(Duration, Duration)> {
        let (clocks, seats) = (self.current.clocks.as_ref()?, &self.current.seats);
        let player = self.current.to_move();
        Some((clocks.left(seats, player), clocks.control.low(seats, player)))
    }

    /// Before each event: takes the time that has passed from the side to move.
    pub(crate) fn charge_clock(&mut self, cx: &mut Context) {
        let (Some(since), Some((had, low))) = (self.charged_until, self.time_to_move()) else {
            return;
        };
        let passed = cx.now.uptime.saturating_sub(since).min(had);
        self.charged_until = Some(cx.now.uptime);
        self.current.clocks.iter_mut().for_each(|clocks| clocks.spent += passed);
        if passed == had {
            self.end(Ending::out_of_time(self.current.game.position()), cx);
        } else if had > low && had - passed <= low {
            cx.cues.push(Cue::LowOnTime { player: self.current.to_move() });
        }
    }

    /// After each event. A clock runs only while the board `is_in_view`, and is saved as it stops.
    pub(crate) fn run_clock_if(&mut self, is_in_view: bool, cx: &mut Context) {
        if is_in_view && !matches!(self.phase, Phase::Paused) && self.current.is_on_the_clock() {
            self.charged_until.get_or_insert(cx.now.uptime);
        } else if self.charged_until.take().is_some() {
            // A person may have been added or removed while it ran.
            self.refresh(cx.household);
            cx.household.keep(&self.current);
        }
    }

    /// The uptime at which the running clock gets low or, once it is, runs out.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let (left, low) = self.time_to_move()?;
        Some(self.charged_until? + if left > low { left - low } else { left })
    }
}
