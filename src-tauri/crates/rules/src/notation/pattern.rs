//! Regular expressions, in which spaces and letter case are ignored.

/// Compiles a pattern once, on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&format!("(?xi){}", $pattern)).expect("a valid pattern")
        });
        &*REGEX
    }};
}
pub(super) use regex;
