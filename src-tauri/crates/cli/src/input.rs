//! Reads what a subcommand is given, holding no more of it than a limit.

use std::fs::File;
use std::io::{self, BufRead, Read};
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

/// The next line, without its end. Of one over `limit` bytes, only enough to see that it is.
pub(crate) fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(limit as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() > limit {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

/// Stops one byte past the limit, which is enough for the input to be refused.
fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
