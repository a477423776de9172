//! The limit on a file's size.

use serde_json::json;
use sttt_coach::Puzzle;
use sttt_rules::Position;

use super::well_used_disk;
use crate::history;
use crate::household::{Household, links, reviews};
use crate::move_tree::MoveTree;
use crate::name::Name;
use crate::storage::text::SIZE_LIMIT;
use crate::tests::harness::{App, list};

const LIMIT: usize = SIZE_LIMIT as usize;

#[test]
fn the_limit_is_half_as_much_again_as_the_most_that_play_can_store() {
    let name = format!("{}{}", "\"".repeat(24), "\u{301}".repeat(500));
    assert!(
        Name::try_from(name.clone()).is_ok() && Name::try_from(format!("{name}\u{301}")).is_err()
    );
    let mut save = well_used_disk().json("save.json");
    let ids = [save["current"].clone(), save["current"].clone()];
    let clocks = json!({ "control": { "seconds": [10_800, 10_800], "increment": 60 }, "afterMoves": vec![10_800_000; 81], "spent": 10_800_000 });
    let played = json!({
        "id": ids[0], "seats": [{ "guest": name }, { "guest": name }], "side": "x",
        "moves": (["5-5"; 81].join(" ")), "hinted": ["x", "o"], "undone": ["x", "o"], "clocks": clocks,
    });
    let longest = json!({
        "match": played, "endedAt": -62_135_596_800_i64, "owners": ids, "merged": true,
        "ending": { "outcome": "draw", "cause": "resignation" },
    });
    // Each person's lists are full, of items that are no shorter than the longest.
    let person = &mut save["people"][0];
    let (moves, mistake) = (&played["moves"], person["progress"]["mistakes"][0].take());
    let link = json!({
        "match": played, "ending": longest["ending"], "draft": "5-5", "unsent": false,
        "previous": ids[0], "hasRematch": false,
    });
    let fault = json!({ "kind": "missedTwoThreats", "first": 1, "second": 2 });
    let digest = json!({
        "id": ids[0], "accuracy": { "x": null, "o": null }, "moments": [80, 80, 80],
        "faults": vec![fault; 41],
    });
    let puzzles = Puzzle::all().len();
    person["name"] = json!(name);
    person["links"] = json!(vec![link; 2 * links::LIMIT]);
    person["digests"] = json!(vec![digest; reviews::LIMIT]);
    person["analysis"] =
        json!({ "start": Position::START, "lines": vec![moves; MoveTree::LINE_LIMIT] });
    person["progress"]["mistakes"] = json!(vec![mistake; 100]);
    person["progress"]["puzzles"] = json!(vec![u32::MAX; puzzles]);
    person["progress"]["missed"] =
        json!(vec![json!([u32::MAX, { "since": i32::MIN, "streak": 0 }]); puzzles]);
    save["people"] = json!(vec![person.take(); Household::PEOPLE_LIMIT]);
    // 200 more matches stand for all else: unfinished ones, running scores, totals and ratings.
    save["finished"] = json!(vec![longest; history::LIMIT + reviews::LIMIT + 200]);

    let size = save.to_string().len();
    assert!(3 * size < 2 * LIMIT, "{size}");
    println!("at most {size} bytes");
}

#[test]
fn a_file_at_the_limit_opens_and_one_past_it_is_left_alone() {
    for file in ["save", "history"] {
        let (disk, name) = (well_used_disk(), format!("{file}.json"));
        let mut bytes = disk.bytes(&name);
        bytes.extend(" ".repeat(LIMIT + 1 - bytes.len()).as_bytes());
        disk.put(&name, bytes.as_slice());
        let mut app = App::on(disk);
        app.act("startCpu").finish("x").open("history");
        assert_eq!(app.notices(), &json!([{ "kind": "tooLarge", "file": file }]));
        assert!(app.disk.bytes(&name) == bytes);

        if file == "save" {
            app.disk.put(&name, &bytes[..LIMIT]);
            assert_eq!(list(&App::on(app.disk).screen()["unfinished"]).len(), 3);
        }
    }
}

#[test]
fn a_file_that_would_be_refused_is_never_written() {
    let disk = well_used_disk();
    let nearly_all = "a".repeat(LIMIT - 100);
    let history = format!(r#"{{"version":2,"matches":[],"damaged":["{nearly_all}"]}}"#);
    disk.put("history.json", history.as_str());
    let mut app = App::on(disk);
    app.act("startCpu").finish("x");
    assert_eq!(app.notices(), &json!([{ "kind": "tooLarge", "file": "history" }]));
    assert_eq!(app.alarm(), None);
    assert!(app.disk.bytes("history.json") == history.as_bytes());
    assert_eq!(list(&app.disk.json("save.json")["finished"]).len(), 1);
}
