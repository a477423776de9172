//! Joins the courier to the live matches. It is told of none while the app is in the background.

use serde::Serialize;
use sttt_live::{Errands, Report, Table, Trouble};
use ts_rs::TS;

use super::Model;
use crate::screens::{LinkScreen, Screen};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct RelayView {
    #[serde(flatten)]
    errands: Errands,
    trouble: Option<Trouble>,
}

impl Model {
    /// During a rewrite, whatever came would be written over.
    fn is_online(&self) -> bool {
        !self.in_background && self.saving.is_none()
    }

    /// False if it leaves nothing new to show, as most of what a relay has kept does.
    pub(crate) fn take_report(&mut self, report: Report) -> bool {
        let online = self.household.online_tables().filter(|_| self.saving.is_none());
        let (ids, before): (Vec<_>, Vec<Table>) = online.map(|(id, it)| (id, it.clone())).unzip();
        let mut tables = before.clone();
        self.courier.report(report, &mut tables, self.now.uptime);

        let (has_news, (screen, mut cx)) = (tables != before, self.screen_in_context());
        for ((id, table), _) in ids.into_iter().zip(tables).zip(before).filter(|((_, a), b)| a != b)
        {
            match screen {
                Screen::Link(shown) if shown.id() == id => shown.hear(table, &mut cx),
                _ => LinkScreen::hear_unseen(id, table, &mut cx),
            }
        }
        has_news
    }

    /// Ends an event, and says whether the page has new errands or new trouble.
    pub(crate) fn plan_errands(&mut self) -> bool {
        if let Screen::Link(shown) = &self.screen {
            self.household.mark_seen(shown.id());
        }
        let is_online = self.is_online();
        let tables = self.household.online_tables().filter(|_| is_online).map(|(_, table)| table);
        self.courier.plan(&Vec::from_iter(tables), self.now.uptime);
        let (errands, trouble) = (self.courier.errands().clone(), self.courier.trouble());
        let before = std::mem::replace(&mut self.relay, RelayView { errands, trouble });
        self.relay != before
    }
}
