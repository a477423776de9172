//! What a saved file holds, and how that becomes a document and comes back from one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Document;
use super::format::{VERSION, v1, v2};
use super::mend::Place;
use crate::household::Household;
use crate::notice::SavedFile;

pub(crate) trait Contents: Default {
    const FILE: SavedFile;

    /// In the latest version's shape.
    fn stored(&self) -> impl Serialize;

    /// The contents of a document of this `version` that is good throughout.
    fn parse(version: u64, document: &Value) -> Result<Self, String>;

    /// A new player's document of this `version`, which a bad entry falls back on.
    fn blank(version: u64) -> Value;

    fn to_document(&self) -> Document {
        let Ok(Value::Object(mut document)) = serde_json::to_value(self.stored()) else {
            unreachable!("saved files are plain structs");
        };
        document.insert("version".into(), VERSION.into());
        document
    }

    /// The contents of a document with bad entries, unless it is not this kind of file at all.
    fn mend(version: u64, found: &Value, older: &Value) -> Option<Self> {
        let blank = Self::blank(version);
        blank.as_object()?.keys().find(|&key| found.get(key).is_some())?;
        let fits = |document| Self::parse(version, &document).is_ok();
        Self::parse(version, &Place { found, older, blank: &blank }.mend(&fits)).ok()
    }
}

impl Contents for Household {
    const FILE: SavedFile = SavedFile::Save;

    fn stored(&self) -> impl Serialize {
        v2::Save::from(self)
    }

    fn parse(version: u64, document: &Value) -> Result<Self, String> {
        let stored = match version {
            1 => v1::Save::deserialize(document).map(Into::into),
            _ => v2::Save::deserialize(document),
        };
        Ok(stored.map_err(|error| error.to_string())?.try_into()?)
    }

    fn blank(version: u64) -> Value {
        match version {
            1 => v1::Save::blank(),
            _ => serde_json::json!(Self::default().stored()),
        }
    }
}
