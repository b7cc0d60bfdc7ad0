//! Every deal that agrees with a view, where they are few.

use std::ops::Range;

use super::{Filling, Sampler};
use crate::players::Playable;

/// Dead ends can outnumber the deals, so the steps are limited too.
const STEPS_A_DEAL: usize = 16;

struct Listing {
    /// For each tile, the groups that it could be in.
    allowed: Vec<Vec<usize>>,
    /// Each group's empty slots. The order within a group means nothing.
    empty: Vec<Range<u8>>,
    filling: Filling,
    found: Vec<Filling>,
    most: usize,
    steps_left: usize,
}

impl<R: Playable> Sampler<R> {
    /// Fillings that the shuffle makes equally likely. None if there are more than `most`, or if
    /// tiles are buried or still to be drawn.
    pub(in crate::players) fn list(&self, most: usize) -> Option<Vec<Filling>> {
        let board = self.known.board();
        if self.buried > 0 || (board.boneyard_size > 0 && board.rules.draws()) {
            return None;
        } else if board.boneyard_size == 0 && board.seats == 2 {
            return Some(vec![self.filling]);
        }
        let empty = self.groups();
        let groups_of = |slots: &Vec<u8>| {
            (0..empty.len()).filter(|group| slots.contains(&empty[*group].start)).collect()
        };
        let (allowed, steps_left) =
            (self.allowed.iter().map(groups_of).collect(), most * STEPS_A_DEAL + 256);
        let mut listing =
            Listing { allowed, empty, filling: [0; 256], found: Vec::new(), most, steps_left };
        listing.place(self.tiles.len())?;
        let mut position = self.known;
        listing.found.retain(|filling| {
            self.deal(filling, &mut position);
            self.distance(filling) == 0 && self.is_plausible(&position)
        });
        Some(listing.found).filter(|found| !found.is_empty())
    }

    /// Each hand as dealt, each tile that was drawn, and the boneyard.
    fn groups(&self) -> Vec<Range<u8>> {
        let (held, all) = (self.owners.len() as u8, self.tiles.len() as u8);
        let of_a_hand =
            (0..).zip(&self.owners).filter_map(|(slot, &seat)| match slot - self.starts[seat] {
                0 => Some(slot..slot + self.dealt[seat]),
                taken => (taken >= self.dealt[seat]).then_some(slot..slot + 1),
            });
        of_a_hand.chain((held < all).then_some(held..all)).collect()
    }
}

impl Listing {
    /// Places the first `left` tiles in every way, the last first: laid tiles have the least choice.
    fn place(&mut self, left: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let Some(tile) = left.checked_sub(1) else {
            self.found.push(self.filling);
            return (self.found.len() <= self.most).then_some(());
        };
        for at in 0..self.allowed[tile].len() {
            let group = self.allowed[tile][at];
            if let Some(slot) = self.empty[group].next() {
                self.filling[usize::from(slot)] = tile as u8;
                self.place(tile)?;
                self.empty[group].start = slot;
            }
        }
        Some(())
    }
}
