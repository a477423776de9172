//! A struck-out move, a date or a score is never read as part of the game.

use sttt_rules::notation::{Format, ReadError, read, write};

const GAME: &str = "5-5 5-1 1-9 9-3 3-7 7-2 2-4";

fn rewritten(text: &str) -> String {
    write(&read(text).expect(text), Format::Game)
}

fn assert_doubts(pair: &str, text: &str) {
    let error = read(text).err();
    assert!(
        matches!(&error, Some(ReadError::Doubtful { text, .. }) if text == pair),
        "{text}: {error:?}"
    );
}

#[test]
fn what_is_struck_out_is_left_out() {
    let overlaid = "4\u{336}-\u{336}4\u{336}";
    for struck in ["~~4-4~~", "~4-4~", "~~4-4 4-1~~", "<s>4-4</s>", "<del>4-4</del>", overlaid] {
        assert_eq!(rewritten(&format!("{GAME} {struck} 4-6")), rewritten(&format!("{GAME} 4-6")));
        assert_eq!(rewritten(&format!("{GAME} {struck}")), rewritten(GAME));
    }
    assert_eq!(rewritten(&GAME.replace(' ', "~")), rewritten(GAME));
}

#[test]
fn a_move_that_may_have_been_corrected_is_refused() {
    for moves in ["4-4 -> 4-6", "4-4 → 4-6", "4-4/4-6", "4-4 ❌ 4-6", "~~4-4\n4-6~~"] {
        assert_doubts("4-4", &format!("{GAME} {moves} 6-1"));
    }
    assert_doubts("4-4", "Ann: 5-4\nBo: 4-4\nBo: sorry, no\nBo: 4-6\nAnn: 6-1");
    assert_doubts("4-4", "[21:04] Ann: 5-4\n[21:05] Bo: 4-4\n[21:05] Bo: 4-6");
}

#[test]
fn a_pair_that_is_set_apart_at_either_end_is_refused() {
    for title in [
        "Sunday 3-5: ",
        "Sunday 3-5 ",
        "Domingo, 3-5 ",
        "日曜日 3-5 ",
        "3-5: ",
        "3-5:\n",
        "Club 3-5, ",
        "3-5 - ",
        "[3-5] ",
        "3-5 21:04 ",
        "3-5 2026 ",
    ] {
        assert_doubts("3-5", &format!("{title}{GAME}"));
    }
    for score in [". 4-1 to me", ", 4-1 in the series", " - 4-1"] {
        assert_doubts("4-1", &format!("{GAME}{score}"));
    }
}

#[test]
fn a_date_before_numbered_moves_is_a_title() {
    for title in ["Sunday 3-5: ", "Sunday 3-5 ", "Sunday: "] {
        assert_eq!(rewritten(&format!("{title}1. 5-5 5-1")), "1. 5-5 5-1");
    }
}

#[test]
fn a_result_with_words_after_it_is_a_score() {
    for score in ["\n1-0 to me in the series", " 1-0 to me", "\n0-1, your lead", "\n½-½ so far"] {
        assert_eq!(rewritten(&format!("{GAME}{score}")), rewritten(GAME));
    }
    for result in ["\n1-0", " 1-0 (O resigns)", " 1-0. Well played!", " 1-0\nWell played"] {
        assert!(rewritten(&format!("{GAME}{result}")).ends_with("2-4 1-0"), "{result}");
    }
}

#[test]
fn a_number_may_begin_a_remark_unless_it_could_be_the_next_move() {
    for number in [5, 10, 40] {
        assert_eq!(rewritten(&format!("{GAME}\n{number} minutes to go")), rewritten(GAME));
    }
    for number in [4, 45] {
        assert!(read(&format!("{GAME}\n{number} minutes to go")).is_err());
    }
}

#[test]
fn a_quote_that_is_left_open_hides_no_row() {
    let error = read("Board,Cell,Note\n5,5,\"centre\n5,1,\n1,9,\n").unwrap_err();
    assert_eq!(error, ReadError::Unreadable { line: 2, text: "5,5,\"centre".to_owned() });
}
