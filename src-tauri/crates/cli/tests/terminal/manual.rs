//! Holds the program to docs/cli.md.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, iter};

use serde_json::Value;

use crate::{LAST_BOARD, succeeds};

const MANUAL: &str = include_str!("../../../../../docs/cli.md");

/// The text of each fenced block of this language.
fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = MANUAL.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// The text under the heading of a command.
fn section(command: &str) -> &'static str {
    MANUAL.split("\n## ").find(|section| section.starts_with(command)).unwrap()
}

#[test]
#[cfg_attr(not(unix), ignore = "the examples need a POSIX shell")]
fn every_example_prints_what_it_shows() {
    let folder = Path::new(env!("CARGO_BIN_EXE_sttt")).parent().unwrap().to_owned();
    let others = env::var_os("PATH").unwrap();
    let path = env::join_paths(iter::once(folder).chain(env::split_paths(&others))).unwrap();
    let examples: Vec<_> = blocks("console").iter().flat_map(|it| it.split("$ ").skip(1)).collect();
    assert_eq!(examples.len(), MANUAL.matches("\n$ ").count());
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let output = Command::new("sh").args(["-c", command]).env("PATH", &path).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command}: {output:?}");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), shown, "{command}");
    }
}

#[test]
fn the_picture_of_a_match_is_what_play_draws() {
    let output = succeeds(&["play"], "5-5\n5-1\n1-9\n9-8\n");
    assert!(output.contains(blocks("text")[0].trim_end()), "{output}");
}

#[test]
fn every_json_field_is_described() {
    for (command, moves) in [("review", "9-7 9-9"), ("hint", ""), ("analyse", "")] {
        let json = succeeds(&[command, "--json"], format!("{LAST_BOARD}{moves}"));
        let report: Value = json.parse().unwrap();
        let entry = &report["moves"][0];
        let objects = [&report, entry, &entry["value"]].into_iter().filter_map(Value::as_object);
        let described: BTreeSet<_> = section(command).split('`').skip(1).step_by(2).collect();
        for field in objects.flat_map(|object| object.keys()) {
            assert!(described.contains(field.as_str()), "{field} of {command}");
        }
    }
}
