//! The corners of the rules that other apps get wrong.

use sttt_rules::{BoardState, Game, Move, Outcome, Player, Position, Slot, SlotSet};

use crate::support::reference_games;

/// The reference games marked with `case`.
fn games_with(case: &str) -> Vec<Game> {
    let rows = reference_games().into_iter().filter(|row| row.cases.contains(case));
    let games: Vec<_> = rows.map(|row| row.game).collect();
    assert!(!games.is_empty(), "no game has {case}");
    games
}

/// Each move, with the position after it.
fn steps(game: &Game) -> impl Iterator<Item = (&Move, &Position)> {
    game.moves().iter().zip(&game.positions()[1..])
}

fn assert_free_move_after_closing(case: &str, closed: fn(BoardState) -> bool) {
    for game in games_with(case) {
        let (_, after) = steps(&game)
            .find(|(mv, after)| mv.board == mv.cell && closed(after.board_state(mv.board)))
            .unwrap();
        assert_eq!(after.forced_board(), None);
        assert_eq!(after.playable_boards(), after.open_boards());
        assert!(!after.legal_moves().is_empty());
    }
}

#[test]
fn frozen_game_sent_to_board_just_won() {
    assert_free_move_after_closing("sent-to-board-just-won", |state| {
        matches!(state, BoardState::Won(_))
    });
}

#[test]
fn frozen_game_sent_to_board_just_drawn() {
    assert_free_move_after_closing("sent-to-board-just-drawn", |state| state == BoardState::Drawn);
}

#[test]
fn missed_ending_every_board_closed_with_empty_cells_left() {
    let rows = reference_games();
    let row =
        rows.iter().find(|row| row.result == "draw" && row.final_cells.contains('.')).unwrap();
    assert_eq!(row.game.position().open_boards(), SlotSet::EMPTY);
    assert_eq!(row.game.position().outcome(), Some(Outcome::Draw));
}

#[test]
fn missed_ending_three_drawn_boards_in_a_line_end_nothing() {
    let has_drawn_line = |at: &&Position| {
        let drawn =
            Slot::ALL.into_iter().filter(|&board| at.board_state(board) == BoardState::Drawn);
        drawn.collect::<SlotSet>().line().is_some()
    };
    let games = games_with("line-of-drawn-boards");
    let positions = games.iter().flat_map(Game::positions).filter(has_drawn_line);
    let (over, going): (Vec<&Position>, Vec<_>) =
        positions.partition(|at| at.open_boards().is_empty());
    assert!(!going.is_empty() && going.iter().all(|at| at.outcome().is_none()));
    assert!(over.iter().all(|at| at.outcome() == Some(Outcome::Draw)));
}

#[test]
fn missed_ending_won_with_the_last_board() {
    for game in games_with("won-with-the-last-board") {
        let end = game.position();
        assert_eq!(end.open_boards(), SlotSet::EMPTY);
        assert_eq!(end.outcome(), Some(Outcome::Win(end.turn().opponent())));
        assert!(end.winning_line().unwrap().contains(game.moves().last().unwrap().board));
    }
}

#[test]
fn board_won_on_its_last_cell() {
    for game in games_with("board-won-on-its-last-cell") {
        let (mv, after) = steps(&game)
            .find(|(mv, after)| {
                let line = after.marks(after.turn().opponent(), mv.board).line();
                line.is_some() && after.empty_cells(mv.board).is_empty()
            })
            .unwrap();
        assert_eq!(after.board_state(mv.board), BoardState::Won(after.turn().opponent()));
    }
}

#[test]
fn draw_despite_more_boards() {
    for game in games_with("draw-despite-more-boards") {
        let end = game.position();
        assert_ne!(end.boards_won(Player::X).len(), end.boards_won(Player::O).len());
        assert_eq!((end.outcome(), end.winning_line()), (Some(Outcome::Draw), None));
    }
}
