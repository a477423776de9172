//! Real files.

use std::fs::{self, File};
use std::path::Path;

use tempfile::tempdir;

use crate::files::Directory;
use crate::{Document, Storage, StorageError};

fn open(folder: &Path) -> Directory {
    Directory::new(folder.into())
}

#[test]
fn the_first_claim_holds_until_it_is_dropped_and_a_refusal_stands() {
    let root = tempdir().unwrap();
    let folder = root.path().join("not made yet");
    let (first, second) = (open(&folder), open(&folder));
    assert!(first.claim() && !second.claim() && first.claim());
    drop(first);
    assert!(!second.claim() && open(&folder).claim());
}

#[test]
fn a_folder_that_cannot_be_locked_is_still_used() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("saves.lock")).unwrap();
    assert!(open(folder.path()).claim());
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let folder = tempdir().unwrap();
    File::create(folder.path().join("save.json")).unwrap().set_len(1 << 30).unwrap();
    let read = open(folder.path()).read_with("save.json", |_| panic!("it was read"));
    assert!(matches!(read, Err(StorageError::TooLarge)));
}

#[test]
fn a_file_is_removed_if_it_is_there() {
    let folder = tempdir().unwrap();
    let directory = open(folder.path());
    directory.write("save.new.json", &Document::new()).unwrap();
    for _ in 0..2 {
        directory.remove("save.new.json").unwrap();
        assert_eq!(directory.read("save.new.json").unwrap(), None);
    }
}

#[cfg(unix)]
mod links {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn every_copy_lies_beside_the_target_and_the_links_stay() {
        for (target, previous) in [("a.json", "a.previous.json"), ("a.b", "a.b.previous.json")] {
            let folder = tempdir().unwrap();
            let at = |name: &str| folder.path().join(name);
            fs::create_dir(at("synced")).unwrap();
            fs::write(at("synced").join(target), r#"{ "old": 1 }"#).unwrap();
            symlink(target, at("synced/middle")).unwrap();
            symlink("synced/middle", at("save.json")).unwrap();

            let directory = open(folder.path());
            directory.write("save.new.json", &Document::new()).unwrap();
            directory.rename("save.json", "save.previous.json").unwrap();
            assert_eq!(directory.read("save.json").unwrap(), None);
            directory.rename("save.new.json", "save.json").unwrap();

            assert!(at("save.json").is_symlink() && at("synced/middle").is_symlink());
            assert_eq!(fs::read(at("save.json")).unwrap(), b"{}");
            assert_eq!(fs::read(at("synced").join(previous)).unwrap(), br#"{ "old": 1 }"#);
        }
    }

    #[test]
    fn a_link_that_leads_nowhere_is_not_taken_for_a_new_players_folder() {
        for target in ["unplugged/save.json", "save.json"] {
            let folder = tempdir().unwrap();
            symlink(target, folder.path().join("save.json")).unwrap();
            let read = open(folder.path()).read("save.json");
            assert!(matches!(read, Err(StorageError::Io(_))), "{target}");
        }
    }
}
