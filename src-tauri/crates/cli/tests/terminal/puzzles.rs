use std::collections::HashSet;

use serde_json::json;
use sttt_coach::Puzzle;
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

#[test]
fn all_adds_the_other_goals_and_three_columns() {
    let (plain, all) = (succeeds(&["puzzles"], ""), succeeds(&["puzzles", "--all"], ""));
    let rows: Vec<Vec<_>> = all.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows[0][5..], ["goal", "themes", "rating"]);
    let shortened: HashSet<_> = rows.iter().map(|row| row[..5].join("\t")).collect();
    assert!(plain.lines().all(|row| shortened.contains(row)));

    assert_eq!(rows.len(), 1 + Puzzle::all().len());
    for (row, puzzle) in rows[1..].iter().zip(Puzzle::all()) {
        let themes: Vec<_> = row[6].split(' ').collect();
        assert_eq!(row[0].parse(), Ok(puzzle.id.0));
        assert_eq!(json!(themes), json!(puzzle.themes));
        assert_eq!(row[7].parse(), Ok(puzzle.rating));
        assert_eq!(row[1] != "0", row[5] == "win");
    }
    let goals: HashSet<_> = rows[1..].iter().map(|row| row[5]).collect();
    assert_eq!(goals, HashSet::from(["win", "draw", "best"]));
}
