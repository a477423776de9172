//! A player's name.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

/// Plain text on one line. Empty means that none was given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

#[derive(Debug, thiserror::Error)]
#[error("a name has at most {} characters", Name::LIMIT)]
pub(crate) struct NameTooLong;

impl Name {
    /// In characters as a reader counts them, so an accented letter or a family emoji is one.
    pub(crate) const LIMIT: usize = 24;
    /// Accents can be piled on one letter without end; no real name comes near this.
    const BYTE_LIMIT: usize = 1024;

    pub(crate) fn given(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.0.clone())
    }
}

impl TryFrom<String> for Name {
    type Error = NameTooLong;

    fn try_from(text: String) -> Result<Self, NameTooLong> {
        if text.len() > Self::BYTE_LIMIT {
            return Err(NameTooLong);
        }
        let breaks_the_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let name = text.replace(breaks_the_line, " ").trim().to_owned();
        if name.graphemes(true).count() > Self::LIMIT {
            return Err(NameTooLong);
        }
        Ok(Self(name))
    }
}
