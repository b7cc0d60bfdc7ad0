//! A state to search from. It is quicker to play on than a record, yet can still give its history.

use std::sync::Arc;

use crate::game::{Move, Record, Refusal, Rules, State};

#[derive(Clone)]
pub struct Position<R: Rules> {
    pub(crate) state: State<R>,
    start: Arc<Record<R>>,
    /// The moves that led from `start` to `state`.
    pub(crate) since: Vec<Move>,
}

impl<R: Rules> Position<R> {
    pub fn at(start: Record<R>) -> Self {
        Self { state: *start.state(), start: Arc::new(start), since: Vec::new() }
    }

    pub fn state(&self) -> &State<R> {
        &self.state
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        self.state.play(played).map(|()| self.since.push(played))
    }

    pub fn record(&self) -> Record<R> {
        let since = self.since.iter().copied().map(Ok);
        Record::clone(&self.start).replay(since).expect("these moves were made")
    }
}
