//! Why an action changed nothing.

use serde::Serialize;
use sttt_rules::IllegalMove;
use sttt_rules::notation::ReadError;
use ts_rs::TS;

use crate::name::{Name, NameTooLong};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Refusal {
    /// The move breaks a rule.
    Illegal { why: IllegalMove },
    /// The move was chosen on a board that has changed since.
    Outdated,
    /// The CPU or the judge has yet to answer.
    NotYourTurn,
    /// The match is paused.
    Paused,
    /// There is no move to take back.
    NothingToUndo,
    /// Hints and undo are switched off.
    HelpOff,
    /// The action makes no sense on this screen, or names something that is not there.
    NotAvailable,
    /// A name has more characters than this.
    NameTooLong { limit: usize },
    /// The imported text is not a game.
    Unreadable { error: ReadError },
    /// Another person has that name.
    NameTaken,
    /// Every person but the first needs a name.
    NameMissing,
    /// The device has this many people already.
    TooManyPeople { limit: usize },
    /// A restore, a reset, a join or a removal is still being written.
    Busy,
    /// One of those needs to rewrite the saved files, and they cannot all be read or are being left alone.
    FilesOutOfReach,
    /// One of those could not be written, most likely for want of room. All is as it was.
    NoRoom,
    /// The backup cannot be restored, or would be too large to be.
    BadBackup { why: BackupError },
    /// The tree of moves has this many lines already.
    TooManyLines { limit: usize },
    /// The person has this many unfinished matches by link already.
    TooManyLinks { limit: usize },
}

/// Why a backup cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum BackupError {
    /// Its end is missing.
    Cut,
    /// It is some other kind of file.
    Foreign,
    /// A newer version of the app wrote it.
    Newer,
    /// Something in it has been changed.
    Damaged,
    /// It is larger than this.
    TooLarge { limit_mib: u32 },
    /// It has been saved again in another encoding.
    NotUtf8,
}

impl From<IllegalMove> for Refusal {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal { why }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self::Unreadable { error }
    }
}

impl From<NameTooLong> for Refusal {
    fn from(_: NameTooLong) -> Self {
        Self::NameTooLong { limit: Name::LIMIT }
    }
}

impl From<BackupError> for Refusal {
    fn from(why: BackupError) -> Self {
        Self::BadBackup { why }
    }
}
