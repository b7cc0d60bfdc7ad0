//! Samples that each follow from a seed alone, so that they can be taken in any order.

use super::{Filling, MOST_REJECTIONS, Sampler};
use crate::game::State;
use crate::players::Playable;
use crate::tiles::{Cipher, DealKey, Stream, Tile, mix, scale};

/// A sample is a short walk from one of so many. A loop leaves about half of the tiles where they
/// were, so hardly any of the pool's own luck comes through.
const STARTS: u32 = 1024;
const LOOPS: u32 = 6;

pub struct Pool<R: Playable> {
    pub sampler: Sampler<R>,
    starts: Vec<Filling>,
}

impl<R: Playable> Sampler<R> {
    /// While a forced lead is awaited, only the leader can hold the tile that nothing outranks. Else
    /// most walks would be rejected for it. The filling must be a plausible one.
    fn keep_the_top_lead_from_others(&mut self) {
        let (board, unseen) = (self.known.board(), &self.tiles[..self.unseen]);
        let is_top = |tile: &Tile| R::outranking(board, *tile).is_empty();
        if let Some(top) = unseen.iter().position(is_top).filter(|_| !unseen.iter().all(is_top)) {
            let owner = |slot: &u8| self.owners.get(usize::from(*slot));
            self.allowed[top].retain(|slot| owner(slot).is_none_or(|seat| *seat == board.leader));
        }
    }
}

impl<R: Playable> Pool<R> {
    /// None if the sampler finds no position.
    pub fn new(mut sampler: Sampler<R>) -> Option<Self> {
        let stream = &mut Stream::new(0);
        sampler.sample(stream)?;
        sampler.keep_the_top_lead_from_others();
        let starts = (0..STARTS).map(|_| sampler.sample(stream).map(|_| sampler.filling));
        Some(Self { starts: starts.collect::<Option<_>>()?, sampler })
    }

    /// Each loop has a word of its own from a secret key, or a player could try every number.
    #[inline(always)]
    pub fn deal(&self, key: DealKey, position: &mut State<R>) {
        let mut cipher = key.cipher().map(|key| Cipher::for_round(&key, u32::MAX));
        let mut plain = Stream::new(mix(key.number.into()) as u32);
        let mut word = || cipher.as_mut().map_or_else(|| plain.word(), Cipher::word);
        let (sampler, start) = (&self.sampler, &self.starts[scale(word(), STARTS) as usize]);
        let mut filling = *start;
        *position = sampler.known;
        for _ in 0..MOST_REJECTIONS {
            for _ in 0..LOOPS {
                sampler.step(&mut filling, &mut Stream::new(word()));
            }
            sampler.deal(&filling, position);
            if sampler.is_plausible(position) {
                return;
            }
        }
        sampler.deal(start, position);
    }
}
