//! The saved files, changed at random: each is either set aside or fit to play with.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use super::legality::checked_position;
use super::well_used_disk;
use crate::tests::harness::{App, count, each, list};

#[test]
fn a_mutated_file_is_set_aside_or_fit_to_use() {
    let original = well_used_disk();
    let total = count("STTT_MUTATIONS", 150);
    let (mut accepted, mut mended) = (0, 0);
    for seed in 0..total {
        let random = &mut Pcg64Mcg::seed_from_u64(seed as u64);
        let file = *["save", "save", "history"].choose(random).unwrap();
        let (disk, name) = (original.copy(), format!("{file}.json"));
        let bytes = match random.random_bool(0.7) {
            true => with_a_value_changed(disk.json(&name), random).to_string().into_bytes(),
            false => with_a_byte_changed(disk.bytes(&name), random),
        };
        disk.put(&name, bytes.clone());

        let mut app = App::on(disk);
        app.belongings();
        if app.has_notice("recovered", file) || app.has_notice("tooNew", file) {
            assert!(app.disk.keeps(&bytes), "seed {seed}");
        } else {
            if app.has_notice("mended", file) {
                mended += 1;
                assert!(app.disk.keeps(&bytes), "seed {seed}");
            } else {
                accepted += 1;
            }
            use_everything(&mut app);
            let mut again = app.reopened();
            assert_eq!(again.belongings(), app.belongings(), "seed {seed}");
            assert_eq!(again.notices(), &json!([]), "seed {seed}");
        }
    }
    println!("of {total} mutations, {accepted} were accepted and {mended} mended");
    assert!(accepted > 0 && mended > 0 && accepted + mended < total);
}

fn use_everything(app: &mut App) {
    for mode in list(&each(&app.act("menu").screen()["unfinished"], "/setup/kind")) {
        checked_position(app.resume(mode.as_str().unwrap()).screen());
        match app.status() {
            "cpuThinking" => app.guess(),
            _ => app.act(app.tap(&app.board()["choices"][0]["move"])),
        };
    }
    if let Some(past) = list(&app.open("history")["matches"]).last().cloned() {
        checked_position(app.act(json!({ "kind": "reviewPast", "id": past["id"] })).screen());
    }
    if app.open("puzzles")["mistakes"]["total"] != 0 {
        app.act(json!({ "kind": "startPuzzle", "puzzle": { "kind": "mistakes" } }));
        checked_position(app.act("hint").play_suggestion().guess().screen());
    }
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
