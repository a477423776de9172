//! How a match ends, on the board or off it.

use serde::{Deserialize, Serialize};
use sttt_rules::notation::{Record, Termination};
use sttt_rules::{BoardState, Outcome, Player, Position, Slot, SlotSet};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Cause {
    /// Three boards in a line.
    Line,
    /// Every board is won or full.
    AllClosed,
    /// A draw was called, since neither side could still make a line.
    NoLineLeft,
    Agreement,
    Resignation,
    /// A clock ran out. It is a draw if the other side had no line left.
    Time,
}

/// How a match went for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "they are results")]
pub enum MatchResult {
    Win,
    Draw,
    Loss,
}

impl MatchResult {
    /// How `outcome` went for `side`.
    pub fn of(side: Player, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Win(winner) if winner == side => Self::Win,
            Outcome::Win(_) => Self::Loss,
        }
    }
}

impl Ending {
    /// The rules' own, if the game has reached one.
    pub(crate) fn on_the_board(position: &Position) -> Option<Self> {
        let outcome = position.outcome()?;
        let cause = if outcome == Outcome::Draw { Cause::AllClosed } else { Cause::Line };
        Some(Self { outcome, cause })
    }

    pub(crate) fn resigned(player: Player) -> Self {
        Self { outcome: Outcome::Win(player.opponent()), cause: Cause::Resignation }
    }

    pub(crate) fn agreed(position: &Position) -> Self {
        let cause = if no_line_left(position) { Cause::NoLineLeft } else { Cause::Agreement };
        Self { outcome: Outcome::Draw, cause }
    }

    /// When the side to move has run out of time.
    pub(crate) fn out_of_time(position: &Position) -> Self {
        let other = position.turn().opponent();
        let wins = has_line_left(position, other);
        Self { outcome: if wins { Outcome::Win(other) } else { Outcome::Draw }, cause: Cause::Time }
    }

    /// Whether a game could end so at `position`.
    pub(crate) fn fits(self, position: &Position) -> bool {
        match (Self::on_the_board(position), self.outcome) {
            (Some(ending), _) => self == ending,
            _ if self == Self::out_of_time(position) => true,
            (None, Outcome::Draw) => self == Self::agreed(position),
            (None, Outcome::Win(_)) => self.cause == Cause::Resignation,
        }
    }

    /// How `record` says that its game ended.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let position = record.game.position();
        let stated = record.termination().map(|(outcome, how)| match how {
            Termination::Resignation => Self { outcome, cause: Cause::Resignation },
            Termination::Time => Self { outcome, cause: Cause::Time },
            Termination::Agreement | Termination::NoLineLeft => Self::agreed(position),
        });
        Self::on_the_board(position).or(stated)
    }

    pub(crate) fn write_to(self, record: &mut Record) {
        let how = match self.cause {
            Cause::Line | Cause::AllClosed => return,
            Cause::NoLineLeft => Termination::NoLineLeft,
            Cause::Agreement => Termination::Agreement,
            Cause::Resignation => Termination::Resignation,
            Cause::Time => Termination::Time,
        };
        record.terminate(self.outcome, how);
    }
}

/// Whether the game can only be drawn, though the rules would have it played to the last cell.
pub(crate) fn no_line_left(position: &Position) -> bool {
    position.outcome().is_none() && !Player::ALL.iter().any(|&it| has_line_left(position, it))
}

/// Whether `player` could still win, if they were given every empty cell.
fn has_line_left(position: &Position, player: Player) -> bool {
    let can_have = |board: Slot| match position.board_state(board) {
        BoardState::Open => {
            (position.marks(player, board) | position.empty_cells(board)).line().is_some()
        }
        state => state == BoardState::Won(player),
    };
    SlotSet::LINES.iter().any(|line| line.iter().all(can_have))
}
