//! Back, and actions on the wrong screen.

use serde_json::json;

use super::harness::App;

#[test]
fn back_retraces_the_way_and_ends_at_the_menu() {
    let mut app = App::new();
    for page in ["statistics", "history", "history", "settings"] {
        assert_eq!(app.open(page)["kind"], page);
    }
    for screen in ["history", "statistics", "menu", "menu"] {
        assert_eq!(app.act("back").screen()["kind"], screen);
    }
}

#[test]
fn back_remembers_eight_screens() {
    let mut app = App::new();
    for page in ["guide", "journey"].repeat(10) {
        app.open(page);
    }
    assert_eq!((0..20).position(|_| app.act("back").screen()["kind"] == "menu"), Some(8));
}

#[test]
fn a_page_opened_from_a_match_leads_back_to_it_paused() {
    let mut app = App::new();
    app.open("guide");
    app.start("cpu").play("5-5").open("settings");
    assert_eq!(app.job(), None);
    app.act("back");
    assert_eq!((app.marks(), app.status()), (1, "paused"));
    assert_eq!(app.act("back").screen()["kind"], "menu");
}

#[test]
fn back_never_revives_a_match_that_was_replaced() {
    let mut app = App::new();
    app.import("5-5", "playOn").play("5-1").import("1-1", "playOn").play("1-2").act("back");
    assert_eq!(app.screen()["kind"], "menu");
    assert_eq!(app.resume("practice").marks(), 2);
}

#[test]
fn one_screens_action_is_refused_on_another() {
    let mut app = App::new();
    for (screen, action) in [("match", "hint"), ("review", "playOn"), ("firstMinute", "goOn")] {
        app.refuses(
            json!({ "kind": "on", "screen": { screen: { "kind": action } } }),
            "notAvailable",
        );
    }
    app.refuses(json!({ "kind": "play", "move": "5-5", "fingerprint": 0 }), "outdated");
    let puzzles_hint = json!({ "kind": "on", "screen": { "puzzle": { "kind": "hint" } } });
    app.start("cpu").refuses(puzzles_hint, "notAvailable");
}
