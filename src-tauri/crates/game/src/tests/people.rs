//! Several people on one device: adding, renaming, joining and removing them, and their guests.

use serde_json::{Value, json};

use super::harness::{App, Fault, each, game, list, text_of};

fn people(action: Value) -> Value {
    json!({ "kind": "people", "action": action })
}

fn add(name: &str) -> Value {
    people(json!({ "kind": "add", "name": name, "colour": "teal" }))
}

fn edit(id: &Value, name: &str) -> Value {
    people(json!({ "kind": "edit", "id": id, "name": name, "colour": "teal" }))
}

fn rename(id: &Value, name: &str) -> Value {
    people(json!({ "kind": "rename", "id": id, "name": name }))
}

fn join(from: &Value, into: &Value) -> Value {
    people(json!({ "kind": "join", "from": from, "into": into }))
}

fn remove(id: &Value) -> Value {
    people(json!({ "kind": "remove", "id": id }))
}

/// Ann and Bo, who are lined up in that order. Bo is current.
pub(super) fn family() -> (App, Value, Value) {
    let mut app = App::new();
    let (ann, bo) = (app.name_me("Ann").me(), app.add_person("Bo"));
    (app, ann, bo)
}

fn seat_of(app: &App, side: &str) -> Value {
    app.screen()["players"]["seats"][side].clone()
}

#[test]
fn a_first_launch_has_one_person_who_need_not_be_named() {
    let mut app = App::new();
    assert_eq!(each(&app.view()["people"], "/name"), json!([""]));
    let me = app.start("cpu").me();
    assert_eq!((&seat_of(&app, "x")["id"], app.reopened().me()), (&me, me.clone()));
    app.refuses(remove(&me), "notAvailable");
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
fn each_person_has_their_own_of_everything() {
    let (mut app, ann, bo) = family();
    let untouched = app.switch_to(&ann).belongings();
    app.switch_to(&bo).set_level("hard").set("confirmMoves", true).set("cpuHelp", false);
    app.start("cpu").finish("o").act("review").guess().start("cpu").play("5-5 5-1");
    let bos = app.import("5-5 5-1", "playOn").play("1-2").belongings();
    assert_eq!(list(&bos["menu"]["unfinished"]).len(), 2);

    let mut app = app.reopened();
    assert_eq!(app.switch_to(&ann).belongings(), untouched);
    let resume = json!({ "kind": "resume", "id": bos["menu"]["unfinished"][0]["id"] });
    app.refuses(json!({ "kind": "start", "what": resume }), "notAvailable");
    app.start("cpu").finish("x").start("cpu").play("1-1").people("resetStatistics");
    assert_eq!(app.switch_to(&bo).belongings(), bos);
}

#[test]
fn a_two_player_match_is_the_devices_and_then_belongs_to_those_seated() {
    let (mut app, ann, bo) = family();
    app.start("twoPlayer").play_all(&game("x").moves()[..4]);
    let cy = app.add_person("Cy");
    app.resume("twoPlayer").finish("x");
    assert_eq!(each(&app.screen()["status"]["rewards"], "/person"), json!([ann, bo]));

    for (person, score) in [(&ann, json!(["Bo", [1, 0]])), (&bo, json!(["Ann", [0, 1]]))] {
        assert_eq!((app.switch_to(person).scores(), app.history_ids().len()), (json!([score]), 1));
    }
    assert_eq!((app.switch_to(&cy).counted(), app.history_ids().len()), (0, 0));

    app.line_up(["Di", ""]).start("twoPlayer").finish("o");
    assert_eq!((app.counted(), app.history_ids().len()), (1, 1));
}

#[test]
fn a_mistake_goes_to_whoever_made_it() {
    let (mut app, ann, bo) = family();
    app.start("twoPlayer").finish("x").guess();
    for (person, side) in [(&ann, "x"), (&bo, "o")] {
        let mut sides = vec![app.switch_to(person).start_puzzle("again").screen()["side"].clone()];
        while app.screen()["hasNext"] == true {
            sides.push(app.act("next").screen()["side"].clone());
        }
        assert_eq!(sides, [side; 3]);
    }

    let mut guests = App::new();
    guests.start("twoPlayer").finish("x").act("review").guess();
    assert_eq!(guests.mistakes(), 0);
}

#[test]
fn a_guest_who_is_made_a_person_keeps_their_seat_and_score() {
    let mut app = App::new();
    app.line_up(["Ann", "Bo"]).start("twoPlayer").finish("x").act("playAgain").play("5-5");
    let bo = app.add_person("bo");
    assert_eq!(app.scores(), json!([["Ann", [0, 1]]]));
    assert_eq!(seat_of(app.resume("twoPlayer"), "x")["id"], bo);
}

#[test]
fn a_person_who_takes_a_guests_name_on_the_result_plays_the_rematch() {
    let mut app = App::new();
    app.line_up(["Ann", "Bo"]).start("twoPlayer").finish("x").name_me("Ann").act("playAgain");
    assert_eq!(app.finish("o").scores(), json!([["Bo", [2, 0]]]));
    assert_eq!(app.open("history")["opponents"][0][1]["name"], "Bo");
}

#[test]
fn a_new_name_shows_at_once_and_in_old_matches_and_keeps_the_score() {
    let (mut app, ann, _) = family();
    app.start("twoPlayer").finish("x").act("playAgain").act(edit(&ann, "Annie"));
    assert_eq!(
        (app.names(), &app.screen()["score"]["wins"]),
        (json!(["Bo", "Annie"]), &json!([1, 0]))
    );
    assert_eq!(app.open("history")["matches"][0]["players"]["seats"]["x"]["name"], "Annie");
}

#[test]
fn a_guests_score_follows_their_corrected_name() {
    for (name, kind, wins) in
        [("Cy", "guest", [1, 0]), ("di", "guest", [2, 0]), ("Bo", "person", [2, 0])]
    {
        let (mut app, ann, _) = family();
        app.switch_to(&ann);
        for opponent in ["Bo", "Di", "Cyy"] {
            app.line_up(["Ann", opponent]).start("twoPlayer").finish("x");
        }
        let guest = seat_of(&app, "o")["id"].clone();
        app.refuses(rename(&guest, " "), "nameMissing").refuses(rename(&ann, "Al"), "notAvailable");
        app.act("playAgain").act(rename(&guest, name));
        assert_eq!(
            (&seat_of(&app, "x")["kind"], &app.screen()["score"]["wins"]),
            (&json!(kind), &json!(wins))
        );

        let mut app = app.reopened();
        let lineup = &app.view()["settings"]["lineup"];
        assert_eq!(
            (&lineup["seats"][1]["name"], &lineup["score"]["wins"]),
            (&json!(name), &json!(wins))
        );
        assert_eq!(app.scores()[0], json!([name, wins]));
    }
}

#[test]
fn a_change_that_cannot_be_written_leaves_the_people_and_the_lineup_as_they_were() {
    let mut app = App::new();
    app.name_me("Ann").line_up(["Cy", "Bo"]).start("twoPlayer").finish("x");
    let guest = seat_of(&app, "o")["id"].clone();
    let before = app.line_up(["", "Bo"]).menu().view().clone();
    app.disk.suffer(Fault::Full);
    for action in [rename(&guest, "Cy"), add("Bo")] {
        assert_eq!(app.send(action).cues()[0]["reason"]["kind"], "noRoom");
        assert_eq!(
            [&app.view()["people"], &app.view()["settings"]],
            [&before["people"], &before["settings"]]
        );
    }
}

#[test]
fn two_people_who_are_joined_have_all_that_either_had() {
    let (mut app, ann, bo) = family();
    app.set_level("easy").start("cpu").finish("x").start("cpu").play("5-5 5-1");
    app.start(json!({ "kind": "link", "side": "x", "friend": "Di" })).play("5-5");
    app.line_up(["Bo", "Cy"]).start("twoPlayer").finish("x").start_puzzle("daily").solve();
    app.switch_to(&ann).set_level("hard").start("cpu").finish("o").start("cpu").play("1-1");
    app.line_up(["Ann", "Cy"]).start("twoPlayer").finish("o");
    app.switch_to(&bo).refuses(join(&bo, &bo), "notAvailable").act(join(&bo, &ann));

    for mut app in [app.reopened(), app] {
        assert_eq!(each(&app.view()["people"], "/name"), json!(["Ann"]));
        let person = &app.view()["people"][0];
        assert_eq!(
            json!([person["matches"], person["unfinished"], person["puzzles"]]),
            json!([4, 3, 1])
        );
        assert_eq!(app.view()["settings"]["opponent"]["level"], "hard");
        assert_eq!((app.counted(), app.scores()), (4, json!([["Cy", [1, 1]]])));
        assert_eq!(app.screen()["scale"][1]["medal"], true);
    }
}

#[test]
fn a_match_between_two_who_are_joined_is_kept_once() {
    let (mut app, ann, bo) = family();
    app.start("twoPlayer").finish("x").act("playAgain").play("5-5").act(join(&bo, &ann));
    assert_eq!((app.counted(), app.history_ids().len()), (1, 1));
    app.resume("twoPlayer").act("resign");
    assert_eq!((app.counted(), app.reopened().history_ids().len()), (2, 2));
    assert_eq!(app.start("twoPlayer").screen()["players"]["seats"]["o"]["kind"], "guest");
}

#[test]
fn removing_a_person_takes_what_was_theirs_alone_and_leaves_a_guest() {
    let (mut app, ann, bo) = family();
    app.set("clocks", json!({ "seconds": [60, 60], "increment": 0 }));
    app.start("cpu").finish("draw").start("cpu").play("1-1");
    app.start("twoPlayer").finish("o").act("playAgain").play("5-5");
    let going = &app.view()["people"][1];
    assert_eq!((&going["matches"], &going["unfinished"]), (&json!(2), &json!(1)));

    app.act(remove(&bo));
    let moves = text_of(game("draw").moves());
    assert!(app.disk.files().values().all(|it| !String::from_utf8_lossy(it).contains(&moves)));
    for mut app in [app.reopened(), app] {
        assert_eq!(
            (app.me(), app.counted(), app.scores()),
            (ann.clone(), 1, json!([["Bo", [0, 1]]]))
        );
        let guest = json!({ "kind": "guest", "id": bo, "name": "Bo" });
        assert_eq!(each(&app.open("history")["matches"], "/players/seats/o"), json!([guest]));
        assert_eq!(seat_of(app.resume("twoPlayer"), "x"), guest);

        let again = app.act("resume").add_person("Bo");
        assert_eq!(seat_of(app.resume("twoPlayer"), "x")["id"], again);
    }
}

#[test]
fn changing_people_leaves_no_screen_of_the_last_one() {
    let (mut app, ann, bo) = family();
    app.start("cpu").play("5-5 5-1").open("statistics");
    assert_eq!(app.switch_to(&ann).screen()["kind"], "statistics");
    assert_eq!(app.act("back").screen()["kind"], "menu");
    assert_eq!(app.import("5-5 5-1", "review").switch_to(&bo).screen()["kind"], "menu");
}
