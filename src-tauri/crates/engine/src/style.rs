//! How each level picks its move.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use sttt_rules::{Move, Player, Position, Slot};
use web_time::Instant;

use crate::board::Board;
use crate::network::MAX_ESTIMATE;
use crate::pattern::PATTERNS;
use crate::{Analysis, Engine, Level, Limits, Score};

/// No level thinks for longer, however slow the device.
const TIME_CAP: Duration = Duration::from_secs(1);
const MASTER_NODES: u64 = 20_000_000;
/// Master varies its play until the grid holds this many marks.
const OPENING_MARKS: usize = 4;

/// A way to play below full strength: score each move, add a whim, and take the highest.
/// Amounts are in the units of [`Score::Estimate`].
struct Style {
    /// Shared among the moves. With none, it looks only at the position after each.
    nodes: u64,
    /// How much of the search's score it notices, in percent.
    insight: i32,
    /// Added for winning the board that it plays in, and half as much for blocking there.
    greed: i32,
    /// The most that chance adds, and so the most that a move can seem worse and still be played.
    whim: i32,
}

impl Style {
    fn of(level: Level, position: &Position) -> Self {
        let (nodes, insight, greed, whim) = match level {
            Level::Beginner => (0, 1, 100, 650),
            Level::Easy => (0, 2, 150, 200),
            Level::Medium => (0, 21, 80, 180),
            Level::Hard => (100, 100, 35, 300),
            Level::Expert => (1_000, 100, 0, 140),
            // The centre leads by so much that a small whim would never start anywhere else.
            Level::Master if *position == Position::START => (MASTER_NODES / 2, 100, 0, 60),
            Level::Master => (MASTER_NODES / 2, 100, 0, 12),
        };
        Self { nodes, insight, greed, whim }
    }

    fn appeal(&self, position: &Position, analysis: &Analysis) -> i32 {
        let decided = |plies: u8| MAX_ESTIMATE + 10 * (81 - i32::from(plies));
        let value = match analysis.score {
            Score::Win { plies: 1 } => return i32::MAX / 2,
            Score::Win { plies } => decided(plies),
            Score::Loss { plies } => -decided(plies),
            Score::Draw => 0,
            Score::Estimate { centi } => centi.into(),
        };
        let Move { board, cell } = analysis.best;
        let completes = |player| position.marks(player, board).completions().contains(cell);
        let grab = if completes(position.turn()) {
            2
        } else {
            completes(position.turn().opponent()).into()
        };
        value * self.insight / 100 + self.greed * grab / 2
    }
}

pub(crate) fn play(
    engine: &mut Engine,
    position: &Position,
    level: Level,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Analysis> {
    let moves = position.legal_moves();
    if level == Level::Master && marks(position) >= OPENING_MARKS {
        let nodes = if moves.len() == 1 { 0 } else { MASTER_NODES };
        return engine.search(
            position,
            Limits { time: Some(TIME_CAP), ..Limits::nodes(nodes) },
            stop,
        );
    }
    let style = Style::of(level, position);
    let mut rng = Pcg32::seed_from_u64(seed ^ Board::new(position, &PATTERNS).key());
    let deadline = Instant::now() + TIME_CAP;
    let scored = moves.iter().enumerate().filter_map(|(done, &mv)| {
        // Only Master expects to meet the cap. A share of it could cut short another level's search
        // whenever the device was busy for a moment.
        let shares = if level == Level::Master { moves.len() - done } else { 1 };
        let time = deadline.saturating_duration_since(Instant::now()) / shares as u32;
        let limits = Limits { time: Some(time), ..Limits::nodes(style.nodes / moves.len() as u64) };
        // What one search learns would favour the moves that are searched after it.
        engine.clear();
        let analysis = engine.search_among(position, &[mv], limits, stop)?;
        Some((style.appeal(position, &analysis) + rng.random_range(0..=style.whim), analysis))
    });
    scored.max_by_key(|&(appeal, _)| appeal).map(|(_, analysis)| analysis)
}

fn marks(position: &Position) -> usize {
    let in_board = |board| Player::ALL.map(|player| position.marks(player, board).len());
    Slot::ALL.into_iter().flat_map(in_board).sum()
}
