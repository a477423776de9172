//! How the CPU picks its move at each strength.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use sttt_rules::{Move, Player, Position, Slot};
use web_time::Instant;

use crate::board::Board;
use crate::network::MAX_ESTIMATE;
use crate::pattern::PATTERNS;
use crate::{Analysis, Engine, Level, Limits, Score, Strength};

const MASTER_NODES: u64 = 20_000_000;
/// Master thinks for no longer, however slow the device.
const MASTER_TIME: Duration = Duration::from_secs(1);
/// Master varies its play until the grid holds this many marks.
const OPENING_MARKS: usize = 4;
/// The least noise on the first move. With less, the CPU would always start in the centre.
const FIRST_MOVE_NOISE: i32 = 60;

/// A way to play below full strength: score each move, add noise, and take the highest.
/// Amounts are in the units of [`Score::Estimate`].
#[derive(Clone, Copy)]
struct Style {
    /// The search budget, shared among the moves. With 0, each gets only a static evaluation.
    nodes: i32,
    /// The weight of the search's score, in thousandths.
    weight: i32,
    /// Added for winning the board that it plays in, and half as much for blocking there.
    greed: i32,
    /// The most that chance adds, and so the most that a move can seem worse and still be played.
    noise: i32,
}

const fn style(nodes: i32, weight: i32, greed: i32, noise: i32) -> Style {
    Style { nodes, weight, greed, noise }
}

/// Styles and their strengths, weakest first, as `sttt-lab fit-strengths` measures them.
const CALIBRATED: &[(u16, Style)] = &[
    (Strength::MIN.get(), style(0, 5, 45, 650)),
    (Level::Beginner.strength().get(), style(0, 10, 100, 650)),
    (450, style(0, 15, 125, 400)),
    (530, style(0, 18, 140, 280)),
    (Level::Easy.strength().get(), style(0, 20, 150, 200)),
    (710, style(0, 55, 135, 195)),
    (790, style(0, 110, 115, 190)),
    (Level::Medium.strength().get(), style(0, 210, 80, 180)),
    (980, style(15, 480, 60, 220)),
    (1_120, style(58, 800, 45, 275)),
    (Level::Hard.strength().get(), style(100, 1_000, 35, 300)),
    (1_310, style(350, 1_000, 15, 210)),
    (Level::Expert.strength().get(), style(1_000, 1_000, 0, 140)),
    (1_590, style(2_300, 1_000, 0, 80)),
    (1_720, style(5_500, 1_000, 0, 48)),
    (1_870, style(15_000, 1_000, 0, 28)),
    (Strength::MAX.get(), style(45_000, 1_000, 0, 16)),
];

const MASTER_OPENING: Style = style(MASTER_NODES as i32 / 2, 1_000, 0, 12);

impl Strength {
    /// The strengths that the others are interpolated between.
    pub fn calibrated() -> impl Iterator<Item = Self> {
        CALIBRATED.iter().filter_map(|&(number, _)| Self::new(number).ok())
    }
}

impl Style {
    /// Interpolates in whole numbers, which are the same on every device.
    fn on_the_scale(strength: Strength) -> Self {
        let above = CALIBRATED.partition_point(|&(number, _)| number < strength.get()).max(1);
        let ((from, low), (to, high)) = (CALIBRATED[above - 1], CALIBRATED[above]);
        let (part, whole) = (i32::from(strength.get() - from), i32::from(to - from));
        let between = |low: i32, high: i32| low + (high - low) * part / whole;
        Self {
            nodes: between(low.nodes, high.nodes),
            weight: between(low.weight, high.weight),
            greed: between(low.greed, high.greed),
            noise: between(low.noise, high.noise),
        }
    }

    fn play(
        self,
        engine: &mut Engine,
        position: &Position,
        liking: &dyn Fn(Move) -> i32,
        seed: u64,
        deadline: Option<Instant>,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let moves = position.legal_moves();
        let least_noise = if *position == Position::START { FIRST_MOVE_NOISE } else { 0 };
        let noise = self.noise.max(least_noise);
        let mut rng = Pcg32::seed_from_u64(seed ^ Board::new(position, &PATTERNS).key());
        let scored = moves.iter().enumerate().filter_map(|(done, &mv)| {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let time = left.map(|left| left / (moves.len() - done) as u32);
            let limits = Limits { time, ..Limits::nodes(self.nodes as u64 / moves.len() as u64) };
            // What one search learns would favour the moves that are searched after it.
            engine.clear();
            let analysis = engine.search_among(position, &[mv], limits, stop)?;
            let preference = self.preference(position, &analysis) + liking(mv);
            Some((preference + rng.random_range(0..=noise), analysis))
        });
        scored.max_by_key(|&(preference, _)| preference).map(|(_, analysis)| analysis)
    }

    fn preference(self, position: &Position, analysis: &Analysis) -> i32 {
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
        value * self.weight / 1_000 + self.greed * grab / 2
    }
}

pub(crate) fn play(
    engine: &mut Engine,
    position: &Position,
    strength: Strength,
    liking: &dyn Fn(Move) -> i32,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Analysis> {
    if strength <= Strength::MAX {
        Style::on_the_scale(strength).play(engine, position, liking, seed, None, stop)
    } else if marks(position) < OPENING_MARKS {
        let deadline = Some(Instant::now() + MASTER_TIME);
        MASTER_OPENING.play(engine, position, &|_| 0, seed, deadline, stop)
    } else {
        let nodes = if position.legal_moves().len() == 1 { 0 } else { MASTER_NODES };
        engine.search(position, Limits { time: Some(MASTER_TIME), ..Limits::nodes(nodes) }, stop)
    }
}

fn marks(position: &Position) -> usize {
    let in_board = |board| Player::ALL.map(|player| position.marks(player, board).len());
    Slot::ALL.into_iter().flat_map(in_board).sum()
}
