//! Real files.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use pollster::block_on;
use tempfile::tempdir;

use crate::{Change, Directory, FileIo, Folder, PlainFiles, StorageError};

fn open(folder: &Path) -> Directory<PlainFiles> {
    Directory::new(folder.into(), PlainFiles)
}

/// Reads nothing, and fails halfway through each write.
struct Tearing;

impl FileIo for Tearing {
    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        panic!("it was read")
    }

    fn write(&self, path: &Path, text: String) -> io::Result<()> {
        fs::write(path, &text[..text.len() / 2]).and(Err(io::ErrorKind::StorageFull.into()))
    }
}

fn write(name: &str) -> Change {
    Change::Write { name: name.into(), text: "{}".into() }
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
    let read = block_on(Directory::new(folder.path().into(), Tearing).read("save.json"));
    assert!(matches!(read, Err(StorageError::TooLarge)));
}

#[test]
fn a_rename_or_a_removal_can_be_made_twice() {
    let folder = tempdir().unwrap();
    let directory = open(folder.path());
    let again =
        [Change::Rename { from: "a".into(), to: "b".into() }, Change::Remove { name: "c".into() }];
    let changes = ["a", "b", "c"].map(write).into_iter().chain(again.clone()).chain(again);
    block_on(directory.apply(changes.collect())).unwrap();
    assert_eq!(block_on(directory.list()).unwrap(), ["b"]);
    assert_eq!(block_on(directory.read("a")).unwrap(), None);
}

#[test]
fn a_write_that_fails_leaves_nothing_and_stops_what_follows() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("b"), "kept").unwrap();
    let directory = Directory::new(folder.path().into(), Tearing);
    assert!(
        block_on(directory.apply(vec![write("a"), Change::Remove { name: "b".into() }])).is_err()
    );
    assert_eq!(block_on(directory.list()).unwrap(), ["b"]);
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_is_not_taken_for_a_new_players_folder() {
    for target in ["unplugged/save.json", "save.json"] {
        let folder = tempdir().unwrap();
        std::os::unix::fs::symlink(target, folder.path().join("save.json")).unwrap();
        let read = block_on(open(folder.path()).read("save.json"));
        assert!(matches!(read, Err(StorageError::Io(_))), "{target}");
    }
}
