use sttt_rules::{Game, Outcome, Position};

use crate::succeeds;

#[test]
fn every_listed_solution_wins_in_the_stated_number_of_moves() {
    let table = succeeds(&["puzzles"], "");
    let mut rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    assert_eq!(rows.next().unwrap(), ["id", "win_in", "position", "last_move", "solution"]);
    assert!(rows.clone().count() >= 600);
    for row in rows {
        let position: Position = row[2].parse().unwrap();
        let game = Game::replay(position, row[4].split(' ').map(|mv| mv.parse().unwrap())).unwrap();
        assert_eq!(game.position().outcome(), Some(Outcome::Win(position.turn())));
        assert_eq!(game.moves().len(), 2 * row[1].parse::<usize>().unwrap() - 1);
    }
}

#[test]
fn the_plain_list_is_the_released_one() {
    let released = include_str!("../../../../../tests/data/puzzles-5fa9abd.tsv");
    assert_eq!(succeeds(&["puzzles"], ""), released);
}
