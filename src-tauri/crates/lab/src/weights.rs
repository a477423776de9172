//! Network files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sttt_engine::network::Weights;

pub(crate) fn read(path: &Path) -> Result<Weights> {
    let read = || anyhow::Ok(Weights::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read the network {}", path.display()))
}

/// Replaces the file in one step, so that a job that is killed leaves the old one whole.
pub(crate) fn write(path: &Path, weights: &Weights) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    let written =
        fs::write(&unfinished, weights.to_bytes()).and_then(|()| fs::rename(unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
