//! The next two-player match.

use serde::Serialize;
use sttt_rules::Player;
use ts_rs::TS;

use crate::device::lineup::Sitter;
use crate::household::Household;
use crate::matches::clocks::TimeControl;
use crate::scores::Score;
use crate::screens::players::SeatView;
use crate::series::{Series, SeriesView};

/// Each pair of values is in the order of the seats.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LineupView {
    seats: [SeatView; 2],
    has_help: [bool; 2],
    has_net: [bool; 2],
    clocks: Option<TimeControl>,
    quick: bool,
    /// The one that it would be part of.
    series: Option<SeriesView>,
    score: Score,
    /// The mark that the first seat will have.
    first_side: Player,
}

impl LineupView {
    pub(crate) fn of(household: &Household) -> Self {
        let (lineup, pair, totals) =
            (household.lineup(), household.next_pair(), household.totals());
        let seat = |sitter: Sitter| match sitter {
            Sitter::Person(id) => SeatView::of_player(id, totals),
            Sitter::Name(name) => SeatView::Guest {
                id: totals.guest_called(&name),
                name: name.given().unwrap_or_default(),
            },
        };
        Self {
            seats: household.next_sitters().map(seat),
            has_help: lineup.has_help,
            has_net: lineup.has_net,
            clocks: lineup.clocks,
            quick: lineup.quick,
            series: lineup.series.map(|first_to| Series::after(pair.series, first_to).into()),
            score: pair.score,
            first_side: pair.next_side.unwrap_or(Player::X),
        }
    }
}
