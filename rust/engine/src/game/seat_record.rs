//! One seat's knowledge of a game, kept apart from the game.

use std::sync::Arc;

use super::view::HandOrder;
use crate::game::{Board, History, Move, RoundResult, Rules, Seat, Setting, View};
use crate::tiles::{Tile, TileSet};

/// A seat's hand, the board and the public history. It holds no seed and no other hand.
#[derive(Clone)]
pub struct SeatRecord<R: Rules> {
    board: Board<R>,
    history: History<R>,
    seat: Seat,
    hand: TileSet,
    order: HandOrder,
    /// For each round, the seat's tiles as dealt and then as drawn. None if only the present is kept.
    received: Option<Arc<[Vec<Tile>]>>,
    is_unscored: bool,
}

impl<R: Rules> SeatRecord<R> {
    /// A view with the history that led to it.
    pub fn of(view: View<'_, R>, history: History<R>) -> Self {
        let order = view.order_with(history.opening().unplayed - view.board.unplayed);
        let (board, seat, hand) = (*view.board, view.seat, *view.hand);
        Self { board, history, seat, hand, order, received: None, is_unscored: false }
    }

    /// One round with its past, from legal `moves` and the tiles that the seat `received` in it.
    pub(crate) fn of_round(
        (mut opening, setting): (Board<R>, Option<&Setting>),
        seat: Seat,
        received: &[Tile],
        moves: &[Move],
        result: Option<RoundResult>,
        is_unscored: bool,
    ) -> Self {
        if let Some(result) = result.filter(|_| moves.is_empty()) {
            close(&mut opening, result);
        }
        let present =
            Self::through(History::joining(opening, setting), seat, received, moves, result).pop();
        let present = present.expect("a round has its deal");
        Self { is_unscored, ..present.with_past(vec![received.to_vec()]) }
    }

    pub(super) fn with_past(self, received: Vec<Vec<Tile>>) -> Self {
        Self { received: Some(received.into()), ..self }
    }

    pub(super) fn new(board: Board<R>, history: History<R>, seat: Seat, hand: &[Tile]) -> Self {
        let mut order = HandOrder::new();
        hand.iter().zip(0..).for_each(|(tile, position)| order.set(*tile, position));
        let hand = hand.iter().copied().collect();
        Self { board, history, seat, hand, order, received: None, is_unscored: false }
    }

    pub fn view(&self) -> View<'_, R> {
        View::new(&self.board, self.seat, &self.hand, &self.order)
    }

    pub fn board(&self) -> &Board<R> {
        &self.board
    }

    pub fn history(&self) -> &History<R> {
        &self.history
    }

    /// Lower for a tile that the seat took earlier. A restored record knows it only of the hand.
    pub(crate) fn position(&self, tile: Tile) -> u8 {
        self.order.of(tile)
    }

    /// Whether the round is over, and hidden hands keep its score unknown. The board's result is
    /// then made up, or missing.
    pub fn is_unscored(&self) -> bool {
        self.is_unscored
    }

    /// What the seat knew at the first deal and after each move. A record that was not given the
    /// seat's past has only the present.
    pub fn moments(&self) -> Vec<Self> {
        let Some(received) = &self.received else { return vec![self.clone()] };
        let (moves, results) = (self.history.moves(), self.history.results(&self.board));
        let rounds = moves.split(|played| *played == Move::Next).zip(self.history.openings());
        let mut moments: Vec<Self> = Vec::new();
        for (round, (moves, opening)) in rounds.enumerate() {
            let history = moments.last().map_or_else(
                || History::joining(*opening, self.history.first_setting()),
                |ended| {
                    let mut history = ended.history.clone();
                    history.push(&ended.board, Move::Next, opening);
                    history
                },
            );
            let result = results.get(round).copied();
            moments.extend(Self::through(history, self.seat, &received[round], moves, result));
        }
        if let Some(present) = moments.last_mut() {
            present.is_unscored = self.is_unscored;
        }
        moments
    }

    /// The moments of the round that `history` has just dealt. The last has the `result`, if any.
    fn through(
        history: History<R>,
        seat: Seat,
        received: &[Tile],
        moves: &[Move],
        result: Option<RoundResult>,
    ) -> Vec<Self> {
        let board = *history.opening();
        let (dealt, drawn) = received.split_at(board.hand_sizes[seat].into());
        let mut draws = drawn.iter().zip(board.hand_sizes[seat]..);
        let mut now = Self::new(board, history, seat, dealt);
        let mut moments = vec![now.clone()];
        for (&played, count) in moves.iter().zip(1..) {
            let before = now.board;
            match played {
                _ if before.to_play != seat => {}
                Move::Lay { tile, .. } => now.hand.remove(tile),
                Move::Draw => {
                    let (&tile, position) = draws.next().expect("each draw has its tile");
                    now.hand.insert(tile);
                    now.order.set(tile, position);
                }
                _ => {}
            }
            now.board.apply(played);
            if let Some(result) = result.filter(|_| count == moves.len()) {
                close(&mut now.board, result);
            }
            now.history.push(&before, played, &now.board);
            moments.push(now.clone());
        }
        moments
    }
}

fn close<R: Rules>(board: &mut Board<R>, result: RoundResult) {
    R::withdraw(board);
    board.close(result);
}
