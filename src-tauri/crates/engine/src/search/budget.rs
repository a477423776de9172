use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

use crate::Limits;

/// The search ran out of nodes or time, or was told to stop.
pub(super) struct Aborted;

/// Counts nodes against the limits.
pub(super) struct Budget<'a> {
    pub(super) nodes: u64,
    /// No limit is looked at before this many nodes.
    next_check: u64,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
    poll: fn(&AtomicBool),
}

impl<'a> Budget<'a> {
    /// Well under a millisecond, even on a slow phone.
    const NODES_BETWEEN_CHECKS: u64 = 512;

    pub(super) fn new(limits: Limits, stop: &'a AtomicBool, poll: fn(&AtomicBool)) -> Self {
        Self {
            nodes: 0,
            next_check: 0,
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            stop,
            poll,
        }
    }

    #[inline(always)]
    pub(super) fn check(&mut self) -> Result<(), Aborted> {
        if self.nodes < self.next_check { Ok(()) } else { self.check_limits() }
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Aborted> {
        (self.poll)(self.stop);
        if self.nodes >= self.max_nodes
            || self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Aborted);
        }
        self.next_check = self.max_nodes.min(self.nodes + Self::NODES_BETWEEN_CHECKS);
        Ok(())
    }
}
