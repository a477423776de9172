//! Files that are cut short, zeroed, edited, lost or too new.

use serde_json::{Value, json};

use super::{assert_statistics_and_history_agree, file, give_up, previous, well_used_disk};
use crate::now::DAY;
use crate::tests::harness::{App, Disk, Fault, count, each};

/// Each kind of file, and what a notice calls it. A chunk's spare copy is used with no notice.
const KINDS: [(&str, Option<&str>); 6] = [
    ("save", Some("save")),
    ("recent", Some("history")),
    ("facts", None),
    ("match", Some("unfinished")),
    ("link", Some("unfinished")),
    ("analysis", Some("unfinished")),
];

struct Victim {
    disk: Disk,
    name: String,
    notices: Value,
    whole: String,
}

impl Victim {
    fn new((kind, called): (&str, Option<&str>)) -> Self {
        let disk = well_used_disk();
        let notices = called.iter().map(|it| json!({ "kind": "recovered", "file": it })).collect();
        Self { name: file(&disk, kind), notices, whole: App::on(disk.copy()).back_up(), disk }
    }

    #[track_caller]
    fn assert_recovers_from(&self, bytes: &[u8]) {
        let (disk, case) =
            (self.disk.copy(), format!("{}: {}", self.name, String::from_utf8_lossy(bytes)));
        disk.put(&self.name, bytes);
        let mut app = App::on(disk);
        assert!(app.back_up() == self.whole, "{case}");
        assert_eq!(app.notices(), &self.notices, "{case}");
        assert!(app.disk.keeps(bytes), "{case}");
    }
}

#[test]
fn a_file_cut_at_any_byte_is_recovered() {
    for victim in KINDS.map(Victim::new) {
        let bytes = victim.disk.bytes(&victim.name);
        let lengths = (0..bytes.len()).step_by(bytes.len().div_ceil(count("STTT_CUTS", 15)));
        println!("{} cuts in {} bytes", lengths.len(), bytes.len());
        lengths.for_each(|length| victim.assert_recovers_from(&bytes[..length]));
    }
}

#[test]
fn a_file_that_is_zeroed_or_not_ours_is_recovered() {
    for victim in KINDS.map(Victim::new) {
        victim.assert_recovers_from(&vec![0; victim.disk.bytes(&victim.name).len()]);
        for text in
            ["{}", "[]", "null", r#"{"version":0}"#, r#"{"version":2}"#, &"[".repeat(100_000)]
        {
            victim.assert_recovers_from(text.as_bytes());
        }
    }
}

#[test]
fn a_file_as_an_editor_saves_it_opens() {
    for Victim { disk, name, whole, .. } in KINDS.map(Victim::new) {
        disk.put(&name, format!("\u{feff}{:#}\n", disk.json(&name)).replace('\n', "\r\n"));
        let mut app = App::on(disk);
        assert!(app.back_up() == whole, "{name}");
        assert_eq!(app.notices(), &json!([]));
    }
}

#[test]
fn the_cache_of_totals_can_be_thrown_away_and_is_never_believed_once_changed() {
    let whole = App::on(well_used_disk()).belongings();
    let spoilers: [fn(&Disk); 3] = [
        |disk| disk.remove("g1-totals.json"),
        |disk| disk.put("g1-totals.json", "{ damaged"),
        |disk| disk.edit("g1-totals.json", "/totals/people/0/statistics/overall/wins", json!(9)),
    ];
    for spoil in spoilers {
        let disk = well_used_disk();
        spoil(&disk);
        let mut app = App::on(disk);
        assert_eq!((app.belongings(), app.notices()), (whole.clone(), &json!([])));
        assert_eq!(
            app.disk.json("g1-totals.json")["totals"]["people"][0]["statistics"]["overall"]["wins"],
            0
        );
    }
}

#[test]
fn a_lost_chunk_is_reported_and_costs_nobody_their_name_and_a_backup_brings_it_back() {
    let mut app = App::on(well_used_disk());
    let (backup, whole) = (app.back_up(), app.counted());
    let lost = app.disk.json("g1-recent.json")["index"]["chunks"][0]["matches"].clone();
    ["g1-facts-0.json", "g1-facts-0.previous.json"].iter().for_each(|name| app.disk.remove(name));

    let mut app = app.reopened();
    assert_eq!(app.notices(), &json!([{ "kind": "matchesLost", "count": lost }]));
    assert_statistics_and_history_agree(&mut app);
    let mut app = app.reopened();
    assert_eq!((app.notices(), each(&app.view()["people"], "/name")), (&json!([]), json!(["Ann"])));
    assert_eq!(app.act("backUp").cues()[0]["missing"], lost);

    assert_eq!(app.restore(&backup)["matches"], lost);
    assert_eq!((app.counted(), &app.act("backUp").cues()[0]["missing"]), (whole, &json!(0)));
}

#[test]
fn damages_within_one_second_are_all_set_aside() {
    let (disk, damages) = (well_used_disk(), ["first", "{}", "third"]);
    for damage in damages {
        disk.put("save.json", damage);
        assert!(App::on(disk.clone()).has_notice("recovered", "save"));
    }
    assert!(damages.iter().all(|damage| disk.keeps(damage.as_bytes())));
}

#[test]
fn a_damaged_live_match_is_set_aside_for_only_a_day_since_it_holds_keys() {
    let mut app = App::new();
    app.invite("x", false, [1; 32]).start("twoPlayer").play("5-5");
    let [link, other] = ["link", "match"].map(|kind| {
        let name = file(&app.disk, kind);
        let cut = app.disk.bytes(&name).split_last().unwrap().1.to_vec();
        app.disk.put(&name, &cut[..]);
        cut
    });
    let mut app = app.reopened();
    assert!(app.reopened().disk.keeps(&link));
    app.now.timestamp += DAY;
    let disk = app.reopened().disk;
    assert!(!disk.keeps(&link) && disk.keeps(&other));
}

#[test]
fn recovering_a_match_loses_only_its_last_move_and_is_reported_once() {
    for lose in
        [|disk: &Disk, name: &str| disk.put(name, ""), |disk: &Disk, name: &str| disk.remove(name)]
    {
        let mut app = App::new();
        let disk = &app.start("twoPlayer").play("5-5 5-1 1-9").disk;
        lose(disk, &file(disk, "match"));
        let app = app.reopened();
        assert!(app.has_notice("recovered", "unfinished"));

        let mut app = app.reopened();
        assert_eq!(app.notices(), &json!([]));
        assert_eq!(app.resume("twoPlayer").marks(), 2);
    }
}

#[test]
fn with_no_good_copy_only_that_file_is_lost_and_the_damaged_ones_are_kept() {
    let whole = App::on(well_used_disk()).counted();
    let in_chunk =
        well_used_disk().json("g1-recent.json")["index"]["chunks"][0]["matches"].as_u64().unwrap();
    for (kind, called, left) in
        [("save", "save", whole), ("match", "unfinished", whole), ("recent", "history", in_chunk)]
    {
        let disk = well_used_disk();
        let name = file(&disk, kind);
        disk.put(&name, "first");
        disk.put(&previous(&name), "second");
        let mut app = App::on(disk);
        give_up(&mut app, 2);
        assert_eq!(app.notices(), &json!([{ "kind": "startedAfresh", "file": called }]));
        assert!(app.disk.keeps(b"first") && app.disk.keeps(b"second"));
        assert_eq!(app.counted(), left + 2, "{kind}");
        assert_eq!(app.reopened().belongings(), app.belongings());
    }
}

#[test]
fn a_damaged_file_that_could_not_be_set_aside_at_first_is_not_overwritten() {
    let disk = well_used_disk();
    disk.put("save.json", "damaged");
    disk.suffer(Fault::ReadOnly);
    let mut app = App::on(disk);
    app.disk.suffer(Fault::None);
    app.start("twoPlayer").play("5-5 5-1");
    assert!(app.disk.keeps(b"damaged"));
    assert_eq!(app.reopened().resume("twoPlayer").marks(), 2);
}

#[test]
fn the_files_of_a_newer_version_are_left_alone() {
    let disk = well_used_disk();
    disk.put("save.json", r#"{ "version": 4, "anything": [] }"#);
    let (before, mut app) = (disk.files(), App::on(disk));
    app.start("cpu").finish("x").act("suspend").open("history");
    assert_eq!(
        (app.notices(), app.alarm()),
        (&json!([{ "kind": "tooNew", "file": "save" }]), None)
    );
    assert!(app.disk.files() == before);
}
