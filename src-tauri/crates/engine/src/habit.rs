//! The rivals' habits: a liking for one kind of move, and the skill that makes up for it.

use sttt_rules::{Move, Player, Position, Slot, SlotSet};

use crate::{Level, Strength};

/// A kind of move that a rival likes, whether or not it is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Sends the opponent to a board that they can win at once.
    SendsToAWin,
    /// Gives the opponent a free move.
    GivesFreeMoves,
    /// Makes a new two in a row.
    MakesTwoInARow,
    /// Leaves the opponent's two in a row unblocked.
    LeavesThreats,
    /// Leaves the opponent no board to win at once.
    GivesNoBoard,
}

/// How a rival is fitted to the scale.
struct Fit {
    /// Added to the preference for a move that is in the habit.
    liking: i32,
    /// The strengths of the rival's chapter, each with that of the plain style which plays at it
    /// once it has the liking.
    strengths: &'static [(u16, u16)],
}

impl Level {
    /// Its rival's habit. Master has none.
    pub const fn habit(self) -> Option<Habit> {
        match self {
            Self::Beginner => Some(Habit::SendsToAWin),
            Self::Easy => Some(Habit::GivesFreeMoves),
            Self::Medium => Some(Habit::MakesTwoInARow),
            Self::Hard => Some(Habit::LeavesThreats),
            Self::Expert => Some(Habit::GivesNoBoard),
            Self::Master => None,
        }
    }
}

impl Habit {
    /// Whether `mv` is a legal move of this kind.
    pub fn includes(self, position: &Position, mv: Move) -> bool {
        let Ok(after) = position.play(mv) else { return false };
        let (mover, opponent) = (position.turn(), after.turn());
        let can_win = |board| !winning_cells(&after, opponent, board).is_empty();
        match self {
            Self::SendsToAWin => after.forced_board().is_some_and(can_win),
            Self::GivesFreeMoves => after.forced_board().is_none(),
            Self::MakesTwoInARow => {
                let cells = |position| winning_cells(position, mover, mv.board);
                !(cells(&after) & !cells(position)).is_empty()
            }
            Self::LeavesThreats => !winning_cells(position, opponent, mv.board).contains(mv.cell),
            Self::GivesNoBoard => !after.playable_boards().iter().any(can_win),
        }
    }

    /// The strengths at which its rival has been measured, weakest first.
    pub fn strengths(self) -> impl Iterator<Item = Strength> {
        self.fit().strengths.iter().filter_map(|&(number, _)| Strength::new(number).ok())
    }

    pub(crate) fn liking(self, position: &Position, mv: Move) -> i32 {
        if self.includes(position, mv) { self.fit().liking } else { 0 }
    }

    /// The plain style that plays at `strength` with this habit: as far above it as at the nearest
    /// strength that was measured.
    pub(crate) fn skill(self, strength: Strength) -> Strength {
        let fitted = self.fit().strengths.iter();
        let nearest = fitted.min_by_key(|(number, _)| number.abs_diff(strength.get()));
        let extra = nearest.map_or(0, |(number, skill)| skill - number);
        Strength::new(strength.get() + extra).unwrap_or(Strength::MAX)
    }

    /// `sttt-lab rivals` checks these.
    const fn fit(self) -> Fit {
        let (liking, strengths): (_, &[_]) = match self {
            Self::SendsToAWin => (250, &[(300, 425), (360, 540)]),
            Self::GivesFreeMoves => (130, &[(440, 625), (520, 705), (600, 760)]),
            Self::MakesTwoInARow => (150, &[(690, 780), (780, 875), (870, 940)]),
            Self::LeavesThreats => (400, &[(980, 1_080), (1_090, 1_200), (1_190, 1_300)]),
            Self::GivesNoBoard => (250, &[(1_280, 1_420), (1_370, 1_510), (1_450, 1_600)]),
        };
        Fit { liking, strengths }
    }
}

/// The cells with which `player` would win `board`.
fn winning_cells(position: &Position, player: Player, board: Slot) -> SlotSet {
    if !position.open_boards().contains(board) {
        return SlotSet::EMPTY;
    }
    position.marks(player, board).completions() & position.empty_cells(board)
}
