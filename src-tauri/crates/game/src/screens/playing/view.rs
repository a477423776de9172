//! A match as the page draws it.

use serde::Serialize;
use sttt_coach::{Idea, Reason};
use sttt_rules::{ByPlayer, Move, Outcome, Player};
use ts_rs::TS;

use super::{HintStep, Phase, Playing};
use crate::board::BoardView;
use crate::household::Household;
use crate::household::pairs::PairScore;
use crate::household::person::Reward;
use crate::id::PersonId;
use crate::matches::clocks::milliseconds;
use crate::matches::ending::{Cause, Ending, no_line_left};
use crate::matches::{Help, Match};
use crate::screens::players::{SeatView, Setup};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MatchView {
    setup: Setup,
    seats: ByPlayer<SeatView>,
    board: BoardView,
    moves: Vec<Move>,
    boards_won: ByPlayer<usize>,
    status: MatchStatus,
    /// Whether each side has hints and undo.
    help: ByPlayer<bool>,
    /// Whether either has.
    assists: bool,
    /// Whether a person has moved, so that there is something to lose by a restart.
    started: bool,
    /// Whether a restart would be a loss for the rating.
    rated_loss: bool,
    /// Whether a side that has help has a move to take back.
    can_undo: bool,
    /// Whether neither side can still win, so that a draw may be called.
    no_line_left: bool,
    clocks: Option<ClocksView>,
    /// The running score of two players.
    pair: Option<PairScore>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum MatchStatus {
    Waiting,
    CpuThinking,
    FindingHint,
    /// The first step of a hint.
    Idea {
        idea: Idea,
    },
    Hint {
        reason: Reason,
    },
    Paused,
    Over {
        outcome: Outcome,
        cause: Cause,
        help: Help,
        /// The current person's.
        reward: Option<Reward>,
        /// That of each person whose match it was.
        rewards: Vec<(PersonId, Reward)>,
        /// `None` until the match has been reviewed, which practice is not.
        review: Option<ReviewGist>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
struct ReviewGist {
    accuracy: ByPlayer<Option<u8>>,
    /// How many moments the review leads with.
    moments: usize,
}

/// Times are in milliseconds, as of this frame. The page counts down by itself.
#[derive(Clone, Debug, Serialize, TS)]
struct ClocksView {
    left: ByPlayer<u32>,
    /// At this much or less, time is low.
    low: ByPlayer<u32>,
    running: Option<Player>,
}

impl MatchView {
    pub(in crate::screens) fn by_link(
        current: Match,
        rewards: &[(PersonId, Reward)],
        household: &Household,
    ) -> Self {
        let phase = if current.is_over() { Phase::Over(rewards.to_vec()) } else { Phase::Running };
        Playing { current, phase, charged_until: None }.view(household)
    }
}

impl Playing {
    pub(in crate::screens) fn view(&self, household: &Household) -> MatchView {
        let current @ Match { seats, game, .. } = &self.current;
        let mut board = BoardView::playable_if(self.require_own_turn().is_ok(), game)
            .closed_if(current.is_over());
        if let Phase::Hinting(step, advice) = &self.phase {
            board = match step {
                HintStep::Idea => board.lighting(Some(&advice.idea_highlight)),
                HintStep::Move => {
                    board.suggesting(Some(advice.best)).lighting(Some(&advice.highlight))
                }
            };
        }
        let help = ByPlayer::from_fn(|player| household.allows_help(current, player));
        MatchView {
            setup: Setup::of(current, household),
            seats: SeatView::both(current, household),
            board,
            moves: game.moves().to_vec(),
            boards_won: ByPlayer::from_fn(|player| game.position().boards_won(player).len()),
            status: self.status(household),
            help,
            assists: help.x || help.o,
            started: current.has_started(),
            rated_loss: current.is_rated_if_dropped(),
            can_undo: !current.is_over() && self.undoable_move(household).is_some(),
            no_line_left: !current.is_over()
                && !current.is_by_link()
                && no_line_left(game.position()),
            clocks: current.clocks.as_ref().map(|clocks| ClocksView {
                left: ByPlayer::from_fn(|player| milliseconds(clocks.left(seats, player))),
                low: ByPlayer::from_fn(|player| milliseconds(clocks.control.low(seats, player))),
                running: self.charged_until.map(|_| current.to_move()),
            }),
            pair: household.rivals(seats).map(|rivals| household.pairs.score(&rivals.pair)),
        }
    }

    fn status(&self, household: &Household) -> MatchStatus {
        let me = household.current;
        match (&self.phase, self.current.ending) {
            (Phase::Over(rewards), Some(Ending { outcome, cause })) => MatchStatus::Over {
                outcome,
                cause,
                help: Help::of_either(self.current.help),
                reward: rewards.iter().find(|&&(id, _)| id == me).map(|(_, it)| it.clone()),
                rewards: rewards.clone(),
                review: household.digest(self.current.id).map(|digest| ReviewGist {
                    accuracy: digest.accuracy,
                    moments: digest.moments.len(),
                }),
            },
            (Phase::Paused, _) => MatchStatus::Paused,
            (Phase::FindingHint(_), _) => MatchStatus::FindingHint,
            (Phase::Hinting(HintStep::Idea, advice), _) => MatchStatus::Idea { idea: advice.idea },
            (Phase::Hinting(HintStep::Move, advice), _) => {
                MatchStatus::Hint { reason: advice.reason }
            }
            _ if self.current.cpu_to_move().is_some() => MatchStatus::CpuThinking,
            _ => MatchStatus::Waiting,
        }
    }
}
