//! Backing up, and restoring on an empty device and on one that is in use.

use serde_json::{Value, json};
use sttt_rules::{Game, Player, Position};

use super::fixture;
use super::harness::{App, Disk, Fault, each, game, list, moves_of};
use crate::Capabilities;
use crate::fact::{Facts, Role, What};
use crate::household::Household;
use crate::id::PlayerId;
use crate::matches::Match;
use crate::matches::ending::Ending;
use crate::matches::seats::{Seat, Seats};
use crate::storage::backup;

/// What it is asked about.
#[track_caller]
pub(super) fn questions(app: &mut App, backup: &str) -> Value {
    each(&app.inspect(backup).view()["restore"]["questions"], "/about")
}

/// Gives the plan that was carried out, which must be the one that was shown.
#[track_caller]
fn confirm(app: &mut App) -> Value {
    let plan = app.view()["restore"]["plan"].clone();
    app.act(json!({ "kind": "restore", "action": { "kind": "confirm" } }));
    assert_eq!(app.cues()[0], json!({ "kind": "restored", "plan": plan }));
    plan
}

/// With the default answers.
#[track_caller]
pub(super) fn restore(app: &mut App, backup: &str) -> Value {
    let before = app.disk.files();
    assert!(app.inspect(backup).disk.files() == before, "looking has changed the files");
    confirm(app)
}

/// With this answer to the one question of this kind.
#[track_caller]
pub(super) fn restore_answering(app: &mut App, backup: &str, kind: &str, yes: bool) -> Value {
    let asked = list(&app.inspect(backup).view()["restore"]["questions"]).iter();
    let keys: Vec<_> =
        asked.filter(|it| it["about"]["kind"] == kind).map(|it| &it["key"]).collect();
    let [key] = keys[..] else { panic!("{} questions are of the kind {kind}", keys.len()) };
    let answer = json!({ "kind": "answer", "key": key, "yes": yes });
    confirm(app.act(json!({ "kind": "restore", "action": answer })))
}

#[track_caller]
pub(super) fn assert_already_here(app: &mut App, backup: &str) {
    let before = app.everything();
    assert_eq!(restore(app, backup)["changes"], false);
    fixture::assert_same(&app.reopened().everything(), &before);
}

/// A new device, whose ids are its own.
pub(super) fn elsewhere() -> App {
    App::launch(Disk::default(), Capabilities::default(), 1_800_010_000)
}

/// A second device with all that `app` has.
fn twin(app: &mut App) -> App {
    let mut twin = elsewhere();
    restore(&mut twin, &app.back_up());
    twin
}

/// Each person's pages show the same on both.
#[track_caller]
pub(super) fn assert_agree(one: &mut App, other: &mut App) {
    let pages = |app: &mut App| each(&app.everything()["theirs"], "/pages");
    fixture::assert_same(&pages(one), &pages(other));
}

pub(super) fn exchange(one: &mut App, other: &mut App) {
    restore(other, &one.back_up());
    restore(one, &other.back_up());
}

fn rename<'a>(app: &'a mut App, id: &Value, name: &str) -> &'a mut App {
    app.people(json!({ "kind": "edit", "id": id, "name": name, "colour": "green" }))
}

fn called(mut app: App, name: &str) -> App {
    let me = app.me();
    rename(&mut app, &me, name);
    app
}

fn names(app: &App) -> Value {
    each(&app.view()["people"], "/name")
}

/// Ann, who is playing, leads Bo by two wins to one. With Bo's id.
fn family() -> (App, Value) {
    let mut app = called(App::new(), "Ann");
    let (ann, bo) = (app.me(), app.add_person("Bo"));
    lead_two_to_one(app.switch_to(&ann));
    (app, bo)
}

fn lead_two_to_one(app: &mut App) {
    for winner in ["x", "o", "o"] {
        app.start("twoPlayer").finish(winner);
    }
}

/// The current person's: each opponent's name, and the wins of both.
fn scores(app: &mut App) -> Value {
    let scores = list(&app.open("statistics")["scores"]);
    scores.iter().map(|it| json!([it[0]["name"], it[1]["wins"]])).collect()
}

fn unfinished(app: &mut App) -> usize {
    list(&app.open("menu")["unfinished"]).len()
}

/// Two devices with one match against the CPU, seven moves into a win.
fn at_move_7() -> (App, App) {
    let mut app = App::new();
    app.start("cpu").play_all(&game("x").moves()[..7]);
    let twin = twin(&mut app);
    (app, twin)
}

/// With enough matches to fill a file of the history, and that file's names.
fn with_a_chunk() -> (App, Vec<String>) {
    let mut app = App::new();
    (0..40).for_each(|_| _ = app.start("twoPlayer").play("5-5").act("resign"));
    let names: Vec<_> = app.disk.files().into_keys().filter(|it| it.contains("facts-0")).collect();
    assert_eq!(names.len(), 2);
    (app, names)
}

#[test]
fn an_empty_device_becomes_the_backups() {
    let (mut app, bo) = family();
    app.set("appearance", "dark").start("cpu").finish("x").start("twoPlayer").play("5-5");
    // Two people who have chosen one colour keep it.
    rename(&mut app, &bo, "Bo").switch_to(&bo).start("cpu").play("1-1");
    let (backup, mut other) = (app.back_up(), elsewhere());
    other.start("onward");
    let plan = restore(&mut other, &backup);
    assert_eq!(plan["people"], json!(["Ann", "Bo"]));
    assert_eq!([&plan["matches"], &plan["unfinished"]], [4, 2]);
    assert_eq!(other.screen()["kind"], "menu");
    assert_eq!(other.reopened().back_up(), backup);
    fixture::assert_same(&other.reopened().everything(), &app.everything());
    assert_already_here(&mut other, &backup);
}

#[test]
fn a_device_in_use_gains_new_people_whole_and_keeps_its_own_settings() {
    let (mut theirs, bo) = family();
    let backup = theirs.switch_to(&bo).start("cpu").play("5-5").back_up();
    let mut app = called(elsewhere(), "Cy");
    let before = app.set("appearance", "dark").start("cpu").finish("o").belongings();
    assert_eq!(questions(&mut app, &backup), json!([{ "kind": "settings" }]));
    assert_eq!(restore(&mut app, &backup)["people"], json!(["Ann", "Bo"]));
    assert_eq!(app.belongings(), before);
    let colours = each(&app.view()["people"], "/colour");
    assert!(["green", "purple", "teal"].iter().all(|it| list(&colours).contains(&json!(it))));
    assert_eq!((app.switch_to(&bo).counted(), app.history_ids()), (3, theirs.history_ids()));
    assert_eq!(app.resume("cpu").marks(), 1);

    restore_answering(&mut app, &backup, "settings", true);
    assert_eq!(app.view()["settings"]["appearance"], "system");
}

#[test]
fn the_version_of_a_match_that_carries_on_stays() {
    let (mut a, mut b) = at_move_7();
    let old = a.back_up();
    b.resume("cpu").play_all(&game("x").moves()[7..15]);
    assert_eq!(questions(&mut a, &b.back_up()), json!([]));
    assert_eq!(restore(&mut a, &b.back_up())["updated"], 1);
    assert_eq!(a.resume("cpu").marks(), 15);
    assert_already_here(&mut a, &old);
}

#[test]
fn of_a_forked_match_the_player_sees_both_versions_and_chooses() {
    let mut a = App::new();
    let mut b = twin(a.start("twoPlayer").play("5-5"));
    a.resume("twoPlayer").play("5-1 1-1");
    let backup = b.resume("twoPlayer").play("5-2").back_up();
    let about = questions(&mut a, &backup)[0].take();
    assert!(about["here"].is_object() && about["here"] != about["inBackup"]);
    for (yes, last) in [(false, "1-1"), (true, "5-2")] {
        restore_answering(&mut a, &backup, "match", yes);
        assert_eq!(a.resume("twoPlayer").board()["lastMove"], last);
    }
}

#[test]
fn a_match_that_was_won_on_one_device_is_one_win_and_over_on_both() {
    let (mut a, mut b) = at_move_7();
    b.resume("cpu").finish("x");
    assert_already_here(&mut b, &a.back_up());
    let plan = restore(&mut a, &b.back_up());
    assert_eq!([&plan["matches"], &plan["ended"]], [1, 1]);
    for app in [&mut a, &mut b] {
        assert_eq!((app.counted(), app.history_ids().len(), unfinished(app)), (1, 1, 0));
    }
}

#[test]
fn a_match_is_one_if_both_devices_finished_it_alike_and_otherwise_two() {
    for (resigns, matches) in [(false, 1), (true, 2)] {
        let (mut a, mut b) = at_move_7();
        a.resume("cpu").finish("x");
        _ = if resigns { b.resume("cpu").act("resign") } else { b.resume("cpu").finish("x") };
        exchange(&mut a, &mut b);
        assert_eq!(a.counted(), matches);
        assert_agree(&mut a, &mut b);
    }
}

#[test]
fn a_match_that_went_on_past_its_ending_elsewhere_can_still_be_finished() {
    let (mut a, mut b) = at_move_7();
    a.resume("cpu").play_all(&game("x").moves()[7..15]);
    restore(&mut a, &b.resume("cpu").act("resign").back_up());
    assert_eq!(a.reopened().resume("cpu").finish("x").counted(), 2);
}

#[test]
fn streaks_and_recent_results_come_with_the_wins() {
    let mut a = called(App::new(), "Ann");
    let mut b = twin(&mut a);
    b.start("cpu").finish("x").start("cpu").finish("x");
    restore(&mut a, &b.back_up());
    let statistics = a.open("statistics");
    assert_eq!(statistics["overall"]["bestStreak"], 2);
    assert_eq!(each(&statistics["recent"], "/result"), json!(["win", "win"]));
    assert_eq!(statistics, b.open("statistics"));
}

#[test]
fn statistics_that_were_reset_are_offered_back() {
    let mut app = called(App::new(), "Ann");
    let before = app.start("cpu").finish("x").everything();
    let backup = app.back_up();
    app.people("resetStatistics");
    let offer = json!({ "kind": "reset", "names": ["Ann"], "doneHere": true });
    assert_eq!(questions(&mut app, &backup), json!([offer]));
    assert_eq!(restore_answering(&mut app, &backup, "reset", false)["changes"], false);
    assert_eq!(app.counted(), 0);
    assert_eq!(restore(&mut app, &backup)["changes"], true);
    fixture::assert_same(&app.reopened().everything(), &before);
}

#[test]
fn a_reset_takes_nothing_from_another_device_unasked_nor_what_it_never_knew() {
    let mut a = App::new();
    let mut b = twin(a.start("cpu").finish("x"));
    let backup = a.people("resetStatistics").back_up();
    let mut also_reset = b.reopened();
    b.start("cpu").finish("o");
    assert_eq!(questions(&mut b, &backup)[0]["doneHere"], false);
    restore_answering(&mut b, &backup, "reset", false);
    assert_eq!((b.counted(), &b.screen()["overall"]["losses"]), (1, &json!(1)));

    assert_eq!(questions(also_reset.people("resetStatistics"), &backup), json!([]));
}

#[test]
fn matches_return_to_a_damaged_history_and_no_total_doubles() {
    let (mut app, names) = with_a_chunk();
    let (before, backup) = (app.history_ids(), app.back_up());
    names.iter().for_each(|name| app.disk.put(name, "[{"));
    let mut app = app.reopened();
    app.inspect(backup);
    assert!(confirm(&mut app)["matches"].as_u64() > Some(20));
    assert_eq!((app.reopened().counted(), app.history_ids()), (40, before));
    assert_eq!(app.act("backUp").cues()[0]["missing"], 0);
}

#[test]
fn a_missing_file_of_the_history_is_told_of_at_launch_and_by_back_up() {
    let (app, names) = with_a_chunk();
    names.iter().for_each(|name| app.disk.remove(name));
    let mut app = app.reopened();
    let notice = app.notices()[0].clone();
    assert_eq!(notice["kind"], "matchesLost");
    assert_eq!(notice["count"], 40 - app.history_ids().len());
    assert_eq!(app.reopened().act("backUp").cues()[0]["missing"], notice["count"]);
}

#[test]
fn the_open_matches_of_someone_who_was_lost_with_a_file_wait_for_their_backup() {
    let mut app = called(App::new(), "Ann");
    let backup = app.start("cpu").finish("x").back_up();
    app.start("cpu").play("5-5");
    let lost = app.disk.files().into_keys().filter(|name| name.contains("recent"));
    lost.for_each(|name| app.disk.remove(&name));
    let mut app = app.reopened();
    assert_eq!((names(&app), unfinished(&mut app)), (json!([""]), 1));
    restore(&mut app, &backup);
    assert_eq!((names(&app), app.counted(), unfinished(&mut app)), (json!(["Ann"]), 1, 1));
}

#[test]
fn a_removed_person_is_offered_back_with_the_scores_as_they_were() {
    let (mut app, bo) = family();
    let ann = app.me();
    let backup = app.switch_to(&bo).start("cpu").finish("o").switch_to(&ann).back_up();
    let mut before = app.reopened();
    app.people(json!({ "kind": "remove", "id": bo }));
    let offer = json!({ "kind": "removal", "name": "Bo", "doneHere": true });
    assert_eq!(questions(&mut app, &backup), json!([offer]));

    assert_eq!(restore_answering(&mut app, &backup, "removal", false)["changes"], false);
    assert_eq!((names(&app), scores(&mut app)), (json!(["Ann"]), json!([["Bo", [2, 1]]])));
    assert_eq!(restore(&mut app, &backup)["people"], json!(["Bo"]));
    assert_agree(&mut app.reopened(), &mut before);
}

#[test]
fn a_removal_elsewhere_is_asked_about_and_named_in_the_plan() {
    let (mut a, bo) = family();
    let backup = twin(&mut a).people(json!({ "kind": "remove", "id": bo })).back_up();
    let mut agreeing = a.reopened();
    assert_eq!(restore_answering(&mut agreeing, &backup, "removal", false)["removed"][0], "Bo");
    restore(&mut a, &backup);
    assert_eq!([names(&agreeing), names(&a)], [json!(["Ann"]), json!(["Ann", "Bo"])]);
}

#[test]
fn a_guest_who_became_a_person_and_was_renamed_keeps_one_score() {
    let mut app = called(App::new(), "Ann");
    lead_two_to_one(app.line_up(["Ann", "Sam"]));
    let (ann, backup) = (app.me(), app.back_up());
    let sam = app.add_person("Sam");
    assert_already_here(rename(&mut app, &sam, "Samuel").switch_to(&ann), &backup);
    assert_eq!(scores(&mut app), json!([["Samuel", [2, 1]]]));
}

/// A match by link at its third move on one device, and the backup of one that resigned its old copy.
fn link_resigned_elsewhere() -> (App, String) {
    let mut a = App::new();
    let mut friend = App::launch(Disk::default(), Capabilities::default(), 1_800_020_000);
    let sent =
        |app: &mut App| format!("#m={}", app.act("send").screen()["payload"].as_str().unwrap());
    let first = sent(a.start(json!({ "kind": "link", "side": "x", "friend": "Bo" })).play("5-5"));
    let mut b = twin(&mut a);
    let reply = sent(friend.import(&first, "review").play("5-1"));
    sent(a.import(&reply, "review").play("1-1"));
    let id = b.open("links")["matches"][0]["id"].clone();
    (a, b.start(json!({ "kind": "resume", "id": id })).act("resign").back_up())
}

#[test]
fn a_resignation_of_an_old_copy_of_a_link_match_is_a_choice() {
    for (resigns, stage, moves) in [(false, "waiting", 3), (true, "unsent", 1)] {
        let (mut a, backup) = link_resigned_elsewhere();
        let mut b = elsewhere();
        restore(&mut b, &backup);
        assert_eq!(a.inspect(backup.clone()).view()["restore"]["questions"][0]["yes"], false);
        restore_answering(&mut a, &backup, "match", resigns);
        assert_eq!(questions(&mut b, &a.back_up()), json!([]));
        restore(&mut b, &a.back_up());
        for mut app in [a.reopened(), b] {
            let link = app.open("links")["matches"][0].clone();
            assert_eq!((&link["stage"], &link["moves"]), (&json!(stage), &json!(moves)));
            assert_eq!((app.counted(), app.history_ids().len()), (resigns.into(), resigns.into()));
        }
    }
}

#[test]
fn a_longer_version_of_a_link_match_takes_no_result_away_unless_it_is_chosen() {
    let (mut a, backup) = link_resigned_elsewhere();
    let mut b = elsewhere();
    restore(&mut b, &backup);
    restore(&mut b, &a.back_up());
    assert_eq!((b.counted(), b.history_ids().len()), (1, 1));
    restore_answering(&mut b, &a.back_up(), "match", true);
    assert_eq!((b.counted(), b.history_ids().len()), (0, 0));
}

#[test]
fn someone_who_was_set_up_on_each_device_is_asked_about() {
    let [mut a, mut b] = [App::new(), elsewhere()].map(|app| called(app, "Mia"));
    a.start("cpu").finish("x");
    let backup = b.start("cpu").finish("o").back_up();
    let same = json!({ "kind": "samePerson", "here": "Mia", "inBackup": "Mia" });
    assert_eq!(questions(&mut a, &backup), json!([same]));

    let mut two = a.reopened();
    assert_eq!(restore_answering(&mut two, &backup, "samePerson", false)["people"][0], "Mia 2");
    assert_already_here(&mut two, &backup);
    two.people(json!({ "kind": "join", "from": b.me(), "into": a.me() }));
    exchange(&mut b, &mut a);
    for mut app in [a, b, two] {
        assert_eq!((names(&app), app.counted()), (json!(["Mia"]), 2));
    }
}

#[test]
fn one_move_on_a_new_phone_is_asked_about_and_kept() {
    let (backup, mut app) = (family().0.back_up(), elsewhere());
    app.start("cpu").play("5-5");
    let same = json!({ "kind": "samePerson", "here": "", "inBackup": "Ann" });
    assert_eq!(questions(&mut app, &backup), json!([same]));
    restore(&mut app, &backup);
    assert_eq!(names(&app), json!(["Ann", "Bo"]));
    assert_eq!((app.counted(), app.resume("cpu").marks()), (3, 1));
}

#[test]
fn two_who_become_one_have_one_score_with_a_friend_of_both() {
    let [mut a, mut b] = [App::new(), elsewhere()].map(|app| called(app, "Mia"));
    for app in [&mut a, &mut b] {
        app.start(json!({ "kind": "link", "side": "x", "friend": "Noor" }));
        app.play("5-5").act("send").act("resign");
    }
    restore(&mut a, &b.back_up());
    assert_eq!(scores(&mut a), json!([["Noor", [0, 2]]]));
}

#[test]
fn people_who_have_played_nothing_stay() {
    let mut app = called(elsewhere(), "Cy");
    app.add_person("Di");
    restore(&mut app, &family().0.back_up());
    let mut names = list(&names(&app)).to_vec();
    names.sort_by_key(Value::to_string);
    assert_eq!(names, ["Ann", "Bo", "Cy", "Di"]);
}

#[test]
fn a_restore_that_does_not_fit_is_undone_and_play_is_still_saved() {
    let (backup, mut app) = (fixture::text("backup-1590a42.json"), App::new());
    let before = app.start("cpu").finish("x").everything();
    app.disk.suffer(Fault::Size(app.disk.used() + backup.len()));
    app.inspect(backup).send(json!({ "kind": "restore", "action": { "kind": "confirm" } }));
    assert_eq!(app.cues(), [json!({ "kind": "refused", "reason": { "kind": "noRoom" } })]);
    assert_eq!([app.everything(), app.reopened().everything()], [before.clone(), before]);
    assert_eq!(app.start("cpu").finish("x").notices(), &json!([]));
    assert_eq!(app.reopened().counted(), 2);
}

#[test]
fn the_10_001st_match_and_the_51st_pair_push_none_out() {
    let app = App::new();
    let mut household = Household::new(Default::default(), Default::default(), 1);
    let game = Game::replay(Position::START, moves_of("5-5")).unwrap();
    for number in 0..10_000 {
        let player = PlayerId(1 + number % 50);
        if number < 50 {
            let name = number.to_string().try_into().unwrap();
            household.record(What::Named { player, name, role: Role::Guest });
        }
        let pair = [household.device.current, player].map(Seat::Local);
        let new = household.new_match(Seats { pair, side: Player::X }, app.now);
        let ending = Some(Ending::resigned(Player::O));
        household.finish(&Match { game: game.clone(), ending, ..new }, app.now);
    }
    let mut app = called(app, "Ann");
    app.line_up(["Ann", "Bo"]).start("twoPlayer").finish("x");
    app.restore(&backup::write(&household.records(Facts::new())).unwrap());
    let mut app = app.line_up(["Ann", "Cy"]).start("twoPlayer").finish("x").reopened();
    assert_eq!((app.counted(), list(&scores(&mut app)).len()), (10_002, 52));
    assert_eq!(app.open("history")["total"], 10_002);
}

#[test]
fn a_backup_as_an_editor_saves_it_restores_alike() {
    for text in [fixture::text("backup-v2.json"), family().0.back_up()] {
        let json: Value = serde_json::from_str(&text).unwrap();
        let [mut plain, mut edited] = [elsewhere(), elsewhere()];
        restore(&mut plain, &text);
        restore(&mut edited, &format!("\u{feff}{json:#}\n").replace('\n', "\r\n"));
        assert_eq!(edited.back_up(), plain.back_up());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (mut app, _) = family();
    let texts = [fixture::text("backup-v2.json"), app.back_up()];
    let before = (app.view().clone(), app.disk.files());
    let mut cause = |bytes: &[u8]| {
        let cause = app.inspect(bytes).cues()[0]["reason"]["why"].clone();
        assert!((app.view(), app.disk.files()) == (&before.0, before.1.clone()));
        cause
    };
    for text in texts {
        for length in (0..text.len()).step_by(97) {
            assert_eq!(cause(&text.as_bytes()[..length])["kind"], "cut", "{length}");
        }
        let changes = [
            ("super", "other", "foreign"),
            ("\"version\":", "\"version\":1", "newer"),
            ("\"moves\":\"", "\"moves\":\"5-5 5-5 ", "damaged"),
            ("\"colour\"", "\"color\"", "damaged"),
            ("[", "(", "damaged"),
        ];
        for (good, bad, kind) in changes {
            assert_eq!(cause(text.replacen(good, bad, 1).as_bytes())["kind"], kind, "{bad}");
        }
        let utf16: Vec<_> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).collect();
        let utf16: Vec<_> = utf16.into_iter().flat_map(u16::to_le_bytes).collect();
        assert_eq!(cause(&utf16)["kind"], "notUtf8");
    }
    let save = fixture::text("saves-v2/save.json");
    for foreign in ["1. 5-5 5-1", "{}", "[]", &save, &"[".repeat(100_000)] {
        assert_eq!(cause(foreign.as_bytes())["kind"], "foreign");
    }
    assert_eq!(cause(br#"{"app":"super-tic-tac-toe","version":4}"#)["kind"], "newer");
    let oversized = vec![0; ((backup::LIMIT_MIB as usize) << 20) + 1];
    let cause = &app.inspect(oversized).cues()[0]["reason"]["why"];
    assert_eq!(cause, &json!({ "kind": "tooLarge", "limitMib": backup::LIMIT_MIB }));
}

#[test]
fn nothing_is_restored_over_files_that_have_to_be_left_alone() {
    for name in ["save.json", "history.json"] {
        let disk = Disk::default();
        disk.put(name, r#"{ "version": 4, "matches": [] }"#);
        let mut app = App::on(disk);
        app.inspect(fixture::text("backup-v2.json"));
        assert_eq!(app.cues()[0]["reason"]["kind"], "filesOutOfReach");
        assert_eq!(app.disk.files().len(), 1);
    }
}
