//! The position of a mask's `n`th set bit, on which every random move waits.

/// Before Zen 3, AMD's processors have `pdep` only as microcode, which takes hundreds of cycles.
/// They are the ones that have AMD's own SSE4a, but not VAES.
#[cfg(target_arch = "x86_64")]
static HAS_QUICK_PDEP: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    let is_older_amd = is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes");
    is_x86_feature_detected!("bmi2") && !is_older_amd
});

/// `n` counts from 0, and must be less than the number of set bits.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn nth_bit(mask: u64, n: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if *HAS_QUICK_PDEP {
        // SAFETY: the instruction touches no memory, and needs only BMI2, which was detected.
        // Scalar Block is about 15% quicker with it than with a table of each byte's bits.
        return unsafe { std::arch::x86_64::_pdep_u64(1 << (n & 63), mask) }.trailing_zeros();
    }
    portable(mask, n)
}

fn portable(mask: u64, n: u32) -> u32 {
    (0..n).fold(mask, |left, _| left & left.wrapping_sub(1)).trailing_zeros()
}

#[cfg(test)]
mod tests {
    use super::{nth_bit, portable};
    use crate::tiles::{bits, mix};

    #[test]
    fn both_paths_find_each_bit() {
        for mask in (0..2000).map(|seed| mix(seed) & mix(seed + 1)).chain([u64::MAX]) {
            for (bit, n) in bits(mask).zip(0..) {
                assert_eq!((nth_bit(mask, n), portable(mask, n)), (bit.into(), bit.into()));
            }
        }
    }
}
