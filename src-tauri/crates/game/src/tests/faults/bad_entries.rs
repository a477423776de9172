//! One bad entry costs that entry alone, and nothing if the previous copy has it.

use serde_json::{Value, json};

use super::{assert_statistics_and_history_agree, file, previous, well_used_disk};
use crate::tests::fixture;
use crate::tests::harness::{App, Disk, Fault, game, list, text_of};

fn edit_both(disk: &Disk, name: &str, pointer: &str, value: &Value) {
    [name.into(), previous(name)].iter().for_each(|copy| disk.edit(copy, pointer, value.clone()));
}

/// The app after a launch and a look at History, which keep the original and tell the player once.
#[track_caller]
fn mended(disk: Disk, name: &str, notices: Value) -> App {
    let original = disk.bytes(name);
    let mut app = App::on(disk);
    app.history_ids();
    assert_eq!(app.notices(), &notices);
    assert!(
        app.disk
            .files()
            .iter()
            .any(|(name, bytes)| name.starts_with("damaged") && *bytes == original)
    );

    let mut again = app.reopened();
    again.history_ids();
    assert_eq!(again.notices(), &json!([]));
    again
}

fn notice(kind: &str, file: &str) -> Value {
    json!([{ "kind": kind, "file": file }])
}

#[test]
fn a_bad_setting_is_taken_from_the_previous_copy_or_else_is_a_new_players() {
    for (pointer, bad, fresh) in [
        ("/device/settings/music/volume", json!(101), json!(50)),
        ("/device/settings/language", json!("tlh"), json!(null)),
        ("/device/lineup/seats/1/name", json!("a".repeat(25)), json!("")),
        ("/device/lineup/clocks", json!({ "seconds": [0, 0], "increment": 0 }), json!(null)),
        ("/device/lineup/hasHelp/1", json!("yes"), json!(true)),
        ("/generation", json!(-1), json!(1)),
    ] {
        let disk = well_used_disk();
        disk.edit("save.json", "/device/settings/appearance", json!("light"));
        let mut expected = disk.json("save.json");
        disk.edit("save.json", pointer, bad.clone());
        assert_eq!(
            mended(disk.copy(), "save.json", notice("mended", "save")).disk.json("save.json"),
            expected
        );

        edit_both(&disk, "save.json", pointer, &bad);
        *expected.pointer_mut(pointer).unwrap() = fresh;
        assert_eq!(
            mended(disk, "save.json", notice("mended", "save")).disk.json("save.json"),
            expected
        );
    }
}

#[test]
fn a_bad_finished_match_is_taken_from_the_other_copy_or_else_is_all_that_is_lost() {
    let whole = App::on(well_used_disk()).counted();
    let flaws = [
        ("/what/ended/game/moves", json!("5-5 4-4")),
        ("/what/ended/game/moves", json!("1-1")),
        ("/what/ended/seats/pair/1/cpu/strength", json!(7)),
        ("/what/ended/at", json!(i64::MAX)),
        ("/what/ended/owners", json!([])),
        ("/order", json!(u64::MAX)),
    ];
    let places = [
        ("facts", "/5", json!([]), json!([{ "kind": "matchesLost", "count": 1 }])),
        ("recent", "/facts/1", notice("mended", "history"), notice("mended", "history")),
    ];
    for (kind, entry, recovered, lost) in places {
        for (field, bad) in &flaws {
            let (disk, pointer) = (well_used_disk(), format!("{entry}{field}"));
            let name = file(&disk, kind);
            disk.edit(&name, &pointer, bad.clone());
            assert_eq!(mended(disk.copy(), &name, recovered.clone()).counted(), whole, "{pointer}");

            edit_both(&disk, &name, &pointer, bad);
            let mut app = mended(disk, &name, lost.clone());
            assert_eq!(app.counted(), whole - 1, "{pointer}");
            assert_statistics_and_history_agree(&mut app);
        }
    }
}

#[test]
fn an_impossible_open_match_costs_only_itself() {
    for (pointer, bad) in [
        ("/id", json!("0000000000000001")),
        ("/game/moves", json!("5-5 4-4")),
        ("/game/moves", json!(text_of(game("x").moves()))),
        ("/given", json!(80)),
        ("/seats/pair/0", json!({ "cpu": { "who": "easy", "strength": 600 } })),
        ("/touchedAt", json!(i64::MIN)),
    ] {
        let disk = well_used_disk();
        let name = file(&disk, "match");
        edit_both(&disk, &name, pointer, &bad);
        let mut app = mended(disk, &name, notice("startedAfresh", "unfinished"));
        assert_eq!(list(&app.open("menu")["unfinished"]).len(), 1, "{pointer}");
    }
}

#[test]
fn the_only_copy_stays_until_the_mended_one_is_on_the_disk() {
    let disk = well_used_disk();
    let expected = App::on(disk.copy()).belongings();
    disk.edit("save.json", "/device/settings/music/volume", json!(101));
    disk.remove("save.previous.json");
    let original = disk.bytes("save.json");
    disk.suffer(Fault::Full);
    let app = App::on(disk);
    assert!(app.has_notice("mended", "save"));
    let mut app = app.reopened();
    assert_eq!(app.belongings(), expected);
    assert!(app.disk.keeps(&original));
}

#[test]
fn a_bad_entry_of_a_released_format_is_mended_as_it_is_upgraded() {
    for (folder, volume) in
        [("saves-v1", "/settings/music/volume"), ("saves-v2", "/device/music/volume")]
    {
        let disk = fixture::disk(folder);
        let mut expected = App::on(disk.copy()).belongings();
        expected["settings"]["music"]["volume"] = json!(50);
        disk.edit("save.json", volume, json!(101));
        assert_eq!(mended(disk, "save.json", notice("mended", "save")).belongings(), expected);
    }
}

#[test]
fn in_format_2_one_persons_bad_progress_costs_nobody_else_anything() {
    let disk = fixture::disk("saves-1590a42");
    let mut expected = App::on(disk.copy()).view()["people"].clone();
    (expected[0]["lessons"], expected[0]["puzzles"]) = (json!(0), json!(0));
    edit_both(&disk, "save.json", "/people/0/progress", &json!("spoilt"));
    assert_eq!(mended(disk, "save.json", notice("mended", "save")).view()["people"], expected);
}

#[test]
fn totals_at_their_largest_do_not_overflow() {
    let disk = fixture::disk("saves-v2");
    let mut save = disk.json("save.json");
    for person in save["people"].as_array_mut().unwrap() {
        (person["statistics"]["points"], person["statistics"]["overall"]["wins"]) =
            (json!(u32::MAX), json!(u32::MAX));
    }
    disk.put("save.json", save.to_string());
    let mut app = App::on(disk).set("side", "x").start("cpu").finish("x").reopened();
    assert_eq!(app.open("statistics")["overall"]["wins"], u32::MAX);
    assert_eq!(app.notices(), &json!([]));
}
