//! Reads the game that a subcommand is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use sttt_rules::notation::{self, MAX_INPUT_BYTES, Record};

/// Reads a game in any notation from `file`, or from standard input for `-` or none.
pub(crate) fn read_record(file: Option<&Path>) -> Result<Record> {
    let bytes = match file.filter(|&path| path != "-") {
        Some(path) => File::open(path)
            .and_then(read_limited)
            .with_context(|| format!("Cannot read {}", path.display()))?,
        None => read_limited(io::stdin()).context("Cannot read standard input")?,
    };
    Ok(notation::read_bytes(&bytes)?)
}

/// Stops one byte past the limit, which is enough for the input to be refused.
fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
