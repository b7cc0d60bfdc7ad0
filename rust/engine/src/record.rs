//! A game with its past.

use std::sync::Arc;

use crate::{
    Board, Deal, Halt, History, Malformed, Move, Phase, Player, PlayerStreams, Refusal,
    ReplayError, Rules, Seat, SeatRecord, SetupError, State, Stream,
};

/// A game and how it got there. Copying it and making a move both take constant time.
#[derive(Clone)]
pub struct Record<R: Rules> {
    state: State<R>,
    history: History<R>,
    deal: Option<Arc<Deal>>,
}

impl<R: Rules> Record<R> {
    /// The start of a game, dealt from `seed` except where `deal` arranges the first round.
    pub fn new(rules: R, seats: usize, seed: u32, deal: Option<Deal>) -> Result<Self, SetupError> {
        let state = State::new(rules, seats, seed, deal.as_ref())?;
        Ok(Self { deal: deal.map(Arc::new), ..Self::starting(state) })
    }

    pub(crate) fn starting(state: State<R>) -> Self {
        Self { history: History::starting(*state.board()), state, deal: None }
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
        SeatRecord::new(*self.board(), self.history.clone(), seat, &self.state.view(seat).tiles())
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        let before = *self.board();
        self.state.play(played)?;
        self.history.push(&before, played, self.state.board());
        Ok(())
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

    /// The stream that the player of the next move is given.
    pub fn player_stream(&self, player_seed: u64) -> Stream {
        PlayerStreams::new(player_seed, self.state.seed()).for_move(self.board().moves)
    }

    /// What `player` would do next, unless the game is finished.
    pub fn computer_move(&self, player: impl Into<Player>, player_seed: u64) -> Option<Move> {
        self.computer_move_until(&Halt::default(), player.into(), player_seed)
    }

    /// The same, but a search that is halted gives its best so far.
    pub fn computer_move_until(
        &self,
        halt: &Halt,
        player: Player,
        player_seed: u64,
    ) -> Option<Move> {
        match self.board().phase {
            Phase::Finished => None,
            Phase::RoundOver => Some(Move::Next),
            Phase::Playing => {
                let (seen, mut memory) = ((self.state.turn(), &self.history), R::Memory::default());
                Some(player.choose(seen, &mut memory, &mut self.player_stream(player_seed), halt))
            }
        }
    }
}
