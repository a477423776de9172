//! The menu, and its card.

use serde::Serialize;
use sttt_rules::Game;
use ts_rs::TS;

use super::journey::JourneyCard;
use super::links::LinkCount;
use super::puzzles::Today;
use super::tournament::TournamentView;
use crate::board::BoardView;
use crate::household::Household;
use crate::household::next_step::NextStep;
use crate::now::Now;
use crate::person::reviews::Moment;
use crate::view::unfinished::UnfinishedMatch;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MenuView {
    /// The current person's and the two-player ones, latest first. A new match replaces the first
    /// of its mode.
    unfinished: Vec<UnfinishedMatch>,
    /// What starting the `nextStep` would do.
    next: Card,
    today: Today,
    links: LinkCount,
    tournament: Option<TournamentView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Card {
    Resume {
        #[serde(rename = "match")]
        current: UnfinishedMatch,
    },
    Tournament {
        tournament: TournamentView,
    },
    /// Where the last match turned.
    Moment {
        board: BoardView,
    },
    Journey(JourneyCard),
}

impl Card {
    fn of(step: NextStep, household: &Household) -> Self {
        match step {
            NextStep::Resume(it) => Self::Resume { current: UnfinishedMatch::of(it, household) },
            NextStep::Tournament(it) => {
                Self::Tournament { tournament: TournamentView::of(&it, household) }
            }
            NextStep::Moment(Moment { exercise, .. }) => {
                let board = BoardView::of(&Game::new(*exercise.position()), None);
                Self::Moment { board: board.reached_by(exercise.last_move()) }
            }
            NextStep::Journey => Self::Journey(JourneyCard::of(household.me())),
        }
    }
}

impl MenuView {
    pub(super) fn of(household: &Household, now: Now) -> Self {
        let unfinished = household.resumable().into_iter();
        Self {
            unfinished: unfinished.map(|it| UnfinishedMatch::of(it, household)).collect(),
            next: Card::of(household.next_step(now), household),
            today: Today::of(&household.me().progress, now.today),
            links: LinkCount::of(household),
            tournament: household.tournament().map(|it| TournamentView::of(&it, household)),
        }
    }
}
