//! The public past of a game, kept up move by move.

use super::Lacks;
use crate::game::{Board, History, Move, Rules};

#[derive(Clone)]
pub struct Log<R: Rules> {
    /// Every move since the log began.
    moves: Vec<Move>,
    lacks: Lacks,
    /// It allocates at every move, so it is kept only for players that read it.
    history: Option<History<R>>,
}

impl<R: Rules> Log<R> {
    /// The log of a game that has just been dealt. It keeps no history.
    pub fn at_deal(board: &Board<R>) -> Self {
        Self { moves: Vec::new(), lacks: Lacks::at_deal(board), history: None }
    }

    /// A log that goes on from `history`.
    pub fn after(history: History<R>) -> Self {
        Self { moves: Vec::new(), lacks: Lacks::after(&history), history: Some(history) }
    }

    /// Keeps a history from now on. `so_far` must be that of the game up to here.
    pub(crate) fn keep_history(&mut self, so_far: History<R>) {
        self.history = Some(so_far);
    }

    /// Begins again with a game that has just been dealt.
    #[inline(always)]
    pub(crate) fn restart(&mut self, board: &Board<R>) {
        self.moves.clear();
        self.lacks = Lacks::at_deal(board);
        if let Some(history) = &mut self.history {
            *history = History::starting(*board);
        }
    }

    /// Notes a move that is about to be made on `board`.
    #[inline(always)]
    pub(crate) fn note_move(&mut self, board: &Board<R>, played: Move) {
        self.lacks.note(board, played);
        self.moves.push(played);
        if let Some(history) = &mut self.history {
            history.push_coming(board, played);
        }
    }

    /// Notes that the next round has been dealt.
    #[inline(always)]
    pub(crate) fn note_deal(&mut self, board: &Board<R>) {
        self.lacks = Lacks::at_deal(board);
        self.moves.push(Move::Next);
        if let Some(history) = &mut self.history {
            history.push(board, Move::Next, board);
        }
    }

    #[inline(always)]
    pub fn lacks(&self) -> &Lacks {
        &self.lacks
    }

    /// The moves since the log began.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn history(&self) -> Option<&History<R>> {
        self.history.as_ref()
    }
}
