use std::sync::atomic::AtomicBool;

use sttt_engine::{Engine, Level};
use sttt_rules::{Move, Position};

use crate::{fails, succeeds};

/// The moves of the first reference game that has `text` in its row, one a line.
fn reference_game(text: &str) -> String {
    let games = include_str!("../../../../../tests/data/games.tsv");
    let row = games.lines().find(|row| row.contains(text)).unwrap();
    row.split('\t').next().unwrap().replace(' ', "\n")
}

#[test]
fn a_whole_game_ends_with_its_result() {
    for (result, last_line) in [("\tx\t", "X wins"), ("\to\t", "O wins"), ("\tdraw\t", "Draw")] {
        let by_board = reference_game(result);
        let by_row = by_board.lines().map(|mv| {
            let (row, column) = mv.parse::<Move>().unwrap().row_column();
            format!("{row} {column}\r\n")
        });
        let output = succeeds(&["play"], &by_board);
        assert_eq!(output.lines().last(), Some(last_line));
        assert_eq!(succeeds(&["play"], by_row.collect::<String>()), output);
    }
}

#[test]
fn the_grid_and_prompt_show_where_to_play() {
    let output = succeeds(&["play"], "3 5\n");
    assert!(output.contains("X to play in any open board (rows 0 to 8, columns 0 to 8): "));
    assert!(output.contains("O to play in board 3 (rows 0 to 2, columns 6 to 8): "));
    assert!(output.contains("\n     0  1  2   3  4  5   6  7  8\n"));
    assert!(output.contains("\n 2 │ ·  ·  · │ ·  ·  · │ •  •  • │"));
    assert!(output.contains("\n 3 │ ·  ·  · │ ·  · (X)│ ·  ·  · │"));
}

#[test]
fn a_claimed_board_is_announced_filled_and_closed() {
    let output = succeeds(&["play"], "1-2\n2-1\n1-3\n3-1\n1-1\n1-5\n");
    let (_, after) = output.split_once("X claims board 1!\n").unwrap();
    assert!(after.starts_with("Board 1 is closed, so O has a free move."));
    assert!(after.contains("\n 2 │ X  X  X │"));
    assert!(after.contains("Board 1 is closed. Pick an open one."));
}

#[test]
fn a_drawn_board_is_announced_and_filled() {
    let output = succeeds(&["play"], reference_game("sent-to-board-just-drawn"));
    let (before, after) = output.split_once("is drawn, and counts for nobody.").unwrap();
    assert!(!before.contains('#') && after.contains("│ #  #  # │"));
}

#[test]
fn invalid_input_says_why_and_asks_again() {
    let long = "4 ".repeat(10_000);
    let cases: [(&[u8], &str); 11] = [
        (b"hello", "That is not a move"),
        (b"", "That is not a move"),
        (b"\xff\xfe", "That is not a move"),
        (b"3 3 3", "That is not a move"),
        (long.as_bytes(), "That is not a move"),
        (b"9 4", "Out of range: rows and columns"),
        (b"-1 4", "Out of range: rows and columns"),
        (b"4 99999999999999999999999", "Out of range: rows and columns"),
        (b"5-0", "Out of range: boards and cells"),
        (b"4 4", "Row 4, column 4 is already taken"),
        (b"0 0", "Wrong board: that cell is in board 1, and you were sent to board 5"),
    ];
    for (line, why) in cases {
        let output = succeeds(&["play"], [b"4 4\n", line, b"\n3, 3\n"].concat());
        assert!(output.contains(why), "{output}");
        assert_eq!(output.matches("O to play in board 5").count(), 2, "{output}");
        assert!(output.contains("1. 5-5 5-1\n"), "{output}");
    }
}

#[test]
fn quitting_or_the_end_of_input_exits_cleanly() {
    for input in ["", "quit\n4 4\n"] {
        let output = succeeds(&["play"], input);
        assert!(output.ends_with("Left unfinished.\n") && !output.contains("X plays"), "{output}");
    }
}

#[test]
fn the_cpu_plays_a_whole_match_on_the_other_side() {
    // Trying every cell in turn reaches a legal one, whatever the CPU does.
    let input = Move::all().map(|mv| format!("{mv}\n")).collect::<String>().repeat(41);
    for (side, human, cpu) in [("x", 'X', 'O'), ("O", 'O', 'X')] {
        let output =
            succeeds(&["play", "--cpu", "beginner", "--side", side, "--seed", "1"], &input);
        assert!(
            output.contains(&format!("{human} to play"))
                && output.contains(&format!("{cpu} plays"))
        );
        assert!(!output.contains(&format!("{cpu} to play")));
        assert!(["X wins", "O wins", "Draw"].contains(&output.lines().last().unwrap()));
    }
}

#[test]
fn the_cpu_plays_a_level_or_a_strength_as_the_app_does() {
    let (mut engine, strength, stop) =
        (Engine::new(), Level::Easy.strength(), &AtomicBool::new(false));
    for (cpu, level, skill) in
        [("600", None, "strength 600"), ("easy", Some(Level::Easy), "easy level")]
    {
        let (mut position, mut moves) = (Position::START, Vec::new());
        while let Some(mv) = match level {
            Some(level) => engine.choose_as(&position, level, strength, 7, stop),
            None => engine.choose(&position, strength, 7, stop),
        } {
            moves.push(mv);
            position = position.play(mv).unwrap();
        }
        let typed =
            |step| moves.iter().step_by(step).map(|mv| format!("{mv}\n")).collect::<String>();
        let output = succeeds(&["play", "--cpu", cpu, "--seed", "7"], typed(2));
        assert!(output.contains(&format!("The CPU is O, at {skill}.\n")), "{output}");
        let record = |output: &str| output.rsplit_once("\n1. ").unwrap().1.to_owned();
        assert_eq!(record(&output), record(&succeeds(&["play"], typed(1))));
    }
}

#[test]
fn a_level_is_announced_by_its_name() {
    assert!(succeeds(&["play", "--cpu", "Master"], "").contains("The CPU is O, at master level."));
}

#[test]
fn a_strength_off_the_scale_names_the_range() {
    for number in ["0", "299", "2001", "-850", "850.5", "99999999999999999999"] {
        assert!(fails(&["play", "--cpu", number], "").contains("from 300 to 2000"), "{number}");
    }
}

#[test]
fn an_unknown_level_lists_the_levels() {
    assert!(fails(&["play", "--cpu", "wizard"], "").contains("beginner, easy, medium"));
}

#[test]
fn a_side_or_a_seed_needs_a_cpu() {
    assert!(fails(&["play", "--side", "o"], "").contains("--cpu"));
    assert!(fails(&["play", "--seed", "1"], "").contains("--cpu"));
}
