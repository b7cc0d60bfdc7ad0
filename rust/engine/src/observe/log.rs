//! The public past of a game, in the form that is cheapest to keep up move by move.

use super::Lacks;
use crate::game::{Board, History, Move, Rules};

/// Moves are noted as they come, and written into a [`History`] only when someone asks for one.
#[derive(Clone)]
pub struct Log<R: Rules> {
    lacks: Lacks,
    /// Every move since the log began, of which the first `told` are in `history`.
    moves: Vec<Move>,
    told: usize,
    history: History<R>,
    /// The board at which `history` stands, and then each later round's as it was dealt.
    boards: Vec<Board<R>>,
}

impl<R: Rules> Log<R> {
    /// The log of a game that `history` has brought to `board`.
    pub fn after(history: History<R>, board: &Board<R>) -> Self {
        let lacks = Lacks::after(&history);
        Self { lacks, moves: Vec::new(), told: 0, history, boards: vec![*board] }
    }

    /// Begins again with a game that has just been dealt.
    #[inline(always)]
    pub(crate) fn restart(&mut self, board: &Board<R>) {
        (self.history, self.told) = (History::starting(*board), 0);
        self.moves.clear();
        self.boards.clear();
        self.boards.push(*board);
        self.lacks = Lacks::at_deal(board);
    }

    /// Notes a move that is about to be made on `board`.
    #[inline(always)]
    pub(crate) fn note_move(&mut self, board: &Board<R>, played: Move) {
        self.lacks.note(board, played);
        self.moves.push(played);
    }

    /// Notes that the next round has been dealt.
    #[inline(always)]
    pub(crate) fn note_deal(&mut self, board: &Board<R>) {
        self.lacks = Lacks::at_deal(board);
        self.moves.push(Move::Next);
        self.boards.push(*board);
    }

    #[inline(always)]
    pub fn lacks(&self) -> &Lacks {
        &self.lacks
    }

    /// The moves since the log began.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn history(&mut self) -> &History<R> {
        let mut at = 0;
        for &played in &self.moves[self.told..] {
            let before = self.boards[at];
            match played {
                Move::Next => at += 1,
                _ => self.boards[at].apply(played),
            }
            self.history.push(&before, played, &self.boards[at]);
        }
        self.boards.drain(..at);
        self.told = self.moves.len();
        &self.history
    }
}
