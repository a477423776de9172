//! Everything that we write reads back the same, and nothing that we read panics.

use proptest::prelude::*;
use proptest::sample::Index;
use sttt_rules::notation::{Format, Record, Termination, read, write};
use sttt_rules::{ByPlayer, Game, Outcome, Position};

use crate::support::{AFTER_5_3, game, seeded, whole_game};

/// Pieces of notation, to make names and inputs that look like it.
const PIECES: &[&str] = &[
    "\"",
    "\\",
    "]",
    "[",
    "{",
    "}",
    "\n",
    "\r",
    " ",
    "”",
    "\\u0041",
    "%41",
    "\u{1b}",
    "\u{2028}",
    "\u{a0}",
    "–",
    "5-5",
    "5-1",
    "1.",
    "1-0",
    "½-½",
    "4 4",
    "-1",
    "X",
    ";",
    "[O \"",
    "[Position \"",
    "uttt.ai/init?",
    "actions=X40",
    "state=",
    AFTER_5_3,
];

fn tricky_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        4 => prop::sample::select(PIECES).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 1..12).prop_map(|pieces| pieces.concat())
}

/// Any stretch of a game, often from its start or to its end, with names.
fn record() -> impl Strategy<Value = Record> {
    let cut = || prop::option::of(any::<Index>());
    let name = || prop::option::of(tricky_text());
    (whole_game(), cut(), cut(), name(), name()).prop_map(|(whole, from, to, x, o)| {
        let to = to.map_or(whole.moves().len(), |to| to.index(whole.positions().len()));
        let from = from.map_or(0, |from| from.index(to + 1));
        let moves = whole.moves()[from..to].iter().copied();
        let mut record = Record::new(Game::replay(whole.positions()[from], moves).unwrap());
        record.names = ByPlayer { x, o };
        record
    })
}

fn format() -> impl Strategy<Value = Format> {
    prop::sample::select(&[Format::Game, Format::Position, Format::UtttAi, Format::Link][..])
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_round_trips_with_its_names(record in record()) {
        let text = write(&record, Format::Game);
        prop_assert!(text.chars().all(|c| c == '\n' || !c.is_control()));
        prop_assert_eq!(read(&text), Ok(record));
    }

    #[test]
    fn a_position_round_trips(record in record()) {
        let end = Record::new(Game::new(*record.game.position()));
        prop_assert_eq!(read(&write(&record, Format::Position)), Ok(end));
    }

    #[test]
    fn a_link_round_trips(record in record()) {
        let whole = *record.game.start() == Position::START;
        let expected = if whole { record.game.clone() } else { Game::new(*record.game.position()) };
        prop_assert_eq!(read(&write(&record, Format::UtttAi)), Ok(Record::new(expected)));
    }

    #[test]
    fn codingame_lines_give_their_game(game in whole_game()) {
        let lines = game.moves().iter().map(|mv| mv.row_column()).map(|(row, column)| format!("{row} {column}\n"));
        prop_assert_eq!(read(&lines.collect::<String>()), Ok(Record::new(game)));
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in any::<Vec<u8>>()) {
        assert_read_or_refused(&bytes);
    }

    #[test]
    fn any_text_is_read_or_refused(text in tricky_text()) {
        assert_read_or_refused(text.as_bytes());
    }

    #[test]
    fn damaged_text_is_read_or_refused(record in record(), format in format(), at: Index, cut in 0..4usize, patch in tricky_text()) {
        let mut bytes = write(&record, format).into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + cut), patch.bytes().take(4));
        assert_read_or_refused(&bytes);
    }
}

/// What is read can be written and read again; what is refused gets one printable line.
fn assert_read_or_refused(bytes: &[u8]) {
    match read(&String::from_utf8_lossy(bytes)) {
        Ok(record) => assert_eq!(read(&write(&record, Format::Game)), Ok(record)),
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
}

#[test]
fn a_game_is_written_with_numbers_and_escaped_names() {
    let mut record = Record::new(game("5-5 5-1 1-9"));
    assert_eq!(write(&record, Format::Game), "1. 5-5 5-1 2. 1-9");
    record.names.o = Some("\"]\n\\ 4-4".to_owned());
    let tag = r#"[O "\u0022]\u000a\\ 4-4"]"#;
    assert_eq!(write(&record, Format::Game), format!("{tag}\n\n1. 5-5 5-1 2. 1-9"));
}

#[test]
fn what_uttt_org_refuses_is_read_but_not_written() {
    let tags = |quote| format!("[X \"a{quote}b\"]\n[Position \"{AFTER_5_3}\"]");
    let record = read(&format!("{}\n\n1... 3-1 2. 1-5 5-5", tags("\\\""))).unwrap();
    assert_eq!(write(&record, Format::Game), format!("{}\n\n1. 3-1 2. 1-5 5-5", tags("\\u0022")));

    // No mark of X's could have sent O to a closed board.
    let won =
        "......xxx/......xxx/......xxx/oo......./oo......./oo......./oo......./........./.........";
    let written = write(&read(&format!("{won} o -")).unwrap(), Format::Position);
    assert_eq!(written, format!("{won} o 7"));
}

#[test]
fn other_tags_and_an_agreed_result_are_kept() {
    let record = read("[Event \"Club\"] [x \"The \"Boss\"\"]\n5-5 5-1 1/2-1/2").unwrap();
    let tags = "[Event \"Club\"]\n[X \"The \\u0022Boss\\u0022\"]\n[Result \"½-½\"]";
    assert_eq!(write(&record, Format::Game), format!("{tags}\n\n1. 5-5 5-1 ½-½"));
}

#[test]
fn a_draw_says_how_it_came_and_who_ran_out_of_time() {
    let drawn = |how| {
        let mut record = Record::new(game("5-5"));
        record.terminate(Outcome::Draw, how);
        write(&record, Format::Game).replace("\n[Result \"½-½\"]\n\n1. 5-5 ½-½", "")
    };
    assert_eq!(drawn(Termination::NoLineLeft), "[Termination \"no line left\"]");
    assert_eq!(drawn(Termination::Time), "[Termination \"time\"]\n[OutOfTime \"O\"]");

    let not_to_move = read("[Termination \"time\"] [OutOfTime \"X\"] 5-5 ½-½").unwrap();
    assert_eq!(not_to_move.termination(), None);
}

#[test]
fn no_more_moves_are_dealt_than_there_are() {
    let mut record = read("[Dealt \"2\"] 5-5 5-1").unwrap();
    assert_eq!(record.dealt, 2);
    record.game.truncate(1);
    assert_eq!(write(&record, Format::Game), "[Dealt \"1\"]\n\n1. 5-5");
    assert_eq!(read(&write(&record, Format::Link)).unwrap().dealt, 1);
    assert_eq!(
        read("[Dealt \"3\"] 5-5 5-1").unwrap_err().to_string(),
        "Line 1: \"[Dealt \"3\"]\" is not a valid move, tag, position or link"
    );
}
