//! Chicken Foot in the expert's playouts, where every seat plays as `classic`.

use super::ChickenFoot;
use crate::game::Board;
use crate::players::Playout;

impl Playout for ChickenFoot {
    type PlayoutMemory = ();

    const QUICK_PACE: u32 = 400;

    fn usual_effort(_: &Board<Self>) -> u32 {
        5000
    }
}
