//! What is felt, on a device that can vibrate.

use super::harness::{App, game};

#[test]
fn a_mark_a_board_a_refusal_and_each_ending_feel_different() {
    let mut app = App::on_a_phone();
    assert_eq!(app.start("cpu").haptic(), None);
    assert_eq!(app.refuses("undo", "nothingToUndo").haptic(), Some("warning"));
    for (result, ending) in [("x", "success"), ("o", "error"), ("draw", "medium")] {
        let game = game(result);
        let (last, before) = game.moves().split_last().unwrap();
        app.start("cpu");
        for &mv in before {
            let won_a_board = app.play_all(&[mv]).cue_kinds().contains(&"boardWon");
            assert_eq!(app.haptic(), Some(if won_a_board { "heavy" } else { "light" }));
        }
        assert_eq!(app.play_all(&[*last]).haptic(), Some(ending));
    }
}

#[test]
fn nothing_is_felt_with_haptics_off_or_absent() {
    assert_eq!(App::on_a_phone().set("haptics", false).start("cpu").play("5-5").haptic(), None);
    assert_eq!(App::new().start("cpu").play("5-5").haptic(), None);
}
