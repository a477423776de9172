//! The system's time.

use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local};

use crate::now::Now;

pub(super) struct SystemClock {
    started: Instant,
}

impl SystemClock {
    pub(super) fn start() -> Self {
        Self { started: Instant::now() }
    }

    pub(super) fn now(&self) -> Now {
        at(SystemTime::now(), self.started.elapsed())
    }

    pub(super) fn until(&self, uptime: Duration) -> Duration {
        uptime.saturating_sub(self.started.elapsed())
    }
}

/// Not `Local::now`, which panics on a clock that is set before 1970.
fn at(time: SystemTime, uptime: Duration) -> Now {
    let local = DateTime::<Local>::from(time);
    Now::new(local.timestamp(), local.offset().local_minus_utc(), uptime)
}

#[test]
fn a_clock_set_before_1970_still_tells_the_time() {
    let noon_ten_days_before = SystemTime::UNIX_EPOCH - Duration::from_secs(19 * 43_200);
    let now = at(noon_ten_days_before, Duration::ZERO);
    assert_eq!(now.timestamp, -820_800);
    assert!((-11..=-9).contains(&now.today), "{now:?}");
}
