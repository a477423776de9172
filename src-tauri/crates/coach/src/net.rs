//! The safety net: the moves that a weaker player is warned of, and how many that should be.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::{Analysis, Engine, Limits, Score};
use sttt_rules::{Move, Position};
use ts_rs::TS;

use crate::outlook::points;
use crate::tactics::Play;

/// For all the moves together. Fewer mistake good moves for poor ones, and more keep a tap waiting.
const NODES: u64 = 60_000;

/// Tightest first, in expected points. `sttt-lab net` checks them.
const MARGINS: [f32; 7] = [0.12, 0.16, 0.21, 0.27, 0.35, 0.45, 0.6];

/// How much worse than the best a move may be before the net warns of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Margin(usize);

impl Default for Margin {
    fn default() -> Self {
        Self(2)
    }
}

impl Margin {
    const LOOSEST: Self = Self(MARGINS.len() - 1);

    /// For the match after a loss.
    pub fn tighter(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// For the match after a win, or `None` once the net is outgrown. Only a win that needed no
    /// warning ends it, so that a lucky run does not.
    pub fn looser(self, was_warned: bool) -> Option<Self> {
        let next = Self(self.0.saturating_add(if was_warned { 1 } else { 2 }));
        (was_warned || next <= Self::LOOSEST).then_some(next.min(Self::LOOSEST))
    }

    fn points(self) -> f32 {
        MARGINS[self.min(Self::LOOSEST).0]
    }
}

/// A move that the net warns of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Pitfall {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// The opponent's best answer, unless the move ends the game.
    pub reply: Option<Move>,
    /// The plainest thing that it costs.
    pub cost: Cost,
}

/// What a [`Pitfall`] costs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cost {
    /// "O would win": with the reply, or by force.
    Match,
    /// "O would win a board", with the reply.
    Board,
    /// "O could play anywhere."
    FreeMove,
    /// "There is a much better move."
    Chances,
}

/// The moves that are worse than the best by more than `margin`. `None` if `stop` was set.
pub fn pitfalls(
    engine: &mut Engine,
    position: &Position,
    margin: Margin,
    stop: &AtomicBool,
) -> Option<Vec<Pitfall>> {
    engine.clear();
    let lines = engine.search_lines(position, usize::MAX, Limits::nodes(NODES), stop, |_| {});
    let best = lines.first().map_or(0.0, |best| points(best.score));
    let poor = lines.iter().filter(|line| best - points(line.score) > margin.points());
    let found = poor.filter_map(|line| Pitfall::of(position, line)).collect();
    (!stop.load(Ordering::Relaxed)).then_some(found)
}

impl Pitfall {
    fn of(position: &Position, line: &Analysis) -> Option<Self> {
        let play = Play::new(position, line.best)?;
        let expected = || Play::new(&play.after, *line.pv.get(1)?);
        let reply = Play::all(&play.after).find(Play::wins_match).or_else(expected);
        let cost = match reply {
            _ if matches!(line.score, Score::Loss { .. }) => Cost::Match,
            Some(reply) if reply.wins_board() => Cost::Board,
            _ if play.gives_free_move() => Cost::FreeMove,
            _ => Cost::Chances,
        };
        Some(Self { mv: play.mv, reply: reply.map(|it| it.mv), cost })
    }
}
