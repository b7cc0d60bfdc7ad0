//! Long work that Ctrl-C can stop.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use dominokit_engine::players::Halt;
use pyo3::prelude::*;

use crate::values::package::package;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Runs `work` on a thread of its own, with the GIL released. Only the calling thread can see a
/// signal, so it waits in short slices and halts the work if one comes.
pub fn interruptibly<T: Send>(py: Python<'_>, work: impl FnOnce(&Halt) -> T + Send) -> PyResult<T> {
    let halt = &Halt::default();
    py.detach(|| {
        thread::scope(|scope| {
            let (finished, waiting) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _finished = finished;
                work(halt)
            })?;
            while waiting.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                Python::attach(look).inspect_err(|_| halt.set())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

fn look(py: Python<'_>) -> PyResult<()> {
    py.check_signals()?;
    package(py)?.stop_if_cancelled.call0(py).map(drop)
}

/// The same where a player may think for long. Quick players need less time than a thread needs to start.
pub fn detached<T: Send>(
    py: Python<'_>,
    is_slow: bool,
    work: impl FnOnce(&Halt) -> T + Send,
) -> PyResult<T> {
    if is_slow { interruptibly(py, work) } else { Ok(py.detach(|| work(&Halt::default()))) }
}
