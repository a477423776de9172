//! The `[Name "value"]` tags of a UTN game.

use std::fmt;

use regex_lite::Captures;

use super::clean;
use super::error::ReadError;
use super::pattern::regex;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
}

impl Tag {
    pub(super) fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.to_owned(), value: value.into() }
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Splits a line into its tags, each with the text before it, and drops `{comments}`.
    ///
    /// This comes before any other reading, so that a name is never tidied or taken for a move.
    pub(super) fn split(text: &str, line: usize) -> Result<Vec<(String, Option<Self>)>, ReadError> {
        let tag_or_comment = regex!(
            r#"\[ [\s\xa0]* ([[:alpha:]]\w*) [\s\xa0]*
                  (?: " ((?:\\.|[^\\])*?) " [\s\xa0]* \]
                    | [“„«] (.*?) [”“»] [\s\xa0]* \]
                    | ["“„«] .* )
                | \{ [^{}]* \}"#
        );
        let (mut parts, mut before, mut done) = (Vec::new(), String::new(), 0);
        for found in tag_or_comment.captures_iter(text) {
            let at = found.get(0).expect("the whole match").range();
            before.extend([&text[done..at.start], " "]);
            done = at.end;
            let Some(name) = found.get(1) else { continue };
            let unclosed = || ReadError::unreadable(line, &clean::plain(&found[0]));
            let value = unescape(found.get(2).or(found.get(3)).ok_or_else(unclosed)?.as_str());
            parts.push((std::mem::take(&mut before), Some(Self::new(name.as_str(), value))));
        }
        parts.push((before + &text[done..], None));
        Ok(parts)
    }
}

fn unescape(value: &str) -> String {
    let unescaped =
        regex!(r#"\\(["\\]|(?-i:u)[[:xdigit:]]{4})"#).replace_all(value, |it: &Captures<'_>| {
            let Ok(code) = u32::from_str_radix(&it[1][1..], 16) else { return it[1].to_owned() };
            char::from_u32(code).map_or_else(|| it[0].to_owned(), String::from)
        });
    unescaped.into_owned()
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // These would end the value for uttt.org, break the line, or command a terminal.
        let is_unsafe = |c: char| c.is_control() || matches!(c, '"' | '\u{2028}' | '\u{2029}');
        let escape = |c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
        let value: String = self.value.replace('\\', r"\\").chars().map(escape).collect();
        write!(f, "[{} \"{value}\"]", self.name)
    }
}
