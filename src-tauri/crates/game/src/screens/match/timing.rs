//! Runs a match's clocks by the uptime of each event, and says when the next event is needed.

use std::time::Duration;

use super::MatchScreen;
use crate::cue::Cue;
use crate::household::Household;
use crate::matches::Match;
use crate::matches::ending::Ending;
use crate::screens::Context;

/// A running clock is saved this often, in milliseconds, so that a kill gives no more time back.
const SAVE_EVERY: u32 = 1_000;

/// The time of the side to move: what is left, and at what it is low.
fn time_to_move(open: &Match) -> Option<(u32, u32)> {
    let (clocks, player) = (open.clocks.as_ref()?, open.to_move());
    Some((clocks.left(&open.seats, player), clocks.control.low(&open.seats, player)))
}

fn duration(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

impl MatchScreen {
    /// Before each event: takes the time that has passed from the side to move.
    pub(crate) fn charge_clock(&mut self, cx: &mut Context) {
        let Some(since) = self.charged_until else { return };
        let mut open = self.current(cx.household).clone();
        let Some((had, low)) = time_to_move(&open) else { return };
        let passed = cx.now.uptime.saturating_sub(since).min(duration(had)).as_millis() as u32;
        self.charged_until = Some(since + duration(passed));
        open.clocks.iter_mut().for_each(|clocks| clocks.spent += passed);
        if passed == had {
            let ending = Ending::out_of_time(open.game.position());
            return self.end(open, ending, cx);
        } else if had > low && had - passed <= low {
            cx.cues.push(Cue::LowOnTime { player: open.to_move() });
        }
        cx.household.matches.put(open);
    }

    /// After each event. A clock runs only while the board `is_in_view`.
    pub(crate) fn run_clock_if(&mut self, is_in_view: bool, cx: &Context) {
        let runs = is_in_view && !self.is_paused && self.current(cx.household).is_on_the_clock();
        self.charged_until = runs.then(|| self.charged_until.unwrap_or(cx.now.uptime));
    }

    /// The uptime at which the running clock is next saved, gets low or runs out.
    pub(crate) fn deadline(&self, household: &Household) -> Option<Duration> {
        let (left, low) = time_to_move(self.current(household))?;
        Some(
            self.charged_until?
                + duration(if left > low { left - low } else { left }.min(SAVE_EVERY)),
        )
    }
}
