//! Whatever is read from a link is safe to show, and can be sent on unchanged.

#![no_main]

use libfuzzer_sys::fuzz_target;
use num_bigint::BigUint;
use sttt_rules::notation::{self, Format, MatchLink};

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fuzz_target!(|bytes: &[u8]| {
    let [older, sealed] = ['1', '2'].map(|version| format!("#m={}", payload(version, bytes)));
    let text = String::from_utf8_lossy(bytes);
    check(&older);
    check(&sealed);
    // No fuzzer would guess a checksum, so it is lent two links to put in its text.
    check(&text.replacen('$', &sealed, 2).replacen('@', "#m=11j84bSg4y", 2));
});

fn check(text: &str) {
    match MatchLink::find(text) {
        Ok(Some(link)) => {
            for name in [&link.record.names.x, &link.record.names.o].into_iter().flatten() {
                assert!((1..=256).contains(&name.len()), "{name:?}");
                assert!(!name.contains(|c: char| c.is_control() || c == '\u{202e}'), "{name:?}");
            }
            let utn = notation::write(&link.record, Format::Game);
            assert_eq!(notation::read(&utn).as_ref(), Ok(&link.record));
            assert_eq!(MatchLink::find(&format!("#m={}", link.payload())), Ok(Some(link)));
        }
        Ok(None) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
}

/// Packs `bytes` as fields, each a range and then a value. So a changed byte leaves the fields
/// before it as they were, which a changed digit would not.
fn payload(version: char, mut bytes: &[u8]) -> String {
    let (mut number, mut scale) = (BigUint::ZERO, BigUint::from(1u8));
    loop {
        let (value, range, rest) = match *bytes {
            [range @ ..128, value, ref rest @ ..] => (value.into(), u32::from(range) + 1, rest),
            [_, a, b, c, ref rest @ ..] => (u32::from_be_bytes([0, a, b, c]), 0x11_0000, rest),
            _ => break,
        };
        number += &scale * (value % range);
        scale *= range;
        bytes = rest;
    }
    let checked = format!("{version}{}", digits(number));
    format!("{checked}{:0>6}", digits(crc32fast::hash(checked.as_bytes()).into()))
}

fn digits(number: BigUint) -> String {
    number.to_radix_be(62).into_iter().map(|digit| char::from(DIGITS[usize::from(digit)])).collect()
}
