//! The files that the app no longer reads, and keeps in case somebody wants them: those of an older
//! format, and damaged ones. Nothing can be picked out of them, so they go whole or not at all.

use super::released;
use crate::matches::link::LinkMatch;
use crate::now::DAY;
use crate::records::OpenRecord;

/// For a damaged file that is set aside at `second`, counted from 1970.
pub(super) fn name_aside(name: &str, second: i64) -> String {
    format!("damaged-{second}-{name}")
}

fn set_aside_at(name: &str) -> Option<i64> {
    name.strip_prefix("damaged-")?.split_once('-')?.0.parse().ok()
}

pub(super) fn is_kept(name: &str) -> bool {
    name.starts_with("damaged-") || released::is_old_file(name)
}

/// A damaged match with a friend may hold a live match's keys, so it is kept for only a day.
pub(super) fn has_expired(name: &str, now: i64) -> bool {
    name.contains(&format!("-{}-", LinkMatch::KIND))
        && set_aside_at(name).is_some_and(|second| now.abs_diff(second) >= DAY as u64)
}
