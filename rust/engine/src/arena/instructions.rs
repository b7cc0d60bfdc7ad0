//! The instructions with which lanes are played. Every choice gives the same results.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// The quickest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Instructions {
    Avx512,
    Avx2,
    /// Whatever every processor of its kind has, such as SSE2 or NEON.
    Portable,
    /// No lanes: games are played one after another.
    Scalar,
}

/// Work that is compiled once for each choice. `run` must be `#[inline(always)]`.
pub(super) trait Work {
    fn run(self);
}

impl Instructions {
    /// Those that this processor has, the quickest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|each| each.is_available())
    }

    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => x86::has_avx512(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => x86::has_avx2(),
            _ => matches!(self, Self::Portable | Self::Scalar),
        }
    }

    #[allow(unsafe_code)]
    pub(super) fn run(self, work: impl Work) {
        // SAFETY: each function needs only the features that its guard has just detected. The
        // lanes are about twice as quick with AVX2 as without.
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 if x86::has_avx512() => unsafe { x86::with_avx512(work) },
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 if x86::has_avx2() => unsafe { x86::with_avx2(work) },
            _ => work.run(),
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::Work;

    macro_rules! compiled_for {
        ($has:ident, $with:ident: $($feature:tt),+) => {
            pub fn $has() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            $(#[target_feature(enable = $feature)])+
            pub fn $with(work: impl Work) {
                work.run();
            }
        };
    }

    compiled_for!(has_avx2, with_avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
    compiled_for!(
        has_avx512, with_avx512:
        "avx512f", "avx512bw", "avx512dq", "avx512vl", "bmi1", "bmi2", "lzcnt", "popcnt"
    );
}
