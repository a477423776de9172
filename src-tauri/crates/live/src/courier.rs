//! When to call the relay, which is an ntfy server. The page makes the calls, and reports back.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::invitation::MESSAGE_LIMIT;
use crate::table::Table;

/// How long the relay has to open a connection, or to pass on what it has just taken.
const PATIENCE: Duration = Duration::from_secs(15);
/// A new connection first brings what the relay has kept, with nothing to mark the end of that.
const REPLAY: Duration = Duration::from_secs(2);
/// A connection can die, or miss a message, without a sign. So one that is silent is made afresh.
const SILENCE: Duration = Duration::from_secs(5 * 60);

/// What the page should be doing. Each path follows the relay's address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Errands {
    /// The one connection for all matches.
    pub listen: Option<Listen>,
    /// It is to be made once.
    pub post: Option<Post>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[allow(missing_docs, reason = "see Errands")]
pub struct Listen {
    pub id: u32,
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[allow(missing_docs, reason = "see Errands")]
pub struct Post {
    pub id: u32,
    pub path: String,
    pub body: String,
}

/// What became of the errand with this `id`.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Report {
    /// The connection is open.
    Opened { id: u32 },
    /// It has brought this event.
    Heard { id: u32, data: String },
    /// It has broken, or could not be made.
    Lost { id: u32 },
    /// The post was answered with this HTTP status, or with none.
    Posted { id: u32, status: Option<u16> },
}

/// Why nothing is getting through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    /// There is no network, or the relay is down.
    Unreachable,
    /// The relay has had too many requests from this address.
    Busy,
}

/// An event of ntfy's stream.
#[derive(Deserialize)]
struct Event {
    topic: String,
    message: String,
}

/// Keeps one connection for all tables, and posts for one at a time. Times are uptimes.
#[derive(Debug, Default)]
pub struct Courier {
    errands: Errands,
    last_id: u32,
    /// When the connection was opened.
    opened: Option<Duration>,
    /// When it is given up, unless it brings something.
    expires: Duration,
    is_replayed: bool,
    /// The stamp of the statement that is being posted.
    posting: [u8; 32],
    /// The stamps of those that the relay is known to hold.
    held: HashSet<[u8; 32]>,
    listening_pause: Backoff,
    posting_pause: Backoff,
}

#[derive(Debug, Default)]
struct Backoff {
    failures: u32,
    until: Option<Duration>,
    trouble: Option<Trouble>,
}

impl Backoff {
    /// The pause doubles. ntfy allows a request every 5 seconds, or none for the rest of the day.
    fn fail(&mut self, trouble: Trouble, now: Duration) {
        let (first, longest) = if trouble == Trouble::Busy { (5, 600) } else { (1, 30) };
        let pause = Duration::from_secs(longest.min(first << self.failures.min(10)));
        *self =
            Self { failures: self.failures + 1, until: Some(now + pause), trouble: Some(trouble) };
    }

    fn is_over(&mut self, now: Duration) -> bool {
        self.until.take_if(|until| *until <= now);
        self.until.is_none()
    }
}

impl Courier {
    /// What the page should be doing.
    pub fn errands(&self) -> &Errands {
        &self.errands
    }

    /// What to tell the player.
    pub fn trouble(&self) -> Option<Trouble> {
        self.posting_pause.trouble.or(self.listening_pause.trouble)
    }

    /// When [`Self::plan`] must next be called.
    pub fn deadline(&self) -> Option<Duration> {
        let expiry = self.errands.listen.as_ref().map(|_| self.expires);
        let replayed = self.opened.filter(|_| !self.is_replayed).map(|at| at + REPLAY);
        let pauses = [self.listening_pause.until, self.posting_pause.until];
        [expiry, replayed].into_iter().chain(pauses).flatten().min()
    }

    /// A new page has none of the old one's errands.
    pub fn restart(&mut self) {
        *self = Self { last_id: self.last_id, ..Self::default() };
    }

    /// Brings the errands up to date for `tables`, which are all that should be online.
    pub fn plan(&mut self, tables: &[&Table], now: Duration) {
        let topics: BTreeSet<_> = tables.iter().map(|table| table.topic()).collect();
        let path = format!("{}/sse?since=all", Vec::from_iter(topics).join(","));
        match &self.errands.listen {
            Some(listen) if listen.path != path => self.hang_up(),
            Some(_) if self.expires > now => {}
            Some(_) if self.opened.is_some() => self.hang_up(),
            Some(_) => self.lose_connection(now),
            None => {}
        }
        if tables.is_empty() {
            self.listening_pause = Backoff::default();
        } else if self.listening_pause.is_over(now) && self.errands.listen.is_none() {
            self.errands.listen = Some(Listen { id: self.next_id(), path });
            self.expires = now + PATIENCE;
        }
        if self.opened.is_some_and(|at| at + REPLAY <= now) {
            (self.is_replayed, self.listening_pause) = (true, Backoff::default());
        }

        let may_post = self.posting_pause.is_over(now) && self.errands.post.is_none();
        match tables.iter().find_map(|table| Some((table, self.due(table)?))) {
            Some((table, stamp)) if may_post => {
                let path = format!("{}?firebase=no", table.topic());
                self.errands.post = Some(Post { id: self.next_id(), path, body: table.message() });
                self.posting = stamp;
            }
            Some(_) => {}
            None => {
                self.posting_pause.trouble =
                    self.posting_pause.trouble.filter(|_| tables.is_empty())
            }
        }
    }

    /// The stamp of a statement that the relay has not taken, or has forgotten.
    fn due(&self, table: &Table) -> Option<[u8; 32]> {
        let is_forgotten = |stamp: &_| self.is_replayed && !self.held.contains(stamp);
        Some(table.own()?.stamp()).filter(|stamp| !table.is_sent || is_forgotten(stamp))
    }

    /// Takes the page's report, and hands any message to its table.
    pub fn report(&mut self, report: Report, tables: &mut [Table], now: Duration) {
        let (Errands { listen, post }, is_open) = (&self.errands, self.opened.is_some());
        let (listening, posting) = (listen.as_ref().map(|it| it.id), post.as_ref().map(|it| it.id));
        match report {
            Report::Opened { id } if listening == Some(id) => {
                (self.opened, self.expires) = (Some(now), now + SILENCE);
                self.listening_pause.trouble = None;
                // The relay is back, so a post need not wait any longer.
                self.posting_pause
                    .until
                    .take_if(|_| self.posting_pause.trouble != Some(Trouble::Busy));
            }
            Report::Heard { id, data } if listening == Some(id) => self.hear(&data, tables, now),
            Report::Lost { id } if listening == Some(id) => self.lose_connection(now),
            Report::Posted { id, status } if posting == Some(id) => {
                self.errands.post = None;
                match status {
                    Some(200) => self.posted(tables, is_open, now),
                    Some(429) => self.posting_pause.fail(Trouble::Busy, now),
                    _ => self.posting_pause.fail(Trouble::Unreachable, now),
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, data: &str, tables: &mut [Table], now: Duration) {
        let event =
            (data.len() <= 2 * MESSAGE_LIMIT).then(|| serde_json::from_slice(data.as_bytes()));
        let Some(Ok(Event { topic, message })) = event else { return };
        self.expires = now + SILENCE;
        for table in tables.iter_mut().filter(|table| table.topic() == topic) {
            if table.hear(&message) {
                self.held.extend(table.own().map(|it| it.stamp()));
            }
        }
    }

    fn posted(&mut self, tables: &mut [Table], is_open: bool, now: Duration) {
        self.posting_pause = Backoff::default();
        // A connection that does not bring it back soon is dead.
        if self.held.insert(self.posting) && is_open {
            self.expires = now + PATIENCE;
        }
        for table in tables {
            table.is_sent |= table.own().is_some_and(|it| it.stamp() == self.posting);
        }
    }

    fn lose_connection(&mut self, now: Duration) {
        self.hang_up();
        self.listening_pause.fail(Trouble::Unreachable, now);
    }

    fn hang_up(&mut self) {
        (self.errands.listen, self.opened, self.is_replayed) = (None, None, false);
        self.held.clear();
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}
