//! A tournament: setting one up, who is next, and the standings.

use serde::{Deserialize, Serialize};
use sttt_rules::ByPlayer;
use ts_rs::TS;

use super::r#match::MatchScreen;
use super::players::SeatView;
use super::{Context, Go};
use crate::household::Household;
use crate::household::tournaments::Entry;
use crate::refusal::Refusal;
use crate::tournament::{ENTRANTS, Event, Standing, Terms, Tournament};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum TournamentAction {
    /// Only while there is none.
    Begin { entries: Vec<Entry>, terms: Terms },
    /// Take up the match that is under way, or else begin the next.
    PlayNext,
    /// That entrant's matches still to come are won by their opponents.
    Leave { entrant: usize },
    /// Put it away, finished or not.
    Close,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TournamentScreenView {
    /// With none, one can be set up.
    tournament: Option<TournamentView>,
    fewest: usize,
    most: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TournamentView {
    entrants: Vec<EntrantView>,
    terms: Terms,
    standings: Vec<Standing>,
    /// `None` once it is over.
    next: Option<NextMatch>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct EntrantView {
    seat: SeatView,
    has_net: bool,
    /// Whether they have a match still to play.
    can_leave: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct NextMatch {
    /// Their places in the list of entrants.
    entrants: ByPlayer<usize>,
    /// From 1.
    number: usize,
    total: usize,
    is_under_way: bool,
}

pub(super) fn act(action: TournamentAction, cx: &mut Context) -> Result<Go, Refusal> {
    match (action, cx.household.tournament()) {
        (TournamentAction::Begin { entries, terms }, None) => {
            cx.household.begin_tournament(entries, terms, cx.now)?
        }
        (TournamentAction::PlayNext, Some(tournament)) => {
            let open = match (cx.household.match_in(&tournament), tournament.next()) {
                (Some((open, _)), _) => open.clone(),
                (None, Some(next)) => cx.household.new_tournament_match(&tournament, next, cx.now),
                (None, None) => return Err(Refusal::NotAvailable),
            };
            return Ok(Go::Afresh(MatchScreen::open(open, cx).into()));
        }
        (TournamentAction::Leave { entrant }, Some(tournament)) if tournament.awaits(entrant) => {
            cx.household.record_event(tournament.id, Event::Left(entrant), cx.now)
        }
        (TournamentAction::Close, Some(tournament)) => {
            cx.household.record_event(tournament.id, Event::Closed, cx.now)
        }
        _ => return Err(Refusal::NotAvailable),
    }
    Ok(Go::Stay)
}

impl TournamentScreenView {
    pub(super) fn of(household: &Household) -> Self {
        let (fewest, most) = ENTRANTS.into_inner();
        let tournament = household.tournament().map(|it| TournamentView::of(&it, household));
        Self { tournament, fewest, most }
    }
}

impl TournamentView {
    pub(super) fn of(tournament: &Tournament, household: &Household) -> Self {
        let totals = household.totals();
        let Tournament { entrants, terms, played, .. } = tournament;
        let under_way = household.match_in(tournament).map(|(_, pairing)| pairing);
        let entrants = entrants.iter().enumerate().map(|(place, it)| EntrantView {
            seat: SeatView::of_player(totals.resolve(it.player), totals),
            has_net: it.has_net,
            can_leave: tournament.awaits(place),
        });
        Self {
            entrants: entrants.collect(),
            terms: *terms,
            standings: tournament.standings(),
            next: under_way.or_else(|| tournament.next()).map(|entrants| NextMatch {
                entrants,
                number: played.len() + 1,
                total: played.len() + tournament.to_play().count(),
                is_under_way: under_way.is_some(),
            }),
        }
    }
}
