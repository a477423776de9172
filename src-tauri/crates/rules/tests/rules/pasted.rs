//! Text as people paste it reads the same as clean text.

use sttt_rules::notation::{Format, read, read_bytes, write};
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
            "1. 5-5 5-1\n2. 1-9\n3. *",
            "1) 5-5\n2) 5-1\n3) 1-9",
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
            "turn,X,O\n1,5-5,5-1\n2,1-9,",
            "| # | X | O |\n|---|---|---|\n| 1 | 5-5 | 5-1 |\n| 2 | 1-9 | |",
            "position startpos moves 5-5 5-1 1-9",
        ],
    );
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
        ],
    );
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
    assert_all_read_as(&game("5-5 5-4"), &["Column,Row\n4,4\n3,4", "board cell\n\n5 5\n5 4"]);
}

#[test]
fn run_together_pairs_are_read_the_one_way_that_is_legal() {
    assert_all_read_as(&game(MOVES), &["4 4 3 3 2 2", "55 51 19"]);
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
fn files_in_every_common_encoding() {
    let text = "[X \"Zoë\"]\r\n\r\n1.\u{a0}5–5 5-1 ½-½";
    let expected = read(text).unwrap();
    assert_eq!(expected.names.x.as_deref(), Some("Zoë"));
    for text in [text.to_owned(), format!("\u{feff}{text}")] {
        assert_eq!(read_bytes(text.as_bytes()).unwrap(), expected);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(read_bytes(&bytes).unwrap(), expected);
        }
    }
    assert_eq!(read_bytes(b"[X \"Zo\xeb\"]\r\n\r\n1.\xa05\x965 5-1 \xbd-\xbd").unwrap(), expected);
}
