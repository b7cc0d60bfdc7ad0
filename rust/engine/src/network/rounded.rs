//! A layer's products in whole numbers. Values stay floats between layers, and are rounded afresh to
//! the scale of the largest, so no model need be tuned or trained for it.

use multiversion::multiversion;
use multiversion::target::target_cfg_f;

use super::Layer;
use super::layer::at_least;
use super::pairs::{COLUMNS, Pair, PairRow, pair, products};

/// The bits of an input's size, and those of the sizes of an output's weights added up: no sum can
/// then pass 31 bits.
const INPUT_BITS: u32 = 14;
const WEIGHTS_BITS: u32 = 17;
/// The same for a gradient, which adds up so many rows at a time.
const GRADIENT_BITS: u32 = 12;
const GRADIENT_ROWS: usize = 64;
/// The inputs that are rounded at once.
const RUN: usize = 16;

/// A layer's weights, in blocks of [`COLUMNS`] outputs.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rounded {
    inputs: usize,
    weights: Vec<PairRow>,
    /// What 1 stands for in each output's weights.
    units: Vec<[f32; COLUMNS]>,
}

/// Room for rounded inputs.
#[derive(Default)]
pub(crate) struct Scratch(Vec<i16>);

impl Rounded {
    /// None for a layer that is too small to gain.
    pub(super) fn of(layer: &Layer) -> Option<Self> {
        let (inputs, outputs) = (layer.inputs(), layer.outputs());
        (inputs >= RUN && outputs >= COLUMNS / 2).then_some(())?;
        let (mut totals, mut largest) = (vec![0.0f32; outputs], vec![0.0f32; outputs]);
        for row in layer.weights.chunks_exact(outputs) {
            for ((total, largest), weight) in totals.iter_mut().zip(&mut largest).zip(row) {
                (*total, *largest) = (*total + weight.abs(), largest.max(weight.abs()));
            }
        }
        // Rounding may add a half to each weight.
        let room = ((1 << WEIGHTS_BITS) - inputs) as f32;
        let mut units = vec![[0.0; COLUMNS]; outputs.div_ceil(COLUMNS)];
        for ((unit, total), largest) in units.as_flattened_mut().iter_mut().zip(totals).zip(largest)
        {
            *unit = (total / room).max(largest / 32_000.0).max(f32::MIN_POSITIVE);
        }
        let (mut scaled, steps) = (layer.weights.clone(), inputs.div_ceil(2));
        for row in scaled.chunks_exact_mut(outputs) {
            row.iter_mut().zip(units.as_flattened()).for_each(|(weight, unit)| *weight /= unit);
        }
        let mut weights = vec![PairRow::default(); units.len() * steps];
        for (block, rows) in weights.chunks_mut(steps).enumerate() {
            for (both, two) in rows.iter_mut().zip(scaled.chunks(2 * outputs)) {
                both.set(two, outputs, block * COLUMNS, 1.0);
            }
        }
        Some(Self { inputs, weights, units })
    }

    /// Sets rows of `outputs`, each as long as `bias`. None is less than `floor`.
    #[inline(always)]
    pub(super) fn apply(
        &self,
        inputs: &[f32],
        (bias, floor): (&[f32], f32),
        outputs: &mut [f32],
        scratch: &mut Scratch,
    ) {
        apply(self, inputs, (bias, floor), outputs, scratch);
    }
}

#[multiversion(targets("x86_64+avx2"))]
#[inline(never)]
fn apply(
    layer: &Rounded,
    inputs: &[f32],
    (bias, floor): (&[f32], f32),
    outputs: &mut [f32],
    Scratch(rounded): &mut Scratch,
) {
    const AVX2: bool = target_cfg_f!(target_feature = "avx2");
    let (count, width) = (layer.inputs, bias.len());
    let Some(last) = inputs.last_chunk::<RUN>() else { return };
    let unit = unit_for(inputs, INPUT_BITS);
    // A row of odd length ends with a pair whose second has no weight.
    let rounded = at_least(rounded, inputs.len() + 1);
    for (whole, run) in rounded.as_chunks_mut().0.iter_mut().zip(inputs.as_chunks().0) {
        *whole = round_run(run, unit);
    }
    if !inputs.len().is_multiple_of(RUN) {
        rounded[inputs.len() - RUN..][..RUN].copy_from_slice(&round_run(last, unit));
    }

    let steps = count.div_ceil(2);
    let row = |from: usize| &rounded[from..].as_chunks().0[..steps];
    for (block, units) in layer.units.iter().enumerate() {
        let weights = &layer.weights[block * steps..][..steps];
        let (mut from, mut to, mut scaled) = (0, block * COLUMNS, [0.0; COLUMNS]);
        (0..COLUMNS).for_each(|at| scaled[at] = units[at] * unit);
        let ending = (&scaled, &bias[to..], floor);
        while from < inputs.len() {
            let (first, left) = (row(from).iter(), inputs.len() - from);
            if left == count {
                let lefts = first.map(|&[a, b]| [pair(a, b)]);
                finish(products::<AVX2, 1>(lefts.zip(weights)), ending, &mut outputs[to..], width);
                break;
            }
            let two = first.zip(row(from + count));
            let lefts = two.map(|(&[a, b], &[c, d])| [pair(a, b), pair(c, d)]);
            finish(products::<AVX2, 2>(lefts.zip(weights)), ending, &mut outputs[to..], width);
            (from, to) = (from + 2 * count, to + 2 * width);
        }
    }
}

/// Turns sums into the first columns of some rows of `outputs`, as many as there are in `bias`.
#[inline(always)]
fn finish<const R: usize>(
    sums: [[i32; COLUMNS]; R],
    (units, bias, floor): (&[f32; COLUMNS], &[f32], f32),
    outputs: &mut [f32],
    width: usize,
) {
    for (row, sums) in sums.iter().enumerate() {
        set_columns(
            &mut outputs[row * width..][..bias.len()],
            #[inline(always)]
            |at, _| {
                let value = sums[at] as f32 * units[at] + bias[at];
                if value > floor { value } else { floor }
            },
        );
    }
}

/// Sets the first [`COLUMNS`] of `cells`, or all that there are, by their places and their values.
#[inline(always)]
fn set_columns(cells: &mut [f32], value: impl Fn(usize, f32) -> f32) {
    #[inline(always)]
    fn set<const N: usize>(cells: &mut [f32], value: impl Fn(usize, f32) -> f32) {
        let mut values = [0.0; N];
        (0..N).for_each(|at| values[at] = value(at, cells[at]));
        cells[..N].copy_from_slice(&values);
    }
    match cells.len() {
        COLUMNS.. => set::<COLUMNS>(cells, value),
        16 => set::<16>(cells, value),
        _ => (0..COLUMNS).zip(cells).for_each(|(at, cell)| *cell = value(at, *cell)),
    }
}

/// Adds to `sums`, which has a row for each input, the product of each input and each slope over
/// the rows. A row of `slopes` is `width` long.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn add_outer_products(sums: &mut [f32], inputs: &[f32], slopes: &[f32], width: usize) {
    const AVX2: bool = target_cfg_f!(target_feature = "avx2");
    let (count, mut lefts, mut rights) = (sums.len() / width, Vec::new(), Vec::new());
    let chunks = inputs.chunks(GRADIENT_ROWS * count).zip(slopes.chunks(GRADIENT_ROWS * width));
    for (inputs, slopes) in chunks {
        let units = [unit_for(inputs, GRADIENT_BITS), unit_for(slopes, GRADIENT_BITS)];
        let (steps, unit) = ((slopes.len() / width).div_ceil(2), units[0] * units[1]);
        // Inputs are taken in twos, and so the last may need a spare.
        lefts.resize((steps + 1) * count + 1, 0);
        for (both, two) in lefts.chunks_exact_mut(count).zip(inputs.chunks(2 * count)) {
            pair_rows(both, two.split_at(count), units[0]);
        }
        rights.resize(steps, PairRow::default());
        for first in (0..width).step_by(COLUMNS) {
            for (both, two) in rights.iter_mut().zip(slopes.chunks(2 * width)) {
                both.set(two, width, first, units[1]);
            }
            for (at, sums) in sums.chunks_mut(2 * width).enumerate() {
                let column = |at: usize| lefts[at..].chunks_exact(count);
                let two =
                    column(2 * at).zip(column(2 * at + 1)).map(|(one, next)| [one[0], next[0]]);
                let found = products::<AVX2, 2>(two.zip(&rights));
                for (sums, found) in sums.chunks_mut(width).zip(&found) {
                    set_columns(
                        &mut sums[first..],
                        #[inline(always)]
                        |at, sum| sum + found[at] as f32 * unit,
                    );
                }
            }
        }
    }
}

impl PairRow {
    /// From `two` rows of `width`, the columns from `first` on. Those past the end are left alone.
    #[inline(always)]
    fn set(&mut self, two: &[f32], width: usize, first: usize, unit: f32) {
        let (upper, lower) = two.split_at(width);
        pair_rows(&mut self.0, (&upper[first..], lower.get(first..).unwrap_or(&[])), unit);
    }
}

/// The lower row may be empty.
#[inline(always)]
fn pair_rows(pairs: &mut [Pair], (upper, lower): (&[f32], &[f32]), unit: f32) {
    if lower.is_empty() {
        pairs.iter_mut().zip(upper).for_each(|(both, upper)| *both = pair(round(*upper, unit), 0));
    }
    for (both, (upper, lower)) in pairs.iter_mut().zip(upper.iter().zip(lower)) {
        *both = pair(round(*upper, unit), round(*lower, unit));
    }
}

/// The power of two in which the largest of `values` takes so many `bits`.
#[inline(always)]
fn unit_for(values: &[f32], bits: u32) -> f32 {
    // Without the sign, a float's bits are in the order of its size.
    let mut largest = 0;
    for value in values {
        largest = largest.max(value.to_bits() << 1);
    }
    f32::from_bits(((largest >> 24).clamp(64, 230) + 1 - bits) << 23)
}

#[inline(always)]
fn round_run(run: &[f32; RUN], unit: f32) -> [i16; RUN] {
    let mut whole = [0; RUN];
    (0..RUN).for_each(|at| whole[at] = round(run[at], unit));
    whole
}

/// To the nearest count of `unit`, which is a power of two: the sum has no bits left for less.
#[inline(always)]
fn round(value: f32, unit: f32) -> i16 {
    (value + 12_582_912.0 * unit).to_bits() as i16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::layer::Room;
    use crate::tiles::Stream;

    fn assert_near(found: &[f32], wanted: &[f32]) {
        let largest = wanted.iter().fold(0.0f32, |most, each| most.max(each.abs()));
        let is_near = |(one, other): (&f32, &f32)| (one - other).abs() < 2e-3 * largest;
        assert!(found.len() == wanted.len() && found.iter().zip(wanted).all(is_near));
    }

    #[test]
    fn products_and_gradients_are_near_those_of_floats_at_any_size() {
        let stream = &mut Stream::new(3);
        for (inputs, outputs, rows, size) in
            [(16, 16, 1, 1.0), (35, 32, 7, 1e-9), (75, 96, 4, 1e9), (256, 41, 131, 3.0)]
        {
            let mut layer = Layer::random(inputs, outputs, size, stream);
            let given = Layer::random(rows, inputs, 40.0 / size, stream).weights;
            let exact = layer.of_rows(&given, &mut Room::default()).to_vec();
            layer.round();
            assert!(layer.rounded.is_some());
            assert_near(layer.of_rows(&given, &mut Room::default()), &exact);

            let mut gradient = vec![0.0; inputs * outputs];
            add_outer_products(&mut gradient, &given, &exact, outputs);
            let term = |at: usize, row: usize| {
                given[row * inputs + at / outputs] * exact[row * outputs + at % outputs]
            };
            let sum = |at| (0..rows).map(|row| term(at, row)).sum();
            assert_near(&gradient, &(0..gradient.len()).map(sum).collect::<Vec<f32>>());
        }
    }

    #[test]
    fn the_largest_sums_do_not_overflow() {
        let mut layer = Layer::of(vec![0.7; 255 * 16], vec![0.0; 16]);
        layer.round();
        assert_near(layer.of_rows(&[1.999_999; 255], &mut Room::default()), &[357.0; 16]);
    }
}
