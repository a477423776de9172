//! A match as the page draws it.

use serde::Serialize;
use sttt_coach::{Idea, Reason, Remark};
use sttt_rules::{ByPlayer, Move, Outcome, Player};
use ts_rs::TS;

use super::net::NetView;
use super::{Hint, MatchScreen};
use crate::board::BoardView;
use crate::household::{Household, Reward};
use crate::journey::Attempt;
use crate::matches::ending::{Cause, Ending, no_line_left};
use crate::matches::link::{LinkMatch, LinkStage};
use crate::matches::live::record_of;
use crate::matches::{Help, Match, Mode, PartOf};
use crate::nets::NetNews;
use crate::scores::Score;
use crate::screens::journey::{NextView, StepView};
use crate::screens::players::Players;
use crate::series::{Series, SeriesView};

/// For their first so many matches, a person is told the goal and the sending rule.
const NEWCOMERS_MATCHES: usize = 3;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MatchView {
    players: Players,
    board: BoardView,
    moves: Vec<Move>,
    /// For practice: how many of them came from the game that it plays on from.
    given: Option<usize>,
    /// For a Quick match: how many of them were dealt.
    dealt: usize,
    /// While the board shows an earlier position: after how many moves.
    looking: Option<usize>,
    status: MatchStatus,
    /// Whether each side has hints and undo.
    has_help: ByPlayer<bool>,
    /// Whether each side has help, and a move to take back.
    can_undo: ByPlayer<bool>,
    /// Whether a person has moved, so that there is something to lose by a restart.
    started: bool,
    /// Whether a restart would be a loss for the rating.
    rated_loss: bool,
    /// Whether neither side can still win, so that a draw may be called.
    no_line_left: bool,
    is_newcomer: bool,
    clocks: Option<ClocksView>,
    /// The running score of two players, in the order of their seats.
    score: Option<Score>,
    /// Once the match is over, with its result counted.
    series: Option<SeriesView>,
    in_tournament: bool,
    journey: Option<JourneyMatch>,
    /// If either side has the safety net.
    net: Option<NetView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum MatchStatus {
    Waiting,
    CpuThinking,
    FindingHint,
    /// The first step of a hint.
    Idea {
        idea: Idea,
        /// Whether the player can force a win.
        is_won: bool,
    },
    Hint {
        remarks: Vec<Remark>,
        /// The cells that they warn of.
        avoid: Vec<Move>,
        /// Whether other moves that are as good are lit.
        several: bool,
    },
    Paused,
    Over {
        outcome: Outcome,
        /// If it is time, the side to move ran out.
        cause: Cause,
        help: Help,
        /// That of each person whose match it was.
        rewards: Vec<Reward>,
        net_news: Option<NetNews>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
struct JourneyMatch {
    step: StepView,
    /// Once it is over.
    attempt: Option<Attempt>,
    /// What Continue leads to.
    next: Option<NextView>,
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
        link: &LinkMatch,
        rewards: &[Reward],
        household: &Household,
    ) -> Self {
        let watched = link.watched().map(record_of);
        let mut shown = Match { game: link.showing(), ..link.current.clone() };
        if let Some(watched) = &watched {
            (shown.dealt, shown.ending) = (watched.dealt, Ending::of(watched));
        }
        let mut view = MatchScreen::of(shown.id).view_of(&shown, rewards, household);
        if link.stage() != LinkStage::YourMove {
            view.board = BoardView::of(&shown.game, None).closed_if(shown.is_over());
        }
        match watched {
            Some(watched) => Self { players: Players::of_pasted(&watched), score: None, ..view },
            None => view,
        }
    }
}

impl MatchScreen {
    pub(in crate::screens) fn view(&self, household: &Household) -> MatchView {
        let rewards = self.over.as_ref().map_or(&[][..], |(_, counted)| &counted.rewards);
        self.view_of(self.current(household), rewards, household)
    }

    fn view_of(&self, current: &Match, rewards: &[Reward], household: &Household) -> MatchView {
        let (Match { seats, game, .. }, totals) = (current, household.totals());
        let has_help = ByPlayer::from_fn(|player| household.allows_help(current, player));
        let has_moved = |player| current.own_moves().any(|(_, mover)| mover == player);
        let is_open = !current.is_over();
        let pair = totals.resolve_seats(*seats).scorers().map(|it| totals.scores.between(it));
        let latest = pair.and_then(|pair| pair.series);
        let series = match current.part_of {
            Some(PartOf::Series(first_to)) if is_open => Some(Series::after(latest, first_to)),
            Some(PartOf::Series(_)) => latest,
            _ => None,
        };
        MatchView {
            players: Players::of(current, totals),
            board: self.board(current, household),
            moves: game.moves().to_vec(),
            given: current.given,
            dealt: current.dealt,
            looking: self.looking_at,
            status: self.status(current, rewards),
            has_help,
            can_undo: ByPlayer::from_fn(|player| is_open && has_help[player] && has_moved(player)),
            started: current.has_started(),
            rated_loss: is_open && current.is_committed,
            no_line_left: is_open && current.mode() != Mode::Link && no_line_left(game.position()),
            is_newcomer: household.me().history.total() < NEWCOMERS_MATCHES,
            clocks: current.clocks.as_ref().map(|clocks| ClocksView {
                left: ByPlayer::from_fn(|player| clocks.left(seats, player)),
                low: ByPlayer::from_fn(|player| clocks.control.low(seats, player)),
                running: self.charged_until.map(|_| current.to_move()),
            }),
            score: pair.map(|pair| pair.score),
            series: series.map(Into::into),
            in_tournament: current.is_in_a_tournament(),
            journey: current.step().map(|step| JourneyMatch {
                step: StepView::of(step, household.me()),
                attempt: current.attempt().map(|(_, attempt)| attempt),
                next: NextView::of(household.me()),
            }),
            net: self.net_view(current, household),
        }
    }

    fn board(&self, current: &Match, household: &Household) -> BoardView {
        if let Some(moves) = self.looking_at {
            let mut earlier = current.game.clone();
            earlier.truncate(moves);
            return BoardView::of(&earlier, None);
        }
        let tap = self.require_own_turn(current).ok().map(|()| household.tap());
        let board = BoardView::of(&current.game, tap).closed_if(current.is_over());
        let board = self.behind_net(board, current, household);
        match self.hint.as_ref().filter(|_| !self.is_paused) {
            Some(Hint { advice: Some(advice), shows_move: true }) => {
                board.suggesting(Some(advice.best)).lighting(Some(&advice.highlight))
            }
            Some(Hint { advice: Some(advice), .. }) => board.lighting(Some(&advice.idea_highlight)),
            _ => board,
        }
    }

    fn status(&self, current: &Match, rewards: &[Reward]) -> MatchStatus {
        match (current.ending, &self.hint) {
            (Some(Ending { outcome, cause }), _) => MatchStatus::Over {
                outcome,
                cause,
                help: Help::of_either(current.help),
                rewards: rewards.to_vec(),
                net_news: self.over.as_ref().and_then(|(_, counted)| counted.net_news),
            },
            _ if self.is_paused => MatchStatus::Paused,
            (_, Some(Hint { advice: None, .. })) => MatchStatus::FindingHint,
            (_, Some(Hint { advice: Some(it), shows_move: false })) => MatchStatus::Idea {
                idea: it.idea,
                is_won: matches!(it.reason, Reason::ForcesWin { .. }),
            },
            (_, Some(Hint { advice: Some(it), .. })) => MatchStatus::Hint {
                remarks: it.remarks.clone(),
                avoid: it.avoid.clone(),
                several: it.reason == Reason::OneOfSeveral && !it.as_good.is_empty(),
            },
            _ if current.cpu_to_move().is_some() => MatchStatus::CpuThinking,
            _ => MatchStatus::Waiting,
        }
    }
}
