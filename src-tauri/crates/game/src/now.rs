//! The time, as a shell tells it to the core, which has no clock of its own.

use std::ops::Range;
use std::time::Duration;

/// In seconds.
pub(crate) const DAY: i64 = 24 * 60 * 60;

/// The years 1 to 9999, in seconds since 1970: any of them can be shown as a date.
pub(crate) const DATES: Range<i64> = -62_135_596_800..253_402_300_800;

/// The moment at which something happens.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Seconds since 1970, by the system's clock.
    pub(crate) timestamp: i64,
    /// The local date, in days since 1970.
    pub(crate) today: i32,
    /// How long it is until the next local midnight.
    pub(crate) until_tomorrow: Duration,
    /// The time since the shell started, which setting the system's clock does not change.
    pub(crate) uptime: Duration,
}

impl Now {
    /// `utc_offset` is how many seconds local time is ahead of UTC.
    pub fn new(timestamp: i64, utc_offset: i32, uptime: Duration) -> Self {
        let timestamp = timestamp.clamp(DATES.start, DATES.end - 1);
        let local = timestamp + i64::from(utc_offset);
        Self {
            timestamp,
            today: local.div_euclid(DAY) as i32,
            until_tomorrow: Duration::from_secs((DAY - local.rem_euclid(DAY)) as u64),
            uptime,
        }
    }
}
