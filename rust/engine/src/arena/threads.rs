//! Playing deals on several threads and handing the results back in order.
//!
//! The threads live for one call, so a process that forks afterwards inherits no half of a pool.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Batch, Keep, RunPlan};
use crate::players::{Halt, Playable};

/// How long a thread aims to spend on a batch, and the longest that `deliver` goes uncalled.
const SLICE: Duration = Duration::from_millis(10);
/// These three bound the memory held by batches that wait their turn.
const MOST_DEALS_WITH_ROWS: u64 = 1 << 13;
const MOST_BYTES_OF_DECISIONS: u64 = 2 << 20;
const WAITING_BATCHES_A_THREAD: usize = 4;

/// Plays `deals` and gives `deliver` each batch in order, on the calling thread. While it waits it
/// calls `deliver` with None, so that the caller can look for Ctrl-C. An error stops the work.
/// Returns false if the work could not be finished: no thread would start, or an entrant answers
/// in batches.
pub fn play_on_threads<R: Playable, E>(
    plan: &RunPlan<R>,
    deals: Range<u64>,
    threads: usize,
    mut deliver: impl FnMut(Option<Batch>) -> Result<(), E>,
) -> Result<bool, E> {
    let (halt, threads) = (Halt::default(), threads.max(1));
    let mut left = deals.end.saturating_sub(deals.start);
    let (in_order, promised) = mpsc::sync_channel(threads * WAITING_BATCHES_A_THREAD);
    let queue = Mutex::new(deals);
    thread::scope(|scope| {
        for _ in 0..(threads as u64).min(left) {
            let (queue, halt, in_order) = (&queue, &halt, in_order.clone());
            let worker = move || work(plan, queue, threads, &in_order, halt);
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        drop(in_order);
        // Ending this loop drops `promised`, which frees any thread that waits to send.
        let delivered = promised.into_iter().try_for_each(|promise| {
            loop {
                match promise.recv_timeout(SLICE) {
                    Ok(batch) => {
                        left -= batch.tally.deals;
                        return deliver(Some(batch));
                    }
                    Err(RecvTimeoutError::Timeout) => deliver(None)?,
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            }
        });
        halt.set();
        delivered.map(|()| left == 0)
    })
}

fn work<R: Playable>(
    plan: &RunPlan<R>,
    queue: &Mutex<Range<u64>>,
    threads: usize,
    in_order: &SyncSender<Receiver<Batch>>,
    halt: &Halt,
) -> Option<()> {
    let Keep { games, rounds, moves, .. } = plan.keep;
    let has_rows = games || rounds || moves || plan.recorder.is_some();
    let most = if has_rows { MOST_DEALS_WITH_ROWS } else { u64::MAX / 2 };
    let mut size = 1;
    loop {
        let (fulfil, promise) = mpsc::sync_channel(1);
        let deals = {
            let mut waiting = queue.lock().ok().filter(|waiting| !waiting.is_empty())?;
            let fair_share = (waiting.end - waiting.start).div_ceil(threads as u64);
            let deals = waiting.start..waiting.start + fair_share.min(size);
            waiting.start = deals.end;
            in_order.send(promise).ok()?;
            deals
        };
        let started = Instant::now();
        let batch = plan.play(deals, halt)?;
        let bytes_a_deal = batch.decisions.bytes() as u64 / batch.tally.deals.max(1);
        fulfil.send(batch).ok()?;
        size = if started.elapsed() < SLICE { size * 2 } else { size / 2 };
        let fitting = MOST_BYTES_OF_DECISIONS.checked_div(bytes_a_deal).unwrap_or(most);
        size = size.min(fitting).clamp(1, most);
    }
}
