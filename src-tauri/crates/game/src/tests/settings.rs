//! Settings, and the names among them.

use serde_json::json;

use super::harness::App;
use crate::Action;

#[test]
fn every_setting_is_kept() {
    let mut chosen = json!({
        "level": "master", "side": "o", "seating": "faceToFace", "assists": false,
        "cpuHelp": false, "clocks": { "seconds": [300, 60], "increment": 2 },
        "confirmMoves": true, "haptics": false, "theme": "dark", "language": "pt",
        "takeTurns": true, "showRating": false, "showValues": false,
        "sound": { "on": false, "volume": 100 }, "music": { "on": true, "volume": 0 },
    });
    let mut app = App::new();
    for (setting, value) in chosen.as_object().unwrap() {
        app.set(setting, value.clone());
    }
    app.set("firstName", "Ana").set("secondName", "Bo");
    (chosen["strength"], chosen["matchMe"]) = (json!(2_200), json!(false));
    chosen["named"] = json!(true);
    chosen["names"] = json!(["Ana", "Bo"]);
    chosen["seated"] = json!([null, null]);
    chosen["seatHelp"] = json!([false, false]);
    assert_eq!(app.reopened().view()["settings"], chosen);
}

#[test]
fn a_volume_over_100_is_not_an_action() {
    let action = json!({ "kind": "change", "setting": { "music": { "on": true, "volume": 101 } } });
    let error = serde_json::from_value::<Action>(action).unwrap_err();
    assert_eq!(error.to_string(), "a volume is at most 100");
}

#[test]
fn a_name_is_plain_text_on_one_line() {
    let mut app = App::new();
    for (typed, kept) in [
        ("<b>\"Zoë\"</b> \\", "<b>\"Zoë\"</b> \\"),
        ("  ليلى\n", "ليلى"),
        ("a\tb\0c\u{2028}d", "a b c d"),
        (" ", ""),
    ] {
        assert_eq!(app.set("firstName", typed).reopened().view()["settings"]["names"][0], kept);
    }
}

#[test]
fn a_name_has_at_most_24_characters_as_a_reader_counts_them() {
    let mut app = App::new();
    let naming = |name: String| json!({ "kind": "change", "setting": { "secondName": name } });
    for character in ["a", "さ", "e\u{301}", "👨‍👩‍👧‍👦"] {
        app.act(naming(character.repeat(24)));
        let reason = app.refusal(naming(character.repeat(25)));
        assert_eq!(reason, json!({ "kind": "nameTooLong", "limit": 24 }));
    }
    app.refuses(naming(format!("e{}", "\u{301}".repeat(600))), "nameTooLong");
}
