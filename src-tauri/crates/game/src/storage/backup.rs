//! Everything on a device as one file: a save whose finished matches are the whole history.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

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
    match serde_json::from_str::<File<Option<IgnoredAny>>>(text) {
        Ok(file) if file.app != APP => return Err(BackupError::Foreign),
        Ok(file) if file.version > VERSION => return Err(BackupError::Newer),
        Ok(_) => {}
        Err(_) if !begins_as_ours(text) => return Err(BackupError::Foreign),
        Err(error) if error.is_eof() => return Err(BackupError::Cut),
        Err(_) => return Err(BackupError::Damaged),
    }
    let file: File<v2::Save> = serde_json::from_str(text).map_err(|_| BackupError::Damaged)?;
    let mut household = Household::try_from(file.save).map_err(|_| BackupError::Damaged)?;

    let mut matches = std::mem::take(&mut household.pending).matches;
    if history::ids(&matches).len() < matches.len() {
        return Err(BackupError::Damaged);
    }
    household.adopt(&mut matches);
    household.pending.matches = matches;
    Ok(household)
}

fn begins_as_ours(text: &str) -> bool {
    let opening = format!(r#"{{"app":"{APP}""#);
    text.chars().filter(|c| !c.is_whitespace()).zip(opening.chars()).all(|(a, b)| a == b)
}
