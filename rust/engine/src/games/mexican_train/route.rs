//! The run that a seat means to lay at home in a playout. It need only be good, and quick to find.

use super::MexicanTrain;
use crate::game::View;
use crate::tiles::run::Path;
use crate::tiles::{Tile, TileSet};

const VISITS: u32 = 48;
/// The searching seat's first route serves every playout, so it is worth more care.
const VISITS_FOR_OWN: u32 = 2000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    pub(super) tiles: TileSet,
    /// The hand when the route was last checked.
    hand: TileSet,
    /// Of its tiles, those from `from` up to its length remain.
    path: Path,
    from: u8,
    /// Whether this is the searching seat's route.
    pub(super) is_own: bool,
}

impl Route {
    #[inline(always)]
    pub(super) fn find(view: View<'_, MexicanTrain>, is_own: bool) -> Self {
        let visits = if is_own { VISITS_FOR_OWN } else { VISITS };
        let path = Path::find(view.hand, view.board.table.end(view.seat), visits);
        Self { tiles: path.tiles, hand: *view.hand, path, from: 0, is_own }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> u8 {
        self.path.length - self.from
    }

    /// The route's next tile and its last. They mean nothing if it is empty.
    #[inline(always)]
    pub(super) fn ends(&self) -> (Tile, Tile) {
        (self.path.tile(self.from), self.path.tile(self.path.length.wrapping_sub(1)))
    }

    /// Catches up with the tiles laid and drawn since the last call.
    #[inline(always)]
    pub(super) fn update(&mut self, view: View<'_, MexicanTrain>) {
        while self.len() > 0 && !view.hand.contains(self.ends().0) {
            self.tiles.remove(self.ends().0);
            self.from += 1;
        }
        while self.len() > 0 && !view.hand.contains(self.ends().1) {
            self.tiles.remove(self.ends().1);
            self.path.length -= 1;
        }
        let end = view.board.table.end(view.seat);
        let holds = self.path.numbers[usize::from(self.from & 31)] == end
            && (self.tiles - *view.hand).is_empty();
        let may_grow = (*view.hand - self.hand).numbers() & (self.tiles.numbers() | 1 << end) != 0;
        self.hand = *view.hand;
        if !holds || may_grow {
            let found = Self::find(view, false);
            if !holds || found.len() > self.len() {
                *self = Self { is_own: self.is_own, ..found };
            }
        }
    }
}
