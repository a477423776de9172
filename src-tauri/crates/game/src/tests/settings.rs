//! Settings, and the names among them.

use serde_json::json;

use super::harness::App;
use crate::Action;

#[test]
fn every_setting_is_kept() {
    let mut chosen = json!({
        "opponent": { "kind": "level", "level": "master" }, "side": "o", "takeTurns": true,
        "quick": true,
        "cpuHelp": false, "cpuNet": true, "look": null, "confirmMoves": true, "showRating": false, "showValues": false,
        "seating": "faceToFace", "haptics": false, "appearance": "dark", "language": "pt",
        "sound": { "on": false, "volume": 100 }, "music": { "on": true, "volume": 0 },
    });
    let (mut app, clocks) = (App::new(), json!({ "seconds": [300, 60], "increment": 2 }));
    for (setting, value) in chosen.as_object().unwrap() {
        app.set(setting, value.clone());
    }
    app.line_up(["Ana", "Bo"]).set("clocks", clocks.clone()).set("lineupQuick", true);
    app.set("seat", json!({ "place": 1, "set": { "help": false } }));
    app.set("seat", json!({ "place": 0, "set": { "net": true } })).set("series", "three");

    let seats = ["Ana", "Bo"].map(|name| json!({ "kind": "guest", "id": null, "name": name }));
    chosen["cpu"] = json!({ "who": "master", "strength": 2_200 });
    chosen["lineup"] = json!({
        "seats": seats, "hasHelp": [true, false], "clocks": clocks, "quick": true,
        "score": { "wins": [0, 0], "draws": 0 }, "firstSide": "x", "hasNet": [true, false],
        "series": { "firstTo": "three", "winsNeeded": 3, "score": { "wins": [0, 0], "draws": 0 }, "winner": null },
    });
    assert_eq!(app.reopened().view()["settings"], chosen);
}

#[test]
fn a_volume_over_100_is_not_an_action() {
    let is_action = |volume: u8| {
        let setting = json!({ "music": { "on": true, "volume": volume } });
        serde_json::from_value::<Action>(json!({ "kind": "change", "setting": setting })).is_ok()
    };
    assert_eq!([100, 101].map(is_action), [true, false]);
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
        assert_eq!(app.line_up([typed, ""]).reopened().start("twoPlayer").names()[0], kept);
    }
}

#[test]
fn a_name_has_at_most_24_characters_as_a_reader_counts_them() {
    let mut app = App::new();
    let naming = |name: String| {
        let seat = json!({ "place": 1, "set": { "name": name } });
        json!({ "kind": "change", "setting": { "seat": seat } })
    };
    for character in ["a", "さ", "e\u{301}", "👨‍👩‍👧‍👦"] {
        app.act(naming(character.repeat(24)));
        let reason = app.refusal(naming(character.repeat(25)));
        assert_eq!(reason, json!({ "kind": "nameTooLong", "limit": 24 }));
    }
    app.refuses(naming(format!("e{}", "\u{301}".repeat(600))), "nameTooLong");
}
