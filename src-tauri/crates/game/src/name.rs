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

    pub(crate) fn is_given(&self) -> bool {
        !self.spelling().is_empty()
    }

    pub(crate) fn given(&self) -> Option<String> {
        self.is_given().then(|| self.0.clone())
    }

    /// Whether a reader would take the two for one name.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        self == other || self.spelling() == other.spelling()
    }

    /// The name without its case, its spacing, or the way in which its accents were typed.
    pub(crate) fn spelling(&self) -> String {
        // By way of capitals, so that ß is ss.
        let folded = self.0.replace(is_invisible, "").to_uppercase().to_lowercase();
        decomposed(&folded).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// This name, or else the first of "Ann 2", "Ann 3" and so on that reads as none of `others`.
    pub(crate) fn apart_from<'a>(&self, others: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let (mut name, mut number) = (self.clone(), 1);
        while name.is_given() && others.clone().any(|other| other.reads_as(&name)) {
            number += 1;
            name = self.numbered(number);
        }
        name
    }

    /// Shortened if the number would not fit.
    fn numbered(&self, number: usize) -> Self {
        let mut letters: Vec<_> = self.0.graphemes(true).collect();
        loop {
            if let Ok(name) = format!("{} {number}", letters.concat()).try_into() {
                return name;
            }
            letters.pop();
        }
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

/// `text` with its accents apart from their letters: Unicode's NFD.
#[cfg(not(target_family = "wasm"))]
fn decomposed(text: &str) -> String {
    icu_normalizer::DecomposingNormalizerBorrowed::new_nfd().normalize(text).into()
}

/// A browser has the tables already, so they need not be downloaded.
#[cfg(target_family = "wasm")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

/// What keyboards and chat apps leave behind: zero widths, directions and the styles of emoji.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{ad}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}
