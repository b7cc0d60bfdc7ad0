//! What a round's draws, passes and lays show about the hidden tiles.
//!
//! A seat's tiles are numbered in the order in which it took them. When it is stuck, none of those
//! taken so far fits, so a tile that would have fitted can only be one that it took later.

use std::ops::Range;

use crate::game::{Board, History, MOST_SEATS, Move, PerSeat, Seat, Setting, View};
use crate::players::Playout;
use crate::tiles::{Tile, TileSet};

#[derive(Clone)]
pub struct Clues {
    /// How many tiles each seat has been dealt and has drawn.
    pub(crate) received: PerSeat<u8>,
    /// By seat and tile number: the earliest of the seat's tiles that could be that tile.
    earliest: PerSeat<[u8; 256]>,
    /// Each tile laid, with who laid it and which of their tiles it could have been.
    pub(crate) laid: Vec<(Tile, Seat, Range<u8>)>,
}

/// A tile that the seat may lead, if it is about to.
pub(super) fn own_lead<R: Playout>(view: View<'_, R>) -> Option<Tile> {
    match view.board.awaits_lead().then(|| view.legal_moves())?.first()? {
        Move::Lay { tile, .. } => Some(*tile),
        _ => None,
    }
}

impl Clues {
    pub(crate) fn at_opening(hand_sizes: PerSeat<u8>, setting: Option<&Setting>) -> Self {
        let earliest = PerSeat([[0; 256]; MOST_SEATS]);
        let (mut clues, all) =
            (Self { received: hand_sizes, earliest, laid: Vec::new() }, TileSet::whole(15));
        for seat in 0..MOST_SEATS as Seat {
            setting.inspect(|it| clues.rule_out(seat, all - all.within(!it.lacked_by(seat))));
        }
        clues
    }

    pub fn gather<R: Playout>(view: View<'_, R>, history: &History<R>) -> Self {
        let mut board = *history.opening();
        let mut clues = Self::at_opening(board.hand_sizes, history.setting());
        for event in history.round_events() {
            clues.note(&board, event.played);
            board.apply(event.played);
        }
        // That the rules make this seat lead already tells it what the others lack.
        if let Some(tile) = own_lead(view) {
            clues.note_outranking(&board, tile);
        }
        clues
    }

    /// Which of the tiles that `seat` took could be `tile`, if it holds it now.
    pub fn candidates(&self, seat: Seat, tile: Tile) -> Range<u8> {
        self.earliest[seat][usize::from(tile.number())]..self.received[seat]
    }

    pub(crate) fn note<R: Playout>(&mut self, board: &Board<R>, played: Move) {
        let seat = board.to_play;
        match played {
            Move::Lay { tile, .. } => {
                self.laid.push((tile, seat, self.candidates(seat, tile)));
                self.note_outranking(board, tile);
            }
            Move::Draw | Move::Pass => {
                let mut fitting = TileSet::EMPTY;
                R::fits(board, &board.unplayed, |fit| fitting = fitting | fit.tiles().collect());
                self.rule_out(seat, fitting);
                self.received[seat] += u8::from(played == Move::Draw);
            }
            Move::Stop | Move::Next => {}
        }
    }

    fn note_outranking<R: Playout>(&mut self, board: &Board<R>, tile: Tile) {
        let unheld = R::outranking(board, tile);
        (0..board.seats).for_each(|seat| self.rule_out(seat, unheld));
    }

    pub(crate) fn rule_out(&mut self, seat: Seat, tiles: TileSet) {
        for tile in tiles.iter() {
            self.earliest[seat][usize::from(tile.number())] = self.received[seat];
        }
    }
}
