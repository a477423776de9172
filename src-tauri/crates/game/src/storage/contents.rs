//! What a saved file holds, and how that becomes a document and comes back from one.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Document;
use super::mend::Place;
use crate::notice::SavedFile;

pub(crate) trait Contents: Default + Serialize + DeserializeOwned {
    const FILE: SavedFile;

    /// Finds what is well formed and yet impossible.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }

    fn to_document(&self) -> Document {
        let Ok(Value::Object(document)) = serde_json::to_value(self) else {
            unreachable!("saved files are plain structs");
        };
        document
    }

    /// The contents of a document that is good throughout.
    fn parse(document: &Value) -> Result<Self, String> {
        let contents = Self::deserialize(document).map_err(|error| error.to_string())?;
        contents.check()?;
        Ok(contents)
    }

    /// The contents of a document with bad entries, unless it is not this kind of file at all.
    fn mend(found: &Value, older: &Value) -> Option<Self> {
        let blank = Self::default().to_document();
        blank.keys().find(|&key| found.get(key).is_some())?;
        let fits = |document| Self::parse(&document).is_ok();
        Self::parse(&Place { found, older, blank: &blank.into() }.mend(&fits)).ok()
    }
}
