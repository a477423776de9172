use crate::{fails, succeeds};

#[test]
fn prints_the_count() {
    assert_eq!(succeeds(&["perft", "0"], ""), "1\n");
    assert_eq!(succeeds(&["perft", "4"], ""), "55080\n");
    assert_eq!(succeeds(&["perft", "1", "5-5"], ""), "8\n");
}

#[test]
fn starts_from_a_position_in_any_notation() {
    let position = succeeds(&["convert", "--to", "position"], "5-5 5-1");
    let expected = succeeds(&["perft", "3", "--divide", "5-5", "5-1", "1-5"], "");
    for text in [&position, "1. 5-5 5-1", "https://uttt.org/analysis?moves=5-5+5-1"] {
        assert_eq!(succeeds(&["perft", "3", "--divide", "--position", text, "1-5"], ""), expected);
    }
    let impossible = position.replace(" x ", " o ");
    assert!(fails(&["perft", "1", "--position", &impossible], "").contains("Impossible position"));
}

#[test]
fn divides_the_count_by_first_move() {
    let output = succeeds(&["perft", "2", "--divide"], "");
    assert!(output.starts_with("1-1 8\n1-2 9\n") && output.ends_with("9-9 8\n720\n"), "{output}");
}

#[test]
fn names_a_bad_move() {
    assert_eq!(
        fails(&["perft", "1", "5-5", "4-4"], ""),
        "error: Move 2, 4-4: O had to play in board 5\n"
    );
    assert!(fails(&["perft", "1", "5-0"], "").contains("'5-0'"));
}
