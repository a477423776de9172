//! The processor time that a job has used, over all its runs.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use cpu_time::ProcessTime;

use crate::journal;

/// The most that a kill leaves uncounted.
const BETWEEN_SAVES: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct Meter {
    /// The seconds of earlier runs.
    earlier: f64,
}

impl Meter {
    /// Counts on from the file at `path`, and keeps it up to date for as long as the process lives.
    pub(super) fn start(path: &'static Path) -> Result<Self> {
        let read = || anyhow::Ok(fs::read_to_string(path)?.trim().parse()?);
        let earlier = if path.exists() { read() } else { Ok(0.0) };
        let meter =
            Self { earlier: earlier.with_context(|| format!("cannot read {}", path.display()))? };
        thread::spawn(move || {
            loop {
                if let Err(error) = journal::replace(path, format!("{:.1}\n", meter.seconds())) {
                    eprintln!("{error:#}");
                }
                thread::sleep(BETWEEN_SAVES);
            }
        });
        Ok(meter)
    }

    pub(super) fn seconds(self) -> f64 {
        self.earlier + ProcessTime::now().as_duration().as_secs_f64()
    }
}
