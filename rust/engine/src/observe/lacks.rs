//! The numbers that each seat is known to lack, kept up move by move.

use crate::game::{Board, Move, PerSeat, Rules, Seat};

/// For each seat and number: how many of the seat's newest tiles could show that number.
#[derive(Clone, Copy, Debug)]
pub struct Lacks(pub(super) PerSeat<[u8; 16]>);

impl Lacks {
    #[inline(always)]
    pub fn at_deal<R: Rules>(board: &Board<R>) -> Self {
        let mut room = PerSeat::<[u8; 16]>::default();
        for (room, size) in room.0.iter_mut().zip(board.hand_sizes.0) {
            *room = [size; 16];
        }
        Self(room)
    }

    /// Notes a move that is about to be made on `board`.
    #[inline(always)]
    pub fn note<R: Rules>(&mut self, board: &Board<R>, played: Move) {
        let room = &mut self.0[board.to_play];
        match played {
            Move::Lay { tile, .. } => {
                // The tile was among the newest that could show both its numbers.
                let newest =
                    room[usize::from(tile.low())].min(room[usize::from(tile.high())]).max(1);
                *room = room.map(|tiles| tiles - u8::from(tiles >= newest));
            }
            Move::Draw | Move::Pass => {
                let wanted = board.wanted();
                let drawn = u8::from(played == Move::Draw);
                for (number, tiles) in room.iter_mut().enumerate() {
                    *tiles = drawn + if wanted & (1 << number) != 0 { 0 } else { *tiles };
                }
            }
            Move::Stop | Move::Next => {}
        }
    }

    /// The numbers that no tile of `seat` shows, a bit each.
    #[inline(always)]
    pub fn of(&self, seat: Seat) -> u16 {
        let (halves, _) = self.0[seat].as_chunks();
        u16::from_le_bytes([zeros(halves[0]), zeros(halves[1])])
    }
}

/// A bit for each byte that is 0.
#[inline(always)]
fn zeros(bytes: [u8; 8]) -> u8 {
    const LOW: u64 = u64::from_le_bytes([0x7F; 8]);
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let word = u64::from_le_bytes(bytes);
    ((!(((word & LOW) + LOW) | word | LOW)).wrapping_mul(GATHER) >> 56) as u8
}
