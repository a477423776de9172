//! Trouble that the player should know of, shown until it is dismissed or is put right.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One piece of trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Notice {
    /// The file was damaged and set aside, and its previous copy is in use.
    Recovered { file: SavedFile },
    /// The file was damaged and set aside, and had no good copy.
    StartedAfresh { file: SavedFile },
    /// A newer version of the app wrote the file, so it is left alone.
    TooNew { file: SavedFile },
    /// The file could not be opened, so it is left alone.
    Unreadable { file: SavedFile },
    /// The last write failed. It is tried again until it succeeds.
    NotSaved,
    /// So many finished matches were in files that are damaged or gone. A backup can bring them back.
    MatchesLost { count: usize },
    /// The engine stopped without an answer.
    EngineFailed,
    /// The core panicked, and has started again from what was last saved.
    Restarted,
    /// The file had bad entries and was set aside. All else in it is in use.
    Mended { file: SavedFile },
    /// The file is past the size limit, so it is left alone.
    TooLarge { file: SavedFile },
    /// Another copy of the app had the files when this one started, so this one saves nothing.
    AlreadyOpen,
}

/// What a notice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SavedFile {
    /// The device's settings.
    Save,
    /// People, finished matches and progress.
    History,
    /// One unfinished match, or one analysis board.
    Unfinished,
}

/// The notices on show, each once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn extend(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            if !self.0.contains(&notice) {
                self.0.push(notice);
            }
        }
    }

    pub(crate) fn remove(&mut self, notice: Notice) {
        self.0.retain(|&shown| shown != notice);
    }
}
