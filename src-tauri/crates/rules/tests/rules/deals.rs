//! The deals that ship. `sttt-lab check-deals` plays them out.

use std::collections::HashSet;

use sttt_rules::{Game, Player, Position, Symmetry, deal};

#[test]
fn each_is_a_game_from_the_empty_grid_with_x_to_move_and_no_board_needed() {
    for deal in deal::all() {
        let position = deal.position();
        assert_eq!((deal.start(), position.turn()), (&Position::START, Player::X));
        assert!(position.legal_moves().len() > 1);
        assert!(Player::ALL.iter().all(|&side| position.needed_boards(side).is_empty()));
        assert_eq!(deal::from_row(&deal::to_row(&deal)), Some(deal));
    }
}

#[test]
fn numbers_give_every_deal_every_way_round_and_no_two_are_alike() {
    let count = deal::all().count() * Symmetry::ALL.len();
    let picked = (0..count as u64).map(|number| deal::pick(u64::MAX - number));
    let replayed = picked.map(|it| Game::replay(Position::START, it.moves().to_vec()).unwrap());
    assert_eq!(replayed.map(|it| *it.position()).collect::<HashSet<_>>().len(), count);
}

#[test]
fn a_row_that_is_no_game_is_not_read() {
    assert_eq!(deal::from_row("551").unwrap().moves().len(), 2);
    for row in ["5", "555", "550", "5x"] {
        assert_eq!(deal::from_row(row), None, "{row}");
    }
}
