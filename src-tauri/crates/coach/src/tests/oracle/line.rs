//! What happens in a line of play.

use sttt_rules::{Move, Player, Position, Slot};

use super::Finish;
use super::board::*;

/// A line of play, as each move with the position after it.
pub(super) struct Line {
    pub(super) before: Position,
    pub(super) steps: Vec<(Move, Position)>,
}

impl Line {
    pub(super) fn new(before: &Position, moves: &[Move]) -> Self {
        let mut steps: Vec<(Move, Position)> = Vec::new();
        for &mv in moves {
            steps.push((mv, steps.last().map_or(before, |step| &step.1).play(mv).unwrap()));
        }
        Self { before: *before, steps }
    }

    pub(super) fn end(&self) -> &Position {
        &self.steps.last().unwrap().1
    }

    pub(super) fn gains(&self, player: Player, board: Slot) -> bool {
        !has_won(&self.before, player, board) && has_won(self.end(), player, board)
    }

    pub(super) fn gains_key(&self, player: Player, board: Slot, target: Slot) -> bool {
        self.gains(player, board)
            && decides(self.end(), player, target)
            && !decides(&self.before, player, target)
    }

    pub(super) fn has_two_threats(&self, player: Player, first: Slot, second: Slot) -> bool {
        let both = |at| decides(at, player, first) && decides(at, player, second);
        first != second && self.steps.iter().any(|(_, at)| both(at))
    }

    /// Whether one of its moves, in `board`, leaves `player` with no line.
    pub(super) fn ends_the_lines_of(&self, player: Player, board: Slot) -> bool {
        let earlier = [&self.before].into_iter().chain(self.steps.iter().map(|step| &step.1));
        earlier.zip(&self.steps).any(|(earlier, (mv, at))| {
            mv.board == board && has_a_line_left(earlier, player) && !has_a_line_left(at, player)
        })
    }

    pub(super) fn frees(&self, player: Player, board: Slot) -> bool {
        self.steps
            .iter()
            .any(|(mv, at)| at.turn() == player && mv.cell == board && is_free(*mv, at))
    }

    pub(super) fn traps(&self, player: Player, board: Slot) -> bool {
        self.steps.iter().any(|(_, at)| {
            (at.turn(), at.forced_board()) == (player, Some(board))
                && !can_take(at, board)
                && at.successors().all(|(mv, next)| gives_away(mv, &next))
        })
    }

    /// Whether it is as `finish` says, as far as it goes, of a win for `winner`.
    pub(super) fn ends_in(&self, finish: Option<Finish>, winner: Player) -> bool {
        let last_turn_of = |player| {
            self.steps
                .iter()
                .map(|(_, at)| at)
                .rfind(|at| at.turn() == player && at.outcome().is_none())
        };
        match finish {
            None => true,
            Some(Finish::Board { board, free }) => {
                let at = last_turn_of(winner).unwrap_or(&self.before);
                decides(at, winner, board)
                    && can_take(at, board)
                    && free == at.forced_board().is_none()
            }
            Some(Finish::Trap { board, target, free }) => last_turn_of(winner.opponent())
                .is_some_and(|at| {
                    at.forced_board() == Some(board)
                        && free == at.successors().all(|(mv, next)| is_free(mv, &next))
                        && at.successors().all(|(_, next)| {
                            decides(&next, winner, target) && can_take(&next, target)
                        })
                }),
            Some(Finish::Line { boards }) => {
                let is_usable =
                    |it| has_won(self.end(), winner, it) || could_win(self.end(), winner, it);
                has_line(|board| boards.contains(&board)) && boards.into_iter().all(is_usable)
            }
        }
    }

    pub(super) fn trades(&self, board: Slot, gain: Slot) -> bool {
        let player = self.before.turn();
        self.gains(player.opponent(), board) && self.gains(player, gain)
    }

    /// Whether its first move makes the first threat in `board`.
    pub(super) fn first_threatens(&self, board: Slot) -> bool {
        let player = self.before.turn();
        !threatens(&self.before, player, board) && threatens(&self.steps[0].1, player, board)
    }
}
