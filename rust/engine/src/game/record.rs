//! A game with its past.

use std::sync::Arc;

use crate::game::{
    Board, Deal, History, Malformed, Move, Refusal, ReplayError, Rules, Seat, SeatRecord,
    SetupError, State,
};
use crate::tiles::{DealKey, Tile};

/// A game and how it got there. Copying it and making a move both take constant time.
#[derive(Clone)]
pub struct Record<R: Rules> {
    state: State<R>,
    history: History<R>,
    deal: Option<Arc<Deal>>,
}

impl<R: Rules> Record<R> {
    /// The start of a game, dealt from `seed` except where `deal` arranges the first round.
    pub fn new(
        rules: R,
        seats: usize,
        seed: impl Into<DealKey>,
        deal: Option<Deal>,
    ) -> Result<Self, SetupError> {
        let state = State::new(rules, seats, seed, deal.as_ref())?;
        Ok(Self { deal: deal.map(Arc::new), ..Self::starting(state) })
    }

    pub(crate) fn starting(state: State<R>) -> Self {
        Self::joining(History::starting(*state.board()), state)
    }

    /// `history` must be what led to `state`.
    pub fn joining(history: History<R>, state: State<R>) -> Self {
        Self { history, state, deal: None }
    }

    pub fn state(&self) -> &State<R> {
        &self.state
    }

    pub fn board(&self) -> &Board<R> {
        self.state.board()
    }

    pub fn history(&self) -> &History<R> {
        &self.history
    }

    pub fn deal(&self) -> Option<&Deal> {
        self.deal.as_deref()
    }

    /// All that `seat` may know, in a form that outlives the game.
    pub fn seen_by(&self, seat: Seat) -> SeatRecord<R> {
        SeatRecord::of(self.state.view(seat), self.history.clone())
    }

    /// The same with the seat's past hands, for [`SeatRecord::moments`]. It replays the game, so a
    /// position whose tiles were sampled has no past.
    pub fn seen_throughout_by(&self, seat: Seat) -> SeatRecord<R> {
        match self.received_by(seat) {
            Some(received) => self.seen_by(seat).with_past(received),
            None => self.seen_by(seat),
        }
    }

    fn received_by(&self, seat: Seat) -> Option<Vec<Vec<Tile>>> {
        let Board { rules, seats, .. } = *self.board();
        let mut state = State::new(rules, seats.into(), self.state.key(), self.deal()).ok()?;
        let mut rounds = vec![state.view(seat).tiles().to_vec()];
        for played in self.history.moves() {
            if played == Move::Draw && state.board().to_play == seat {
                rounds.last_mut()?.extend(state.boneyard().first());
            }
            state.play(played).ok()?;
            if played == Move::Next {
                rounds.push(state.view(seat).tiles().to_vec());
            }
        }
        (state == self.state).then_some(rounds)
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        let before = *self.board();
        self.state.play(played)?;
        self.history.push(&before, played, self.state.board());
        Ok(())
    }

    /// The game after a move. It is boxed at once, since each copy of a game takes time.
    pub fn after(&self, played: Move) -> Result<Box<Self>, Refusal> {
        self.state.turn().check(played)?;
        let (history, deal) = (self.history.clone(), self.deal.clone());
        let mut next = Box::write(Box::new_uninit(), Self { state: self.state, history, deal });
        next.state.play_unchecked(played);
        next.history.push(self.board(), played, next.state.board());
        Ok(next)
    }

    /// The game after all of `moves`.
    pub fn replay(
        mut self,
        moves: impl IntoIterator<Item = Result<Move, Malformed>>,
    ) -> Result<Self, ReplayError> {
        for (played, number) in moves.into_iter().zip(1..) {
            let played = played.map_err(|cause| ReplayError::Malformed(number, cause))?;
            self.play(played).map_err(|cause| ReplayError::Illegal(number, cause))?;
        }
        Ok(self)
    }
}
