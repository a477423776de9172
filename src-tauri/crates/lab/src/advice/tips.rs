//! Each piece of advice, as a rule that a program can follow.

use sttt_rules::{Move, Player, Position, Slot, SlotSet};

use crate::games::{OPENING_MARKS, marks};

/// A rule for choosing between moves.
pub(super) struct Tip {
    pub(super) name: &'static str,
    /// Only for the opening.
    is_early: bool,
    /// Higher is better. `None` for a move of which the tip says nothing.
    rank: fn(&Play) -> Option<i32>,
}

pub(super) const TIPS: [Tip; 11] = [
    Tip::always("send where they can win nothing, and not anywhere", |play| {
        good(play.after.forced_board().is_some() && play.gifts().next().is_none())
    }),
    Tip::always("do not take a board and give one that matters more", |play| {
        good(!play.trades(|taken, given| given > taken))
    }),
    Tip::always("(control) nor take one and give one that matters less", |play| {
        good(!play.trades(|taken, given| given < taken))
    }),
    Tip::always("give no free move", |play| good(play.after.forced_board().is_some())),
    Tip::always("of boards to win, take the one that does most for a line", |play| {
        play.wins_board().then(|| worth(&play.before, play.before.turn(), play.mv.board))
    }),
    Tip::always("of boards to win, take the centre, or else a corner", |play| {
        play.wins_board().then(|| lines_through(play.mv.board).count() as i32)
    }),
    Tip::always("do not send them to their two in a row", |play| {
        play.after.forced_board().and(good(play.gifts().next().is_none()))
    }),
    Tip::early("send them to a board where they have no mark", |play| {
        good(play.after.marks(play.after.turn(), play.after.forced_board()?).is_empty())
    }),
    Tip::early("do not send them to the centre board", |play| good(play.mv.cell.number() != 5)),
    Tip::early("make two in a row", |play| {
        let threatens = |at| threatens(at, play.before.turn(), play.mv.board);
        (!threatens(&play.before)).then(|| threatens(&play.after).into())
    }),
    Tip::early("take a board when you can", |play| good(play.wins_board())),
];

impl Tip {
    const fn always(name: &'static str, rank: fn(&Play) -> Option<i32>) -> Self {
        Self { name, is_early: false, rank }
    }

    const fn early(name: &'static str, rank: fn(&Play) -> Option<i32>) -> Self {
        Self { name, is_early: true, rank }
    }

    /// The moves that follow it, and those that go against it. `None` unless there are both.
    pub(super) fn split(&self, position: &Position) -> Option<[Vec<Move>; 2]> {
        if self.is_early && marks(position) > OPENING_MARKS {
            return None;
        }
        let plays = position.successors().map(|(mv, after)| Play { before: *position, mv, after });
        let ranked = plays.filter(|play| play.after.outcome().is_none());
        let ranked: Vec<_> = ranked.filter_map(|it| Some((it.mv, (self.rank)(&it)?))).collect();
        let top = ranked.iter().map(|&(_, rank)| rank).max()?;
        let [follow, against] = [true, false].map(|follows| {
            Vec::from_iter(ranked.iter().filter(|it| (it.1 == top) == follows).map(|it| it.0))
        });
        (!against.is_empty()).then_some([follow, against])
    }
}

fn good(holds: bool) -> Option<i32> {
    Some(holds.into())
}

struct Play {
    before: Position,
    mv: Move,
    after: Position,
}

impl Play {
    fn wins_board(&self) -> bool {
        self.after.boards_won(self.before.turn()).contains(self.mv.board)
    }

    /// The boards that the reply can win.
    fn gifts(&self) -> impl Iterator<Item = Slot> {
        let boards = self.after.playable_boards().iter();
        boards.filter(|&board| threatens(&self.after, self.after.turn(), board))
    }

    /// Whether it takes a board and gives one, with `compares` true of their worth to their takers.
    fn trades(&self, compares: fn(i32, i32) -> bool) -> bool {
        let taken = || worth(&self.before, self.before.turn(), self.mv.board);
        let given = || self.gifts().map(|board| worth(&self.after, self.after.turn(), board)).max();
        self.wins_board() && given().is_some_and(|given| compares(taken(), given))
    }
}

fn threatens(position: &Position, player: Player, board: Slot) -> bool {
    !(position.marks(player, board).completions() & position.empty_cells(board)).is_empty()
}

fn lines_through(board: Slot) -> impl Iterator<Item = SlotSet> {
    SlotSet::LINES.into_iter().filter(move |line| line.contains(board))
}

/// One for each line through `board` that is open to `player`, and one for each board won in it.
fn worth(position: &Position, player: Player, board: Slot) -> i32 {
    let won = position.boards_won(player);
    let open = lines_through(board).filter(|&line| (won | position.open_boards()) & line == line);
    open.map(|line| 1 + (won & line).len() as i32).sum()
}

#[cfg(test)]
mod tests {
    use sttt_rules::Game;

    use super::*;

    #[test]
    fn each_tip_picks_out_the_moves_that_go_against_it() {
        // X can take board 2 with 2-5. O has two in a row in board 5, and marks in boards 1 and 8.
        let moves = "2-8 8-4 4-5 5-4 4-1 1-2 2-2 2-3 3-5 5-6 6-1 1-7 7-8 8-2";
        let moves = moves.split(' ').map(|mv| mv.parse().unwrap());
        let game = Game::replay(Position::START, moves).unwrap();
        let cells = |[_, against]: [Vec<Move>; 2]| {
            String::from_iter(against.iter().map(|mv| mv.cell.number().to_string()))
        };
        let against = TIPS.map(|tip| tip.split(game.position()).map_or(String::new(), cells));
        assert_eq!(against, ["5", "5", "", "", "", "", "5", "15", "5", "", "14679"]);
    }
}
