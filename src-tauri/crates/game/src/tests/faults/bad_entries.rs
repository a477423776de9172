//! One bad entry costs that entry alone, and nothing if the previous copy has it.

use serde_json::{Value, json};

use super::well_used_disk;
use crate::tests::fixture;
use crate::tests::harness::{App, Disk, Fault, each, game, list, text_of};

const COPIES: [&str; 2] = ["save.json", "save.previous.json"];

/// What is left of an entry when no copy has it whole.
enum Cost {
    /// What is here is replaced by a new player's value.
    Reset(&'static str, Value),
    /// This item goes from this list or map.
    Gone(&'static str, &'static str),
}

/// A place in the save, a bad value for it, and what that costs.
fn flaws() -> Vec<(&'static str, Value, Cost)> {
    use Cost::{Gone, Reset};
    let reset = |at, bad, fresh| (at, bad, Reset(at, fresh));
    let played =
        well_used_disk().json("save.json")["people"][0]["progress"]["mistakes"][0]["exercise"]["played"].take();
    let all_crosses = format!("{} x -", ["xxxxxxxxx"; 9].join("/"));
    vec![
        reset("/people/0/preferences/strength", json!(2_001), json!(600)),
        reset("/people/0/bestWin", json!("godlike"), json!(null)),
        reset("/people/0/standing/rating/settled", json!([0, 0, 0]), json!(null)),
        reset("/device/music/volume", json!(101), json!(50)),
        reset("/lineup/seats/0/guest", json!("a".repeat(25)), json!("")),
        reset("/device/language", json!("tlh"), json!(null)),
        reset("/people/0/statistics/points", json!(-1), json!(0)),
        reset("/people/0/statistics/overall/draws", json!("none"), json!(0)),
        reset("/people/0/statistics/overall/assistedWins", json!(99), json!(0)),
        reset("/people/0/statistics/overall/winningStreak", json!(99), json!(0)),
        reset("/people/0/statistics/overall/bestStreak", json!(99), json!(0)),
        reset("/people/0/statistics/twoPlayer/wins/o", json!(0.5), json!(0)),
        reset("/people/0/progress/dailies", json!("today"), json!([])),
        reset("/people/0/progress/rating/settled", json!([0, 0, 0]), json!(null)),
        reset("/people/0/lately/moment", json!([3]), json!(null)),
        reset("/people/0/analysis", json!({ "lines": ["5-5 4-4"] }), json!(null)),
        reset("/people/0/links", json!([{ "draft": "5-5" }]), json!([])),
        reset("/people/0/name", json!(7), json!("")),
        reset("/people/0/colour", json!("tartan"), json!("green")),
        reset("/lineup/clocks", json!({ "seconds": [0, 0], "increment": 0 }), json!(null)),
        reset("/lineup/help/1", json!("yes"), json!(true)),
        reset("/pairs", json!({}), json!([])),
        ("/unfinished/0/id", json!("not a number"), Gone("/unfinished", "0")),
        ("/unfinished/0/moves", json!("5-5 4-4"), Gone("/unfinished", "0")),
        ("/unfinished/0/moves", json!("5-5 5-0"), Gone("/unfinished", "0")),
        ("/unfinished/0/moves", json!(text_of(game("x").moves())), Gone("/unfinished", "0")),
        ("/unfinished/1/given", json!(80), Gone("/unfinished", "1")),
        ("/unfinished/0/seats/0", json!({ "cpu": 600 }), Gone("/unfinished", "0")),
        ("/unfinished/1/start", json!(all_crosses), Gone("/unfinished", "1")),
        (
            "/people/0/statistics/levels/medium/losingStreak",
            json!(99),
            Gone("/people/0/statistics/levels", "medium"),
        ),
        (
            "/people/0/statistics/recent/1/fate",
            json!("glory"),
            Gone("/people/0/statistics/recent", "1"),
        ),
        (
            "/people/0/standing/rating/results/0/0",
            json!(7),
            Gone("/people/0/standing/rating/results", "0"),
        ),
        ("/people/0/standing/trail/0/0", json!(i64::MAX), Gone("/people/0/standing/trail", "0")),
        ("/pairs/0/score/wins", json!([1]), Gone("/pairs", "0")),
        (
            "/people/0/progress/lessons/0",
            json!("juggling"),
            Gone("/people/0/progress/lessons", "0"),
        ),
        ("/people/0/progress/puzzles/0", json!(-1), Gone("/people/0/progress/puzzles", "0")),
        (
            "/people/0/progress/mistakes/0/exercise/best",
            played,
            Gone("/people/0/progress/mistakes", "0"),
        ),
    ]
}

/// The file as it is after a launch, which keeps the original and tells the player once.
#[track_caller]
fn mended(disk: Disk, file: &str) -> Value {
    let name = format!("{file}.json");
    let original = disk.bytes(&name);
    let mut app = App::on(disk);
    app.belongings();
    assert_eq!(app.notices(), &json!([{ "kind": "mended", "file": file }]));
    let files = app.disk.files();
    assert!(files.iter().any(|(name, bytes)| name.contains("damaged") && *bytes == original));

    let mut again = app.reopened();
    again.belongings();
    assert_eq!(again.notices(), &json!([]));
    app.disk.json(&name)
}

#[test]
fn an_entry_that_is_bad_in_every_copy_is_all_that_is_lost() {
    for (pointer, bad, cost) in flaws() {
        let disk = well_used_disk();
        let mut expected = disk.json("save.json");
        match cost {
            Cost::Reset(at, fresh) => *expected.pointer_mut(at).unwrap() = fresh,
            Cost::Gone(from, key) => match expected.pointer_mut(from).unwrap() {
                Value::Array(items) => _ = items.remove(key.parse().unwrap()),
                map => _ = map.as_object_mut().unwrap().remove(key),
            },
        }
        COPIES.iter().for_each(|copy| disk.edit(copy, pointer, bad.clone()));
        assert_eq!(mended(disk, "save"), expected, "{pointer}");
    }
}

#[test]
fn an_entry_that_the_previous_copy_has_is_not_lost_and_nor_is_the_last_change() {
    for (pointer, bad, _) in flaws() {
        let disk = well_used_disk();
        disk.edit("save.json", "/device/theme", json!("light"));
        let expected = disk.json("save.json");
        disk.edit("save.json", pointer, bad);
        assert_eq!(mended(disk, "save"), expected, "{pointer}");
    }
}

#[test]
fn a_bad_match_goes_back_to_its_own_previous_state() {
    let mut app = App::on(well_used_disk());
    let before = app.disk.json("save.json")["unfinished"].take();
    app.resume("twoPlayer").play("9-9");
    app.disk.edit("save.json", "/unfinished/0/moves", json!("nonsense"));
    let unfinished = mended(app.disk.copy(), "save")["unfinished"].take();
    assert_eq!(unfinished, json!([before[2], before[0], before[1]]));
}

#[test]
fn of_two_unfinished_matches_of_a_kind_the_later_stays() {
    let disk = well_used_disk();
    let matches = disk.json("save.json")["unfinished"].take();
    disk.edit("save.json", "/unfinished/1/given", json!(null));
    assert_eq!(mended(disk, "save")["unfinished"], json!([matches[0], matches[2]]));
}

#[test]
fn a_bad_pending_match_does_not_hold_up_the_others() {
    let mut app = App::new();
    app.slow_archive = true;
    app.act("startCpu").finish("x").act("playAgain").finish("o");
    let ids = each(&app.disk.json("save.json")["finished"], "/match/id");
    COPIES.iter().for_each(|copy| app.disk.edit(copy, "/finished/0/match/moves", json!("5-5")));
    mended(app.disk.clone(), "save");
    assert_eq!(
        each(&app.disk.json("history.json")["matches"], "/match/id"),
        json!(list(&ids)[1..])
    );
}

#[test]
fn a_missing_entry_is_mended_in_either_file() {
    let disk = well_used_disk();
    let (mut save, mut history) = (disk.json("save.json"), disk.json("history.json"));
    let whole = (save.clone(), history.clone());
    save["device"].as_object_mut().unwrap().remove("theme");
    disk.put("save.json", save.to_string());
    assert_eq!(mended(disk.clone(), "save"), whole.0);

    history["damaged"] = json!("not a list");
    disk.put("history.json", history.to_string());
    assert_eq!(mended(disk, "history"), whole.1);
}

#[test]
fn the_only_copy_stays_until_the_mended_one_is_on_the_disk() {
    for name in ["save.json", "save.new.json", "save.previous.json"] {
        let disk = well_used_disk();
        disk.edit("save.json", "/device/music/volume", json!(101));
        let (original, expected) =
            (disk.bytes("save.json"), disk.json("save.json")["pairs"].take());
        COPIES.iter().for_each(|copy| disk.remove(copy));
        disk.put(name, original.clone());
        disk.suffer(Fault::Full);

        let app = App::on(disk);
        assert!(app.has_notice("mended", "save") && app.has_notice("notSaved", "save"), "{name}");
        let app = app.reopened();
        assert_eq!(app.disk.json("save.json")["pairs"], expected, "{name}");
        assert!(app.disk.keeps(&original), "{name}");
    }
}

#[test]
fn one_persons_bad_progress_costs_nobody_else_anything() {
    let mut app = App::on(well_used_disk());
    app.add_person("Bo");
    app.act("startCpu").finish("o").act("review").guess();
    let mut expected = app.disk.json("save.json");
    expected["people"][1]["progress"]["mistakes"] = json!([]);
    COPIES.iter().for_each(|copy| app.disk.edit(copy, "/people/1/progress", json!("spoilt")));
    assert_eq!(mended(app.disk.copy(), "save"), expected);
}

#[test]
fn a_bad_entry_of_version_1_is_mended_as_it_is_upgraded() {
    let disk = fixture::disk("saves-v1");
    let mut expected = App::on(disk.copy()).belongings();
    expected["settings"]["music"]["volume"] = json!(50);
    disk.edit("save.json", "/settings/music/volume", json!(101));
    mended(disk.clone(), "save");
    assert_eq!(App::on(disk).belongings(), expected);
}
