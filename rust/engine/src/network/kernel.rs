//! The product of two matrices of floats, a few rows and columns at a time in registers.

use multiversion::multiversion;
use multiversion::target::target_cfg_f;

/// `left` times `right`, whose rows have `width` values.
#[derive(Clone, Copy)]
struct Product<'a> {
    left: &'a [f32],
    right: &'a [f32],
    rows: usize,
    inner: usize,
    width: usize,
}

/// Adds `left` times `right` to `sums`. Both `sums` and `right` have rows of `width`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(crate) fn multiply_add(sums: &mut [f32], left: &[f32], right: &[f32], width: usize) {
    Product::new(sums, left, right, width).add(sums, target_cfg_f!(target_feature = "avx512f"));
}

/// For one row, within the caller's own code.
#[inline(always)]
pub(super) fn multiply_add_row(sums: &mut [f32], left: &[f32], right: &[f32]) {
    let (inner, width) = (right.len() / sums.len().max(1), sums.len());
    Product { left, right, rows: 1, inner, width }.add_rows::<1>(sums, 0, true);
}

impl<'a> Product<'a> {
    #[inline(always)]
    fn new(sums: &[f32], left: &'a [f32], right: &'a [f32], width: usize) -> Self {
        Self { left, right, rows: sums.len() / width, inner: right.len() / width, width }
    }

    #[inline(always)]
    fn add(self, sums: &mut [f32], has_wide_registers: bool) {
        let whole = self.rows / 4 * 4;
        for row in (0..whole).step_by(4) {
            self.add_rows::<4>(sums, row, has_wide_registers);
        }
        match self.rows - whole {
            1 => self.add_rows::<1>(sums, whole, true),
            2 => self.add_rows::<2>(sums, whole, true),
            3 => self.add_rows::<3>(sums, whole, has_wide_registers),
            _ => {}
        }
    }

    #[inline(always)]
    fn add_rows<const R: usize>(self, sums: &mut [f32], row: usize, has_room_for_32: bool) {
        let mut column =
            if has_room_for_32 { self.add_blocks::<R, 2, 16>(sums, row, 0) } else { 0 };
        column = self.add_blocks::<R, 1, 16>(sums, row, column);
        column = self.add_blocks::<R, 1, 4>(sums, row, column);
        self.add_blocks::<R, 1, 1>(sums, row, column);
    }

    /// Does the whole blocks of `K` runs of `N` columns from `column` on, and returns where they end.
    /// Slices are cut before the inner loop, so that it checks no bounds.
    #[inline(always)]
    fn add_blocks<const R: usize, const K: usize, const N: usize>(
        self,
        sums: &mut [f32],
        row: usize,
        mut column: usize,
    ) -> usize {
        let Self { left, right, inner, width, .. } = self;
        while column + K * N <= width {
            let mut block = [[[0.0; N]; K]; R];
            for (at, values) in block.iter_mut().enumerate() {
                values
                    .as_flattened_mut()
                    .copy_from_slice(&sums[(row + at) * width + column..][..K * N]);
            }
            let mut lefts = [left; R];
            for (at, values) in lefts.iter_mut().enumerate() {
                *values = &left[(row + at) * inner..][..inner];
            }
            for (step, weights) in (0..inner).zip(right.chunks_exact(width)) {
                let mut factors = [0.0; R];
                factors.iter_mut().zip(lefts).for_each(|(factor, values)| *factor = values[step]);
                add_step(&mut block, &factors, &weights[column..column + K * N]);
            }
            for (at, values) in block.iter().enumerate() {
                sums[(row + at) * width + column..][..K * N].copy_from_slice(values.as_flattened());
            }
            column += K * N;
        }
        column
    }
}

#[inline(always)]
fn add_step<const R: usize, const K: usize, const N: usize>(
    block: &mut [[[f32; N]; K]; R],
    factors: &[f32],
    weights: &[f32],
) {
    for (run, weights) in weights.as_chunks::<N>().0[..K].iter().enumerate() {
        for (values, factor) in block.iter_mut().zip(factors) {
            let mut sums = values[run];
            for at in 0..N {
                sums[at] += factor * weights[at];
            }
            values[run] = sums;
        }
    }
}
