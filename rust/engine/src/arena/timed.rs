//! A player with a clock on it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use crate::arena::EntrantTally;
use crate::game::Move;
use crate::players::{Fault, Needs, Playable, Player, Policy, Turn};

pub(super) struct Timed<R: Playable> {
    player: Player<R>,
    decisions: AtomicU64,
    nanoseconds: AtomicU64,
}

impl<R: Playable> Timed<R> {
    pub(super) fn new(player: Player<R>) -> Self {
        Self { player, decisions: 0.into(), nanoseconds: 0.into() }
    }

    pub(super) fn add_to(&self, tally: &mut EntrantTally) {
        tally.decisions += self.decisions.load(Relaxed);
        tally.nanoseconds += self.nanoseconds.load(Relaxed);
    }

    fn count(&self, decisions: usize, started: Instant) {
        self.nanoseconds.fetch_add(started.elapsed().as_nanos() as u64, Relaxed);
        self.decisions.fetch_add(decisions as u64, Relaxed);
    }
}

impl<R: Playable> Policy<R> for Timed<R> {
    type Memory = R::Memory;

    fn needs(&self) -> Needs {
        self.player.needs()
    }

    fn choose(&self, turn: Turn<'_, R>, memory: &mut R::Memory) -> Option<Move> {
        let started = (!self.needs().batches).then(Instant::now)?;
        self.player.choose(turn, memory).inspect(|_| self.count(1, started))
    }

    fn choose_all(&self, turns: Vec<Turn<'_, R>>) -> Result<Vec<Move>, Fault> {
        let started = Instant::now();
        self.player.choose_all(turns).inspect(|moves| self.count(moves.len(), started))
    }
}
