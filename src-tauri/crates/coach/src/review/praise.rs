//! The moves that a player can be proud of.

use serde::{Deserialize, Serialize};
use sttt_rules::{ByPlayer, Move, Position};

use super::moments::ShallowSearcher;
use crate::comparison::Explanation;
use crate::outlook::points;
use crate::searcher::{ScoredMove, SearchedPosition};
use crate::tactics::Play;
use crate::{Finish, Grade, Highlight, Price, Reason};

/// A move is praised only if it leads most of the legal moves by this many expected points.
const LEAD: f32 = 0.15;

/// For all of a position's moves: to find a lead, and to confirm it.
const GLANCE_NODES: u64 = 6_000;
const CONFIRMING_NODES: u64 = 120_000;

/// Why a move was far better than most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Praise {
    /// The expected points by which it leads more than half of the legal moves.
    pub lead: f32,
    /// It is false of most of those.
    pub reason: Reason,
    /// What the reason mentions.
    pub highlight: Highlight,
    /// The move and what follows it, as far as it takes to show the reason.
    pub line: Vec<Move>,
}

/// Looks for each side's best move, as a review goes from the last move to the first. Confirming a
/// lead is costly, so only one that beats the side's later moves is confirmed.
#[derive(Default)]
pub(super) struct Praiser {
    greatest: ByPlayer<f32>,
}

impl Praiser {
    /// `reason` is that of the position's best move.
    pub(super) fn praise(
        &mut self,
        searched: &SearchedPosition,
        reason: &Explanation<Reason>,
        searcher: &mut ShallowSearcher,
    ) -> Option<Praise> {
        let (position, played) = (&searched.position, searched.played.as_ref()?);
        let (play, greatest) = (Play::new(position, played.mv)?, self.greatest[position.turn()]);
        let is_sound = Grade::of_choice(searched.score(), searched.loss()) <= Grade::Good;
        let is_enough = |lead: f32| lead >= LEAD && lead > greatest;
        if !is_sound || play.after.outcome().is_some() || !is_enough(points(played.score)) {
            return None;
        }
        let is_trap = reason.line[0] == played.mv
            && matches!(reason.fact, Reason::ForcesWin { finish: Some(Finish::Trap { .. }), .. });
        // A move that can be seen to give something up would need more than a sentence.
        let is_plain = Price::all(&play).next().is_none() || !play.new_needed_boards().is_empty();
        let mut points = Reason::seen(&play);
        points.retain(|&point| is_plain && is_worth_praise(point, &play));
        if points.is_empty() && !is_trap {
            return None;
        }
        let mut judge = |nodes| {
            let (lead, trailing) =
                lead(position, played, &searcher.fresh().rank(position, nodes)?)?;
            let point = Reason::point_among(points.clone(), &trailing);
            let Explanation { fact: reason, highlight, line } = match point {
                Some(point) => point.explained(&[play]),
                None => is_trap.then(|| reason.clone())?,
            };
            is_enough(lead).then_some(Praise { lead, reason, highlight, line })
        };
        let praise = judge(GLANCE_NODES).and_then(|_| judge(CONFIRMING_NODES))?;
        self.greatest[position.turn()] = praise.lead;
        Some(praise)
    }
}

/// Whether `point` shows by itself why a move could be the best of a match.
fn is_worth_praise(point: Reason, play: &Play) -> bool {
    match point {
        Reason::SetsUpLine { .. } | Reason::GuardsThreat { .. } => {
            point.worth(&play.before, play.mv).is_some()
        }
        Reason::Traps { .. } => Play::all(&play.after).any(|it| !it.gifts().is_empty()),
        Reason::AvoidsFreeMove { .. }
        | Reason::SafeSend { .. }
        | Reason::KeepsFromKeyBoard { .. } => false,
        _ => !point.is_small(),
    }
}

/// How far `played` leads most of the `ranked` moves, and those moves, the worst first.
fn lead(
    position: &Position,
    played: &ScoredMove,
    ranked: &[ScoredMove],
) -> Option<(f32, Vec<Play>)> {
    let own = ranked.iter().find(|it| it.mv == played.mv)?;
    let most = &ranked[(ranked.len() - 1) / 2..];
    let lead = points(own.score).min(points(played.score)) - points(most[0].score);
    Some((lead, most.iter().rev().filter_map(|it| Play::new(position, it.mv)).collect()))
}
