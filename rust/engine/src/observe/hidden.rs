//! What the full state adds to an observation. It is for critics in training, and no player gets it.

use super::Fields;
use crate::game::{Rules, State};

pub(super) fn describe<R: Rules>(state: &State<R>, out: &mut impl Fields) {
    let (board, numbers, mut order) = (state.board(), state.board().rules.set() + 1, [0; 256]);
    out.field("hands");
    for steps in 0..board.seats {
        out.tile_bits(&state.hands()[board.seat_from(board.to_play, steps)], numbers);
    }
    for (tile, place) in state.boneyard().iter().zip(1..) {
        order[usize::from(tile.number())] = place;
    }
    out.ordinals("boneyard_order", &order, numbers);
}
