//! Weighing all of a review's steps, on threads that live for one call.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, iter, thread};

use super::{Finding, Plan, Review};
use crate::players::{Halt, Playable};

/// The longest that `watch` goes uncalled.
const SLICE: Duration = Duration::from_millis(20);

impl<R: Playable> Plan<R> {
    /// The review, which is the same on any number of threads. None if no deal agrees with the record.
    ///
    /// The calling thread gives `watch` the count of steps done as each one ends, and None while it
    /// waits, so that the caller can look for Ctrl-C. An error stops the work.
    pub fn review<E: From<io::Error>>(
        &self,
        threads: usize,
        mut watch: impl FnMut(Option<usize>) -> Result<(), E>,
    ) -> Result<Option<Review>, E> {
        let (halt, next, count) = (&Halt::default(), &AtomicUsize::new(0), self.step_count());
        let mut found = Vec::with_capacity(count);
        thread::scope(|scope| {
            let (done, waiting) = mpsc::channel();
            let gather = || -> Result<(), E> {
                for done in iter::repeat_n(done, threads.clamp(1, count)) {
                    thread::Builder::new().spawn_scoped(scope, move || {
                        iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                            .take_while(|step| *step < count && !halt.is_set())
                            .try_for_each(|step| done.send((step, self.weigh(step, halt))).ok())
                    })?;
                }
                loop {
                    match waiting.recv_timeout(SLICE) {
                        Ok(step) => {
                            found.push(step);
                            watch(Some(found.len()))?;
                        }
                        Err(RecvTimeoutError::Timeout) => watch(None)?,
                        Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    }
                }
            };
            gather().inspect_err(|_| halt.set())
        })?;
        found.sort_by_key(|(step, _)| *step);
        let findings: Option<Vec<Finding>> = found.into_iter().map(|(_, each)| each).collect();
        Ok(findings.as_deref().map(Review::of))
    }
}
