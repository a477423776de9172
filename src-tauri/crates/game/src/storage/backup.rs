//! Everything on a device as one file: a save whose finished matches are the whole history.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{VERSION, v2};
use super::text::{SIZE_LIMIT, SIZE_LIMIT_MIB};
use crate::history::{self, Finished, Pending};
use crate::household::Household;
use crate::refusal::BackupError;

const APP: &str = "super-tic-tac-toe";

/// `app` comes first, so that a backup can be told from another file however early it is cut.
#[derive(Serialize, Deserialize)]
struct File<S> {
    app: String,
    version: u64,
    save: S,
}

pub(crate) fn write(household: &Household, latest_first: &[&Finished]) -> String {
    let matches = latest_first.iter().rev().map(|&finished| finished.clone()).collect();
    let all = Household { pending: Pending { matches, ..Pending::default() }, ..household.clone() };
    let file = File { app: APP.into(), version: VERSION, save: v2::Save::from(&all) };
    serde_json::to_string(&file).expect("a backup is plain structs")
}

/// A household with its whole history pending.
pub(crate) fn read(text: &str) -> Result<Household, BackupError> {
    if text.len() as u64 > SIZE_LIMIT {
        return Err(BackupError::TooLarge { limit_mib: SIZE_LIMIT_MIB });
    }
    // An editor may have added a byte-order mark.
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_slice::<File<Option<IgnoredAny>>>(text.as_bytes()) {
        Ok(file) if file.app != APP => return Err(BackupError::Foreign),
        Ok(file) if file.version > VERSION => return Err(BackupError::Newer),
        Ok(_) => {}
        Err(_) if !begins_as_ours(text) => return Err(BackupError::Foreign),
        Err(error) if error.is_eof() => return Err(BackupError::Cut),
        Err(_) => return Err(BackupError::Damaged),
    }
    let mut household = household_in(text).ok_or(BackupError::Damaged)?;

    let mut matches = std::mem::take(&mut household.pending).matches;
    if history::ids(&matches).len() < matches.len() {
        return Err(BackupError::Damaged);
    }
    household.adopt(&mut matches);
    household.pending.matches = matches;
    Ok(household)
}

/// By way of a `Value`, as a save is read, so that the web app carries one reader of the format.
fn household_in(text: &str) -> Option<Household> {
    let file: Value = serde_json::from_slice(text.as_bytes()).ok()?;
    v2::Save::deserialize(&file["save"]).ok()?.try_into().ok()
}

fn begins_as_ours(text: &str) -> bool {
    let opening = format!(r#"{{"app":"{APP}""#);
    text.chars().filter(|c| !c.is_whitespace()).zip(opening.chars()).all(|(a, b)| a == b)
}
