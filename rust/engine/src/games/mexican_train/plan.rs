//! The classic player's plan, kept between moves for as long as a new search would find it again.

use super::MexicanTrain;
use crate::run::{self, Coverage, Run};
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
    /// The round of the search, and how much it saw.
    search: Option<(u32, Coverage)>,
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
        // Every run open to the hand now, put after the tiles that have left, was open to the hand
        // that was searched. So the rest of the best run is still the best, and the first of equals.
        if self.search == Some((view.board.round, Coverage::Whole))
            && self.follows_on(view)
            && (self.tiles - *view.hand).is_empty()
            && (*view.hand - self.searched).numbers() & self.reach == 0
        {
            return;
        }
        let end = view.board.table.end(view.seat);
        self.reach = view.hand.reach(end);
        let joinable = view.in_hand_order(&view.hand.within(self.reach));
        self.search = Some((view.board.round, run::search(&joinable, end, VISITS, &mut self.run)));
        self.tiles = self.run.iter().copied().collect();
        (self.laid, self.end, self.searched) = (0, end, *view.hand);
    }

    /// The first tile that a new search would find, where one that was cut short shows it.
    ///
    /// With `n` shared tiles laid and nothing else changed, a new search repeats the old one below the
    /// next shared tile, and has `n` visits to spare. Those can make no run of more than `n + 1` tiles.
    #[inline(always)]
    pub(super) fn foreseen_first(&mut self, view: View<'_, MexicanTrain>) -> Option<Tile> {
        let Some((round, Coverage::CutShort { shared })) = self.search else { return None };
        let is_foreseen = round == view.board.round
            && self.follows_on(view)
            && self.laid < shared
            && self.run.len() - self.laid > self.laid + 1
            && self.searched.within(self.reach)
                == view.hand.within(self.reach) | self.run[..self.laid].iter().copied().collect()
            && (*view.hand - self.searched).numbers() & self.reach == 0;
        self.first().filter(|_| is_foreseen)
    }

    /// Passes over the run's first tiles that have left the hand, and says whether the rest starts at
    /// the end of the seat's train.
    #[inline(always)]
    fn follows_on(&mut self, view: View<'_, MexicanTrain>) -> bool {
        while let Some(tile) = self.first().filter(|tile| !view.hand.contains(*tile)) {
            self.end = tile.other_end(self.end);
            self.tiles.remove(tile);
            self.laid += 1;
        }
        self.end == view.board.table.end(view.seat)
    }
}
