//! Masks of the legal actions in a line game with a small set, made as one number and with no loop
//! whose length the processor would have to guess.

use crate::game::{Rules, View};

const NUMBERS: usize = 7;

/// Each byte as eight, its lowest bit first.
static BYTES: [[i8; 8]; 256] = {
    let (mut bytes, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        bytes[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as i8;
        at += 1;
    }
    bytes
};

#[derive(Clone, Debug)]
pub(super) struct SmallMasks {
    /// By the number touched and the other ends: those tiles, a bit each in ascending order.
    tiles: Box<[[u32; 1 << NUMBERS]; NUMBERS + 1]>,
    a_slot: u32,
}

impl SmallMasks {
    /// None for any other table. In a line game a lay's slot is its place.
    pub(super) fn new<R: Rules>(rules: &R, index_of: &[[u8; 16]; 16]) -> Option<Self> {
        let numbers = usize::from(rules.set()) + 1;
        let tiles = |touching: usize, others: usize| {
            let held = (0..numbers).filter(|other| others >> other & 1 != 0);
            held.fold(0, |tiles, other| tiles | 1 << index_of[touching][other])
        };
        (R::HAS_FEW_PLACES && numbers <= NUMBERS).then(|| Self {
            tiles: Box::new(std::array::from_fn(|at| std::array::from_fn(|row| tiles(at, row)))),
            a_slot: (numbers * (numbers + 1) / 2) as u32,
        })
    }

    /// `stuck` is the action of a seat that cannot lay. It must be the seat's turn. Returns the
    /// mask as bits.
    #[inline(always)]
    pub(super) fn fill<R: Rules>(&self, view: View<'_, R>, stuck: usize, mask: &mut [i8]) -> u128 {
        let mut legal = 0u128;
        view.fits(
            #[inline(always)]
            |fit| {
                let row = &self.tiles[usize::from(fit.touching) % (NUMBERS + 1)];
                let tiles = row[usize::from(fit.others) % row.len()];
                legal |= u128::from(tiles) << (u32::from(fit.place) * self.a_slot);
            },
        );
        legal |= u128::from(legal == 0) << stuck;
        for (block, byte) in mask.as_chunks_mut().0.iter_mut().zip(legal.to_le_bytes()) {
            *block = BYTES[usize::from(byte)];
        }
        let before_last = mask.len().saturating_sub(8);
        if let Some(last) = mask.last_chunk_mut() {
            *last = BYTES[usize::from((legal >> before_last) as u8)];
        }
        legal
    }
}
