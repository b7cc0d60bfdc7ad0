//! The expert in a seat.

use std::sync::Arc;

use super::{Effort, Search};
use crate::game::Move;
use crate::players::model::ModelPlayer;
use crate::players::{Needs, Playable, Policy, Turn};

/// Rises whenever the expert's moves change.
pub const EXPERT_REVISION: u32 = 4;

pub struct Expert<R: Playable> {
    pub search: Search<R>,
    pub effort: Effort,
}

impl<R: Playable> Expert<R> {
    pub fn new(model: Arc<ModelPlayer<R>>, effort: Effort) -> Self {
        Self { search: Search::with(model), effort }
    }
}

impl<R: Playable> Policy<R> for Expert<R> {
    type Memory = R::Memory;

    fn needs(&self) -> Needs {
        Needs { log: true, history: true, time: true, ..Needs::default() }
    }

    fn choose(&self, turn: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        let Turn { view, log, stream, halt } = turn;
        let searched = || self.search.choose(view, log?, self.effort, stream, halt);
        // A search that was cut short must not count as the player's move.
        view.forced_move().or_else(searched).filter(|_| !halt.is_set())
    }
}
