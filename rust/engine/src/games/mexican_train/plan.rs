//! The classic player's plan, kept between moves for as long as a new search would find it again.

use super::MexicanTrain;
use crate::run::{self, Run};
use crate::{Tile, TileSet, View};

const VISITS: u32 = 4000;

#[derive(Clone, Debug, Default)]
pub struct Plan {
    run: Run,
    /// How many tiles of the run have left the hand.
    laid: usize,
    /// The tiles of the run that remain, and the end from which they start.
    tiles: TileSet,
    end: u8,
    /// The hand that was searched, and the numbers that its runs could reach.
    searched: TileSet,
    reach: u16,
    /// The round of the search, unless the limit cut it short.
    complete_in: Option<u32>,
}

impl Plan {
    #[inline(always)]
    pub(super) fn first(&self) -> Option<Tile> {
        self.run.get(self.laid).copied()
    }

    #[inline(always)]
    pub(super) fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    #[inline(always)]
    pub(super) fn update(&mut self, view: View<'_, MexicanTrain>) {
        let end = view.board.table.end(view.seat);
        if self.complete_in == Some(view.board.round) && self.still_best(view.hand, end) {
            return;
        }
        self.reach = view.hand.reach(end);
        let joinable = view.in_hand_order(&view.hand.within(self.reach));
        let complete = run::search(&joinable, end, VISITS, &mut self.run);
        self.complete_in = complete.then_some(view.board.round);
        self.tiles = self.run.iter().copied().collect();
        (self.laid, self.end, self.searched) = (0, end, *view.hand);
    }

    /// Every run open to the hand now, put after the tiles that have left, was open to the hand that
    /// was searched. So the rest of the best run is still the best, and the first of its equals.
    #[inline(always)]
    fn still_best(&mut self, hand: &TileSet, end: u8) -> bool {
        while let Some(tile) = self.first().filter(|tile| !hand.contains(*tile)) {
            self.end = tile.other_end(self.end);
            self.tiles.remove(tile);
            self.laid += 1;
        }
        self.end == end
            && (self.tiles - *hand).is_empty()
            && (*hand - self.searched).numbers() & self.reach == 0
    }
}
