//! The limits on size, and how little a move writes.

use serde_json::json;

use super::{file, give_up, well_used_disk};
use crate::FILE_LIMIT;
use crate::storage::backup;
use crate::tests::harness::{App, game, list};

#[test]
fn a_move_writes_one_small_file_however_much_has_been_played() {
    let mut app = App::on(well_used_disk());
    app.set("clocks", json!({ "seconds": [10_800, 10_800], "increment": 60 })).start("twoPlayer");
    let whole = game("draw");
    for &mv in whole.moves().split_last().unwrap().1 {
        let before = app.disk.writes().len();
        let writes = &app.play_all(&[mv]).disk.writes()[before..];
        assert!(matches!(writes, [(_, ..=4_096)]), "{writes:?}");
    }
}

#[test]
fn a_launch_reads_no_chunk_and_the_first_page_of_history_only_the_last() {
    let mut app = App::new();
    give_up(&mut app, 560);
    // They could not be read, so any attempt would be reported.
    let unreadable = vec![0; FILE_LIMIT as usize + 1];
    app.disk.put("g1-facts-0.json", unreadable.as_slice());
    let mut app = app.reopened();
    assert_eq!((list(&app.open("history")["matches"]).len(), app.notices()), (24, &json!([])));
    app.disk.put("g1-facts-1.json", unreadable);
    let mut app = app.reopened();
    assert_eq!((app.counted(), app.notices()), (560, &json!([])));

    // If it has to count again and cannot, the totals that it had stand.
    app.disk.edit("g1-totals.json", "/checksum", json!("0"));
    let mut app = app.reopened();
    assert!(app.counted() == 560 && app.has_notice("tooLarge", "history"));
}

#[test]
fn a_backup_has_room_for_100_000_of_the_longest_matches_with_their_reviews() {
    let mut app = App::new();
    app.add_person("Bo");
    app.set("clocks", json!({ "seconds": [10_800, 10_800], "increment": 60 }));
    let before = app.back_up().len();
    app.start("twoPlayer").finish("draw").guess();
    let moves = game("draw").moves().len();
    // A move is "5-5 " and a time of eight digits.
    let longest = app.back_up().len() - before + (81 - moves) * 13;
    println!("{longest} bytes");
    assert!(100_000 * longest < (backup::LIMIT_MIB as usize) << 20, "{longest}");
}

#[test]
fn a_file_past_the_limit_is_left_alone() {
    for (kind, file_kind) in [("save", "save"), ("recent", "history"), ("match", "unfinished")] {
        let disk = well_used_disk();
        let name = file(&disk, kind);
        let bytes = vec![0; FILE_LIMIT as usize + 1];
        disk.put(&name, bytes.as_slice());
        let mut app = App::on(disk);
        app.start("cpu").play("5-5").act("resign");
        assert_eq!(app.notices(), &json!([{ "kind": "tooLarge", "file": file_kind }]));
        assert!(app.disk.bytes(&name) == bytes);
    }
}
