//! Chicken Foot's rule-of-thumb player. Its moves are frozen.

use super::ChickenFoot;
use crate::game::{Lay, Lays, Move, View};
use crate::players::Classic;
use crate::tiles::Tile;

impl Classic for ChickenFoot {
    type Memory = ();

    /// Sheds what costs most and doubles, keeps many numbers in hand, and opens ends it can follow.
    /// It avoids opening a blank for someone else's costly 0-0. The weights were tuned against `heaviest`.
    #[inline(always)]
    fn classic(view: View<'_, Self>, _: &mut ()) -> Option<Move> {
        let blank = i32::from(view.board.rules.blank);
        Lays::empty().gather(view).best(
            #[inline(always)]
            |Lay { tile, open, .. }| {
                let mut hand = *view.hand;
                hand.remove(tile);
                let cost = |tile: Tile| if tile.pips() == 0 { blank } else { tile.pips().into() };
                let own_double = Tile::double(open);
                let frees = if hand.contains(own_double) { cost(own_double) } else { 0 };
                let followers = hand.row(open).count_ones() as i32;
                4 * cost(tile)
                    + 38 * i32::from(tile.is_double())
                    + 20 * i32::from(followers > 0)
                    + 12 * i32::from(tile.is_double() && followers > 0)
                    + 8 * hand.numbers().count_ones() as i32
                    + 2 * frees
                    - 4 * i32::from(open == 0 && view.unseen().contains(own_double)) * blank / 25
            },
        )
    }
}
