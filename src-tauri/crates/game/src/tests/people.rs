//! Several people on one device.

use serde_json::{Value, json};

use super::harness::{App, each, game, list, text_of};

fn edit(id: &Value, name: &str) -> Value {
    json!({ "kind": "editPerson", "id": id, "name": name, "colour": "teal" })
}

fn add(name: &str) -> Value {
    json!({ "kind": "addPerson", "name": name, "colour": "teal" })
}

fn remove(id: &Value) -> Value {
    json!({ "kind": "removePerson", "id": id })
}

/// Ann and Bo, who are seated in that order. Bo is current.
pub(super) fn family() -> (App, Value, Value) {
    let mut app = App::new();
    let ann = app.me();
    app.act(edit(&ann, "Ann"));
    let bo = app.add_person("Bo");
    (app, ann, bo)
}

#[test]
fn a_first_launch_has_one_person_who_need_not_be_named() {
    let mut app = App::new();
    assert_eq!(each(&app.view()["people"], "/name"), json!([""]));
    let me = app.act("startCpu").me();
    assert_eq!(app.screen()["seats"]["x"]["person"], me);
    assert_eq!(app.reopened().me(), me);
    app.refuses(remove(&me), "notAvailable");
}

#[test]
fn each_person_has_their_own_of_everything() {
    let (mut app, ann, bo) = family();
    let untouched = app.switch_to(&ann).belongings();
    app.switch_to(&bo).set("level", "hard").set("confirmMoves", true).set("cpuHelp", false);
    app.act("startCpu").finish("o").act("review").guess().act("startCpu").play("5-5 5-1");
    app.import("5-5 5-1 1-2", "playOn");
    app.act(json!({ "kind": "startLesson", "lesson": "nineBoards" }));
    let bos = app.belongings();
    assert_eq!(list(&bos["menu"]["unfinished"]).len(), 2);

    let mut app = app.reopened();
    assert_eq!(app.switch_to(&ann).belongings(), untouched);
    app.refuses(json!({ "kind": "continue", "mode": "cpu" }), "notAvailable");
    app.act("startCpu").finish("x").act("startCpu").play("1-1").act("resetStatistics");
    assert_eq!(app.switch_to(&bo).belongings(), bos);
    let theirs = &bos["pages"][1]["matches"][0]["id"];
    app.switch_to(&ann).refuses(json!({ "kind": "reviewPast", "id": theirs }), "notAvailable");
}

#[test]
fn a_two_player_match_is_the_devices_and_then_belongs_to_those_seated() {
    let (mut app, ann, bo) = family();
    app.act("startTwoPlayer").play_all(&game("x").moves()[..4]);
    let cy = app.add_person("Cy");
    app.resume("twoPlayer").finish("x");
    assert_eq!(each(&app.screen()["status"]["rewards"], "/0"), json!([ann, bo]));
    assert!(app.screen()["status"]["reward"].is_null());

    for (person, matches, wins) in [(&ann, 1, [1, 0]), (&bo, 1, [0, 1])] {
        assert_eq!(app.switch_to(person).open("history")["total"], matches);
        assert_eq!(app.open("statistics")["rivals"][0][1]["wins"], json!(wins));
    }
    assert_eq!((app.switch_to(&cy).counted(), app.history_ids().len()), (0, 0));

    app.set("firstName", "Di").set("secondName", "").act("startTwoPlayer").finish("o");
    assert_eq!((app.counted(), app.history_ids().len()), (1, 1));
}

#[test]
fn a_mistake_goes_to_whoever_made_it() {
    let (mut app, ann, bo) = family();
    app.act("startTwoPlayer").finish("x").guess();
    for (person, side) in [(&ann, "x"), (&bo, "o")] {
        app.switch_to(person)
            .act(json!({ "kind": "startPuzzle", "puzzle": { "kind": "mistakes" } }));
        let mut sides = vec![app.screen()["side"].clone()];
        while app.screen()["hasNext"] == true {
            sides.push(app.act("next").screen()["side"].clone());
        }
        assert_eq!(sides, [side; 3]);
        app.refuses("next", "notAvailable");
    }

    let mut guests = App::new();
    guests.act("startTwoPlayer").finish("x").act("review").guess();
    assert_eq!(guests.open("puzzles")["mistakes"]["total"], 0);
}

#[test]
fn help_belongs_to_a_seat() {
    let (mut app, ann, bo) = family();
    app.set("seatHelp", json!([false, true])).act("startTwoPlayer");
    assert_eq!(app.screen()["help"], json!({ "x": false, "o": true }));
    app.refuses("hint", "assistsOff").play("5-5").refuses("undo", "nothingToUndo");
    assert_eq!(app.screen()["canUndo"], false);
    // The other's reply goes too.
    assert_eq!(app.act("hint").guess().play("5-1 1-2").act("undo").marks(), 1);

    app.act("restart").play_all(&game("x").moves()[..1]).act("hint").guess().finish("x");
    let rewards = &app.screen()["status"]["rewards"];
    assert_eq!(
        (each(rewards, "/0"), each(rewards, "/1/points")),
        (json!([ann, bo]), json!([10, 5]))
    );
    // The marks change hands, and the help stays with the seat.
    assert_eq!(app.act("playAgain").screen()["help"], json!({ "x": true, "o": false }));
}

#[test]
fn help_can_be_turned_off_against_the_cpu() {
    let mut app = App::new();
    app.set("cpuHelp", false).act("startCpu").play("5-5 5-1");
    app.refuses("hint", "assistsOff").refuses("undo", "assistsOff");
    app.act("startTwoPlayer").act("hint");
}

#[test]
fn there_are_at_most_eight_people_each_with_a_name_of_their_own() {
    let (mut app, ann, bo) = family();
    app.refuses(add(" ANN "), "nameTaken").refuses(edit(&bo, "ann"), "nameTaken");
    app.refuses(add(" \u{200b}"), "nameMissing").refuses(edit(&bo, ""), "nameMissing");
    app.refuses(add(&"a".repeat(25)), "nameTooLong").act(edit(&ann, "ANN"));
    (3..=8).for_each(|number| _ = app.add_person(&number.to_string()));
    assert_eq!(app.refusal(add("Ninth")), json!({ "kind": "tooManyPeople", "limit": 8 }));
}

#[test]
fn a_name_seats_the_person_who_has_it_and_renames_nobody() {
    let (mut app, ann, _) = family();
    app.set("firstName", "Cy").set("secondName", "aNN");
    let settings = &app.view()["settings"];
    assert_eq!(
        (&settings["names"], &settings["seated"]),
        (&json!(["Cy", "Ann"]), &json!([null, ann]))
    );
    assert_eq!(each(&app.view()["people"], "/name"), json!(["Ann", "Bo"]));
}

#[test]
fn choosing_the_person_opposite_swaps_the_seats_with_their_help_and_time() {
    let (mut app, ann, bo) = family();
    app.set("seatHelp", json!([false, true]));
    app.set("clocks", json!({ "seconds": [60, 600], "increment": 0 }))
        .set("firstPerson", bo.clone());
    let settings = &app.view()["settings"];
    assert_eq!(settings["seated"], json!([bo, ann]));
    assert_eq!(settings["seatHelp"], json!([true, false]));
    assert_eq!(settings["clocks"]["seconds"], json!([600, 60]));
}

#[test]
fn a_guest_who_is_made_a_person_keeps_their_seat_and_score() {
    let mut app = App::new();
    app.set("firstName", "Ann").set("secondName", "Bo");
    app.act("startTwoPlayer").finish("x").act("playAgain").play("5-5");
    let bo = app.add_person("bo");
    assert_eq!(app.screen()["pair"]["wins"], json!([1, 0]));
    assert_eq!(app.resume("twoPlayer").screen()["seats"]["x"]["person"], bo);
}

#[test]
fn a_new_name_shows_in_old_matches_and_keeps_the_score() {
    let (mut app, ann, _) = family();
    app.act("startTwoPlayer").finish("x").act(edit(&ann, "Annie"));
    assert_eq!(app.screen()["pair"]["wins"], json!([1, 0]));
    assert_eq!(app.open("history")["matches"][0]["setup"]["names"], json!(["Annie", "Bo"]));
}

#[test]
fn removing_a_person_takes_what_was_theirs_alone() {
    let (mut app, ann, bo) = family();
    app.act("startTwoPlayer").finish("o").act("playAgain").play("5-5");
    (0..30).for_each(|_| _ = app.act("startCpu").act("resign"));
    app.act("startCpu").play("1-1");
    let going = &app.view()["people"][1];
    assert_eq!((&going["matches"], &going["unfinished"]), (&json!(31), &json!(1)));

    app.act(remove(&bo));
    for mut app in [app.reopened(), app] {
        assert_eq!((app.me(), app.counted()), (ann.clone(), 1));
        let guest = json!({ "name": "Bo", "person": null, "colour": null });
        assert_eq!(app.screen()["rivals"], json!([[guest, { "wins": [0, 1], "draws": 0 }]]));
        assert_eq!(each(&app.open("history")["matches"], "/seats/o"), json!([guest]));
        assert_eq!(app.resume("twoPlayer").screen()["seats"]["x"], guest);
        let files = app.disk.files().into_iter().filter(|(name, _)| !name.contains("previous"));
        let id = bo.as_str().unwrap();
        assert!(files.map(|(_, it)| String::from_utf8(it).unwrap()).all(|it| !it.contains(id)));
    }
}

#[test]
fn a_person_whose_name_was_given_to_both_seats_leaves_both() {
    let (mut app, _, bo) = family();
    app.set("firstName", "Bo").act(remove(&bo));
    assert_eq!(app.view()["settings"]["seated"], json!([null, null]));
}

#[test]
fn changing_people_leaves_no_screen_of_the_last_one() {
    let (mut app, ann, bo) = family();
    app.act("startCpu").play("5-5 5-1").open("statistics");
    assert_eq!(app.switch_to(&ann).screen()["kind"], "statistics");
    assert_eq!(app.act("back").screen()["kind"], "menu");
    app.import(&text_of(game("x").moves()), "review");
    assert_eq!(app.switch_to(&bo).screen()["kind"], "menu");
}

#[test]
fn a_change_of_people_reaches_a_match_whose_clock_is_running() {
    let (mut app, _, bo) = family();
    app.set("clocks", json!({ "seconds": [60, 60], "increment": 0 }));
    app.act("startTwoPlayer").play("5-5").act(remove(&bo));
    let guest = json!({ "name": "Bo", "person": null, "colour": null });
    assert_eq!(app.resume("twoPlayer").screen()["seats"]["o"], guest);

    let again = app.act("resume").add_person("Bo");
    assert_eq!(app.resume("twoPlayer").screen()["seats"]["o"]["person"], again);
}

#[test]
fn a_history_whose_save_is_lost_goes_to_the_first_person() {
    let (mut app, ..) = family();
    app.act("startCpu").finish("x").act("startTwoPlayer").finish("o");
    ["save.json", "save.previous.json"].iter().for_each(|name| app.disk.remove(name));
    assert_eq!(app.reopened().open("history")["total"], 2);
}
