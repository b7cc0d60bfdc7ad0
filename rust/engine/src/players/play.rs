//! The play loop.

use crate::game::{Board, History, Move, PerSeat, Phase, Position, Record, Rules, State, View};
use crate::observe::Log;
use crate::players::{Halt, Policy, Turn};
use crate::tiles::{PlayerStreams, Stream};

/// Watches a game being played.
pub trait Observer<R: Rules> {
    #[inline(always)]
    fn before_move(&mut self, _state: &State<R>, _played: Move) {}

    /// Returns whether play should go on to the next round, if there is one.
    #[inline(always)]
    fn after_round(&mut self, _board: &Board<R>) -> bool {
        false
    }

    #[inline(always)]
    fn after_deal(&mut self, _state: &State<R>) {}

    /// The past that players may read.
    #[inline(always)]
    fn log(&self) -> Option<&Log<R>> {
        None
    }
}

/// Keeps nothing, and stops at the round's end.
impl<R: Rules> Observer<R> for () {}

/// Keeps the round's moves.
impl<R: Rules> Observer<R> for Vec<Move> {
    #[inline(always)]
    fn before_move(&mut self, _: &State<R>, played: Move) {
        self.push(played);
    }
}

/// An observer, perhaps with a log kept beside it.
impl<R: Rules, O: Observer<R>> Observer<R> for (&mut O, Option<&mut Log<R>>) {
    #[inline(always)]
    fn before_move(&mut self, state: &State<R>, played: Move) {
        self.0.before_move(state, played);
        if let Some(log) = &mut self.1 {
            log.note_move(state, played);
        }
    }

    #[inline(always)]
    fn after_round(&mut self, board: &Board<R>) -> bool {
        self.0.after_round(board)
    }

    #[inline(always)]
    fn after_deal(&mut self, state: &State<R>) {
        self.0.after_deal(state);
        if let Some(log) = &mut self.1 {
            log.note_deal(state.board());
        }
    }

    #[inline(always)]
    fn log(&self) -> Option<&Log<R>> {
        self.1.as_deref()
    }
}

/// Where the players' random numbers come from.
pub enum Randomness<'a> {
    ByMove(PlayerStreams),
    /// One stream that goes on from move to move.
    Shared(&'a mut Stream),
}

/// Plays `policy` in every seat until the observer or the game's end stops it. Returns false if the
/// policy left the game waiting instead; calling again goes on from there.
#[inline(always)]
pub fn play_on<R: Rules, P: Policy<R> + ?Sized>(
    state: &mut State<R>,
    policy: &P,
    memories: &mut PerSeat<P::Memory>,
    mut randomness: Randomness<'_>,
    observer: &mut impl Observer<R>,
    halt: &Halt,
) -> bool {
    loop {
        while state.is_playing() {
            let view = state.turn();
            let stream = match &mut randomness {
                Randomness::ByMove(streams) => &mut streams.for_move(view.board.moves),
                Randomness::Shared(stream) => &mut **stream,
            };
            let turn = Turn { view, log: observer.log(), stream, halt };
            let Some(chosen) = policy.choose(turn, &mut memories[view.seat]) else { return false };
            observer.before_move(state, chosen);
            state.play_by_kind(chosen);
        }
        if !observer.after_round(state.board()) || state.board().phase == Phase::Finished {
            return true;
        }
        state.next_round();
        observer.after_deal(state);
    }
}

/// Plays to the round's end with `policy`, which must need nothing, in every seat.
pub fn roll_out<R: Rules>(
    position: &mut Position<R>,
    policy: &impl Policy<R>,
    stream: &mut Stream,
) {
    let Position { state, since, .. } = position;
    since.reserve(usize::from(state.board().rules.tiles_dealt()) * 2);
    let (memories, randomness) = (&mut PerSeat::default(), Randomness::Shared(stream));
    play_on(state, policy, memories, randomness, since, &Halt::default());
}

/// What `policy` would do next. None if the game is finished, or if the policy leaves it waiting.
pub fn next_move<R: Rules, P: Policy<R> + ?Sized>(
    game: &Record<R>,
    policy: &P,
    player_seed: u64,
    halt: &Halt,
) -> Option<Move> {
    let streams = PlayerStreams::new(player_seed, game.state().seed());
    move_in_view(game.state().turn(), game.history(), policy, streams, halt)
}

/// The same from a view and the history that led to it. None too if another seat is to play.
pub fn move_in_view<R: Rules, P: Policy<R> + ?Sized>(
    view: View<'_, R>,
    history: &History<R>,
    policy: &P,
    streams: PlayerStreams,
    halt: &Halt,
) -> Option<Move> {
    if !view.is_my_turn() {
        return (view.board.phase == Phase::RoundOver).then_some(Move::Next);
    }
    view.forced_move().or_else(|| {
        let log = policy.needs().log.then(|| Log::after(history.clone()));
        let stream = &mut streams.for_move(view.board.moves);
        policy.choose(Turn { view, log: log.as_ref(), stream, halt }, &mut P::Memory::default())
    })
}
