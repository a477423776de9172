//! Files that each version of the format really wrote. Every later version must open them whole,
//! so they are never edited.

mod summary;

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::harness::{App, Disk, list};
use crate::storage::backup;

pub(super) const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data");
const RELEASED: [&str; 4] = ["saves-v1", "saves-5fa9abd", "saves-v2", "saves-1590a42"];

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

/// All that `app` holds, with whatever is due on `day`.
pub(super) fn summary(app: &mut App, day: i32) -> Value {
    summary::summary(backup::read(app.back_up().as_bytes()).unwrap(), day)
}

/// What the release showed of this folder, with its wrong results put right.
pub(super) fn shown(folder: &str) -> Value {
    let mut shown: Value = serde_json::from_str(&text(&format!("{folder}.json"))).unwrap();
    for (pointer, right) in corrections(folder) {
        *shown.pointer_mut(pointer).unwrap() = right;
    }
    // Whoever had done the seven lessons on the rules has done the first minute.
    for person in
        shown["people"].as_array_mut().unwrap().iter_mut().filter_map(Value::as_object_mut)
    {
        if let Some(lessons) = person.remove("lessons") {
            person.insert("firstMinute".into(), (list(&lessons).len() == 7).into());
        }
    }
    shown
}

/// Match me and Any strength counted under the nearest level, and a friend by link for a person of
/// the same name.
fn corrections(folder: &str) -> Vec<(&'static str, Value)> {
    let tally = |[wins, draws, losses]: [u32; 3], [winning, losing, best]: [u32; 3]| {
        json!({
            "wins": wins, "draws": draws, "losses": losses, "assistedWins": 0,
            "winningStreak": winning, "losingStreak": losing, "bestStreak": best,
        })
    };
    let score = |against: Value, [wins, draws, losses]: [u32; 3]| json!({ "against": against, "wins": wins, "draws": draws, "losses": losses });
    match folder {
        "saves-v2" => {
            let (matched, any) = (tally([0, 1, 0], [0, 0, 0]), tally([0, 0, 2], [0, 2, 0]));
            let recent = json!(["matchMe draw", "anyStrength loss", "anyStrength loss"]);
            let levels = json!({ "matchMe": matched, "anyStrength": any });
            vec![("/people/1/levels", levels), ("/people/1/recent", recent)]
        }
        "saves-1590a42" => {
            let mut levels = json!({
                "matchMe": tally([1, 0, 2], [0, 2, 1]), "anyStrength": tally([1, 0, 1], [0, 1, 1]),
                "beginner": tally([3, 0, 0], [3, 0, 3]), "easy": tally([1, 0, 0], [1, 0, 1]),
                "medium": tally([1, 0, 2], [0, 1, 1]), "hard": tally([0, 0, 1], [0, 1, 0]),
            });
            levels["beginner"]["assistedWins"] = 2.into();
            let scores = json!([
                score(json!({ "name": "Samuel" }), [1, 0, 0]),
                score(json!({ "person": "Samuel" }), [3, 1, 2]),
                score(json!({ "name": "Noor" }), [1, 0, 1]),
                score(json!({ "person": "Zoë 🎲" }), [1, 0, 0]),
                score(json!({ "name": "Tom" }), [1, 0, 1]),
            ]);
            vec![
                ("/people/0/levels", levels),
                ("/people/0/recent/3", json!("matchMe win")),
                ("/people/0/recent/4", json!("matchMe loss")),
                ("/people/0/recent/5", json!("matchMe loss")),
                ("/people/0/recent/7", json!("anyStrength win")),
                ("/people/0/recent/8", json!("anyStrength loss")),
                ("/people/0/scores", scores),
                ("/people/1/scores/0/losses", json!(3)),
                ("/device/lineup/score/wins/0", json!(3)),
            ]
        }
        _ => Vec::new(),
    }
}

/// Names each place at which the two differ.
fn differences(now: &Value, then: &Value, place: &str) -> Vec<String> {
    let within = |key: &dyn std::fmt::Display, now: &Value, then: &Value| {
        differences(now, then, &format!("{place}/{key}"))
    };
    match (now, then) {
        (Value::Object(one), Value::Object(other)) => {
            let keys: BTreeSet<_> = one.keys().chain(other.keys()).collect();
            keys.into_iter().flat_map(|key| within(key, &now[key], &then[key])).collect()
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            (0..now.len()).flat_map(|it| within(&it, &now[it], &then[it])).collect()
        }
        _ => Vec::from_iter((now != then).then(|| format!("{place} is {now}, and was {then}"))),
    }
}

#[track_caller]
pub(super) fn assert_holds(app: &mut App, shown: &Value) {
    assert_same(&summary(app, shown["day"].as_i64().unwrap() as i32), shown);
}

#[track_caller]
pub(super) fn assert_same(now: &Value, then: &Value) {
    let differences = differences(now, then, "");
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

fn assert_opens_whole(folder: &str) {
    let mut app = App::on(disk(folder));
    for app in [&mut app.reopened(), &mut app] {
        assert_holds(app, &shown(folder));
        assert_eq!(app.notices(), &json!([]));
    }
    for (name, bytes) in disk(folder).files() {
        assert!(name.contains("previous") || app.disk.keeps(&bytes), "{name} was not kept");
    }
}

#[test]
fn version_1_opens_whole() {
    assert_opens_whole("saves-v1");
}

#[test]
fn the_first_releases_files_open_whole() {
    assert_opens_whole("saves-5fa9abd");
}

#[test]
fn version_2_opens_whole() {
    assert_opens_whole("saves-v2");
}

#[test]
fn the_second_releases_files_open_whole() {
    assert_opens_whole("saves-1590a42");
}

#[test]
fn an_old_backup_restores_whole_and_adds_nothing_to_its_own_device() {
    for name in ["v2", "1590a42"] {
        let (folder, backup) = (format!("saves-{name}"), text(&format!("backup-{name}.json")));
        let mut empty = App::new();
        empty.restore(&backup);
        for mut app in [empty, App::on(disk(&folder))] {
            let restore = app.inspect(backup.clone()).view()["restore"].clone();
            assert_eq!(restore["questions"], json!([]));
            assert_eq!(restore["plan"]["changes"], false);
            app.restore(&backup);
            assert_holds(&mut app, &shown(&folder));
        }
    }
}

#[test]
fn a_backup_of_version_1_restores_whole() {
    let disk = disk("saves-5fa9abd");
    let mut save = disk.json("save.json");
    save["unfiled"] = disk.json("history.json")["matches"].take();
    let mut app = App::new();
    app.restore(&json!({ "app": "super-tic-tac-toe", "version": 1, "save": save }).to_string());
    assert_holds(&mut app, &shown("saves-5fa9abd"));
}

#[test]
fn the_pages_show_what_was_upgraded_and_its_matches_go_on() {
    for folder in RELEASED {
        let mut app = App::on(disk(folder));
        let ids = list(&app.view()["people"]).to_vec();
        for (person, shown) in ids.iter().zip(list(&shown(folder)["people"])) {
            let statistics = app.switch_to(&person["id"]).open("statistics");
            assert_eq!(statistics["twoPlayer"], shown["twoPlayer"]);
            assert_eq!(statistics["overall"]["losses"], shown["overall"]["losses"]);
            assert_eq!(app.history_ids().len(), shown["matches"]);
            if !shown["cpu"].is_null() {
                let counted = app.counted();
                assert_eq!(app.resume("cpu").act("resign").counted(), counted + 1);
            }
        }
    }
}
