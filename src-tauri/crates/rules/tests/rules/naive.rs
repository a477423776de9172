//! The rules against a second implementation, which is slow and plainly right.

use proptest::prelude::*;
use sttt_rules::{BoardState, Move, Outcome, Player, Position, Slot, Symmetry};

use crate::support::{seeded, whole_game};

#[derive(Default)]
struct Naive {
    cells: [[Option<Player>; 9]; 9],
    last_cell: Option<usize>,
}

fn winner(grid: [Option<Player>; 9]) -> Option<Player> {
    let lines =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    lines
        .into_iter()
        .find_map(|[a, b, c]| grid[a].filter(|_| grid[a] == grid[b] && grid[b] == grid[c]))
}

impl Naive {
    fn state(&self, board: usize) -> BoardState {
        match winner(self.cells[board]) {
            Some(player) => BoardState::Won(player),
            None if self.cells[board].contains(&None) => BoardState::Open,
            None => BoardState::Drawn,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let all_closed = (0..9).all(|board| self.state(board) != BoardState::Open);
        winner(self.cells.map(winner)).map(Outcome::Win).or(all_closed.then_some(Outcome::Draw))
    }

    fn allows(&self, mv: Move) -> bool {
        let (board, cell) = (mv.board.index(), mv.cell.index());
        self.outcome().is_none()
            && self.state(board) == BoardState::Open
            && self.cells[board][cell].is_none()
            && self
                .last_cell
                .is_none_or(|sent| sent == board || self.state(sent) != BoardState::Open)
    }

    /// Whether `player` would win the game if given every empty cell of `board`.
    fn needs(&self, player: Player, board: usize) -> bool {
        let mut filled = Self { cells: self.cells, last_cell: None };
        filled.cells[board] = self.cells[board].map(|cell| cell.or(Some(player)));
        self.outcome().is_none()
            && self.state(board) == BoardState::Open
            && filled.outcome() == Some(Outcome::Win(player))
    }

    fn assert_matches(&self, position: &Position) {
        assert_eq!(position.outcome(), self.outcome());
        for board in Slot::ALL {
            assert_eq!(position.board_state(board), self.state(board.index()));
            for player in Player::ALL {
                let is_needed = position.needed_boards(player).contains(board);
                assert_eq!(is_needed, self.needs(player, board.index()), "{board} in {position}");
            }
        }
        let legal: Vec<_> = Move::all().filter(|&mv| self.allows(mv)).collect();
        assert_eq!(position.legal_moves()[..], legal);
        for mv in Move::all() {
            assert_eq!(position.mark_at(mv), self.cells[mv.board.index()][mv.cell.index()]);
            assert_eq!(position.play(mv).is_ok(), legal.contains(&mv), "{mv} in {position}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_position_agrees_with_the_naive_rules(game in whole_game()) {
        let mut naive = Naive::default();
        for (ply, mv) in game.moves().iter().enumerate() {
            naive.assert_matches(&game.positions()[ply]);
            naive.cells[mv.board.index()][mv.cell.index()] = Some(Player::ALL[ply % 2]);
            naive.last_cell = Some(mv.cell.index());
        }
        naive.assert_matches(game.position());
    }

    #[test]
    fn the_rules_are_the_same_under_every_symmetry(game in whole_game()) {
        for symmetry in Symmetry::ALL {
            for (mv, pair) in game.moves().iter().zip(game.positions().windows(2)) {
                let after = pair[0].transformed(symmetry).play(mv.transformed(symmetry));
                prop_assert_eq!(after, Ok(pair[1].transformed(symmetry)));
            }
        }
    }
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    let mv: Move = "1-2".parse().unwrap();
    let images = Symmetry::ALL.map(|symmetry| mv.transformed(symmetry).to_string());
    assert_eq!(images, ["1-2", "3-6", "9-8", "7-4", "3-2", "7-8", "1-4", "9-6"]);
}
