//! One file of finished matches.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Contents;
use super::format::{v1, v2};
use crate::history::Finished;
use crate::notice::SavedFile;

#[derive(Default)]
pub(super) struct Volume {
    /// Oldest first.
    pub(super) matches: Vec<Finished>,
    pub(super) extras: Extras,
    /// How many damaged entries this load found.
    pub(super) newly_damaged: usize,
}

/// What a file holds beside its matches.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Extras {
    /// Entries that are not matches, kept as they were found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    damaged: Vec<Value>,
    /// In the open volume: the number of the oldest closed one.
    pub(super) first: u32,
    /// And how many matches each closed one has, from that one on.
    pub(super) closed: Vec<u32>,
}

#[derive(Serialize)]
struct Stored<'a> {
    matches: Vec<v2::Finished>,
    #[serde(flatten)]
    extras: &'a Extras,
}

impl Contents for Volume {
    const FILE: SavedFile = SavedFile::History;

    fn stored(&self) -> impl Serialize {
        Stored { matches: self.matches.iter().map(Into::into).collect(), extras: &self.extras }
    }

    /// Each entry is read on its own, so that a bad one never discards the rest.
    fn parse(version: u64, document: &Value) -> Result<Self, String> {
        let extras = Extras::deserialize(document).map_err(|error| error.to_string())?;
        let mut volume = Self { extras, ..Self::default() };
        for entry in document["matches"].as_array().ok_or("it has no list of matches")? {
            let stored = match version {
                1 => v1::Finished::deserialize(entry).map(Into::into),
                _ => v2::Finished::deserialize(entry),
            };
            if let Ok(Ok(finished)) = stored.map(Finished::try_from) {
                volume.matches.push(finished);
            } else {
                volume.extras.damaged.push(entry.clone());
                volume.newly_damaged += 1;
            }
        }
        Ok(volume)
    }

    fn blank(_: u64) -> Value {
        json!(Self::default().stored())
    }
}
