//! Nothing that comes from the relay harms a live match, whether a stranger or the friend sent it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sttt_live::fuzz::cheat(bytes));
