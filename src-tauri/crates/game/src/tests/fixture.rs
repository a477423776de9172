//! Files that version 1 of the format really wrote. Every later version must open them whole, so
//! they are never edited.

use serde_json::json;

use super::harness::{App, Disk, each, list};

pub(super) fn disk() -> Disk {
    let disk = Disk::default();
    disk.put("save.json", include_str!("../../../../../tests/data/saves-v1/save.json"));
    disk.put("history.json", include_str!("../../../../../tests/data/saves-v1/history.json"));
    disk
}

#[test]
fn version_1_opens_with_its_settings_and_unfinished_matches() {
    let mut app = App::on(disk());
    assert_eq!(app.notices(), &json!([]));
    let settings = json!({
        "level": "hard", "side": "o", "names": ["Zoë 🎲", "さくら"], "seating": "faceToFace",
        "assists": true, "confirmMoves": true, "haptics": true, "theme": "dark", "language": "ja",
        "sound": { "on": true, "volume": 70 }, "music": { "on": false, "volume": 35 },
    });
    for (setting, value) in settings.as_object().unwrap() {
        assert_eq!(&app.view()["settings"][setting], value);
    }
    let setups = json!([
        { "kind": "cpu", "level": "hard", "side": "o" },
        { "kind": "practice", "level": "medium", "side": "o", "given": 0 },
        { "kind": "twoPlayer", "names": ["Zoë 🎲", "さくら"], "side": "o" },
    ]);
    assert_eq!(each(&app.screen()["unfinished"], "/setup"), setups);
    for (mode, marks, last) in [("cpu", 7, "8-2"), ("practice", 5, "7-2"), ("twoPlayer", 9, "1-9")]
    {
        assert_eq!((app.resume(mode).marks(), app.status()), (marks, "waiting"));
        assert_eq!(app.board()["lastMove"], last);
    }
}

#[test]
fn version_1_opens_with_its_results() {
    let mut app = App::on(disk());
    assert_eq!(app.screen()["pair"], json!({ "wins": [0, 1], "draws": 0 }));
    app.set("firstName", "Мария").set("secondName", "ليلى");
    assert_eq!(app.screen()["pair"], json!({ "wins": [1, 0], "draws": 1 }));

    let statistics = app.open("statistics");
    assert_eq!(statistics["rank"], json!({ "level": 2, "points": 3, "needed": 60 }));
    assert_eq!(each(&statistics["levels"], "/1/assistedWins"), json!([1, 0, 0, 0, 0, 0]));
    assert_eq!(each(&statistics["levels"], "/1/losses"), json!([0, 0, 1, 0, 0, 0]));
    assert_eq!(each(&statistics["recent"], "/fate"), json!(["win", "loss"]));
    assert_eq!(app.counted(), 5);

    // The latest of these had yet to reach the history file.
    let matches = &app.open("history")["matches"];
    assert_eq!(each(matches, "/outcome"), json!(["o", "draw", "x", "x", "x"]));
    assert_eq!(matches[4]["at"], 1_798_173_797);
    assert_eq!(matches[4]["help"], json!({ "hint": true, "undo": false }));
    assert_eq!(app.notices(), &json!([]));
}

#[test]
fn version_1_opens_with_its_progress() {
    let mut app = App::on(disk());
    app.now.today = 20_812;
    let done = each(&app.open("learn")["lessons"], "/1");
    assert_eq!(done, json!([true, true, false, false, false, false, false]));
    assert_eq!(app.open("puzzles")["daily"]["solved"], true);
    assert_eq!(app.screen()["mistakes"], json!({ "solved": 1, "total": 1 }));
    app.act(json!({ "kind": "startPuzzle", "puzzle": { "kind": "mistakes" } }));
    assert_eq!(app.act("hint").board()["suggestion"], "1-2");
}

/// Fails on any change to what is written. If that is meant, see "Changing the format" in
/// docs/saves.md.
#[test]
fn this_version_writes_what_the_latest_fixture_holds() {
    let (mut save, mut history) = (disk().json("save.json"), disk().json("history.json"));
    let unfiled = std::mem::replace(&mut save["unfiled"], json!([]));
    history["matches"] = json!([list(&history["matches"]), list(&unfiled)].concat());

    let written = App::on(disk()).disk;
    assert_eq!(written.json("save.json"), save);
    assert_eq!(written.json("history.json"), history);
}
