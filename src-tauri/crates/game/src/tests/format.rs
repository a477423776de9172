//! What this build writes. The live types are their own stored JSON, so a change to one must not go
//! unnoticed: if it is meant, see "Changing the format" in docs/saves.md.

use std::collections::BTreeMap;
use std::fs;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sttt_coach::Theme;
use sttt_engine::Level;
use sttt_rules::{Outcome, Player};

use super::fixture::{self, DATA};
use super::harness::{App, Disk, LiveFriend, game, link_to, list, tournament_of};
use super::restore::{elsewhere, restore};
use crate::device::lineup::Sitter;
use crate::device::settings::{Appearance, Language, Seating};
use crate::fact::{Role, Subject, What};
use crate::id::MatchId;
use crate::journey::{Attempt, Step};
use crate::matches::PartOf;
use crate::matches::cpu::{Opponent, Rival};
use crate::matches::ending::{Cause, MatchResult};
use crate::matches::link::Sender;
use crate::matches::seats::Seat;
use crate::person::Colour;
use crate::person::progress::ProblemId;
use crate::rating::Rating;
use crate::series::FirstTo;
use crate::tournament;

const FOLDER: &str = "saves-v3";
const BACKUP: &str = "backup-v3.json";

/// Serde lists them all when it meets a variant that it does not know.
fn variants<T: DeserializeOwned>(unknown: Value) -> String {
    let error = serde_json::from_value::<T>(unknown).err().unwrap().to_string();
    error.split('`').skip(3).step_by(2).collect::<Vec<_>>().join(" ")
}

fn names<T: DeserializeOwned>() -> String {
    variants::<T>(json!("?"))
}

#[test]
fn every_stored_variant_keeps_its_name() {
    let facts = "named preferred ended abandoned linkEnded reviewed tried solved journeyed \
        strategyLesson tournament opening openingScore joined removed reset undone";
    let themes = "opening finishing defence winningBoards blocking badSend freeMove safeCells \
        noSafeMove boardsThatMatter sacrifice twoThreats waiting savingDraw";
    let all = [
        (names::<What>(), facts),
        (names::<tournament::Event>(), "begun played left closed"),
        (names::<PartOf>(), "series journey tournament"),
        (names::<FirstTo>(), "two three"),
        (names::<Theme>(), themes),
        (variants::<Step>(json!({ "kind": "?" })), "firstMinute lesson puzzles challenge match"),
        (names::<Attempt>(), "missed passed unaided"),
        (names::<Level>(), "beginner easy medium hard expert master"),
        (names::<Colour>(), "green purple teal amber pink blue brown slate"),
        (names::<Cause>(), "line allClosed noLineLeft agreement resignation time"),
        (names::<MatchResult>(), "win draw loss"),
        (names::<Player>(), "x o"),
        (names::<Role>(), "person guest friend"),
        (names::<Subject>(), "person pair"),
        (names::<Seat>(), "local friend cpu"),
        (names::<Sitter>(), "person name"),
        (names::<Sender>(), "id name"),
        (names::<ProblemId>(), "puzzle mistake"),
        (names::<Rating>(), "provisional settled"),
        (names::<Appearance>(), "system light dark"),
        (names::<Language>(), "en es pt fr de ja"),
        (names::<Seating>(), "sideBySide faceToFace"),
        (variants::<Opponent>(json!({ "kind": "?" })), "level matchMe anyStrength"),
    ];
    all.iter().for_each(|(now, stored)| assert_eq!(now, stored));

    let rivals = [Rival::MatchMe, Rival::AnyStrength, Rival::Level(Level::Hard)];
    assert_eq!(json!(rivals), json!(["matchMe", "anyStrength", "hard"]));
    let outcomes = [Outcome::Win(Player::X), Outcome::Win(Player::O), Outcome::Draw];
    assert_eq!(json!(outcomes), json!(["x", "o", "draw"]));
}

fn backup() -> Value {
    serde_json::from_str(&fixture::text(BACKUP)).unwrap()
}

#[test]
fn the_fixture_has_every_kind_of_fact() {
    let backup = backup();
    for kind in names::<What>().split(' ') {
        let has_kind = |fact: &Value| fact["what"].get(kind).is_some();
        assert!(list(&backup["save"]["facts"]).iter().any(has_kind), "{kind}");
    }
}

#[test]
fn the_fixture_has_every_way_to_play() {
    let save = &backup()["save"];
    let has = |records: &str, pointer: &str| {
        let is_set =
            |it: &Value| it.pointer(pointer).is_some_and(|it| !it.is_null() && it != false);
        assert!(list(&save[records]).iter().any(is_set), "{records}{pointer}");
    };
    for part_of in names::<PartOf>().split(' ') {
        has("matches", &format!("/partOf/{part_of}"));
        has("facts", &format!("/what/ended/partOf/{part_of}"));
    }
    has("matches", "/dealt");
    has("facts", "/what/ended/nets/x");
    has("facts", "/what/ended/help/x/net");
    has("links", "/live/table");
}

#[test]
fn the_fixture_opens_whole_from_its_files_and_from_its_backup() {
    let mut restored = App::new();
    restore(&mut restored, &fixture::text(BACKUP));
    for mut app in [App::on(fixture::disk(FOLDER)), restored] {
        fixture::assert_same(&serde_json::from_str(&app.back_up()).unwrap(), &backup());
        fixture::assert_holds(&mut app, &fixture::shown(FOLDER));
        assert_eq!(app.notices(), &json!([]));
    }
}

/// Each current file by its name without the generation, with the facts of them all as one list.
/// The cache is left out: it may change, since it is only thrown away.
fn contents(disk: &Disk) -> Value {
    let (mut files, mut facts) = (BTreeMap::new(), Vec::new());
    for name in disk.files().into_keys().filter(|name| name.matches('.').count() == 1) {
        let (mut json, name) = (disk.json(&name), name.split_once('-').map_or("", |it| it.1));
        match name {
            "" => _ = files.insert("device".to_owned(), json["device"].take()),
            "totals.json" => {}
            "recent.json" => facts.extend_from_slice(list(&json["facts"])),
            _ if name.starts_with("facts-") => facts.extend_from_slice(list(&json)),
            _ => _ = files.insert(name.to_owned(), json),
        }
    }
    json!({ "files": files, "facts": facts })
}

#[test]
fn this_build_writes_what_the_fixture_holds() {
    let mut app = App::new();
    restore(&mut app, &fixture::text(BACKUP));
    fixture::assert_same(&contents(&app.disk), &contents(&fixture::disk(FOLDER)));
}

#[test]
#[ignore = "it writes the fixture, which must never be done again once its format is released"]
fn write_the_fixture() {
    let mut app = App::on(fixture::disk("saves-1590a42"));
    let (mia, before) = (app.me(), app.back_up());
    app.people("resetStatistics").restore(&before);
    let gone = app.add_person("Gone");
    app.add_person("Grandpa");
    app.people(json!({ "kind": "remove", "id": gone })).people("resetScore");

    app.set_level("hard").start("cpu").play_all(&game("x").moves()[..21]);
    let begin = tournament_of(&["Grandpa", "Iris", "Tom", "Noor"], true);
    app.open("tournament");
    app.act(begin.clone()).act("close").act(begin).act(json!({ "kind": "leave", "entrant": 3 }));
    app.act("playNext").slip().insist().act("resign");
    app.act("playAgain").act("playNext").potter(1).set("series", "two");
    app.quick("twoPlayer").potter(1).act("resign").act("playAgain").potter(1);
    app.start("cpu").finish("x").menu();
    while app.job().is_some() {
        app.guess();
    }
    for puzzle in [json!({ "kind": "daily", "place": 0 }), json!({ "kind": "again" })] {
        app.start(json!({ "kind": "puzzle", "puzzle": puzzle })).solve();
    }
    let step = json!({ "kind": "match", "of": 440 });
    app.take(step).potter(1).act("resign").act("playAgain").potter(1).menu();
    let (household, theme) = (&mut app.model().household, Theme::Defence);
    let person = household.device.current;
    household.record(What::StrategyLesson { person, theme });
    household.record(What::LinkEnded { id: MatchId(1) });

    let sent =
        |app: &mut App| format!("#m={}", app.act("send").screen()["payload"].as_str().unwrap());
    app.start(json!({ "kind": "link", "side": "x", "friend": "Iris" })).play("5-5");
    let reply = sent(elsewhere().import(&sent(&mut app), "review").play("5-1"));
    app.import(&reply, "review");

    // The live match comes back from a backup, so that opening the fixture calls no relay.
    let joined = link_to(LiveFriend::default().hear(&app.invite("x", false, [1; 32]).table()));
    let with_keys = app.import(&joined, "review").play("5-5").back_up();
    app.act("remove").restore(&with_keys);
    app.switch_to(&mia);

    let folder = format!("{DATA}/{FOLDER}");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    let is_new = |name: &str| !["history", "save.v", "previous"].iter().any(|it| name.contains(it));
    for (name, bytes) in app.disk.files().into_iter().filter(|(name, _)| is_new(name)) {
        fs::write(format!("{folder}/{name}"), bytes).unwrap();
    }
    fs::write(format!("{DATA}/{BACKUP}"), app.back_up()).unwrap();
    let day = app.now.today;
    fs::write(format!("{folder}.json"), fixture::summary(&mut app, day).to_string()).unwrap();
}
