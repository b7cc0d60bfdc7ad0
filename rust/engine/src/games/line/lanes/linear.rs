//! A linear model, in every lane at once. Its sums are those of the scalar engine, in the same order.

use strum::EnumString;

use super::Scoring;
use super::bytes::{ByLane, Bytes, LANES, NUMBERS, Tiles, count, each, either, number, when};
use super::choose::{Choice, Fit, Seen};
use crate::players::model::Linear;

/// Far from a sum that overflows, where the order of scores takes more care.
const LARGEST_WEIGHT: f32 = 1e30;

/// The features that lanes work out. `docs/features.md` says what each means.
#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "snake_case")]
enum Feature {
    Pips,
    IsDouble,
    IsLay,
    OpenedNumber,
    HeldCovered,
    HeldOpened,
    UnseenCovered,
    UnseenOpened,
    HoldsCoveredDouble,
    HoldsOpenedDouble,
    CoveredDoubleUnseen,
    OpenedDoubleUnseen,
    HandPips,
    NumbersHeld,
    DoublesHeld,
    Ends,
    EndsHeld,
    SoleEnds,
    HeldFits,
    DoublesFit,
    UnseenFits,
}

pub(super) struct Weights {
    terms: Vec<(Feature, f32)>,
    bias: f32,
}

/// One lay in each lane, and what it leaves. `opened` is 0 where there is none.
#[derive(Default)]
struct Lay {
    place: Bytes,
    covered: Bytes,
    opened: Bytes,
    ends: Bytes,
    hand: Tiles,
}

impl Weights {
    /// None for a model that only the scalar engine can play.
    pub(super) fn of(Linear { terms, bias }: &Linear) -> Option<Self> {
        let is_small = |weight: f32| weight.abs() < LARGEST_WEIGHT;
        let term = |(name, weight): &(String, f32)| {
            Some((name.parse().ok()?, *weight)).filter(|_| is_small(*weight))
        };
        let terms = terms.iter().map(term).collect::<Option<_>>()?;
        is_small(*bias).then_some(Self { terms, bias: *bias })
    }

    /// Ties go to the larger tile number, then the lower place.
    #[inline(always)]
    pub(super) fn choose<S: Scoring>(&self, seen: &Seen<'_, S>, fits: &[Fit]) -> Choice {
        let (mut unseen, mut left) = (*seen.unplayed, [Bytes::default(); NUMBERS]);
        for (row, own) in unseen.0.iter_mut().zip(&seen.hand.0) {
            *row = each!(|lane| row[lane] ^ own[lane]);
        }
        left.iter_mut().zip(fits).for_each(|(left, fit)| *left = fit.others);
        let (mut chosen, mut tile_numbers) = (Choice::default(), Bytes::default());
        let mut record: ByLane<f32> = each!(|_lane| f32::MIN);
        while let Some(lay) = Lay::next::<S>(seen.hand, fits, &mut left) {
            let mut score: ByLane<f32> = each!(|_lane| self.bias);
            for (feature, weight) in &self.terms {
                let value = lay.measure(*feature, &unseen);
                score = each!(|lane| score[lane] + f32::from(value[lane]) * weight);
            }
            let tile_number = each!(|lane| {
                let (one, other) = (number(lay.covered[lane]), number(lay.opened[lane]));
                one.min(other) * 8 + one.max(other)
            });
            let mut is_better = Bytes::default();
            for lane in 0..LANES {
                let wins_tie =
                    (score[lane] == record[lane]) & (tile_number[lane] > tile_numbers[lane]);
                is_better[lane] = when((score[lane] > record[lane]) | wins_tie, lay.opened[lane]);
            }
            // A lane with no lay now has none to come, so its record no longer matters.
            record =
                each!(|lane| if score[lane] > record[lane] { score[lane] } else { record[lane] });
            tile_numbers =
                each!(|lane| either(is_better[lane] != 0, tile_number[lane], tile_numbers[lane]));
            chosen.take_where(
                &is_better,
                &each!(|lane| lay.covered[lane] | lay.opened[lane]),
                &lay.place,
            );
        }
        chosen
    }
}

impl Lay {
    /// Takes each lane's first lay of those that are `left`. None once no lane has any.
    #[inline(always)]
    fn next<S: Scoring>(hand: &Tiles, fits: &[Fit], left: &mut [Bytes]) -> Option<Self> {
        let mut lay = Self { hand: *hand, ..Self::default() };
        for ((place, fit), left) in (0..).zip(fits).zip(left) {
            let rest = &fit.rest[..if S::COUNTS_ENDS { 3 } else { 1 }];
            for lane in 0..LANES {
                let opened = when(lay.opened[lane] == 0, left[lane] & left[lane].wrapping_neg());
                left[lane] ^= opened;
                lay.opened[lane] |= opened;
                lay.place[lane] |= when(opened != 0, place);
                lay.covered[lane] |= when(opened != 0, fit.covered[lane]);
                lay.ends[lane] |=
                    when(opened != 0, rest.iter().fold(opened, |all, end| all | end[lane]));
            }
        }
        lay.hand.toggle_each(&each!(|lane| lay.covered[lane] | lay.opened[lane]));
        lay.opened.any().then_some(lay)
    }

    #[inline(always)]
    fn measure(&self, feature: Feature, unseen: &Tiles) -> Bytes {
        let Self { covered, opened, ends, hand, .. } = self;
        match feature {
            Feature::Pips => each!(|lane| number(covered[lane]) + number(opened[lane])),
            Feature::IsDouble => each!(|lane| when(covered[lane] == opened[lane], 1)),
            Feature::IsLay => each!(|_lane| 1),
            Feature::OpenedNumber => each!(|lane| number(opened[lane])),
            Feature::HeldCovered => showing_any(hand, covered),
            Feature::HeldOpened => showing_any(hand, opened),
            Feature::UnseenCovered => showing_any(unseen, covered),
            Feature::UnseenOpened => showing_any(unseen, opened),
            Feature::HoldsCoveredDouble => doubles_among(hand, covered),
            Feature::HoldsOpenedDouble => doubles_among(hand, opened),
            Feature::CoveredDoubleUnseen => doubles_among(unseen, covered),
            Feature::OpenedDoubleUnseen => doubles_among(unseen, opened),
            Feature::HandPips => each!(|lane| hand.pips(lane)),
            Feature::NumbersHeld => each!(|lane| count(hand.numbers(lane))),
            Feature::DoublesHeld => each!(|lane| count(hand.doubles(lane))),
            Feature::Ends => each!(|lane| count(ends[lane])),
            Feature::EndsHeld => each!(|lane| count(ends[lane] & hand.numbers(lane))),
            Feature::SoleEnds => {
                each!(|lane| count(ends[lane] & hand.numbers(lane) & !unseen.numbers(lane)))
            }
            Feature::HeldFits => showing_any(hand, ends),
            Feature::DoublesFit => doubles_among(hand, ends),
            Feature::UnseenFits => showing_any(unseen, ends),
        }
    }
}

#[inline(always)]
fn showing_any(tiles: &Tiles, numbers: &Bytes) -> Bytes {
    let mut sum = Bytes::default();
    for (row, n) in tiles.0.iter().zip(0u8..) {
        // A tile that shows two of them is counted at the higher.
        let uncounted = |lane: usize| row[lane] & !(numbers[lane] & !1 << n);
        sum = each!(|lane| sum[lane] + count(when(numbers[lane] & 1 << n != 0, uncounted(lane))));
    }
    sum
}

#[inline(always)]
fn doubles_among(tiles: &Tiles, numbers: &Bytes) -> Bytes {
    each!(|lane| count(tiles.doubles(lane) & numbers[lane]))
}
