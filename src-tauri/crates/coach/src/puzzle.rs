//! The shipped puzzles: positions with one right move.

mod judge;
mod row;
mod trick;

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Position};

pub use self::trick::Trick;
use crate::Theme;

/// Written by `sttt-lab mine`: a header and a [`row`] for each puzzle, the forced wins first.
const TABLE: &str = include_str!("../data/puzzles.tsv");

/// The ratings of each day's easy, medium and hard puzzle. The easy one is a win in one or two.
const DAILY_RATINGS: [Range<u16>; 3] = [0..500, 600..900, 1_000..1_600];

/// A prime larger than the set, so that stepping by it visits every puzzle before any repeats.
const DAILY_STRIDE: i64 = 104_729;

/// Names a puzzle in saved progress. It depends on the position alone, so it outlives any change to
/// the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(pub u32);

impl From<u32> for PuzzleId {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl From<PuzzleId> for u32 {
    fn from(id: PuzzleId) -> Self {
        id.0
    }
}

impl PuzzleId {
    /// The 32-bit FNV-1a hash of the position's UTN text.
    pub(crate) fn of(position: &Position) -> Self {
        Self(fnv1a(position.to_string().bytes()))
    }
}

pub(crate) fn fnv1a(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// "Win in {win_in} moves."
    Win,
    /// "Save the draw." One move does, and every other loses.
    Draw,
    /// "Find the best move." It is worth at least 0.2 points more than any other.
    Best,
}

impl fmt::Display for Goal {
    /// Its name in JSON.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A position in which the side to move has one right move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// What saved progress calls it.
    pub id: PuzzleId,
    /// Where it starts.
    pub position: Position,
    /// The opponent's move that led here.
    pub last_move: Move,
    /// How many moves the winner needs, the last included; 0 unless the goal is to win.
    pub win_in: u8,
    /// Both sides' moves, against the longest defence. Unless the goal is to win, only the first is
    /// to be found, and the rest show its idea.
    pub solution: Vec<Move>,
    /// What it asks for.
    pub goal: Goal,
    /// What it is about, the main theme first. Never empty.
    pub themes: Vec<Theme>,
    /// The strength at which the CPU solves it half the time, from 300 to 2,000.
    pub rating: u16,
}

impl Puzzle {
    /// Every puzzle, by rising rating.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let mut all: Vec<_> = table().collect();
            // Ids break ties, which mixes the goals.
            all.sort_unstable_by_key(|puzzle| (puzzle.rating, puzzle.id));
            all
        });
        &ALL
    }

    /// The wins in two moves or more, by rising length.
    pub fn forced_wins() -> &'static [Self] {
        static WINS: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| table().take_while(|puzzle| puzzle.win_in >= 2).collect());
        &WINS
    }

    /// The puzzle that has this id, if one has.
    pub fn with_id(id: PuzzleId) -> Option<&'static Self> {
        Self::all().iter().find(|puzzle| puzzle.id == id)
    }

    /// The easy, the medium and the hard puzzle of a local date.
    pub fn dailies(days_since_1970: i32) -> [&'static Self; 3] {
        DAILY_RATINGS.map(|ratings| {
            let is_plain = |it: &&Self| ratings.start > 0 || (1..=2).contains(&it.win_in);
            let rated = Self::all().iter().filter(|it| ratings.contains(&it.rating));
            let pool: Vec<_> = rated.filter(is_plain).collect();
            pool[(i64::from(days_since_1970) * DAILY_STRIDE).rem_euclid(pool.len() as i64) as usize]
        })
    }

    /// A puzzle that has no themes or rating yet.
    pub fn new(position: Position, last_move: Move, goal: Goal, solution: Vec<Move>) -> Self {
        let id = PuzzleId::of(&position);
        let win_in = if goal == Goal::Win { solution.len().div_ceil(2) as u8 } else { 0 };
        Self { id, position, last_move, win_in, solution, goal, themes: Vec::new(), rating: 0 }
    }

    /// Each position in which a move is to be found, with that move.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        let plies = self.solution.iter().scan(self.position, |position, &mv| {
            let before = *position;
            *position = before.play(mv).ok()?;
            Some((before, mv))
        });
        plies.step_by(2).take(self.win_in.max(1).into())
    }
}

fn table() -> impl Iterator<Item = Puzzle> {
    TABLE.lines().skip(1).map(|row| Puzzle::from_row(row).expect("the shipped puzzles are tested"))
}
