//! A hint: the best move, and why.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_engine::Engine;
use sttt_rules::{Move, Position};
use ts_rs::TS;

use crate::study::Analyst;
use crate::tactics::Play;
use crate::{Highlight, Outlook, Reason};

const NODES: u64 = 1_200_000;

/// The engine's view of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Advice {
    /// The move to play.
    pub best: Move,
    /// Why.
    pub reason: Reason,
    /// What the reason mentions. The cells always include `best`.
    pub highlight: Highlight,
    /// How the position stands.
    pub outlook: Outlook,
}

/// The best move and its reason, always the same for one position.
/// `None` if the game is over or `stop` was set.
pub fn advise(engine: &mut Engine, position: &Position, stop: &AtomicBool) -> Option<Advice> {
    let mut analyst = Analyst::new(engine, stop);
    let best = analyst.study(position, None, NODES)?.best()?;
    let others_lose = analyst.others_lose(position, best, NODES / 8)?;
    let (reason, highlight) = Reason::find(&Play::new(position, best.mv)?, best.score, others_lose);
    let outlook = Outlook::new(best.score, position.turn());
    Some(Advice { best: best.mv, reason, highlight, outlook })
}
