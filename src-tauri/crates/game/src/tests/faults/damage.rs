//! Files that are cut short, zeroed, edited or too new.

use serde_json::{Value, json};

use super::{assert_statistics_and_history_agree, well_used_disk};
use crate::tests::harness::{App, Disk, Fault, count};

const FILES: [&str; 2] = ["save", "history"];

struct Victim {
    disk: Disk,
    file: &'static str,
    name: String,
    whole: Value,
}

impl Victim {
    fn new(file: &'static str) -> Self {
        let disk = well_used_disk();
        let whole = App::on(disk.copy()).belongings();
        Self { disk, file, name: format!("{file}.json"), whole }
    }

    #[track_caller]
    fn assert_recovers_from(&self, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        let disk = self.disk.copy();
        disk.put(&self.name, bytes);
        let mut app = App::on(disk);
        assert_eq!(app.belongings(), self.whole, "{text}");
        assert_eq!(app.notices(), &json!([{ "kind": "recovered", "file": self.file }]), "{text}");
        assert!(app.disk.keeps(bytes), "{text}");
    }
}

#[test]
fn a_file_cut_at_any_byte_is_recovered() {
    for victim in FILES.map(Victim::new) {
        let bytes = victim.disk.bytes(&victim.name);
        let lengths = (0..bytes.len()).step_by(bytes.len().div_ceil(count("STTT_CUTS", 40)));
        println!("{} cuts in {} bytes", lengths.len(), bytes.len());
        lengths.for_each(|length| victim.assert_recovers_from(&bytes[..length]));
    }
}

#[test]
fn a_file_that_is_zeroed_or_not_ours_is_recovered() {
    for victim in FILES.map(Victim::new) {
        victim.assert_recovers_from(&vec![0; victim.disk.bytes(&victim.name).len()]);
        for text in
            ["{}", "[]", "null", r#"{"version":1}"#, r#"{"version":2}"#, &"[".repeat(100_000)]
        {
            victim.assert_recovers_from(text.as_bytes());
        }
    }
}

#[test]
fn a_save_with_no_proper_version_is_recovered() {
    let victim = Victim::new("save");
    for version in [json!(0), json!("1")] {
        let disk = victim.disk.copy();
        disk.edit("save.json", "/version", version);
        victim.assert_recovers_from(&disk.bytes("save.json"));
    }
}

#[test]
fn a_file_as_an_editor_saves_it_opens() {
    for Victim { disk, name, whole, .. } in FILES.map(Victim::new) {
        disk.put(&name, format!("\u{feff}{:#}\n", disk.json(&name)).replace('\n', "\r\n"));
        let mut app = App::on(disk);
        assert_eq!(app.belongings(), whole);
        assert_eq!(app.notices(), &json!([]));
    }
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
fn totals_at_their_largest_do_not_overflow() {
    let disk = well_used_disk();
    for pointer in ["/people/0/statistics/points", "/people/0/statistics/overall/wins"] {
        disk.edit("save.json", pointer, json!(u32::MAX));
    }
    let mut app = App::on(disk).act("startCpu").finish("o").reopened();
    assert_eq!(app.open("statistics")["overall"]["wins"], u32::MAX);
    assert_eq!(app.notices(), &json!([]));
}

#[test]
fn a_recovery_loses_only_the_last_change_and_is_reported_once() {
    for lose in [|disk: &Disk| disk.put("save.json", ""), |disk: &Disk| disk.remove("save.json")] {
        let mut app = App::new();
        lose(&app.act("startTwoPlayer").play("5-5 5-1 1-9").disk);
        let app = app.reopened();
        assert!(app.has_notice("recovered", "save"));

        let mut app = app.reopened();
        assert_eq!(app.notices(), &json!([]));
        assert_eq!(app.resume("twoPlayer").marks(), 2);
    }
}

#[test]
fn with_no_good_copy_the_app_starts_afresh_and_keeps_the_damaged_ones() {
    for file in FILES {
        let disk = well_used_disk();
        disk.put(&format!("{file}.json"), "first");
        disk.put(&format!("{file}.previous.json"), "second");
        let mut app = App::on(disk);
        app.act("startCpu").finish("x").act("playAgain").finish("x");
        assert_eq!(app.notices(), &json!([{ "kind": "startedAfresh", "file": file }]));
        assert!(app.disk.keeps(b"first") && app.disk.keeps(b"second"));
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
    app.act("startTwoPlayer").play("5-5 5-1");
    assert!(app.disk.keeps(b"damaged"));
    assert_eq!(app.reopened().resume("twoPlayer").marks(), 2);
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    for file in FILES {
        let disk = well_used_disk();
        disk.put(&format!("{file}.json"), r#"{ "version": 3, "anything": [] }"#);
        let copies = |disk: &Disk| {
            disk.files().into_iter().filter(|(name, _)| name.starts_with(file)).collect::<Vec<_>>()
        };
        let before = copies(&disk);
        let mut app = App::on(disk);
        app.act("startCpu").finish("x").act("suspend").open("history");
        assert_eq!(app.notices(), &json!([{ "kind": "tooNew", "file": file }]));
        assert_eq!(copies(&app.disk), before);

        // Whatever was counted meanwhile is also filed, once the file can be read again.
        app.disk.put(&format!("{file}.json"), app.disk.bytes(&format!("{file}.previous.json")));
        assert_statistics_and_history_agree(&mut app.reopened());
    }
}
