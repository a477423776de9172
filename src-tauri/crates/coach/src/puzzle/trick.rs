//! The idea that a puzzle turns on, read from its position and its solution.

use serde::Serialize;
use sttt_rules::{Slot, SlotSet};
use ts_rs::TS;

use crate::comparison::plans;
use crate::tactics::{Play, plays};
use crate::{Goal, Highlight, Puzzle, Reason};

/// What is said of a solved puzzle. All but [`Trick::Point`] speak of the end of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Trick {
    /// "Board {board} made three boards in a row."
    Line { board: Slot },
    /// "You needed board {first} or board {second}, and O could not guard both."
    TwoThreats { first: Slot, second: Slot },
    /// "You let O have board {board}, to get to board {target}."
    Sacrifice { board: Slot, target: Slot },
    /// "Every cell left in board {board} let you into board {target}."
    Trap { board: Slot, target: Slot },
    /// "Nothing that O could play kept you from winning board {target}."
    NoDefence { target: Slot },
    /// The reason for the first move.
    Point { reason: Reason },
}

impl Puzzle {
    /// Its own idea, and what that mentions.
    pub fn trick(&self) -> (Trick, Highlight) {
        let line = plays(&self.position, &self.solution);
        if self.goal == Goal::Win {
            let (trick, boards) = finishing_trick(&line);
            return (trick, Highlight::new([], boards));
        }
        let others: Vec<_> = Play::all(&self.position).filter(|it| it.mv != line[0].mv).collect();
        let reason = self.reason(&others);
        (Trick::Point { reason }, reason.explained(&line).highlight)
    }

    /// What tells its first move from `others`. One that most of them lack comes first, and then one
    /// that fits its themes.
    pub(super) fn reason(&self, others: &[Play]) -> Reason {
        let line = &plays(&self.position, &self.solution);
        let shared = |reason: Reason| others.iter().filter(|other| reason.fits(other)).count();
        let theme_rank = |reason: Reason| {
            let rank = self.themes.iter().position(|&theme| Some(theme) == reason.theme());
            rank.unwrap_or(self.themes.len())
        };
        let reasons = Reason::seen(&line[0]).into_iter().chain(plans(line));
        let best = (reasons.filter(|&reason| shared(reason) < others.len()))
            .min_by_key(|&it| (it.is_small(), 2 * shared(it) > others.len(), theme_rank(it)));
        match (best, self.goal) {
            (Some(reason), _) => reason,
            (None, Goal::Draw) => Reason::OnlyDefence,
            (None, _) => Reason::NoCrispReason,
        }
    }
}

fn finishing_trick(line: &[Play]) -> (Trick, SlotSet) {
    let last = &line[line.len() - 1];
    let (player, target) = (last.player(), last.mv.board);
    let with_target = |board| SlotSet::from(board).with(target);
    let Some(defence) = line.iter().nth_back(1) else {
        return (Trick::Line { board: target }, target.into());
    };
    let wins = Play::all(&defence.before).flat_map(|defence| Play::all(&defence.after));
    let ways: SlotSet = wins.filter(Play::wins_match).map(|win| win.mv.board).collect();
    let gift = line.iter().rfind(|play| play.player() != player && play.wins_board());
    match (ways.iter().find(|&way| way != target), gift, defence.before.forced_board()) {
        (Some(other), ..) => {
            let (first, second) = (other.min(target), other.max(target));
            (Trick::TwoThreats { first, second }, with_target(other))
        }
        (_, Some(Play { mv, .. }), _) => {
            (Trick::Sacrifice { board: mv.board, target }, with_target(mv.board))
        }
        (.., Some(board)) if board != target => (Trick::Trap { board, target }, with_target(board)),
        _ => (Trick::NoDefence { target }, target.into()),
    }
}
