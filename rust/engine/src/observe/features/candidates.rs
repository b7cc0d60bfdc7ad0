//! The moves that a model weighs.

use arrayvec::ArrayVec;

use super::Featured;
use crate::game::{Move, View};
use crate::tiles::{Tile, bits};

#[derive(Default)]
pub struct Candidates(ArrayVec<Move, 256>);

impl Candidates {
    /// The lays of the seat to play, and the stop if it may. Of lays that come to the same thing,
    /// only the one at the lowest place is listed.
    #[inline(always)]
    pub fn gather<R: Featured>(&mut self, view: View<'_, R>) -> &[Move] {
        let mut touched = 0u16;
        self.0.clear();
        view.fits(
            #[inline(always)]
            |fit| {
                let is_twin = R::PLACES_ARE_ALIKE && touched >> fit.touching & 1 != 0;
                touched |= 1 << fit.touching;
                for other in bits(if is_twin { 0 } else { fit.distinct() }) {
                    let tile = Tile::new(fit.touching, other);
                    _ = self.0.try_push(Move::Lay { tile, place: fit.place });
                }
            },
        );
        if R::may_stop(view.board) {
            _ = self.0.try_push(Move::Stop);
        }
        &self.0
    }

    /// Where a legal move stands among `listed`, or else the lay that comes to the same thing.
    pub fn place_of<R: Featured>(
        view: View<'_, R>,
        listed: &[Move],
        played: Move,
    ) -> Option<usize> {
        let laid = |played| match played {
            Move::Lay { tile, place } => Some((tile, R::end(view.board, place))),
            _ => None,
        };
        let same = listed.iter().position(|each| *each == played);
        same.or_else(|| listed.iter().position(|each| laid(*each) == laid(played)))
    }
}
