//! The product of matrices of 16-bit numbers, which processors multiply and add in pairs. That is
//! twice as many at a stroke as floats, and the sums are exact, so all agree on them.

use bytemuck::cast;
use wide::{i16x16, i32x8};

/// The columns that are worked on at once.
pub(super) const COLUMNS: usize = 32;

/// Two 16-bit numbers, the first in the low half.
pub(super) type Pair = i32;

/// For each column, its numbers in two rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub(super) struct PairRow(pub(super) [Pair; COLUMNS]);

#[inline(always)]
pub(super) fn pair(first: i16, second: i16) -> Pair {
    i32::from(first as u16) | i32::from(second) << 16
}

/// For each of `R` rows on the left, the sum over the steps of its pair times the right's.
/// `AVX2` may be set only within a function that was compiled for it.
#[inline(always)]
pub(super) fn products<'a, const AVX2: bool, const R: usize>(
    steps: impl Iterator<Item = ([Pair; R], &'a PairRow)>,
) -> [[i32; COLUMNS]; R] {
    let mut sums = [[[0; 8]; COLUMNS / 8]; R];
    for (left, right) in steps {
        for (run, right) in right.0.as_chunks().0.iter().enumerate() {
            for (sums, left) in sums.iter_mut().zip(left) {
                sums[run] = add_products::<AVX2>(sums[run], left, *right);
            }
        }
    }
    let mut whole = [[0; COLUMNS]; R];
    whole.iter_mut().zip(sums).for_each(|(whole, sums)| *whole = cast(sums));
    whole
}

#[inline(always)]
#[allow(unsafe_code)]
fn add_products<const AVX2: bool>(sums: [i32; 8], left: Pair, right: [Pair; 8]) -> [i32; 8] {
    #[cfg(target_arch = "x86_64")]
    if AVX2 {
        use std::arch::x86_64::{_mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32};
        // SAFETY: these touch no memory, and need only AVX2, which `multiversion` has detected.
        // `wide` chooses its instructions as it is compiled, and so would go at half the speed.
        return cast(unsafe {
            _mm256_add_epi32(cast(sums), _mm256_madd_epi16(_mm256_set1_epi32(left), cast(right)))
        });
    }
    let (left, right): (i16x16, i16x16) = (cast([left; 8]), cast(right));
    (i32x8::new(sums) + left.dot(right)).to_array()
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::{PairRow, pair, products};

    #[test]
    fn the_portable_products_are_exact() {
        let weights = |column: usize| [column as i16 * 999 - 16_000, 32_767 - column as i16 * 1001];
        let right = PairRow(from_fn(|column| pair(weights(column)[0], weights(column)[1])));
        let [sums] = products::<false, 1>([([pair(-16_384, 77)], &right); 3].into_iter());
        let sum = |[first, second]: [i16; 2]| -16_384 * i32::from(first) + 77 * i32::from(second);
        assert_eq!(sums, from_fn(|column| 3 * sum(weights(column))));
    }
}
