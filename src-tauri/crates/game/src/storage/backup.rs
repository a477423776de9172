//! All of a device's records, as one file.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::VERSION;
use super::files::{to_json, without_bom};
use super::released::{self, v1, v2};
use crate::fact::union;
use crate::id::{PlayerId, hash};
use crate::records::Records;
use crate::refusal::BackupError;

/// Room for over 100,000 of the longest timed matches with their reviews.
pub(crate) const LIMIT_MIB: u32 = 384;
const LIMIT: usize = (LIMIT_MIB as usize) << 20;
const TOO_LARGE: BackupError = BackupError::TooLarge { limit_mib: LIMIT_MIB };

const APP: &str = "super-tic-tac-toe";

/// `app` comes first, so that a backup can be told from another file however early it is cut.
#[derive(Serialize, Deserialize)]
struct File<S> {
    app: String,
    version: u64,
    save: S,
}

/// Never a file that [`read`] would refuse.
pub(crate) fn write(records: &Records) -> Result<String, BackupError> {
    let text = to_json(&File { app: APP.into(), version: VERSION, save: records });
    if text.len() > LIMIT { Err(TOO_LARGE) } else { Ok(text) }
}

/// Unlike a saved file it is never mended: one bad entry refuses it.
pub(crate) fn read(bytes: &[u8]) -> Result<Records, BackupError> {
    if bytes.len() > LIMIT {
        return Err(TOO_LARGE);
    }
    let bytes = without_bom(bytes);
    let version = match serde_json::from_slice::<File<Option<IgnoredAny>>>(bytes) {
        Ok(file) if file.app != APP => return Err(BackupError::Foreign),
        Ok(file) => file.version,
        Err(_) if bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) => {
            return Err(BackupError::NotUtf8);
        }
        Err(_) if !begins_as_ours(bytes) => return Err(BackupError::Foreign),
        Err(error) if error.is_eof() => return Err(BackupError::Cut),
        Err(_) => return Err(BackupError::Damaged),
    };
    // A first person who has no id gets the same one each time that this file is restored.
    let upgrade = |save| released::upgrade_backup(save, PlayerId(hash(bytes)));
    let records = match version {
        0 => None,
        1 => save_in::<v1::Save>(bytes).map(Into::into).and_then(upgrade),
        2 => save_in::<v2::Save>(bytes).and_then(upgrade),
        VERSION => save_in(bytes).filter(Records::is_possible),
        _ => return Err(BackupError::Newer),
    };
    let records = records.ok_or(BackupError::Damaged)?;
    Ok(Records { facts: union(records.facts, &[]), ..records })
}

fn save_in<S: DeserializeOwned>(bytes: &[u8]) -> Option<S> {
    serde_json::from_slice::<File<S>>(bytes).ok().map(|file| file.save)
}

fn begins_as_ours(bytes: &[u8]) -> bool {
    let opening = format!(r#"{{"app":"{APP}""#);
    bytes
        .iter()
        .filter(|byte| !byte.is_ascii_whitespace())
        .zip(opening.bytes())
        .all(|(&a, b)| a == b)
}
