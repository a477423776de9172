//! Runs `sttt` as a user would.

mod analyse;
mod convert;
mod deal;
mod hint;
mod manual;
mod perft;
mod play;
mod puzzles;
mod review;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

/// A UTN header. Board 9 decides the match: X must block at 9-9, or O wins there.
const LAST_BOARD: &str = "[Position \"o..o..o.x/xxx....../..x.x.x../...xxx.../.o..o..o./\
    ......ooo/x..x..x../..o..o..o/oxxxoo.o. x -\"]\n\n";

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sttt"));
    command.args(args).env("NO_COLOR", "1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut child = spawn(args);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program is free to stop before the input does.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// The standard output of a run that must succeed.
fn succeeds(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, input.as_ref());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of a run that must fail.
fn fails(args: &[&str], input: &str) -> String {
    let output = run(args, input.as_bytes());
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}
