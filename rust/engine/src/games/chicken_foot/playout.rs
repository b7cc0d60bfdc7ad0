//! Chicken Foot in the expert's playouts, where every seat plays as `classic`.

use super::super::hub;
use super::ChickenFoot;
use crate::game::{Board, Seat};
use crate::players::Playout;
use crate::players::expert::outlook::STANDING;

impl Playout for ChickenFoot {
    type PlayoutMemory = ();

    fn usual_playouts(_: u8) -> u32 {
        2500
    }

    #[inline(always)]
    fn swing(board: &Board<Self>) -> f64 {
        hub::swing(board)
    }

    #[inline(always)]
    fn standing(board: &Board<Self>, seat: Seat, _: Seat) -> [f32; STANDING] {
        hub::standing(board, seat, board.rules.blank)
    }
}
