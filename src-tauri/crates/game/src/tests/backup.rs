//! Backing up, and restoring on an empty device and on one that is in use.

use serde_json::{Value, json};

use super::fixture;
use super::harness::{App, Disk, each, list};
use super::history::{id, with_history};
use super::people::family;
use crate::history::LIMIT;
use crate::storage::text::SIZE_LIMIT;

fn back_up(app: &mut App) -> String {
    app.act("backUp").cues()[0]["text"].as_str().unwrap().into()
}

/// What the restore did, which must be what an inspection said that it would.
#[track_caller]
fn restore(app: &mut App, text: &str) -> Value {
    let before = app.disk.files();
    let plan = app.act(json!({ "kind": "inspectBackup", "text": text })).cues()[0]["plan"].clone();
    assert!(app.disk.files() == before);
    assert_eq!(app.act(json!({ "kind": "restore", "text": text })).cues()[0]["plan"], plan);
    plan
}

fn holdings(people: &[&str], [matches, unfinished, scores, progress]: [usize; 4]) -> Value {
    json!({
        "people": people, "matches": matches, "unfinished": unfinished, "scores": scores,
        "progress": progress,
    })
}

fn nothing() -> Value {
    holdings(&[], [0; 4])
}

/// A second device, whose ids are its own.
fn elsewhere() -> App {
    App::new().reopened().reopened().reopened()
}

#[track_caller]
fn assert_again_changes_nothing(app: &mut App, text: &str) {
    let before = app.everything();
    assert_eq!(restore(app, text)["added"], nothing());
    assert_eq!(app.reopened().everything(), before);
}

#[test]
fn from_the_first_releases_files_to_a_family_and_on_to_an_empty_device() {
    let mut app = App::on(fixture::disk("saves-5fa9abd"));
    let (parent, matches) = (app.me(), app.counted());
    let child = app.add_person("Bean");
    app.set("firstPerson", parent.clone()).set("secondPerson", child.clone());
    app.set("seatHelp", json!([false, true])).set("seating", "faceToFace");
    app.set("clocks", json!({ "seconds": [120, 600], "increment": 3 })).act("startTwoPlayer");
    app.play("5-5").act("hint").guess().play("5-1").act("resign");
    assert_eq!((app.counted(), app.history_ids().len()), (1, 1));
    assert_eq!(app.switch_to(&parent).counted(), matches + 1);

    let text = back_up(app.switch_to(&child));
    let mut other = elsewhere();
    other.set("theme", "light").act("startCpu").add_person("Nobody yet");
    assert_eq!(restore(&mut other, &text)["whole"], true);
    assert_eq!(other.screen()["kind"], "menu");
    assert_eq!(other.reopened().everything(), app.everything());
    assert_eq!(back_up(&mut other.reopened()), text);
    assert_again_changes_nothing(&mut other, &text);
}

#[test]
fn both_work_on_any_screen_and_wait_for_the_history() {
    let mut app = with_history(3);
    app.slow_archive = true;
    assert!(app.act("startCpu").play("5-5").act("backUp").cues().is_empty());
    app.file();
    let text = app.cues()[0]["text"].as_str().unwrap();
    let mut other = elsewhere();
    other.act(json!({ "kind": "startLesson", "lesson": "sending" }));
    assert_eq!(restore(&mut other, text)["added"], holdings(&[""], [3, 1, 0, 0]));
}

#[test]
fn a_merge_adds_new_people_whole_and_removes_nothing() {
    let (mut theirs, _, bo) = family();
    theirs
        .act("startTwoPlayer")
        .finish("x")
        .act("startCpu")
        .finish("x")
        .act("startCpu")
        .play("5-5");
    let text = back_up(&mut theirs);

    let mut app = elsewhere();
    let mine = app.add_person("bo");
    let before = app.set("theme", "dark").act("startCpu").finish("o").belongings();
    let plan = restore(&mut app, &text);
    assert_eq!(plan["added"], holdings(&["Ann", "Bo 2"], [2, 1, 1, 0]));
    assert_eq!((&plan["whole"], &plan["leftOut"]), (&json!(false), &nothing()));
    assert_eq!((app.me(), app.belongings()), (mine, before));
    assert_eq!(each(&app.view()["people"], "/colour"), json!(["green", "purple", "teal", "amber"]));
    assert_eq!((app.switch_to(&bo).counted(), app.history_ids()), (2, theirs.history_ids()));
    assert_eq!(app.resume("cpu").marks(), 1);
    assert_again_changes_nothing(&mut app, &text);
}

#[test]
fn totals_gain_only_the_added_matches_which_take_their_places_by_date() {
    let (mut one, ..) = family();
    one.act("startTwoPlayer").finish("x");
    let mut other = one.reopened();
    for (app, day) in [(&mut one, 1), (&mut other, 2)] {
        app.now.timestamp += day * 86_400;
        app.act("startTwoPlayer").finish("draw");
        app.now.timestamp += 2 * 86_400;
        app.act("startCpu").finish("x").act("review").guess();
    }
    let text = back_up(&mut other);
    assert_eq!(restore(&mut one, &text)["added"], holdings(&[], [2, 0, 0, 0]));
    assert_eq!(one.screen()["pair"], json!({ "wins": [1, 0], "draws": 2 }));
    assert_eq!((one.counted(), &one.screen()["overall"]["wins"]), (5, &json!(2)));
    let dates = each(&one.reopened().open("history")["matches"], "/at");
    assert!(list(&dates).iter().rev().map(Value::as_i64).is_sorted());
    assert_again_changes_nothing(&mut one, &text);
}

#[test]
fn a_person_who_was_removed_comes_back_with_the_matches_that_they_shared() {
    let (mut app, _, bo) = family();
    app.act("startTwoPlayer").finish("x").act("startCpu").finish("o");
    let (before, text) = (app.everything(), back_up(&mut app));
    app.act(json!({ "kind": "removePerson", "id": bo }));
    restore(&mut app, &text);
    assert_eq!(app.switch_to(&bo).reopened().everything(), before);
}

#[test]
fn a_match_that_is_finished_on_one_side_only_is_never_counted_as_the_same_one_twice() {
    let mut app = App::new();
    app.act("startCpu").play("5-5 5-1");
    let (unfinished, mut other) = (back_up(&mut app), app.reopened());
    let finished = back_up(other.resume("cpu").act("resign"));
    assert_eq!(restore(&mut other, &unfinished)["added"], nothing());

    restore(&mut app, &finished);
    app.resume("cpu").act("resign");
    assert_eq!((app.counted(), app.history_ids().len()), (2, 2));
}

#[test]
fn what_will_not_fit_is_named_and_left_in_the_file() {
    let (mut theirs, ann, _) = family();
    theirs.act("startTwoPlayer").finish("x").act("playAgain").play("5-5");
    let text = back_up(theirs.act("startCpu").finish("x").act("startCpu").play("1-1"));

    let mut app = elsewhere();
    (2..=7).for_each(|number| _ = app.add_person(&number.to_string()));
    app.act("startTwoPlayer").play("9-9");
    let plan = restore(&mut app, &text);
    assert_eq!(plan["added"], holdings(&["Ann"], [1, 0, 1, 0]));
    assert_eq!(plan["leftOut"], holdings(&["Bo"], [1, 2, 0, 0]));
    assert_eq!(
        app.switch_to(&ann).open("history")["matches"][0]["setup"]["names"],
        json!(["Ann", "Bo"])
    );
    assert_eq!(app.resume("twoPlayer").board()["lastMove"], "9-9");
    assert_again_changes_nothing(&mut app, &text);
}

#[test]
fn a_backup_of_ten_times_the_limit_gives_its_latest_matches_and_pushes_none_out() {
    let mut backup: Value =
        serde_json::from_str(&back_up(App::new().act("startCpu").act("resign"))).unwrap();
    let entry = backup["save"]["finished"][0].take().to_string();
    let own = entry.split(r#""id":"#).nth(1).unwrap().split(',').next().unwrap();
    let entries: Vec<_> =
        (0..10 * LIMIT).map(|it| entry.replace(own, &id(it).to_string())).collect();
    let text = backup.to_string().replace("[null]", &format!("[{}]", entries.join(",")));
    let send = |app: &mut App| {
        app.act(json!({ "kind": "restore", "text": text })).cues()[0]["plan"].clone()
    };

    let mut empty = elsewhere();
    let plan = send(&mut empty);
    assert_eq!([&plan["added"]["matches"], &plan["leftOut"]["matches"]], [LIMIT, 9 * LIMIT]);
    assert_eq!(empty.open("history")["matches"][0]["id"], id(10 * LIMIT - 1));

    let mut used = elsewhere();
    used.act("startCpu").finish("x");
    assert_eq!(send(&mut used)["added"]["matches"], LIMIT - 1);
    assert_eq!(used.open("history")["total"], 1);
}

#[test]
fn a_backup_as_an_editor_saves_it_restores_alike() {
    let text = fixture::text("backup-v2.json");
    let json: Value = serde_json::from_str(&text).unwrap();
    let mut app = App::new();
    restore(&mut app, &format!("\u{feff}{json:#}\n").replace('\n', "\r\n"));
    assert_eq!(back_up(&mut app), text);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let mut app = with_history(1);
    let mut cause =
        |text: &str| app.refusal(json!({ "kind": "restore", "text": text }))["why"].clone();
    let text = fixture::text("backup-v2.json");
    for (length, _) in text.char_indices().step_by(97) {
        assert_eq!(cause(&text[..length])["kind"], "cut", "{length}");
    }
    let save = fixture::text("saves-v2/save.json");
    for foreign in
        ["1. 5-5 5-1", "{}", "[]", &save, &"[".repeat(100_000), &text.replacen("super", "other", 1)]
    {
        assert_eq!(cause(foreign)["kind"], "foreign");
    }
    for newer in [&text.replacen(":2,", ":3,", 1), r#"{"app":"super-tic-tac-toe","version":3}"#] {
        assert_eq!(cause(newer)["kind"], "newer");
    }
    for (good, bad) in
        [("\"moves\":\"", "\"moves\":\"5-5 5-5 "), ("\"colour\"", "\"color\""), ("[", "(")]
    {
        assert_eq!(cause(&text.replacen(good, bad, 1))["kind"], "damaged", "{bad}");
    }
    let oversized = text.clone() + &" ".repeat(SIZE_LIMIT as usize);
    assert_eq!(cause(&oversized), json!({ "kind": "tooLarge", "limitMib": 64 }));
}

#[test]
fn nothing_is_restored_over_a_history_that_cannot_be_read() {
    let disk = Disk::default();
    disk.put("history.json", r#"{ "version": 3 }"#);
    let mut app = App::on(disk);
    app.send(json!({ "kind": "restore", "text": fixture::text("backup-v2.json") }));
    assert_eq!(app.cues()[0]["reason"]["why"]["kind"], "historyUnreadable");
    assert_eq!(app.disk.files().len(), 1);
}
