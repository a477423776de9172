//! Files that each version of the format really wrote. Every later version must open them whole,
//! so they are never edited.

use std::fs;

use serde_json::{Value, json};

use super::harness::{App, Disk, each, list};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data");

pub(super) fn text(path: &str) -> String {
    fs::read_to_string(format!("{DATA}/{path}")).unwrap()
}

pub(super) fn disk(folder: &str) -> Disk {
    let disk = Disk::default();
    for file in fs::read_dir(format!("{DATA}/{folder}")).unwrap().map(Result::unwrap) {
        disk.put(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    disk
}

#[test]
fn version_1_opens_with_its_settings_and_unfinished_matches() {
    let mut app = App::on(disk("saves-v1"));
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
    assert!(includes(&each(&app.screen()["unfinished"], "/setup"), &setups));
    for (mode, marks, last) in [("cpu", 7, "8-2"), ("practice", 5, "7-2"), ("twoPlayer", 9, "1-9")]
    {
        assert_eq!((app.resume(mode).marks(), app.status()), (marks, "waiting"));
        assert_eq!(app.board()["lastMove"], last);
    }
}

#[test]
fn version_1_opens_with_its_results() {
    let mut app = App::on(disk("saves-v1"));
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
    let mut app = App::on(disk("saves-v1"));
    app.now.today = 20_812;
    let done = each(&app.open("learn")["lessons"], "/1");
    assert_eq!(done, json!([true, true, false, false, false, false, false]));
    assert_eq!(app.open("puzzles")["daily"]["solved"], true);
    assert_eq!(app.screen()["mistakes"], json!({ "solved": 1, "total": 1 }));
    app.act(json!({ "kind": "startPuzzle", "puzzle": { "kind": "mistakes" } }));
    assert_eq!(app.act("hint").board()["suggestion"], "1-2");
}

/// Whether `now` has all that `then` had. Fields may have been added.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let link = |payload: &Value| {
                let text = format!("#m={}", payload.as_str()?);
                sttt_rules::notation::MatchLink::find(&text).unwrap()
            };
            then.iter().all(|(key, then)| match now.get(key) {
                // The same match, in a later version of the link.
                Some(now) if key == "payload" => link(now) == link(then),
                now => now.is_some_and(|now| includes(now, then)),
            })
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

/// Each line of `shown` is an action, and the view that the build which wrote the files gave for it.
#[track_caller]
fn assert_shows(app: &mut App, shown: &str) {
    for line in text(shown).lines() {
        let mut step: Value = serde_json::from_str(line).unwrap();
        app.now.today = step["today"].as_i64().unwrap() as i32;
        app.act(step["action"].take());
        assert!(
            includes(app.view(), &step["view"]),
            "{}\nlacks some of\n{}",
            app.view(),
            step["view"]
        );
    }
}

#[test]
fn the_files_of_the_first_release_show_all_that_it_showed_and_are_kept() {
    let mut app = App::on(disk("saves-5fa9abd"));
    assert_shows(&mut app, "saves-5fa9abd.jsonl");
    assert_eq!(list(&app.view()["people"]).len(), 1);
    for name in ["save.json", "history.json"] {
        assert!(app.disk.keeps(&disk("saves-5fa9abd").bytes(name)), "{name}");
    }
}

#[test]
fn version_2_shows_all_that_it_showed_from_its_files_and_from_its_backup() {
    assert_shows(&mut App::on(disk("saves-v2")), "saves-v2.jsonl");
    let mut app = App::new();
    app.act(json!({ "kind": "restore", "text": text("backup-v2.json") }));
    assert_shows(&mut app, "saves-v2.jsonl");
}

/// Fails on any change to what is written. If that is meant, see "Changing the format" in
/// docs/saves.md.
#[test]
fn this_version_writes_what_the_latest_fixture_holds() {
    let mut app = App::on(disk("saves-v2"));
    assert_eq!(app.act("backUp").cues()[0]["text"], text("backup-v2.json"));

    // Adding a person and removing them rewrites both files, and changes nothing in them.
    let me = app.me();
    let id = app.add_person("Nobody");
    app.act(json!({ "kind": "removePerson", "id": id })).switch_to(&me);
    for name in ["save.json", "history.json"] {
        assert!(app.disk.files().contains_key(&name.replace(".json", ".previous.json")));
        assert_eq!(app.disk.json(name), disk("saves-v2").json(name));
    }
}
