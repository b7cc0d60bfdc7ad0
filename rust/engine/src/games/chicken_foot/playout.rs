//! Chicken Foot in the expert's playouts, where every seat plays as `classic`.

use super::ChickenFoot;
use crate::players::Playout;

impl Playout for ChickenFoot {
    type PlayoutMemory = ();

    const QUICK_PACE: u32 = 400;
    const USUAL_EFFORT: u32 = 16_000;
}
