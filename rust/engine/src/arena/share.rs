//! Sharing a few pieces of work among threads that live for one call.

use std::sync::Mutex;
use std::thread;

/// Calls `work` on each item, on this thread and up to `threads - 1` others.
pub(crate) fn share_out<T>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) + Sync,
) {
    let queue = Mutex::new(items);
    let take = || queue.lock().ok()?.next();
    let work = || std::iter::from_fn(take).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to spare, this one does the work.
            _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}
