//! The history's files: one open volume with the latest matches, and closed ones with the rest.
//!
//! Storing a match rewrites only the open volume, which is small however long the history is.

use super::volume::Volume;
use super::{Folder, SafeFile};
use crate::history::{self, Departure, Finished, Pending};
use crate::notice::{Notice, SavedFile};
use crate::now::Now;

/// With this many matches in it, the open volume is closed.
const OPEN_LIMIT: usize = 25;
/// An upgrade or a restore brings many at once. This bounds the memory that reading one takes.
const CLOSED_LIMIT: usize = 500;

/// The history's files, which are opened when they are first needed.
pub struct Archive<F> {
    folder: F,
    open: Option<Opened<F>>,
}

/// Work for the archive.
pub struct Filing {
    /// `None` while the save is behind: a match that reached the history before the statistics
    /// could stay uncounted for ever.
    pub(crate) pending: Option<Pending>,
    /// Whether every match is wanted.
    pub(crate) read: bool,
    /// Whether it only repeats one that failed, of which the player has been told.
    pub(crate) is_retry: bool,
}

/// What came of [`Archive::add`].
#[derive(Debug, Default)]
pub struct Archived {
    /// If they were wanted.
    pub(crate) read: Option<Filed>,
    /// The changes that are now safe in the files.
    pub(crate) done: Pending,
    /// Whether a write has failed, and another might not.
    pub(crate) needs_retry: bool,
    pub(crate) notices: Vec<Notice>,
}

/// Every good match in the files, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Filed {
    pub(crate) matches: Vec<Finished>,
    /// False if some file had to be left unread.
    pub(crate) is_whole: bool,
}

impl Archived {
    /// What comes of a panic.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn failed() -> Self {
        let notices = vec![Notice::Unreadable { file: SavedFile::History }];
        Self { read: Some(Filed::default()), notices, ..Self::default() }
    }
}

impl<F: Folder> Archive<F> {
    /// Touches no file yet.
    pub fn new(folder: F) -> Self {
        Self { folder, open: None }
    }

    /// Does a filing. Doing one again changes nothing, so a retry after a crash is harmless.
    pub async fn add(&mut self, filing: Filing, now: Now) -> Archived {
        let mut shelf = Shelf { folder: &self.folder, now: now.timestamp, notices: Vec::new() };
        // Taken, so that after a panic the file is read afresh.
        let (mut open, is_first) = match self.open.take() {
            Some(open) => (open, false),
            None => (shelf.open("history".into()).await, true),
        };
        if is_first {
            open.file.remove_torn_copy().await;
            shelf.take_in_strays(&mut open).await;
        }

        let (mut done, mut needs_retry) = (Pending::default(), false);
        if let Some(pending) = filing.pending.filter(|it| !it.is_empty() || !open.file.is_saved()) {
            let have_left = shelf.see_off(&pending.departures, &mut open).await;
            if have_left && shelf.store(&pending.matches, &mut open).await {
                done = pending;
            } else {
                needs_retry = shelf.notices.contains(&NOT_SAVED);
            }
        }
        let read = if filing.read { Some(shelf.read(&open).await) } else { None };

        let mut notices = shelf.notices;
        notices.retain(|&notice| !(filing.is_retry && notice == NOT_SAVED));
        needs_retry |= open.file.needs_retry();
        self.open = Some(open);
        Archived { read, done, needs_retry, notices }
    }
}

const NOT_SAVED: Notice = Notice::NotSaved { file: SavedFile::History };

struct Opened<F> {
    file: SafeFile<F, Volume>,
    volume: Volume,
}

impl<F> Opened<F> {
    /// The numbers of the closed volumes that this one lists. The end is the next one's.
    fn closed(&self) -> std::ops::Range<u64> {
        let first = u64::from(self.volume.extras.first);
        first..first + self.volume.extras.closed.len() as u64
    }
}

/// The volumes, for the length of one filing.
struct Shelf<'a, F> {
    folder: &'a F,
    now: i64,
    notices: Vec<Notice>,
}

impl<F: Folder> Shelf<'_, F> {
    async fn open(&mut self, stem: String) -> Opened<F> {
        let (mut file, volume, notices) =
            SafeFile::<F, Volume>::open(self.folder.clone(), stem, self.now).await;
        self.notices.extend(notices);
        if volume.newly_damaged > 0 {
            self.notices.push(Notice::MatchesSkipped { count: volume.newly_damaged });
            file.mark_outdated();
        }
        Opened { file, volume }
    }

    async fn open_closed(&mut self, number: u64) -> Opened<F> {
        let mut closed = self.open(format!("history-{number}")).await;
        if !closed.file.is_saved() {
            // So that the player is told once, not at every launch.
            self.save_closed(&mut closed).await;
        }
        closed
    }

    async fn save(&mut self, Opened { file, volume }: &mut Opened<F>) -> bool {
        self.notices.extend(file.save(volume).await);
        file.is_saved()
    }

    /// Twice, since no later write will give it a previous copy to recover from.
    async fn save_closed(&mut self, closed: &mut Opened<F>) -> bool {
        self.save(closed).await && self.save(closed).await
    }

    /// Lists the volumes that a crash or a lost file has left unlisted, so that none is overwritten.
    /// Gives the next one, if it is free to be written.
    async fn take_in_strays(&mut self, open: &mut Opened<F>) -> Option<Opened<F>> {
        while open.file.was_read() {
            let next = self.open_closed(open.closed().end).await;
            if !next.file.was_read() {
                break;
            } else if !next.file.existed() {
                return Some(next);
            }
            Self::list(next, open);
            open.file.mark_outdated();
        }
        None
    }

    fn list(closed: Opened<F>, open: &mut Opened<F>) {
        let ids = history::ids(&closed.volume.matches);
        open.volume.matches.retain(|finished| !ids.contains(&finished.id));
        open.volume.extras.closed.push(closed.volume.matches.len() as u32);
    }

    /// Applies departures to every volume. False if one could not be changed.
    async fn see_off(&mut self, departures: &[Departure], open: &mut Opened<F>) -> bool {
        if departures.is_empty() {
            return true;
        } else if self.take_in_strays(open).await.is_none() {
            return false;
        }
        let apply = |matches: &mut _| departures.iter().for_each(|it| it.apply(matches));
        apply(&mut open.volume.matches);
        for (place, number) in open.closed().enumerate() {
            let mut closed = self.open_closed(number).await;
            let before = closed.volume.matches.clone();
            apply(&mut closed.volume.matches);
            let is_unchanged = closed.volume.matches == before;
            if !closed.file.was_read() || !(is_unchanged || self.save_closed(&mut closed).await) {
                return false;
            }
            open.volume.extras.closed[place] = closed.volume.matches.len() as u32;
        }
        true
    }

    /// Matches that are still pending stay in the open volume, where storing them again finds them.
    async fn store(&mut self, matches: &[Finished], open: &mut Opened<F>) -> bool {
        let ids = history::ids(matches);
        open.volume.matches.retain(|old| !ids.contains(&old.id));
        while open.volume.matches.len() >= OPEN_LIMIT && self.close_one(open).await {}
        open.volume.matches.extend_from_slice(matches);

        let expired = open.closed().start..Self::expire(open);
        let is_saved = self.save(open).await;
        for number in expired.filter(|_| is_saved) {
            SafeFile::<F, Volume>::remove(self.folder, &format!("history-{number}")).await;
        }
        is_saved
    }

    /// False if no volume could be written, which only makes the open one longer.
    async fn close_one(&mut self, open: &mut Opened<F>) -> bool {
        let told = self.notices.len();
        let Some(mut next) = self.take_in_strays(open).await else { return false };
        next.volume.matches = open.volume.matches.iter().take(CLOSED_LIMIT).cloned().collect();
        let is_saved = self.save_closed(&mut next).await;
        if is_saved {
            Self::list(next, open);
        } else {
            self.notices.truncate(told);
        }
        is_saved
    }

    /// Drops each volume that lies wholly past the history's limit, and gives the first that stays.
    fn expire(Opened { volume, .. }: &mut Opened<F>) -> u64 {
        let Volume { matches, extras, .. } = volume;
        let mut later = matches.len() as u64;
        let is_needed = |&&size: &&u32| {
            let is_needed = later < history::LIMIT as u64;
            later += u64::from(size);
            is_needed
        };
        let expired =
            extras.closed.len() - extras.closed.iter().rev().take_while(is_needed).count();
        extras.closed.drain(..expired);
        extras.first = extras.first.saturating_add(expired as u32);
        extras.first.into()
    }

    async fn read(&mut self, open: &Opened<F>) -> Filed {
        let mut filed = Filed { matches: Vec::new(), is_whole: open.file.was_read() };
        for number in open.closed() {
            let closed = self.open_closed(number).await;
            filed.is_whole &= closed.file.was_read();
            filed.matches.extend(closed.volume.matches);
        }
        filed.matches.extend_from_slice(&open.volume.matches);
        filed
    }
}
