//! The one thing that the menu's card holds. It is worked out with no search.

use super::Household;
use crate::id::FactId;
use crate::matches::Match;
use crate::now::{DAY, Now};
use crate::person::reviews::Moment;
use crate::tournament::Tournament;

#[derive(Clone, Debug)]
pub(crate) enum NextStep<'a> {
    Resume(&'a Match),
    /// Its next match.
    Tournament(Tournament),
    Moment(Moment),
    Journey,
}

impl Household {
    pub(crate) fn next_step(&self, now: Now) -> NextStep<'_> {
        let is_fresh = |at: i64| at.abs_diff(now.timestamp) < DAY.unsigned_abs();
        let open = self.resumable().into_iter().find(|it| is_fresh(it.touched_at));
        let open = open.map(|it| (it.touched_at, NextStep::Resume(it)));
        let tournament =
            self.tournament().filter(|it| is_fresh(it.touched_at) && it.next().is_some());
        let tournament = tournament.map(|it| (it.touched_at, NextStep::Tournament(it)));
        let latest = tournament.into_iter().chain(open).max_by_key(|&(at, _)| at).map(|(_, it)| it);
        let moment = || self.unseen_moment(now.today).map(|(_, it)| NextStep::Moment(it));
        latest.or_else(moment).unwrap_or(NextStep::Journey)
    }

    /// Where the current person's last match turned, on that day and until they go on to anything.
    pub(crate) fn unseen_moment(&self, today: i32) -> Option<(FactId, Moment)> {
        let id =
            self.device.activity.get(&self.device.current).filter(|it| it.day == today)?.unseen?;
        Some((id, self.me().reviews.summary(id)?.costliest?))
    }

    /// The menu offers it once, and not after they have gone on to something else.
    pub(crate) fn put_the_moment_away(&mut self) {
        if let Some(activity) = self.device.activity.get_mut(&self.device.current) {
            activity.unseen = None;
        }
    }
}
