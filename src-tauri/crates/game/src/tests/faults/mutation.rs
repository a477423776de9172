//! The saved files, changed at random: each is either set aside or fit to play with.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use super::legality::checked_position;
use super::well_used_disk;
use crate::tests::fixture;
use crate::tests::harness::{App, count, list};

#[test]
fn a_mutated_file_is_set_aside_or_fit_to_use() {
    let originals = [well_used_disk(), fixture::disk("saves-v3"), fixture::disk("saves-1590a42")];
    let total = count("STTT_MUTATIONS", 100);
    let mut accepted = 0;
    for seed in 0..total {
        let random = &mut Pcg64Mcg::seed_from_u64(seed as u64);
        let disk = originals[[2, 0, 1, 1][seed % 4]].copy();
        let names: Vec<_> =
            disk.files().into_keys().filter(|name| !name.contains("previous")).collect();
        let name = names.choose(random).unwrap().clone();
        let bytes = match random.random_bool(0.7) {
            true => with_a_value_changed(disk.json(&name), random).to_string().into_bytes(),
            false => with_a_byte_changed(disk.bytes(&name), random),
        };
        disk.put(&name, bytes.clone());

        let mut app = App::on(disk);
        app.back_up();
        let notices = list(app.notices()).to_vec();
        accepted += usize::from(notices.is_empty());
        if notices.iter().any(|notice| notice["kind"] != "matchesLost") {
            assert!(app.disk.keeps(&bytes), "seed {seed}");
        }
        use_everything(&mut app);
        if notices.iter().all(|notice| notice["kind"] != "tooNew") {
            let mut again = app.reopened();
            assert!(again.belongings() == app.belongings(), "seed {seed}: {name}");
            assert_eq!(again.notices(), &json!([]), "seed {seed}");
            assert_eq!(again.inspect(app.back_up()).cues(), [] as [Value; 0], "seed {seed}");
        }
    }
    println!("of {total} mutations, {accepted} brought no notice");
    assert!(accepted > 0 && accepted < total);
}

fn use_everything(app: &mut App) {
    for open in list(&app.open("menu")["unfinished"].clone()) {
        checked_position(app.start(json!({ "kind": "resume", "id": open["id"] })).screen());
        if app.status() == "paused" {
            app.act("resume");
        }
        match app.status() {
            "cpuThinking" => app.guess(),
            "waiting" => app.act(app.tap(&app.board()["choices"][0]["move"])),
            _ => app,
        };
    }
    if let Some(past) = list(&app.open("history")["matches"]).last().cloned() {
        checked_position(app.act(json!({ "kind": "review", "id": past["id"] })).screen());
    }
    if app.open("tournament")["tournament"]["next"].is_object() {
        checked_position(app.act("playNext").screen());
    }
    for link in list(&app.open("links")["matches"].clone()) {
        checked_position(app.start(json!({ "kind": "resume", "id": link["id"] })).screen());
    }
    app.start("onward").menu();
    checked_position(app.open("analyse"));
    if app.open("puzzles")["again"] != 0 {
        app.start(json!({ "kind": "puzzle", "puzzle": { "kind": "again" } }));
        checked_position(app.act("hint").play_suggestion().guess().screen());
    }
    app.menu();
}

fn with_a_byte_changed(mut bytes: Vec<u8>, random: &mut impl Rng) -> Vec<u8> {
    let at = random.random_range(0..bytes.len());
    match random.random_range(0..4) {
        0 => _ = bytes.remove(at),
        1 => bytes.insert(at, random.random()),
        2 => bytes[at] ^= 1 << random.random_range(0..8),
        _ => bytes[at] = *b"0123456789xo.- ".choose(random).unwrap(),
    }
    bytes
}

fn with_a_value_changed(mut json: Value, random: &mut impl Rng) -> Value {
    let places = pointers(&json, "");
    let other = json.pointer(places.choose(random).unwrap()).unwrap().clone();
    let extremes = json!([null, true, 0, 1, -1, 0.5, 81, u32::MAX, u64::MAX, i64::MIN, "", [], {}]);
    let extreme = list(&extremes).choose(random).unwrap().clone();
    match (json.pointer_mut(places.choose(random).unwrap()).unwrap(), random.random_range(0..4)) {
        (Value::Array(items), 0) => items.extend(items.choose(random).cloned()),
        (Value::Array(items), 1) => items.truncate(items.len() / 2),
        (Value::Object(fields), 0 | 1) => fields.retain(|_, _| random.random_bool(0.8)),
        (Value::String(text), 0 | 1) => {
            *text = text.chars().take(random.random_range(0..=text.len())).collect();
        }
        (place, 2) => *place = other,
        (place, _) => *place = extreme,
    }
    json
}

/// The JSON pointer of `value`, and of everything inside it.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(n, it)| (n.to_string(), it)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let inner = children.iter().flat_map(|(key, child)| pointers(child, &format!("{at}/{key}")));
    inner.chain([at.to_owned()]).collect()
}
