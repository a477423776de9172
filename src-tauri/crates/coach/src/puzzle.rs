//! The shipped puzzles: positions with exactly one quickest way to win.

mod verdict;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Position};

pub use self::verdict::{Verdict, judge};

/// Written by `sttt-lab mine`: a header, then a position, its last move and its solution a line.
const TABLE: &str = include_str!("../data/puzzles.tsv");

/// The daily puzzle is neither trivial nor a slog.
const DAILY_LENGTHS: std::ops::RangeInclusive<u8> = 3..=5;

/// A prime larger than the set, so that stepping by it visits every puzzle before any repeats.
const DAILY_STRIDE: i64 = 104_729;

/// Names a puzzle in saved progress. It depends on the position alone, so it outlives any change to
/// the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(pub u32);

impl PuzzleId {
    /// The 32-bit FNV-1a hash of the position's UTN text.
    pub(crate) fn of(position: &Position) -> Self {
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(position.to_string().bytes().fold(0x811c_9dc5, step))
    }
}

/// A position in which the side to move can force a win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its lasting name.
    pub id: PuzzleId,
    /// Where it starts.
    pub position: Position,
    /// The opponent's move that led here.
    pub last_move: Move,
    /// How many moves the winner needs, the last included.
    pub win_in: u8,
    /// Both sides' moves, against the longest defence.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// Every puzzle, in rising difficulty.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let rows = TABLE.lines().skip(1);
            rows.map(|row| Puzzle::parse(row).expect("the shipped puzzles are tested")).collect()
        });
        &ALL
    }

    /// The puzzle of a local date: a win in 3 to 5.
    pub fn daily(days_since_1970: i32) -> &'static Self {
        let pool: Vec<_> =
            Self::all().iter().filter(|puzzle| DAILY_LENGTHS.contains(&puzzle.win_in)).collect();
        pool[(i64::from(days_since_1970) * DAILY_STRIDE).rem_euclid(pool.len() as i64) as usize]
    }

    fn parse(row: &str) -> Option<Self> {
        let mut fields = row.split('\t');
        let position = fields.next()?.parse().ok()?;
        let last_move = fields.next()?.parse().ok()?;
        let solution: Vec<Move> =
            fields.next()?.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let win_in = solution.len().div_ceil(2) as u8;
        Some(Self { id: PuzzleId::of(&position), position, last_move, win_in, solution })
    }
}
