//! Keeping the tiles that are buried in a line to those that could make it.
//!
//! The walk goes on through fillings that make no chain, and stops at the next that does. A fair walk
//! that is seen only at some of its states is still fair among those.

use super::{Filling, Sampler};
use crate::game::Board;
use crate::players::Playable;
use crate::tiles::{Stream, Tile, TileSet};

/// About one filling in 2 to the power of the set's number makes a chain.
const MOST_STEPS: u32 = 1 << 22;
/// Swaps are quick, but only loops can reach every filling.
const STEPS_A_LOOP: u32 = 64;

pub(super) struct Chain {
    /// The line's other tiles, and one of its ends.
    named: TileSet,
    end: u8,
    /// The numbers that the buried tiles must show an odd count of times, a bit each.
    odd: u16,
    /// For each of the sampler's tiles, the slots that it could fill, a bit each.
    fills: Vec<[u64; 4]>,
}

impl Chain {
    pub(super) fn of<R: Playable>(opening: &Board<R>, allowed: &[Vec<u8>]) -> Option<Self> {
        let (left, right) = R::chain_ends(opening)?;
        let named = opening.rules.dealable(opening.round) - opening.unplayed;
        let as_bits = |slots: &Vec<u8>| {
            let mut words = [0; 4];
            slots.iter().for_each(|slot| words[usize::from(slot / 64)] |= 1 << (slot % 64));
            words
        };
        let odd = odd_numbers(named.iter().chain([Tile::new(left, right)]));
        Some(Self { named, end: left, odd, fills: allowed.iter().map(as_bits).collect() })
    }

    /// Walks on to a filling whose buried tiles make the chain. False, with nothing changed, if it finds none.
    #[inline(never)]
    pub(super) fn find<R: Playable>(
        &self,
        sampler: &Sampler<R>,
        filling: &mut Filling,
        stream: &mut Stream,
    ) -> bool {
        let (before, first) = (*filling, sampler.tiles.len() - sampler.buried);
        let tile = |index: &u8| sampler.tiles[usize::from(*index)];
        let buried = |filling: &Filling| -> TileSet {
            filling[first..][..sampler.buried].iter().map(tile).collect()
        };
        let mut odd = odd_numbers(buried(filling).iter());
        for _ in 0..MOST_STEPS {
            if stream.below(STEPS_A_LOOP) == 0 {
                sampler.one_loop(filling, stream);
                odd = odd_numbers(buried(filling).iter());
            } else {
                let (inside, outside) = (
                    first + stream.below(sampler.buried as u32) as usize,
                    stream.below(first as u32) as usize,
                );
                if self.could_fill(filling[inside], outside)
                    && self.could_fill(filling[outside], inside)
                {
                    odd ^= odd_numbers([&filling[inside], &filling[outside]].map(tile));
                    filling.swap(inside, outside);
                }
            }
            if odd == self.odd && is_joined(&(self.named | buried(filling)), self.end) {
                return true;
            }
        }
        *filling = before;
        false
    }

    #[inline(always)]
    fn could_fill(&self, tile: u8, slot: usize) -> bool {
        self.fills[usize::from(tile)][slot / 64 % 4] >> (slot % 64) & 1 != 0
    }
}

/// Whether these tiles are a line with those ends, in some order.
pub(crate) fn is_a_chain(tiles: &TileSet, (left, right): (u8, u8)) -> bool {
    odd_numbers(tiles.iter().chain([Tile::new(left, right)])) == 0 && is_joined(tiles, left)
}

#[inline(always)]
fn odd_numbers(tiles: impl IntoIterator<Item = Tile>) -> u16 {
    tiles.into_iter().fold(0, |odd, tile| odd ^ 1 << tile.low() ^ 1 << tile.high())
}

fn is_joined(tiles: &TileSet, end: u8) -> bool {
    tiles.reach(end) == tiles.numbers()
}
