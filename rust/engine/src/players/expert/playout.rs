//! What the expert needs to know of a game.

use super::outlook::STANDING;
use crate::game::{Board, Move, Seat, View};
use crate::players::{Classic, Policy, Turn};
use crate::tiles::{Tile, TileSet};

pub trait Playout: Classic {
    /// What a seat keeps between its moves in a playout.
    type PlayoutMemory: Default + Clone;

    /// The expert's usual effort at a table of `seats`, which takes a few milliseconds.
    fn usual_playouts(seats: u8) -> u32;

    /// Roughly the lead in the totals that makes a seat `e` times as likely to win, between rounds.
    fn swing(board: &Board<Self>) -> f64;

    /// What else bears on the side's chance between rounds, in numbers of about 1. `rival` is the
    /// best of the other sides. A change here calls for fitting the outlook again.
    fn standing(board: &Board<Self>, side: Seat, rival: Seat) -> [f32; STANDING];

    /// A seat's memory at the start of a playout. `is_own` marks the searching seat's.
    #[inline(always)]
    fn playout_memory(_view: View<'_, Self>, _is_own: bool) -> Self::PlayoutMemory {
        Self::PlayoutMemory::default()
    }

    /// The lay that a seat makes in a playout, if it has any.
    #[inline(always)]
    fn playout(view: View<'_, Self>, _memory: &mut Self::PlayoutMemory) -> Option<Move> {
        Self::classic(view, &mut Self::Memory::default())
    }

    /// The tiles that no seat can hold, if the rules make the seat to play lay `tile`.
    fn outranking(_board: &Board<Self>, _tile: Tile) -> TileSet {
        TileSet::EMPTY
    }

    /// The measure by which the leader was dealt the heaviest hand, if leading `lead` proves that.
    fn lead_weight(_opening: &Board<Self>, _lead: Tile) -> Option<fn(&TileSet) -> u32> {
        None
    }
}

/// How every seat plays in a playout.
pub(super) struct PlayoutPolicy;

impl<R: Playout> Policy<R> for PlayoutPolicy {
    type Memory = R::PlayoutMemory;

    #[inline(always)]
    fn choose(&self, turn: Turn<'_, R>, memory: &mut R::PlayoutMemory) -> Option<Move> {
        Some(R::playout(turn.view, memory).unwrap_or_else(|| R::stuck_move(turn.view.board)))
    }
}
