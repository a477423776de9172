//! Text as people paste it reads the same as clean text.

use serde_json::{Value, json};
use sttt_rules::notation::{Format, read, write};
use sttt_rules::{Game, Position};

use crate::support::{AFTER_5_3, game, moves};

const MOVES: &str = "5-5 5-1 1-9";
const LINK: &str = "https://uttt.ai/init?actions=X40O36X8";

fn assert_all_read_as<T: AsRef<str>>(expected: &Game, texts: &[T]) {
    let misread: Vec<_> = (texts.iter().map(AsRef::as_ref))
        .map(|text| (text, read(text).map(|record| record.game)))
        .filter(|(_, game)| game.as_ref() != Ok(expected))
        .map(|(text, game)| (text, game.map(|game| game.moves().to_vec())))
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn utn_moves_however_they_are_typed() {
    assert_all_read_as(
        &game(MOVES),
        &[
            MOVES,
            "1. 5-5 5-1 2. 1-9",
            "1.5-5 5-1 2.1-9",
            "1. 5-5 1... 5-1 2. 1-9 *",
            "1. 5-5 ... 5-1 2. 1-9",
            "1. 5-5 5-1\n2. 1-9\n3. *",
            "1) 5-5\n2) 5-1\n3) 1-9",
            "1️⃣ 5-5 5-1 2️⃣ 1-9",
            "5-5, 5-1, 1-9.",
            "5-5,5-1;1-9",
            "5–5 5—1 1−9",
            "5 - 5, 5 - 1, 1 - 9",
            "5-5 - 5-1 - 1-9",
            "1.\u{a0}5-5\u{a0}5-1\u{202f}2.\t1\u{200b}-9",
            "１．　５－５　５－１、１ー９",
            "\u{feff}\r\n1. 5-5 5-1\r\n\r\n2. 1-9\r\n",
            "5-5\r5-1\r1-9",
            "「5-5」 «5-1» ‘1-9’",
            "1。5-5 5-1 2。1-9。",
            "×5-5 o5-1 ×1-9",
            "\u{2068}5-5\u{2069} \u{feff}5-1 1-9",
            "X: 5-5\nO: 5-1\nx1-9",
            "1. 5-5! {not 4-4} 5-1?! 2. 1-9 🎉",
            "```text\n1. 5-5 5-1 2. 1-9\n```",
            "> **5-5** 5-1\n> `1-9`",
            "- 5-5\n- 5-1\n- 1-9",
            r#"["5-5", "5-1", "1-9"]"#,
            "- 1 5-5 5-1\n- 2 1-9",
            "turn,X,O\n1,5-5,5-1\n2,1-9,",
            "| # | X | O |\n|---|---|---|\n| 1 | 5-5 | 5-1 |\n| 2 | 1-9 | |",
            "position startpos moves 5-5 5-1 1-9",
        ],
    );
}

#[test]
fn a_comma_before_the_last_move_does_not_set_it_apart() {
    assert_all_read_as(&game("5-5 5-1 1-9 9-3"), &["5-5 5-1 1-9, 9-3.", "5-5, 5-1; 1-9, 9-3"]);
}

#[test]
fn titles_and_remarks_are_passed_over() {
    let titles = [
        "Friday's game",
        "2025",
        "2025-03-04",
        "4.3.2025",
        "3 games to go",
        "1. Round one",
        "Ana 2-1 Ben",
        "Round 3-2",
        "1-0 to Ana",
        "2-player game",
        "Ana, 10:42",
        "Score: 10-2",
        "Match 2/3",
        "Game (2)",
        "Ana99",
        "第3局",
    ];
    for body in [MOVES, "1. 5-5 5-1 2. 1-9", LINK, "4 4\n3 3\n2 2"] {
        assert_all_read_as(&game(MOVES), &titles.map(|title| format!("{title}\n{body}")));
        assert_all_read_as(
            &game(MOVES),
            &titles.map(|title| format!("{title}\n\n{body}\nThanks!")),
        );
    }
    assert_all_read_as(
        &game(MOVES),
        &[
            "Here is my game: 1. 5-5 5-1 2. 1-9 what do you think?",
            "game:5-5 5-1\n1-9",
            "My game: 1. 5-5\n5-1 1-9",
            "12 34 56\n\n1. 5-5 5-1 2. 1-9",
            "Round 1-5\n\n5-5 5-1 1-9",
            "Round 1-5\n1. 5-5 5-1 2. 1-9",
            "2-1 to me\n1. 5-5 5-1 2. 1-9",
            "The 5-5 5-1 opening\n\n1. 5-5 5-1 2. 1-9",
            "5-5 5-1 1-9\n\nWas 5-1 a mistake?",
            "5-5 5-1 1-9\n1-0 (O resigns)",
            "5-5 5-1 1-9\nAna99",
        ],
    );
}

#[test]
fn a_number_after_a_word_belongs_to_the_title() {
    let titles = [
        "Game 3 ",
        "Game 12 ",
        "Round 3. ",
        "Round 3.\n",
        "Ana (980) ",
        "Ana 3-0: ",
        "Ana 2-1 Ben: ",
        "Room B2\n",
    ];
    for body in [MOVES, "5-5, 5-1, 1-9", "5-5\n5-1\n1-9", r#"["5-5", "5-1", "1-9"]"#] {
        let titles = titles.iter().filter(|title| title.contains('\n') || !body.contains('\n'));
        assert_all_read_as(&game(MOVES), &Vec::from_iter(titles.map(|it| format!("{it}{body}"))));
    }
    assert_all_read_as(&game(MOVES), &["Round 3.\n-1 -1\n4 4\n3 3\n2 2", "Game 15\n\n55 51 19"]);
    assert_all_read_as(&game("8-6"), &["Round 3. 8-6"]);
}

#[test]
fn a_label_of_moves_makes_no_score_of_the_first() {
    assert_all_read_as(&game("5-4"), &[r#"Moves: ["5-4"]"#, "moves 5-4"]);
    assert_all_read_as(
        &game(MOVES),
        &["Moves: * 5-5\n* 5-1\n* 1-9", "Moves: 1,X,5-5\n2,O,5-1\n3,X,1-9"],
    );
}

#[test]
fn a_move_that_ends_a_title_is_the_first_if_the_game_needs_it() {
    let text = "Here: 4-7\n7-4\n4-1\n1-4\n4-4\n3-3\n3-7";
    assert_all_read_as(&game("4-7 7-4 4-1 1-4 4-4 3-3 3-7"), &[text]);
}

#[test]
fn dots_within_a_turn_leave_nothing_out() {
    assert_all_read_as(
        &game("5-5 5-1"),
        &["1. 5-5 ... 5-1", "1. 5-5…5-1", "Game 3 1. 5-5 ... 5-1"],
    );
    assert_all_read_as(
        &game("5-5 5-1 1-9 9-5"),
        &["Look... 1. 5-5 ... 5-1 2. 1-9 ... 9-5", "1. 5-5 ... 5-1\n2. 1-9 ... 9-5"],
    );
}

#[test]
fn a_result_after_a_tables_last_move_is_kept() {
    let record =
        read("> | # | X | O |\n|---|---|---|\n| 1 | 5-5 | 5-1 |\n| 2 | 1-9 | ½-½").unwrap();
    assert!(write(&record, Format::Game).ends_with("2. 1-9 ½-½"));
}

#[test]
fn a_result_inside_a_sentence_is_kept() {
    let record = read("We agreed: 5-5 5-1 1/2-1/2 and went home").unwrap();
    assert!(write(&record, Format::Game).ends_with("5-5 5-1 ½-½"));
}

#[test]
fn links_however_they_are_sent() {
    assert_all_read_as(
        &game(MOVES),
        &[
            LINK.to_owned(),
            LINK.to_lowercase(),
            LINK.to_uppercase(),
            format!("[10:42] Ana: I lead 2-1! See {LINK}. Again at 5?"),
            format!("2-1 now ({LINK})"),
            format!("4 4 {LINK}"),
            format!("{LINK} 25 12"),
            format!("{LINK}\n12"),
            format!("[{LINK}]({LINK})"),
            format!("<{LINK}|my game>"),
            format!("{LINK}&utm_source=chat"),
            format!("1. 5-5 5-1 2. 1-9\n{LINK}"),
            "uttt.ai/init?from=chat&amp;actions=X40,O36,X8".to_owned(),
            "https://example.com/?to=https%3A%2F%2Futtt.ai%2Finit%3Factions%3DX40O36X8".to_owned(),
            "X40O36X8".to_owned(),
        ],
    );
    assert_all_read_as(&Game::default(), &["https://uttt.ai/init?actions="]);
}

#[test]
fn codingame_rows_and_columns() {
    assert_all_read_as(
        &game(MOVES),
        &[
            "4 4\n3 3\n2 2",
            "-1 -1\r\n4 4\r\n3 3\r\n\r\n2 2\r\n",
            "–1 –1\n4\u{a0}4\n3\t3\n 2  2 ",
            "row,column\n4,4\n3,3\n2,2",
            "(4, 4)\n(3, 3)\n(2, 2)",
        ],
    );
    assert_all_read_as(&game("5-5 5-4"), &["4 4\n4 3"]);
}

#[test]
fn a_header_says_what_the_numbers_are() {
    assert_all_read_as(
        &game("5-5 5-4"),
        &[
            "Column,Row\n4,4\n3,4",
            "board cell\n\n5 5\n5 4",
            "col,row\n44 34",
            "board,cell\n5 5 5 4",
            "X vs O, I won 1-0: col,row\n44 34",
            "r,c\n4,4\n4,3\n\nX 3, O 2",
        ],
    );
}

#[test]
fn run_together_pairs_are_read_the_one_way_that_is_legal() {
    assert_all_read_as(&game(MOVES), &["4 4 3 3 2 2", "55 51 19", "55 51\n19"]);
}

#[test]
fn positions_in_every_notation() {
    let digits = format!("{}1{}220", "0".repeat(38), "0".repeat(51));
    let boards = AFTER_5_3.trim_end_matches(" o 3").to_uppercase();
    let expected = Game::new(*game("5-3").position());
    assert_all_read_as(
        &expected,
        &[
            AFTER_5_3.to_owned(),
            AFTER_5_3.to_uppercase(),
            AFTER_5_3.replace("...", "…").replace(' ', "\u{a0}"),
            AFTER_5_3.replace('/', " / "),
            format!("Puzzle 4\nTry `{AFTER_5_3}`, it is fun."),
            format!("[position “{AFTER_5_3}”]"),
            format!("O;..@......;{boards}"),
            format!("o; ..@......; {}", boards.to_lowercase()),
            format!("see https://uttt.ai/init?state={digits}!"),
            digits.clone(),
        ],
    );
    let link = write(&read(AFTER_5_3).unwrap(), Format::UtttAi);
    assert_eq!(link, format!("https://uttt.ai/init?state={digits}"));
    assert_all_read_as(&Game::default(), &[Position::START.to_string().replace('-', "–")]);
}

#[test]
fn moves_are_played_from_a_position_above_them() {
    let expected = Game::replay(*game("5-3").position(), moves("3-1 1-5")).unwrap();
    assert_all_read_as(
        &expected,
        &[
            format!("[Position \"{AFTER_5_3}\"]\n\n1... 3-1 2. 1-5"),
            format!("[FEN \"{AFTER_5_3}\"]\n1. 3-1 2. 1-5"),
            format!("{AFTER_5_3}\n3-1 1-5"),
            format!("position fen {AFTER_5_3} moves 3-1 1-5"),
        ],
    );
}

#[test]
fn a_game_with_its_last_position_is_one_game() {
    assert_all_read_as(&game("5-3"), &[format!("5-3\n{AFTER_5_3}"), format!("{AFTER_5_3}\n5-3")]);
}

#[test]
fn the_reference_cases() {
    let cases = include_str!("../../../../../tests/data/pasted.json");
    for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
        let found = read(case["text"].as_str().unwrap());
        let found =
            found.map(|record| *record.game.position()).map_err(|it| json!(it)["kind"].clone());
        let position = case["positionAfter"].as_str().map(|moves| *game(moves).position());
        assert_eq!(found, position.ok_or(case["refused"].clone()), "{}", case["case"]);
    }
}

#[test]
fn words_in_any_script_around_the_game() {
    assert_all_read_as(
        &game(MOVES),
        &[
            "5-5 5-1 1-9 oops\nAny good?",
            "1. 5-5 5-1 2. 1-9 and I lead 2-1",
            "1. 5-5 5-1 2. 1-9\n2-1 to me",
            "1. 5-5 5-1 2. 1-9\n3-0 to me",
            "1. 5-5 5-1 2. 1-9\nWas 2. 1-9 a mistake?",
            "5-5 5-1 1-9\n\nX 3, O 2\n\n...and that was it",
            "Round 3. 5-5 5-1 1-9",
            "Game 3 5-5 5-1 1-9 :)",
            "X against O: 5-5 5-1 1-9",
            "Look… 5-5 5-1 1-9",
            "{1. 5-5 5-1 2. 1-9}",
            "【1. 5-5 5-1 2. 1-9】",
            "انظر، 5-5 5-1 1-9، ما رأيك؟",
            "देखो। 5-5 5-1 1-9। कैसा?",
            "プレー5-5 5-1 1-9。",
            "5-5 5-1 1-9\nOn Monday, Ana wrote:\n> 5-5 5-1 1-9",
            "> 1. 5-5 5-1 2.\n> 1-9 and so on\n\n-- \nAna\n06 12 34 56 78\nMon-Fri 9-17",
        ],
    );
    assert_all_read_as(&Game::new(*game("5-3").position()), &[format!("見て。{AFTER_5_3}。")]);
}

#[test]
fn chat_exports() {
    assert_all_read_as(
        &game(MOVES),
        &[
            "26.12.25, 21:04 - +49 151 2345678: 1. 5-5 5-1\n26.12.25, 21:05 - Ben: 2. 1-9",
            "Ana, [26.12.2025 21:04]\n5-5\n\nBen, [26.12.2025 21:05]\n5-1 1-9",
            "[21:04] <ana> 5-5\n[21:05] <ben> 5-1\n[21:06] <ana> 1-9",
            "21:04\t山田\t5-5\n21:05\t佐藤\t5-1\n21:06\t山田\t1-9",
            "[9:04 PM] Zoë 🎉: 4 4\n[9:05 PM] Ben: 3 3\n[9:06 PM] Zoë 🎉: 2 2",
            "5-5 21:04\n5-1 21:05\n1-9 21:06",
        ],
    );
}

#[test]
fn sheets_with_columns_in_any_order() {
    assert_all_read_as(
        &game(MOVES),
        &[
            "O,X,turn\n5-1,5-5,1\n,1-9,2",
            "Move,Reply\n5-5,5-1\n1-9",
            "No\tPlayer\tMove\tTime\n1\tAna\t5-5\t0:03\n2\tBen\t5-1\t0:10\n3\tAna\t1-9\t0:02",
            "name,cell,board\n\"Ruiz, Ana\",5,5\nBen,1,5\n\"Ruiz, Ana\",9,1\n,,\nThanks",
            "ply;col;row\n0;4.0;4.0\n1;3.0;3.0\n2;2.0;2.0",
            "| Feld | Brett |\n|---|---|\n| 5 | 5 |\n| 1 | 5 |\n| 9 | 1 |",
            "Cella,Tavola\n5,5\n1,5\n9,1",
        ],
    );
}

#[test]
fn uttt_org_links_and_wrapped_links() {
    let link = "https://uttt.org/analysis?moves=5-5+5-1+1-9";
    let encoded = link.replace('?', "%3F").replace('=', "%3D").replace('+', "%2B");
    assert_all_read_as(
        &game(MOVES),
        &[
            format!("See {link}."),
            format!("({link}&review&game=a1B2-c3)"),
            format!("https://example.com/url?q={encoded}&sa=D"),
            link.replace('+', "%20"),
            link.replace("+5-1", "+5-\n> 1"),
            LINK.replace("X40", "X4\n0"),
            "uttt.ai/init?from=chat;actions=X40O36X8".to_owned(),
        ],
    );
    assert_all_read_as(&Game::default(), &["https://uttt.org/analysis?moves="]);
}

#[test]
fn a_title_that_ends_like_a_damaged_pair_is_a_title() {
    assert_all_read_as(
        &game(MOVES),
        &["Ultimate 9x9\n4 4\n3 3\n2 2", "Version 1.0\n4 4\n3 3\n2 2"],
    );
}

#[test]
fn a_links_last_action_is_missed_even_when_it_looks_like_a_move_number() {
    for text in [format!("here ({LINK} 76) look"), format!("{LINK} 76. Look")] {
        assert!(read(&text).is_err(), "{text}");
    }
}
