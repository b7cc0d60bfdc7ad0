//! What the rules prove of the hands as they were dealt, beyond where single tiles cannot be.

use std::ops::Range;

use super::clues::{Clues, own_lead};
use crate::game::{Board, PerSeat, Seat, View};
use crate::players::Playout;
use crate::tiles::{Tile, TileSet};

pub(super) struct DealClues {
    /// Each other seat, with the sampler's slots for the tiles that it was dealt.
    dealt: Vec<(Seat, Range<u8>)>,
    /// No hand had this many doubles; 0 if that is not known.
    doubles_barred: u32,
    heaviest: Option<HeaviestHand>,
}

/// The leader's hand outweighed every other.
struct HeaviestHand {
    leader: Seat,
    weigh: fn(&TileSet) -> u32,
    /// The least and the most that the viewer's own can have weighed.
    own: (u32, u32),
}

impl DealClues {
    /// None if nothing is proved. `starts` has each seat's first slot.
    pub(super) fn gather<R: Playout>(
        view: View<'_, R>,
        opening: &Board<R>,
        clues: &Clues,
        starts: PerSeat<u8>,
    ) -> Option<Self> {
        let lead = clues.laid.first().map(|laid| laid.0).or_else(|| own_lead(view));
        let heaviest = lead.and_then(|lead| R::lead_weight(opening, lead)).map(|weigh| {
            // A restored view does not say which of the tiles that its seat laid were drawn.
            let has_drawn = clues.received[view.seat] != opening.hand_sizes[view.seat];
            let laid = clues.laid.iter().filter(|laid| laid.1 == view.seat).map(|laid| laid.0);
            let most = weigh(&(*view.hand | laid.collect()));
            HeaviestHand {
                leader: opening.leader,
                weigh,
                own: (if has_drawn { 0 } else { most }, most),
            }
        });
        let doubles_barred = view.board.doubles_barred.into();
        let others = (0..opening.seats).filter(|seat| *seat != view.seat);
        let dealt =
            others.map(|seat| (seat, starts[seat]..starts[seat] + opening.hand_sizes[seat]));
        (doubles_barred != 0 || heaviest.is_some()).then(|| Self {
            dealt: dealt.collect(),
            doubles_barred,
            heaviest,
        })
    }

    /// 0 for a deal that agrees, and the more the further it is from one.
    pub(super) fn distance(&self, tile_in: impl Fn(u8) -> Tile) -> u32 {
        let hand = |slots: &Range<u8>| slots.clone().map(&tile_in).collect::<TileSet>();
        let hands = || self.dealt.iter().map(|(seat, slots)| (*seat, hand(slots)));
        let mut distance = 0;
        if self.doubles_barred != 0 {
            let too_many = |hand: TileSet| {
                (hand.doubles().count_ones() + 1).saturating_sub(self.doubles_barred)
            };
            distance += hands().map(|(_, hand)| too_many(hand)).sum::<u32>();
        }
        if let Some(HeaviestHand { leader, weigh, own: (least, most) }) = self.heaviest {
            let led =
                hands().find(|(seat, _)| *seat == leader).map_or(most, |(_, hand)| weigh(&hand));
            let weights = hands().map(|(_, hand)| weigh(&hand)).chain([least]);
            distance += weights.map(|weight| weight.saturating_sub(led)).sum::<u32>();
        }
        distance
    }
}
