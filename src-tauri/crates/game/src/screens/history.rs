//! The current person's finished matches, a page at a time.

use serde::{Deserialize, Serialize};
use sttt_rules::Outcome;
use ts_rs::TS;

use super::players::{Players, SeatView};
use super::{Context, Go};
use crate::board::Grid;
use crate::household::Household;
use crate::id::FactId;
use crate::matches::Help;
use crate::matches::ending::Cause;
use crate::matches::finished::Finished;
use crate::person::history::{Against, HistoryFilter};
use crate::refusal::Refusal;

const MATCHES_PER_PAGE: usize = 24;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum HistoryAction {
    /// Counted from 0.
    TurnTo {
        page: usize,
    },
    Filter {
        filter: HistoryFilter,
    },
    /// One of the matches on this page.
    Review {
        id: FactId,
    },
}

#[derive(Debug, Default)]
pub(crate) struct HistoryScreen {
    filter: HistoryFilter,
    page: usize,
    /// Those on the page. `None` until the store has found them.
    matches: Option<Vec<Finished>>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct HistoryView {
    /// Latest first.
    matches: Vec<PastMatch>,
    page: usize,
    pages: usize,
    /// How many the filter finds, and how many there are.
    found: usize,
    total: usize,
    filter: HistoryFilter,
    /// Everyone that they have played, the latest first. With no seat, it is the CPU.
    opponents: Vec<(Against, Option<SeatView>)>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PastMatch {
    id: FactId,
    /// When it ended, in seconds since 1970.
    #[ts(type = "number")]
    at: i64,
    players: Players,
    outcome: Outcome,
    cause: Cause,
    help: Help,
    /// Whether either side had the safety net.
    had_net: bool,
    moves: usize,
    grid: Grid,
}

impl HistoryScreen {
    pub(super) fn act(&mut self, action: HistoryAction, cx: &Context) -> Result<Go, Refusal> {
        let pages = cx.household.me().history.count(self.filter).div_ceil(MATCHES_PER_PAGE);
        *self = match action {
            HistoryAction::TurnTo { page } if page >= pages => return Err(Refusal::NotAvailable),
            HistoryAction::TurnTo { page } => Self { page, matches: None, ..*self },
            HistoryAction::Filter { filter } => Self { filter, ..Self::default() },
            HistoryAction::Review { id } => {
                let finished = self.matches.iter().flatten().find(|it| it.fact_id() == id);
                return Ok(Go::Review(finished.ok_or(Refusal::NotAvailable)?.replay().into()));
            }
        };
        Ok(Go::Stay)
    }

    /// If its page has yet to be found: the filter, and how many of the latest matches reach to it.
    pub(crate) fn wanted(&self, household: &Household) -> Option<(HistoryFilter, usize)> {
        let count =
            household.me().history.count(self.filter).min((self.page + 1) * MATCHES_PER_PAGE);
        self.matches.is_none().then_some((self.filter, count))
    }

    /// Has its page found again, since two opponents may have been joined.
    pub(crate) fn refresh(&mut self, household: &Household) {
        if let Some(Against::Player(id)) = &mut self.filter.against {
            *id = household.totals().resolve(*id);
        }
        self.matches = None;
    }

    pub(crate) fn take(&mut self, latest: Vec<Finished>) {
        self.matches = Some(latest.into_iter().skip(self.page * MATCHES_PER_PAGE).collect());
    }

    pub(super) fn view(&self, household: &Household) -> HistoryView {
        let (counts, totals) = (&household.me().history, household.totals());
        let opponent = |against| match against {
            Against::Cpu(_) => (against, None),
            Against::Player(id) => (against, Some(SeatView::of_player(id, totals))),
        };
        let past_match = |finished: &Finished| {
            let past = finished.replay();
            PastMatch {
                id: finished.fact_id(),
                at: finished.at,
                players: Players::of(&past, totals),
                outcome: finished.ending.outcome,
                cause: finished.ending.cause,
                help: Help::of_either(past.help),
                had_net: finished.nets.x || finished.nets.o || Help::of_either(past.help).net,
                moves: past.moves_made(),
                grid: Grid::of(past.game.position()),
            }
        };
        HistoryView {
            matches: self.matches.iter().flatten().map(past_match).collect(),
            page: self.page,
            pages: counts.count(self.filter).div_ceil(MATCHES_PER_PAGE),
            found: counts.count(self.filter),
            total: counts.total(),
            filter: self.filter,
            opponents: counts.opponents().into_iter().map(opponent).collect(),
        }
    }
}
