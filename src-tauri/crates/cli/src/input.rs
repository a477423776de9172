//! Reads what a subcommand is given, holding no more of it than a limit.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use sttt_rules::notation::{self, MAX_INPUT_BYTES, ReadError, Record};

/// The arguments of each subcommand that asks the coach about a game.
#[derive(clap::Args)]
pub(crate) struct Question {
    /// Print JSON instead of text
    #[arg(long)]
    pub(crate) json: bool,
    /// The game or position, in any notation; standard input if `-` or left out
    pub(crate) file: Option<PathBuf>,
}

/// Reads a game in any notation from `file`, or from standard input for `-` or none.
pub(crate) fn read_record(file: Option<&Path>) -> Result<Record> {
    Ok(notation::read(&read_text(file)?)?)
}

/// The text of `file`, in the encoding that its byte-order mark names, or else that it looks like.
pub(crate) fn read_text(file: Option<&Path>) -> Result<String> {
    let bytes = match file.filter(|&path| path != "-") {
        Some(path) => File::open(path)
            .and_then(read_limited)
            .with_context(|| format!("Cannot read {}", path.display()))?,
        None => read_limited(io::stdin()).context("Cannot read standard input")?,
    };
    ensure!(
        bytes.len() <= MAX_INPUT_BYTES,
        ReadError::TooLarge { limit_kib: MAX_INPUT_BYTES / 1024 }
    );
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);
    ensure!(
        !text.contains('\0'),
        "The input is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8"
    );
    Ok(text.into_owned())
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
