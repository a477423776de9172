//! Each person's live matches, and the end of their keys.

use sttt_live::{Table, Wish};

use super::Household;
use crate::id::MatchId;
use crate::matches::ending::Ending;
use crate::matches::link::{Incoming, LinkMatch};
use crate::matches::live::Live;
use crate::now::{DAY, Now};

impl Household {
    pub(crate) fn live_matches(&self) -> impl Iterator<Item = (&LinkMatch, &Live)> {
        self.links.iter().filter_map(|link| Some((link, link.live.as_ref()?)))
    }

    /// Those that the relay is called for, whoever's they are.
    pub(crate) fn online_tables(&self) -> impl Iterator<Item = (MatchId, &Table)> {
        let online = self.live_matches().filter(|(_, live)| !live.is_restored);
        online.map(|(link, live)| (link.current.id, &live.table))
    }

    /// `link` as `live`'s table has it, which may be as its rematch. What is watched is nobody's
    /// match here, and a result that has been counted stands.
    pub(crate) fn in_step(&mut self, link: LinkMatch, live: Live, now: Now) -> LinkMatch {
        let table = &live.table;
        let mut link = if live.is_watching() { link } else { link.at(table, now) };
        if !live.is_watching() && !link.current.is_over() {
            let (friends, is_unsent) = (table.side().opponent(), link.is_unsent);
            let heard = Incoming::of_table(table, friends);
            link = match table.player(friends) {
                Some(_) => self.accept(&heard, link),
                None => LinkMatch { is_unsent, ..heard.replacing(link) },
            };
        }
        LinkMatch { live: Some(live), ..link }
    }

    pub(crate) fn mark_seen(&mut self, id: MatchId) {
        let link = self.links.get(id.0).filter(|it| it.live.as_ref().is_some_and(|it| it.has_news));
        if let Some(mut link) = link.cloned() {
            link.live.iter_mut().for_each(|live| live.has_news = false);
            self.links.put(link);
        }
    }

    /// Keys go a day after their last match. A match that has passed them on to its rematch loses
    /// them here too, and not in the same save, so that no crash can lose both copies.
    pub(crate) fn erase_spent_keys(&mut self, now: Now) {
        let is_spent = |&(link, live): &(&LinkMatch, &Live)| {
            let is_idle = now.timestamp.abs_diff(link.current.touched_at) >= DAY as u64;
            let is_done = || {
                link.current.is_over()
                    || live.is_watching()
                    || live.own_wish() == Some(Wish::Resignation)
            };
            (is_idle && is_done()) || self.live_matches().any(|(it, _)| it.is_rematch_of(link))
        };
        let spent = self.live_matches().filter(is_spent);
        for (mut link, live) in Vec::from_iter(spent.map(|(a, b)| (a.clone(), b.clone()))) {
            if live.is_watching() {
                self.links.remove(link.current.id.0);
                continue;
            }
            // The friend never came back to hear it, so it is left to be sent as a link.
            if live.own_wish() == Some(Wish::Resignation) && !link.current.is_over() {
                (link.current.ending, link.is_unsent) = (Some(Ending::resigned(link.side())), true);
                self.finish_link(&link, now);
            }
            self.links.put(LinkMatch { live: None, ..link });
        }
    }
}
