//! Network files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sttt_engine::network::Weights;

pub(crate) fn read(path: &Path) -> Result<Weights> {
    let read = || anyhow::Ok(Weights::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read the network {}", path.display()))
}
