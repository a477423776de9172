//! Devices that were upgraded apart, each with an opening balance. tests/data/README.md says what
//! was played on them.

use serde_json::{Value, json};

use super::fixture;
use super::harness::{App, Disk, each, list};
use super::restore::{
    assert_agree, assert_already_here, exchange, questions, restore, restore_answering,
};
use crate::Capabilities;

/// A backup of format 2, which has lost its `dropped` oldest matches but still counts them.
pub(super) fn old_backup(name: &str, dropped: usize) -> String {
    let mut backup: Value =
        serde_json::from_str(&fixture::text(&format!("backups-1590a42/{name}.json"))).unwrap();
    backup["save"]["finished"].as_array_mut().unwrap().drain(..dropped);
    backup.to_string()
}

/// The files of the device that made such a backup: in format 2, a backup is a save.
pub(super) fn old_files(backup: &str) -> Disk {
    let mut save = serde_json::from_str::<Value>(backup).unwrap()["save"].take();
    save["version"] = 2.into();
    let disk = Disk::default();
    disk.put("save.json", save.to_string());
    disk
}

fn upgraded(name: &str, dropped: usize) -> App {
    let seed = 1_800_000_000 + 1_000 * name.len() as i64;
    App::launch(old_files(&old_backup(name, dropped)), Capabilities::default(), seed)
}

/// By name: losses to the CPU, two-player matches, points on the graph, matches in History, and
/// running scores.
fn numbers(app: &mut App) -> Value {
    let summary = fixture::summary(app, 0);
    let of = |it: &Value| {
        let two_player = ["/wins/x", "/wins/o", "/draws"].map(|at| it["twoPlayer"].pointer(at));
        let two_player: u64 = two_player.iter().flatten().filter_map(|it| it.as_u64()).sum();
        let score = |it: &Value| {
            let against = it["against"].as_object().unwrap().values().next().unwrap();
            format!("{} {}-{}", against.as_str().unwrap(), it["wins"], it["losses"])
        };
        let mut scores: Vec<_> = list(&it["scores"]).iter().map(score).collect();
        scores.sort();
        let all =
            json!([it["overall"]["losses"], two_player, it["graphPoints"], it["matches"], scores]);
        (it["name"].as_str().unwrap().to_owned(), all)
    };
    list(&summary["people"]).iter().map(of).collect()
}

/// What the phone and the tablet played between them. Mia's sixth point is her abandoned match.
fn played_on_both() -> Value {
    json!({
        "Mia": [5, 6, 6, 11, ["Bo 1-2", "Cy 1-0", "Gran 0-1", "Noor 0-1"]],
        "Bo": [2, 3, 2, 5, ["Mia 2-1"]],
        "Cy": [0, 1, 0, 1, ["Mia 0-1"]],
    })
}

#[test]
fn two_devices_count_every_match_once_and_agree() {
    let (mut phone, mut tablet) = (upgraded("phone", 0), upgraded("tablet", 0));
    // The phone had removed Cy, whom it knows only as a guest.
    let same = json!({ "kind": "samePerson", "here": "Cy", "inBackup": "Cy" });
    let reset = json!({ "kind": "reset", "names": ["Bo"], "doneHere": false });
    assert_eq!(questions(&mut phone, &tablet.back_up()), json!([reset, same]));
    exchange(&mut phone, &mut tablet);
    assert_eq!([numbers(&mut phone), numbers(&mut tablet)], [played_on_both(), played_on_both()]);
    assert_agree(&mut phone, &mut tablet);
    assert_eq!(phone.open("menu")["unfinished"], json!([]));
    let dates = each(&phone.open("history")["matches"], "/at");
    assert!(list(&dates).iter().rev().map(Value::as_i64).is_sorted());
    assert_already_here(&mut phone, &tablet.back_up());
    assert_already_here(&mut tablet, &phone.back_up());
}

#[test]
fn old_backups_come_to_the_same_in_any_order_however_often() {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let backups = ["before", "phone", "tablet"].map(|name| old_backup(name, 0));
    for order in orders {
        let mut app = App::new();
        order.iter().for_each(|&it| _ = restore(&mut app, &backups[it]));
        assert_eq!(numbers(&mut app), played_on_both(), "{order:?}");
        backups.iter().for_each(|backup| assert_already_here(&mut app, backup));
    }
}

#[test]
fn devices_that_start_from_one_old_backup_and_play_apart_end_with_all_that_was_played() {
    let mut phone = upgraded("before", 0);
    let mut tablet = App::new();
    restore(&mut tablet, &old_backup("before", 0));
    phone.resume("cpu").act("resign").resume("twoPlayer").act("resign");
    tablet.start("cpu").finish("o").start("cpu").finish("o");
    exchange(&mut phone, &mut tablet);
    exchange(&mut phone, &mut tablet);
    assert_agree(&mut phone, &mut tablet);
    let scores = ["Bo 1-2", "Cy 1-0", "Gran 0-1", "Noor 0-1"];
    assert_eq!(numbers(&mut phone)["Mia"], json!([5, 6, 5, 11, scores]));
}

#[test]
fn matches_that_were_dropped_but_counted_return_without_being_counted_again() {
    for dropped in [1, 3, 4, 7, 8] {
        let mut phone = upgraded("phone", dropped);
        restore(&mut phone, &old_backup("tablet", 0));
        assert_eq!(numbers(&mut phone), played_on_both(), "{dropped}");
    }
}

#[test]
fn matches_that_both_had_dropped_hide_none_that_were_played_apart() {
    let mut phone = upgraded("phone", 2);
    restore(&mut phone, &old_backup("tablet", 2));
    let mia = numbers(&mut phone)["Mia"].take();
    assert_eq!([&mia[0], &mia[1], &mia[3]], [5, 6, 9]);
}

#[test]
fn a_lost_volume_is_told_of_and_comes_back_in_its_place_with_no_total_doubled() {
    let disk = fixture::disk("saves-1590a42");
    ["history-0.json", "history-0.previous.json"].into_iter().for_each(|name| disk.remove(name));
    let mut app = App::on(disk);
    assert_eq!(app.notices(), &json!([{ "kind": "matchesLost", "count": 25 }]));
    assert_eq!(app.act("backUp").cues()[0]["missing"], 25);
    assert_eq!(restore(&mut app, &fixture::text("backup-1590a42.json"))["matches"], 25);
    assert_eq!(app.act("backUp").cues()[0]["missing"], 0);
    fixture::assert_holds(&mut app, &fixture::shown("saves-1590a42"));
}

#[test]
fn a_reset_covers_the_opening_balance_and_an_old_backup_offers_it_back() {
    let mut phone = upgraded("phone", 0);
    let before = numbers(&mut phone)["Mia"].take();
    phone.people("resetStatistics");
    let (mut declining, backup) = (phone.reopened(), old_backup("before", 0));
    restore_answering(&mut declining, &backup, "reset", false);
    assert_eq!((declining.counted(), declining.history_ids().len()), (0, 10));
    restore(&mut phone, &backup);
    assert_eq!(numbers(&mut phone)["Mia"], before);
}

#[test]
fn a_reset_that_was_made_in_format_2_is_taken_back_only_if_the_player_says_so() {
    let (mut tablet, backup) = (upgraded("tablet", 0), old_backup("before", 0));
    let as_reset = numbers(&mut tablet)["Bo"].take();
    let reset = json!({ "kind": "reset", "names": ["Bo"], "doneHere": true });
    assert_eq!(questions(&mut tablet, &old_backup("tablet", 0)), json!([]));
    assert_eq!(questions(&mut tablet, &backup), json!([reset]));
    let mut declining = tablet.reopened();
    restore_answering(&mut declining, &backup, "reset", false);
    assert_eq!(numbers(&mut declining)["Bo"], as_reset);
    restore(&mut tablet, &backup);
    let bo = numbers(&mut tablet)["Bo"].take();
    assert_eq!([&as_reset[0], &as_reset[1], &bo[0], &bo[1]], [1, 0, 2, 2]);
}

#[test]
fn so_is_that_of_a_running_score() {
    let mut save: Value = serde_json::from_str(&old_backup("before", 0)).unwrap();
    save["save"]["pairs"].as_array_mut().unwrap().remove(0);
    let (mut app, backup) = (App::on(old_files(&save.to_string())), old_backup("before", 0));
    let (as_reset, whole) = (numbers(&mut app), numbers(&mut upgraded("before", 0)));
    assert_ne!(as_reset, whole);
    let mut declining = app.reopened();
    restore_answering(&mut declining, &backup, "reset", false);
    restore(&mut app, &backup);
    assert_eq!([numbers(&mut declining), numbers(&mut app)], [as_reset, whole]);
}

#[test]
fn an_old_backup_changes_no_name_or_preference_that_was_chosen_since() {
    let mut app = App::new();
    restore(&mut app, &old_backup("before", 0));
    app.people(json!({ "kind": "edit", "id": app.me(), "name": "Mum", "colour": "pink" }));
    restore(app.set("side", "o"), &old_backup("tablet", 0));
    assert_eq!(each(&app.view()["people"], "/name"), json!(["Mum", "Cy", "Bo"]));
    assert_eq!(app.view()["settings"]["side"], "o");
}

#[test]
fn one_save_of_version_1_that_was_upgraded_twice_is_one_player() {
    let [mut phone, mut tablet] = [1_800_000_000, 1_800_010_000]
        .map(|seed| App::launch(fixture::disk("saves-5fa9abd"), Capabilities::default(), seed));
    tablet.resume("cpu").act("resign");
    let same = json!({ "kind": "samePerson", "here": "", "inBackup": "" });
    assert_eq!(questions(&mut phone, &tablet.back_up()), json!([same]));
    exchange(&mut tablet, &mut phone);
    assert_agree(&mut phone, &mut tablet);
    assert_eq!((phone.counted(), phone.history_ids().len()), (6, 6));
}
