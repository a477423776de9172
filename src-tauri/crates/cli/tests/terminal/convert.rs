use std::io::Write;

use crate::{fails, spawn, succeeds};

#[test]
fn converts_standard_input_to_each_format() {
    let position = "........./........./........./........./..x....../........./........./........./......... o 3\n";
    assert_eq!(succeeds(&["convert", "--to", "position"], "5-3"), position);
    assert_eq!(succeeds(&["convert", "--to", "game", "-"], "3 5\n"), "1. 5-3\n");
    assert_eq!(
        succeeds(&["convert", "--to", "uttt.ai"], "5-5 5-1"),
        "https://uttt.ai/init?actions=X40O36\n"
    );
}

#[test]
fn writes_and_reads_a_link() {
    let link = succeeds(&["convert", "--to", "link"], "5-5 5-1");
    assert_eq!(link, "sttt://match#m=21j84HXZCc\n");
    assert_eq!(succeeds(&["convert", "--to", "game"], &link), "1. 5-5 5-1\n");
    assert_eq!(
        fails(&["convert", "--to", "game"], "sttt://match#m=11j84bSg4"),
        "error: The link has been cut short or altered\n"
    );
}

#[test]
fn keeps_variations() {
    let game = "1. 5-5 5-1 2. 1-9 (2. 1-5 5-9) 9-3\n";
    assert_eq!(succeeds(&["convert", "--to", "game"], game), game);
}

#[test]
fn reads_a_file_in_every_common_encoding() {
    let convert = |bytes: &[u8]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        succeeds(&["convert", "--to", "game", file.path().to_str().unwrap()], "")
    };
    let text = "[X \"Zoë\"]\r\n\r\n1.\u{a0}5–5 5-1 ½-½";
    let expected = "[X \"Zoë\"]\n[Result \"½-½\"]\n\n1. 5-5 5-1 ½-½\n";
    let marked = format!("\u{feff}{text}");
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| marked.encode_utf16().flat_map(order).collect::<Vec<_>>());
    let western = encoding_rs::WINDOWS_1252.encode(text).0;
    for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big, &western] {
        assert_eq!(convert(bytes), expected, "{bytes:?}");
    }
    let japanese = encoding_rs::SHIFT_JIS.encode("[X \"山田花子\"]\nこれを見て。５－５　５－１").0;
    assert_eq!(convert(&japanese), "[X \"山田花子\"]\n\n1. 5-5 5-1\n");
}

#[test]
fn utf16_with_no_mark_is_refused_with_its_cause() {
    assert_eq!(
        fails(&["convert", "--to", "game"], "5\x00-\x005\x00"),
        "error: The input is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8\n"
    );
}

#[test]
fn errors_name_their_cause() {
    assert_eq!(
        fails(&["convert", "--to", "game"], "5-5 4-4"),
        "error: Move 2, 4-4: O had to play in board 5\n"
    );
    let missing = fails(&["convert", "--to", "game", "missing.utn"], "");
    assert!(missing.starts_with("error: Cannot read missing.utn: "), "{missing}");
}

#[test]
fn endless_input_is_refused_without_reading_it_all() {
    let mut child = spawn(&["convert", "--to", "game"]);
    let mut stdin = child.stdin.take().unwrap();
    let cut_off = (0..16 * 1024).any(|_| stdin.write_all(&[b' '; 1024]).is_err());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(cut_off && !output.status.success());
    assert_eq!(output.stderr, b"error: The input is over the limit of 64 KiB\n");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let mut child = spawn(&["convert", "--to", "game"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"5-5").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
