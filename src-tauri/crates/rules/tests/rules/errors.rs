//! Text that is refused, and what the refusal says.

use serde_json::json;
use sttt_rules::Position;
use sttt_rules::notation::{Format, MAX_INPUT_BYTES, ReadError, Record, read, write};

use crate::support::{AFTER_5_3, game, reference_games};

fn message(text: &str) -> String {
    read(text).expect_err(text).to_string()
}

#[test]
fn the_first_illegal_move_is_named_in_every_notation() {
    for text in
        ["1. 5-5 4-4 2. 5-5", "uttt.ai/init?actions=X40O30X40", "4 4\n4 0\n4 4", "My game: 5-5 4-4"]
    {
        assert_eq!(message(text), "Move 2, 4-4: O had to play in board 5");
    }
    assert_eq!(message("5-5 5-5"), "Move 2, 5-5: that cell is taken");
    assert_eq!(message("1-2 2-1 1-3 3-1 1-1 1-5"), "Move 6, 1-5: board 1 is closed");
    assert_eq!(message("uttt.ai/init?actions=X40X36"), "Move 2, 5-1: it was O's turn");
    assert_eq!(
        message(&format!("[Position \"{AFTER_5_3}\"] 5-3")),
        "Move 1, 5-3: O had to play in board 3"
    );
}

#[test]
fn nothing_may_follow_or_contradict_the_end() {
    let row = reference_games().into_iter().find(|row| row.result == "o").unwrap();
    let number = row.game.moves().len() + 1;
    let text = write(&Record::new(row.game), Format::Game);
    assert_eq!(
        message(&text.replace(" 0-1", " 1-1")),
        format!("Move {number}, 1-1: the game is over")
    );
    for wrong in [text.replace(" 0-1", " 1-0"), text.replace("\"0-1", "\"1/2-1/2")] {
        assert_eq!(message(&wrong), "The result given is wrong: the moves end in a win for O");
    }
}

#[test]
fn a_damaged_part_is_quoted_and_never_skipped() {
    let cases = [
        ("5-5 5-0", 1, "5-0"),
        ("5-5 5-1 1-10", 1, "1-10"),
        ("5-5 1-0 5-1", 1, "1-0"),
        ("1. 5-5 oops 2. 5-1", 1, "oops"),
        ("5-5 5-1 19", 1, "19"),
        ("55 5-1 1-9", 1, "55"),
        ("x-5 5-1 1-9", 1, "x-5"),
        ("Title\n5-5 5-1\n1-x", 3, "1-x"),
        ("5-5\noops\n5-1", 2, "oops"),
        ("5-5\nthen 5-1", 2, "then 5-1"),
        ("5-5\n5 1", 2, "5 1"),
        ("4 x\n4 4", 1, "4 x"),
        ("row,column\nn/a,4\n4,4", 2, "n/a,4"),
        (",4\n\n4,4", 1, ",4"),
        ("55\n5-1", 1, "55"),
        ("5.5\n5-1\n1-9", 1, "5.5"),
        ("5_5\n\n5-1", 1, "5_5"),
        ("5-5\n\n5-1\n\n1=9", 5, "1=9"),
        ("1. 5-5 5-1\n\n2. 19 95", 3, "2. 19 95"),
        ("5-5 oops\nAny good?", 1, "oops"),
        ("5-5 oops?", 1, "oops?"),
        ("4 4\n9 4", 2, "9 4"),
        ("4 4\n4 9", 2, "4 9"),
        ("4 4\n4", 2, "4"),
        ("4 4\n4 x", 2, "4 x"),
        ("4 4\n-1 -1", 2, "-1 -1"),
        ("uttt.ai/init?actions=X40O81", 1, "O81"),
        ("uttt.ai/init?actions=X40O", 1, "O"),
        ("uttt.ai/init?actions=X4\n\n0O36", 3, "0O36"),
        ("uttt.ai/init?state=012", 1, "012"),
        ("uttt.ai/init?actions=X40&state=012", 1, "&state=012"),
        ("[X \"5-5 5-1\n5-5", 1, "[X \"5-5 5-1"),
        ("[Position \"middle\"]\n5-5", 1, "middle"),
        (AFTER_5_3.trim_end_matches(" 3"), 1, "........./........./........./..…"),
    ];
    for (input, line, text) in cases {
        let expected = ReadError::Unreadable { line, text: text.to_owned() };
        assert_eq!(read(input), Err(expected), "{input}");
    }
}

#[test]
fn a_game_that_was_copied_in_part_is_not_taken_for_another() {
    assert_eq!(message("7. 5-5 5-1 8. 1-9"), "Line 1: some moves are missing before number 7");
    assert_eq!(message("2. 5-5"), "Line 1: some moves are missing before number 2");
    assert_eq!(message("1. 5-5 5-1\n4. 1-9"), "Line 2: some moves are missing before number 4");
    assert!(read(&format!("[Position \"{AFTER_5_3}\"]\n7... 3-1")).is_ok());
}

#[test]
fn a_game_that_may_go_on_is_not_taken_for_a_shorter_one() {
    for text in [
        "1. 5-5 5-1 2.",
        "1. 5-5 5-1… Read more",
        "1-5 [...] 5-3",
        "…5-1 1-9",
        "uttt.org/analysis?moves=5-5+5-1+",
        &format!("[Position \"{AFTER_5_3}\"] 1. …"),
    ] {
        assert_eq!(message(text), "Line 1: the game may have been cut short here", "{text}");
    }
    assert_eq!(
        message("5-5 5-1\n\nand then 1-9"),
        "This could mean two different games: 5-5 5-1 (UTN, line 1), or 5-5 5-1 1-9 (UTN, line 3)"
    );
    assert_eq!(
        message("5-5 5-1\nand then\n2. a3 b2"),
        "Line 3: \"2. a3 b2\" looks like moves in a notation that cannot be read"
    );
    assert_eq!(message("O: 5-1\nX: 1-9"), "Move 1, 5-1: it was X's turn");
    assert_eq!(message("1. 1-5 5-5 3. 5-2"), "Line 1: some moves are missing before number 3");
}

#[test]
fn what_could_be_misread_is_refused() {
    for text in [
        "5-5 5-1 oops 9-5",
        "here: 1-0 9-5 5-3",
        "Look: 1-5\n\n5-5 5-1",
        "Here is 1-5\n\n5-5\n\n5-1",
        "Game 15 5-5 5-1",
        "0. 6-2 2-9",
        "0) 1-1",
        "row,col\n4,4\n4,03",
        "1. 5-5 5-1\n2- 1-9 what do you think?",
        &format!("X;.........;{}......…", "........./".repeat(8)),
        &format!("[Position \"{}1\"] 1-1", Position::START),
        "Look: 5\n5-1 1-9",
        "Look: 5-q\n5-1 1-9",
        "5-5 5-1\n19 9-5 what do you think?",
        "5-5 5-1\n-2 1-9",
        "[21:04] Ana: 2-90[21:04] Ben: 9-8\n[21:04] Ana: 8-9",
        "1-0\n9-5\n5-3",
        "1. 5-5 ... 5-3 3-1",
        "Look: 5-5 5-1 19 9-5",
        "Look: 5-5 5-1 -9 9-5",
        "Ben: 6-3\n[21:04] Ana: 1-6",
        "uttt.ai/init?actions=X7 6",
        "+x+3&moves=3-5+5-1+1-3",
        &format!("{AFTER_5_3}\n3 what do you think?"),
        &format!("Look: [Position \"{AFTER_5_3}\"]\n\n1. 3- what do you think?"),
        &format!("Look: {AFTER_5_3}\n3-… what do you think?"),
        "[21:04] Ana: 5-5\n[21:04] Ben: 5-1\n[21:04] Ana: …",
        "here it is (5 5-1 1-4 4-5)",
        "x,y\n4,4\n3,4",
        "Tavola,Cella\n4,4\n4,5",
        "Board row,Board col,Cell row,Cell col\n2,2,2,1\n2,1,1,3",
        "name,board,cell\nAna,5,5\nBen,5,?",
        "uttt.org/analysis?mves=5-5&moves=5-1",
        "uttt.ai/init?actions=X40&O36",
    ] {
        assert!(!matches!(read(text), Ok(_) | Err(ReadError::NothingFound)), "{text}");
    }
}

#[test]
fn halves_of_two_moves_do_not_end_a_game() {
    let moves =
        reference_games()[0].game.moves().iter().map(|mv| format!("{mv} ")).collect::<String>();
    let (start, cell) = moves.trim_end().rsplit_once('-').unwrap();
    assert!(read(&format!("{start}- {cell}")).is_ok());
    assert!(read(&format!("{start}- {cell}-8")).is_err());
}

#[test]
fn text_with_no_game_says_so() {
    for tags in ["[X \"Ana\"]", "[X \"Ana\"]\n\n*"] {
        assert_eq!(read(tags).map(|record| record.game), Ok(game("")));
    }
    for text in [
        "[X \"Ana\"]\nhello",
        "",
        " \n",
        "hello",
        "See you at 3-4",
        "1. e4 e5",
        "https://example.com/?state=abc",
    ] {
        assert_eq!(read(text), Err(ReadError::NothingFound), "{text}");
    }
}

#[test]
fn two_readings_are_both_named() {
    let cases = [
        ("4 4 4 3", "5-5 5-4 (CodinGame, line 1), or 4-4 4-3 (UTN, line 1)"),
        ("Round 1-5\n5-5 5-1", "5-5 5-1 (UTN, line 2), or 1-5 5-5 5-1 (UTN, line 2)"),
        ("1. 5-5 5-1\n1. 4-4", "5-5 5-1 (UTN, line 1), or 4-4 (UTN, line 2)"),
        ("5-5 1-0\n5-1", "5-5 (UTN, line 1), or 5-1 (UTN, line 2)"),
        ("A: 5-5 5-1\n[X \"B\"]\n4-4", "5-5 5-1 (UTN, line 1), or 4-4 (UTN, line 3)"),
        (
            "4 4\nuttt.ai/init?actions=X40O36",
            "5-5 (CodinGame, line 1), or 5-5 5-1 (uttt.ai, line 2)",
        ),
        ("4-4\nuttt.ai/init?actions=X40", "4-4 (UTN, line 1), or 5-5 (uttt.ai, line 2)"),
        ("init?actions=X0 or init?actions=X40?", "1-1 (uttt.ai, line 1), or 5-5 (uttt.ai, line 1)"),
        (&format!("5-5\n{AFTER_5_3}"), &format!("5-5 (UTN, line 1), or {AFTER_5_3} (UTN, line 2)")),
        (
            "1. 1-2 2-3 3-4 4-5 5-6\n1. 1-2 2-3 3-4 4-5 5-7 7-8 8-9 9-1",
            "… 2-3 3-4 4-5 5-6 (UTN, line 1), or … 2-3 3-4 4-5 5-7 7-8 8-9 … (UTN, line 2)",
        ),
    ];
    for (text, readings) in cases {
        assert_eq!(message(text), format!("This could mean two different games: {readings}"));
    }
}

#[test]
fn stated_boards_and_results_must_match_the_cells() {
    let (cells, boards) = ("0".repeat(81), ["........."; 9].join("/"));
    let board_2 = "Impossible position: the state given for board 2 does not match its cells";
    assert_eq!(message(&format!("{cells}010000000190")), board_2);
    assert_eq!(message(&format!("X;.#.......;{boards}")), board_2);
    assert_eq!(
        message(&format!("{cells}000000000193")),
        "Impossible position: the result given does not match the boards"
    );
    assert!(matches!(read(&format!("X;@@.......;{boards}")), Err(ReadError::Unreadable { .. })));
}

#[test]
fn the_size_limit_is_exact() {
    let full = format!("5-5{}", " ".repeat(MAX_INPUT_BYTES - 3));
    assert_eq!(read(&full).map(|record| record.game), Ok(game("5-5")));
    let over = full + " ";
    assert_eq!(message(&over), "The input is over the limit of 64 KiB");
    assert_eq!(read(&over), Err(ReadError::TooLarge { limit_kib: 64 }));
}

#[test]
fn errors_reach_the_ui_as_codes() {
    let code = |text| json!(read(text).unwrap_err());
    let why = json!({"kind": "wrongBoard", "player": "o", "required": 5});
    assert_eq!(
        code("5-5 4-4"),
        json!({"kind": "illegalGame", "number": 2, "played": "4-4", "why": why})
    );
    let second = json!({"notation": "UTN", "line": 1, "text": "4-4 4-3"});
    assert_eq!(code("4 4 4 3")["second"], second);
    assert_eq!(
        json!(ReadError::TooLarge { limit_kib: 64 }),
        json!({"kind": "tooLarge", "limitKib": 64})
    );
}
