//! Where each game of a run begins, if not at a fresh deal.

use crate::game::{History, Move, Phase, Record, SeatRecord, State};
use crate::observe::Log;
use crate::players::{Playable, Pool, Search};
use crate::tiles::{DealKey, Stream};

pub struct Origin<R: Playable> {
    state: State<R>,
    history: History<R>,
    log: Log<R>,
    /// Without one, the hands are kept.
    pool: Option<Pool<R>>,
    /// A legal move that each game then begins with.
    pub first: Option<Move>,
}

impl<R: Playable> Origin<R> {
    /// It keeps every hand. The game must not be finished.
    pub fn whole(game: &Record<R>) -> Self {
        Self::new(*game.state(), game.history(), None)
    }

    /// It deals the hidden tiles by the beliefs of `search`. None if no deal agrees with the record.
    pub fn seen(seen: &SeatRecord<R>, search: &Search<R>) -> Option<Self> {
        let pool = match seen.board().phase {
            Phase::Playing => Some(Pool::new(search.sampler(seen, &mut Stream::new(0))?)?),
            _ => None,
        };
        Some(Self::new(State::imagined(seen.view(), 0), seen.history(), pool))
    }

    fn new(state: State<R>, history: &History<R>, pool: Option<Pool<R>>) -> Self {
        let (log, first) =
            (Log::after(history.clone()), (!state.is_playing()).then_some(Move::Next));
        Self { state, history: history.clone(), log, pool, first }
    }

    /// Sets `state` and any `log` for the game of `key`, as its first move leaves it.
    #[inline(always)]
    pub(super) fn begin(&self, key: DealKey, state: &mut State<R>, mut log: Option<&mut Log<R>>) {
        self.deal(key, state);
        log.iter_mut().for_each(|log| **log = self.log.brief());
        let Some(first) = self.first else { return };
        let before = *state.board();
        *state = state.after(first);
        match log {
            Some(log) if first == Move::Next => log.note_deal(state.board()),
            Some(log) => log.note_on(&before, first),
            None => {}
        }
    }

    /// The same with its history.
    pub fn record(&self, key: DealKey) -> Record<R> {
        let mut state = self.state;
        self.deal(key, &mut state);
        let record = match &self.pool {
            Some(pool) => pool.sampler.record(&self.history, state),
            None => Record::joining(self.history.clone(), state),
        };
        record.replay(self.first.map(Ok)).expect("the first move is legal")
    }

    #[inline(always)]
    fn deal(&self, key: DealKey, state: &mut State<R>) {
        match &self.pool {
            Some(pool) => pool.deal(key, state),
            None => *state = self.state,
        }
        state.reseed(key);
    }
}
