//! Writing an observation field by field. The same calls, recorded, give its layout.

use std::ops::Range;

use crate::tiles::TileSet;

/// Each byte as eight floats, its lowest bit first.
static FLOATS: [[f32; 8]; 256] = {
    let mut floats = [[0.0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        floats[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as f32;
        at += 1;
    }
    floats
};

pub trait Fields {
    /// Starts a field.
    fn field(&mut self, name: &'static str);

    fn value(&mut self, value: f32);

    /// The lowest `count` bits of `mask`, at most 16, as zeros and ones.
    fn bits(&mut self, mask: u16, count: u8);

    /// A whole field, which starts where no bits wait. Returns its cells, if they are being written.
    fn zeros(&mut self, name: &'static str, count: usize) -> Option<&mut [f32]>;

    /// A cell for each tile of the set that has so many `numbers`.
    #[inline(always)]
    fn tiles(&mut self, name: &'static str, tiles: &TileSet, numbers: u8) {
        self.field(name);
        self.tile_bits(tiles, numbers);
    }

    #[inline(always)]
    fn tile_bits(&mut self, tiles: &TileSet, numbers: u8) {
        for low in 0..numbers {
            self.bits(tiles.row(low) >> low, numbers - low);
        }
    }

    /// Each tile's place in some order, found by its number, as a share of the set.
    fn ordinals(&mut self, name: &'static str, places: &[u8; 256], numbers: u8) {
        let set = TileSet::whole(numbers - 1);
        let a_tile = 1.0 / set.len() as f32;
        self.field(name);
        for tile in set.iter() {
            self.value(f32::from(places[usize::from(tile.number())]) * a_tile);
        }
    }

    #[inline(always)]
    fn flag(&mut self, name: &'static str, flag: bool) {
        self.field(name);
        self.bits(flag.into(), 1);
    }
}

/// Fills the cells of a layout. Bits wait until they make whole blocks, since the
/// count of stores is what takes the time. The row must end with a value.
pub(super) struct Writer<'a> {
    rest: &'a mut [f32],
    waiting: u64,
    count: u8,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub(super) fn new(row: &'a mut [f32]) -> Self {
        Self { rest: row, waiting: 0, count: 0 }
    }

    #[inline(always)]
    fn take(&mut self, cells: u8) -> &'a mut [f32] {
        let (taken, rest) = std::mem::take(&mut self.rest).split_at_mut(cells.into());
        self.rest = rest;
        taken
    }

    #[inline(always)]
    fn write(&mut self, cells: u8) {
        let (blocks, odd) = self.take(cells).as_chunks_mut();
        for block in blocks {
            *block = FLOATS[usize::from(self.waiting as u8)];
            self.waiting >>= 8;
        }
        let last = &FLOATS[usize::from(self.waiting as u8)];
        // One by one, or it would become a call of `memcpy`.
        for (at, float) in last[..7].iter().enumerate() {
            if let Some(cell) = odd.get_mut(at) {
                *cell = *float;
            }
        }
        self.waiting >>= odd.len();
        self.count -= cells;
    }
}

impl Fields for Writer<'_> {
    #[inline(always)]
    fn field(&mut self, _: &'static str) {}

    #[inline(always)]
    fn zeros(&mut self, _: &'static str, count: usize) -> Option<&mut [f32]> {
        let cells = self.rest.split_off_mut(..count)?;
        cells.fill(0.0);
        Some(cells)
    }

    #[inline(always)]
    fn value(&mut self, value: f32) {
        if self.count != 0 {
            self.write(self.count);
        }
        self.take(1)[0] = value;
    }

    #[inline(always)]
    fn bits(&mut self, mask: u16, count: u8) {
        self.waiting |= (u64::from(mask) & !(u64::MAX << count)) << self.count;
        self.count += count;
        if self.count >= 32 {
            self.write(32);
        }
    }
}

#[derive(Default)]
pub(super) struct Recorder(pub(super) Vec<(&'static str, Range<usize>)>);

impl Recorder {
    pub(super) fn size(&self) -> usize {
        self.0.last().map_or(0, |(_, cells)| cells.end)
    }
}

impl Fields for Recorder {
    fn field(&mut self, name: &'static str) {
        self.0.push((name, self.size()..self.size()));
    }

    fn zeros(&mut self, name: &'static str, count: usize) -> Option<&mut [f32]> {
        self.0.push((name, self.size()..self.size() + count));
        None
    }

    fn value(&mut self, _: f32) {
        self.bits(0, 1);
    }

    fn bits(&mut self, _: u16, count: u8) {
        if let Some((_, cells)) = self.0.last_mut() {
            cells.end += usize::from(count);
        }
    }
}
