//! The current person's finished matches, a page at a time.

use serde::Serialize;
use sttt_rules::{ByPlayer, Outcome};
use ts_rs::TS;

use super::players::{SeatView, Setup};
use super::{Context, Go};
use crate::action::Action;
use crate::board::Grid;
use crate::history::{self, Finished, History};
use crate::household::Household;
use crate::id::MatchId;
use crate::matches::Help;
use crate::matches::clocks::TimeControl;
use crate::matches::ending::Cause;
use crate::refusal::Refusal;

const MATCHES_PER_PAGE: usize = 24;

#[derive(Debug, Default)]
pub(crate) struct Browsing {
    page: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct HistoryView {
    /// Latest first; `None` while the files are being read.
    matches: Option<Vec<PastMatch>>,
    page: usize,
    pages: usize,
    total: usize,
    limit: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PastMatch {
    id: MatchId,
    /// When it ended, in seconds since 1970.
    #[ts(type = "number")]
    at: i64,
    setup: Setup,
    seats: ByPlayer<SeatView>,
    outcome: Outcome,
    cause: Cause,
    time_control: Option<TimeControl>,
    help: Help,
    moves: usize,
    grid: Grid,
}

impl Browsing {
    pub(super) fn act(&mut self, action: &Action, cx: &Context) -> Result<Go, Refusal> {
        let total = cx.history().map_or(0, |all| all.of(cx.household.current).len());
        match *action {
            Action::TurnTo { page } if page < total.div_ceil(MATCHES_PER_PAGE) => self.page = page,
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(Go::Stay)
    }

    pub(super) fn view(&self, household: &Household, history: Option<History>) -> HistoryView {
        let mine = history.map(|all| all.of(household.current));
        let total = mine.as_ref().map_or(0, Vec::len);
        let matches = mine.map(|mine| {
            let shown = mine.into_iter().skip(self.page * MATCHES_PER_PAGE).take(MATCHES_PER_PAGE);
            shown.map(|finished| PastMatch::of(finished, household)).collect()
        });
        let pages = total.div_ceil(MATCHES_PER_PAGE);
        HistoryView { matches, page: self.page, pages, total, limit: history::LIMIT }
    }
}

impl PastMatch {
    fn of(finished: &Finished, household: &Household) -> Self {
        let past = finished.replay();
        Self {
            id: past.id,
            at: finished.ended_at,
            setup: Setup::of(&past, household),
            seats: SeatView::both(&past, household),
            outcome: finished.ending.outcome,
            cause: finished.ending.cause,
            time_control: past.clocks.as_ref().map(|clocks| clocks.control),
            help: Help::of_either(past.help),
            moves: past.game.moves().len(),
            grid: Grid::of(past.game.position()),
        }
    }
}
