//! The page's commands, on Tauri's mock runtime with the real game and the real store plugin.

mod page;

use std::fs;
use std::path::{Path, PathBuf};

use page::Page;
use serde_json::{Value, json};
use tauri::Emitter;
use tauri::ipc::InvokeBody;
use tauri_plugin_store::StoreExt;
use tempfile::tempdir;

fn start(what: Value) -> Value {
    json!({ "kind": "start", "what": what })
}

fn two_player(folder: &Path, moves: &str) -> Page {
    let mut page = Page::open(folder);
    page.act(start(json!({ "kind": "twoPlayer" })));
    page.play(moves);
    page
}

fn resumed(folder: &Path) -> Page {
    let mut page = Page::open(folder);
    page.act(start(json!({ "kind": "resume", "id": page.screen()["unfinished"][0]["id"] })));
    page
}

/// The file of the one unfinished match.
fn match_file(folder: &Path) -> PathBuf {
    let is_match = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.contains("-match-") && name.matches('.').count() == 1
    };
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).find(is_match).unwrap()
}

fn notice(kind: &str) -> Value {
    json!([{ "kind": kind, "file": "save" }])
}

#[test]
fn a_first_launch_opens_on_the_menu() {
    let folder = tempdir().unwrap();
    let page = Page::open(&folder.path().join("not made yet"));
    assert_eq!(page.screen()["kind"], "menu");
    assert_eq!(page.notices(), &json!([]));
    assert_eq!(page.frame["view"]["capabilities"]["haptics"], false);
}

#[test]
fn a_move_is_on_the_disk_before_its_frame_arrives() {
    let folder = tempdir().unwrap();
    let saves = folder.path().join("not made yet");
    let page = two_player(&saves, "5-3 3-5");
    assert_eq!(page.frame["cues"], json!([{ "kind": "placed", "player": "o", "move": "3-5" }]));
    assert_eq!(resumed(&saves).board(), page.board());
}

#[test]
fn the_cpu_replies_in_a_frame_of_its_own() {
    let folder = tempdir().unwrap();
    let mut page = Page::open(folder.path());
    page.act(start(json!({ "kind": "cpu" })));
    page.play("5-3");
    page.next_frame();
    assert!(page.board()["lastMove"].as_str().unwrap().starts_with("3-"));
}

#[test]
fn a_reloaded_page_is_whole_at_once_and_takes_over_the_frames() {
    let folder = tempdir().unwrap();
    let mut page = two_player(folder.path(), "5-3");
    let before = page.frame["view"].clone();
    page.reload();
    assert_eq!(page.frame, json!({ "view": before, "cues": [], "haptic": null }));
    page.play("3-5");
    assert_eq!(page.board()["lastMove"], "3-5");
}

#[test]
fn a_link_waits_for_the_page_and_is_handed_over_once() {
    let folder = tempdir().unwrap();
    let mut page = Page::open(folder.path());
    let arrives = |page: &Page, link: &str| page.app.emit("deep-link://new-url", [link]).unwrap();
    let taken = |page: &Page| page.invoke("take_links", json!({})).unwrap();

    arrives(&page, "sttt://match#m=early");
    page.invoke("watch_links", json!({ "bell": "__CHANNEL__:100" })).unwrap();
    assert_eq!(taken(&page), json!(["sttt://match#m=early"]));

    arrives(&page, "sttt://match#m=Late");
    assert_eq!(page.next_ring(), 100);
    page.reload();
    assert_eq!(taken(&page), json!(["sttt://match#m=Late"]));
    page.reload();
    assert_eq!(taken(&page), json!([]));
}

#[test]
fn an_illegal_move_is_refused_with_a_reason() {
    let folder = tempdir().unwrap();
    let mut page = two_player(folder.path(), "5-3");
    let before = page.board().clone();
    page.play("4-4");
    assert_eq!(page.frame["cues"][0]["reason"]["kind"], "illegal");
    assert_eq!(page.board(), &before);
}

#[test]
fn a_malformed_action_is_an_error_that_names_it() {
    let folder = tempdir().unwrap();
    let mut page = two_player(folder.path(), "");
    let error = page.invoke("dispatch", json!({ "action": { "kind": "juggle" } })).unwrap_err();
    assert!(error.to_string().contains("juggle"), "{error}");
    page.play("5-3");
    assert_eq!(page.board()["lastMove"], "5-3");
}

#[test]
fn a_backup_comes_as_bytes_or_as_a_list_of_numbers() {
    let backup = include_bytes!("../data/backup-1590a42.json");
    for body in [InvokeBody::Raw(backup.into()), InvokeBody::Json(json!(&backup[..]))] {
        let folder = tempdir().unwrap();
        let mut page = Page::open(folder.path());
        page.invoke("inspect_backup", body).unwrap();
        page.next_frame();
        let people = &page.frame["view"]["restore"]["plan"]["people"];
        assert_eq!(people, &json!(["Mia", "Samuel", "Zoë 🎲"]));
    }
}

#[test]
fn a_damaged_match_is_kept_and_its_previous_copy_used() {
    for damage in [&b""[..], b"{\"version\":1,", b"\0\0\0\0", b"[]", b"\xff\xfe"] {
        let folder = tempdir().unwrap();
        drop(two_player(folder.path(), "5-3 3-5"));
        fs::write(match_file(folder.path()), damage).unwrap();

        let page = resumed(folder.path());
        assert_eq!(page.notices(), &json!([{ "kind": "recovered", "file": "unfinished" }]));
        assert_eq!(page.board()["lastMove"], "5-3");
        let mut files = fs::read_dir(folder.path()).unwrap();
        assert!(files.any(|file| fs::read(file.unwrap().path()).is_ok_and(|kept| kept == damage)));
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_touched() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("save.json");
    let newer = "{ \"version\": 999 }";
    fs::write(&path, newer).unwrap();

    let page = two_player(folder.path(), "5-3");
    assert_eq!(page.notices(), &notice("tooNew"));
    drop(page);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_save_that_cannot_be_opened_is_not_mistaken_for_a_damaged_one() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("save.json")).unwrap();
    assert_eq!(Page::open(folder.path()).notices(), &notice("unreadable"));
}

#[test]
fn play_goes_on_while_writes_fail_and_is_saved_once_they_work() {
    let folder = tempdir().unwrap();
    let mut page = two_player(folder.path(), "5-3");
    let obstacle = match_file(folder.path()).with_extension("new.json");
    fs::create_dir(&obstacle).unwrap();
    page.play("3-5");
    assert_eq!(page.notices(), &json!([{ "kind": "notSaved" }]));

    fs::remove_dir(obstacle).unwrap();
    page.play("5-5");
    assert_eq!(page.notices(), &json!([]));
    assert_eq!(resumed(folder.path()).board(), page.board());
}

#[test]
fn a_save_with_a_byte_order_mark_opens() {
    let folder = tempdir().unwrap();
    drop(two_player(folder.path(), "5-3 3-5"));
    for path in [folder.path().join("save.json"), match_file(folder.path())] {
        fs::write(&path, format!("\u{feff}{}", fs::read_to_string(&path).unwrap())).unwrap();
    }

    let page = resumed(folder.path());
    assert_eq!(page.notices(), &json!([]));
    assert_eq!(page.board()["lastMove"], "3-5");
}

#[test]
fn a_save_past_the_size_limit_is_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("save.json");
    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert_eq!(two_player(folder.path(), "5-3").notices(), &notice("tooLarge"));
    assert_eq!(fs::metadata(path).unwrap().len(), 1 << 30);
}

#[test]
fn a_second_copy_says_so_and_saves_nothing() {
    let folder = tempdir().unwrap();
    let first = two_player(folder.path(), "5-3");
    let mut second = resumed(folder.path());
    assert_eq!(second.notices(), &json!([{ "kind": "alreadyOpen" }]));
    drop(first);
    second.play("3-5");

    let third = resumed(folder.path());
    assert_eq!(third.notices(), &json!([]));
    assert_eq!(third.board()["lastMove"], "5-3");
}

#[cfg(unix)]
#[test]
fn the_folder_may_be_a_link() {
    let (folder, synced) = (tempdir().unwrap(), tempdir().unwrap());
    let link = folder.path().join("saves");
    std::os::unix::fs::symlink(synced.path(), &link).unwrap();
    drop(two_player(&link, "5-3 3-5"));
    assert!(link.is_symlink());
    assert_eq!(resumed(synced.path()).board()["lastMove"], "3-5");
}

#[test]
fn no_store_is_left_open_for_the_plugin_to_write_back_at_exit() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), "{").unwrap();
    let page = two_player(folder.path(), "5-3");
    for name in ["save.json", "save.new.json", "save.previous.json"] {
        assert!(page.app.get_store(folder.path().join(name)).is_none(), "{name} is open");
    }
}
