//! The `[Name "value"]` tags of a UTN game.

use std::fmt::{self, Write};

use regex_lite::Captures;

use super::{ReadError, clean, regex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
}

impl Tag {
    pub(super) fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.to_owned(), value: value.into() }
    }

    /// Takes the tags and `{comments}` out of a line, and returns the tags and what is left.
    ///
    /// This comes before any other reading, so that a name is never tidied or taken for a move.
    pub(super) fn extract(text: &str, line: usize) -> Result<(Vec<Self>, String), ReadError> {
        let tag_or_comment = regex!(
            r#"(?x)
              \[ [\s\xa0]* ([[:alpha:]]\w*) [\s\xa0]*
                  (?: " ((?:\\.|[^\\])*?) (?: " [\s\xa0]* \] | (?<open> \\?$ ) )
                    | [“„«] (?<curly>.*?) (?: [”“»] [\s\xa0]* \] | (?<curly_open> $ ) ) )
            | \{ [^{}]* \}"#
        );
        let mut tags = Vec::new();
        for found in tag_or_comment.captures_iter(text) {
            if found.name("open").or(found.name("curly_open")).is_some() {
                return Err(ReadError::unreadable(line, &clean::plain(&found[0])));
            }
            let value = found.get(2).or(found.name("curly"));
            tags.extend(value.map(|value| Self::new(&found[1], unescape(value.as_str()))));
        }
        Ok((tags, tag_or_comment.replace_all(text, " ").into_owned()))
    }
}

fn unescape(value: &str) -> String {
    let escape = regex!(r#"\\(?:(["\\])|u([[:xdigit:]]{4}))"#);
    let unescaped = escape.replace_all(value, |found: &Captures<'_>| match found.get(1) {
        Some(itself) => itself.as_str().to_owned(),
        None => u32::from_str_radix(&found[2], 16)
            .ok()
            .and_then(char::from_u32)
            .map_or_else(|| found[0].to_owned(), String::from),
    });
    unescaped.into_owned()
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} \"", self.name)?;
        for c in self.value.chars() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                // These would break the line, or command a terminal.
                _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
                    write!(f, "\\u{:04x}", u32::from(c))?;
                }
                _ => f.write_char(c)?,
            }
        }
        f.write_str("\"]")
    }
}
