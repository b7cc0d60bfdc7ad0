//! Seeded random numbers. Saved games depend on every bit here, so none of it may change.

const MULBERRY_STEP: u32 = 0x6D2B_79F5;
const ROUND_STEP: u32 = 0x9E37_79B1;
/// How many words are made at once, in vector registers.
const BLOCK: usize = 32;
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
const MIXERS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];

/// The Mulberry32 generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream(u32);

impl Stream {
    #[inline(always)]
    pub const fn new(state: u32) -> Self {
        Self(state)
    }

    /// The stream that shuffles round `round`, from 0, of the game with this seed.
    #[inline(always)]
    pub const fn for_round(seed: u32, round: u32) -> Self {
        Self(seed ^ round.wrapping_add(1).wrapping_mul(ROUND_STEP))
    }

    pub const fn state(&self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub fn word(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(MULBERRY_STEP);
        let mut t = (self.0 ^ self.0 >> 15).wrapping_mul(self.0 | 1);
        t ^= t.wrapping_add((t ^ t >> 7).wrapping_mul(t | 61));
        t ^ t >> 14
    }

    /// A number in `0..bound`.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        scale(self.word(), bound)
    }

    /// The same as [`Stream::below`], with no product wider than the word, which suits vectors.
    #[inline(always)]
    pub(crate) fn below_small(mut self, bound: u8) -> u8 {
        let (word, bound) = (self.word(), u32::from(bound));
        (((word >> 16) * bound + (((word & 0xFFFF) * bound) >> 16)) >> 16) as u8
    }

    /// This stream after so many words. Its state only counts, so they need not be made.
    #[inline(always)]
    pub(crate) const fn ahead(&self, words: u32) -> Self {
        Self(self.0.wrapping_add(MULBERRY_STEP.wrapping_mul(words)))
    }

    /// The Fisher-Yates shuffle, from the last place down.
    #[inline(always)]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut left = items.len();
        while left > 1 {
            let mut places = [0; BLOCK];
            for (at, place) in places.iter_mut().enumerate() {
                *place = self.ahead(at as u32).below((left as u32).wrapping_sub(at as u32));
            }
            let swaps = BLOCK.min(left - 1);
            for &place in &places[..swaps] {
                left -= 1;
                items.swap(left, place as usize);
            }
            *self = self.ahead(swaps as u32);
        }
    }
}

/// A word brought down to `0..bound`.
#[inline(always)]
pub(crate) fn scale(word: u32, bound: u32) -> u32 {
    ((u64::from(word) * u64::from(bound)) >> 32) as u32
}

/// The players' streams in one game: a fresh one for each move, apart from the deal's, so that
/// changing a player changes no deal and any move can be repeated alone.
#[derive(Clone, Copy, Debug)]
pub struct PlayerStreams(u64);

impl PlayerStreams {
    #[inline(always)]
    pub const fn new(player_seed: u64, game_seed: u32) -> Self {
        Self(mix(mix(player_seed.wrapping_add(GOLDEN)) ^ game_seed as u64))
    }

    /// The stream for the move that follows `moves` earlier ones.
    #[inline(always)]
    pub const fn for_move(self, moves: u32) -> Stream {
        Stream((mix(self.0.wrapping_add(GOLDEN.wrapping_mul(moves as u64 + 1))) >> 32) as u32)
    }

    /// The streams of a game that goes on from here as this one does after `moves`.
    #[inline(always)]
    pub(crate) const fn after(self, moves: u32) -> Self {
        Self(self.0.wrapping_add(GOLDEN.wrapping_mul(moves as u64)))
    }

    /// The high and the low half of the state.
    #[inline(always)]
    pub(crate) const fn halves(self) -> [u32; 2] {
        halves(self.0)
    }

    /// As [`PlayerStreams::for_move`], in 32-bit steps. Most vector units have no wider product.
    #[inline(always)]
    pub(crate) fn for_move_by_halves([high, low]: [u32; 2], moves: u8) -> Stream {
        let times = |[high, low]: [u32; 2], factor: u64| {
            let [by_high, by_low] = halves(factor);
            let across = high.wrapping_mul(by_low).wrapping_add(low.wrapping_mul(by_high));
            [across.wrapping_add(scale(low, by_low)), low.wrapping_mul(by_low)]
        };
        let folded = |[high, low]: [u32; 2], by: u32| {
            [high ^ high >> by, low ^ low >> by ^ high << (32 - by)]
        };
        let [step_high, step_low] = times([0, u32::from(moves) + 1], GOLDEN);
        let (low, carries) = low.overflowing_add(step_low);
        let state = [high.wrapping_add(step_high).wrapping_add(carries.into()), low];
        let [high, _] = times(folded(times(folded(state, 30), MIXERS[0]), 27), MIXERS[1]);
        Stream(high ^ high >> 31)
    }

    /// The first word of the stream for each of several moves, from the one that follows `moves`.
    #[inline(always)]
    pub(crate) fn first_words(self, moves: u32) -> [u32; BLOCK] {
        let later = self.after(moves);
        let mut words = [0; BLOCK];
        for (at, word) in words.iter_mut().enumerate() {
            *word = later.for_move(at as u32).word();
        }
        words
    }
}

#[inline(always)]
const fn halves(bits: u64) -> [u32; 2] {
    [(bits >> 32) as u32, bits as u32]
}

/// SplitMix64's finalizer.
#[inline(always)]
pub(crate) const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(MIXERS[0]);
    bits = (bits ^ bits >> 27).wrapping_mul(MIXERS[1]);
    bits ^ bits >> 31
}
