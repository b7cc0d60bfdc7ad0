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

    /// A cell for each tile of the set that has so many `numbers`.
    #[inline(always)]
    fn tiles(&mut self, name: &'static str, tiles: &TileSet, numbers: u8) {
        self.field(name);
        for low in 0..numbers {
            self.bits(tiles.row(low) >> low, numbers - low);
        }
    }

    #[inline(always)]
    fn flag(&mut self, name: &'static str, flag: bool) {
        self.field(name);
        self.value(f32::from(u8::from(flag)));
    }
}

/// Fills a row that is as long as the layout.
pub(super) struct Writer<'a> {
    pub(super) row: &'a mut [f32],
    pub(super) at: usize,
}

impl Fields for Writer<'_> {
    #[inline(always)]
    fn field(&mut self, _: &'static str) {}

    #[inline(always)]
    fn value(&mut self, value: f32) {
        self.row[self.at] = value;
        self.at += 1;
    }

    #[inline(always)]
    fn bits(&mut self, mask: u16, count: u8) {
        let rest = &mut self.row[self.at..];
        // Whole blocks are quicker to write. What spills over is overwritten by the next field.
        if let Some(block) = rest.first_chunk_mut::<8>().filter(|_| count <= 8) {
            *block = FLOATS[usize::from(mask & 255)];
        } else if let Some(block) = rest.first_chunk_mut::<16>() {
            block[..8].copy_from_slice(&FLOATS[usize::from(mask & 255)]);
            block[8..].copy_from_slice(&FLOATS[usize::from(mask >> 8)]);
        } else {
            (0..count).zip(rest).for_each(|(bit, cell)| *cell = f32::from(mask >> bit & 1));
        }
        self.at += usize::from(count);
    }
}

#[derive(Default)]
pub(super) struct Recorder(pub(super) Vec<(&'static str, Range<usize>)>);

impl Fields for Recorder {
    fn field(&mut self, name: &'static str) {
        let end = self.0.last().map_or(0, |(_, cells)| cells.end);
        self.0.push((name, end..end));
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
