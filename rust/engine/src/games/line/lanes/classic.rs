//! The worths that [`classic`](crate::games::line::classic) gives to lays, rearranged so that
//! little of each depends on the opened number. They differ from its own by what all lays share.

use super::Scoring;
use super::bytes::{ByLane, Bytes, LANES, NUMBERS, count, each, when};
use super::choose::{Fit, Seen};

/// Each is more than can be taken from it, so that no worth falls to 0, which stands for no lay.
const WORTH_FLOOR: u8 = 133;
const SHARED_FLOOR: u8 = 21;

/// The numbers that the hand shows, and those that just one of its tiles does.
pub(super) struct Holding {
    numbers: Bytes,
    lonely: Bytes,
    doubles: Bytes,
    unseen_doubles: Bytes,
}

impl Holding {
    #[inline(always)]
    pub(super) fn of<S: Scoring>(Seen { hand, unplayed, .. }: &Seen<'_, S>) -> Self {
        let (mut numbers, mut twice) = (Bytes::default(), Bytes::default());
        for row in &hand.0 {
            twice = each!(|lane| twice[lane] | numbers[lane] & row[lane]);
            numbers = each!(|lane| numbers[lane] | row[lane]);
        }
        let doubles = each!(|lane| hand.doubles(lane));
        let unseen_doubles = each!(|lane| unplayed.doubles(lane) ^ doubles[lane]);
        Self { numbers, lonely: each!(|lane| numbers[lane] ^ twice[lane]), doubles, unseen_doubles }
    }
}

/// The best lay's worth times 8, plus its opened number counted from 1; or 0 if there is no lay.
#[inline(always)]
pub(super) fn classic<S: Scoring>(
    seen: &Seen<'_, S>,
    Holding { numbers, lonely, doubles, unseen_doubles }: &Holding,
    fit: &Fit,
    covered: &Bytes,
) -> ByLane<u16> {
    let rest = &fit.rest[..if S::COUNTS_ENDS { 3 } else { 1 }];
    let apart = each!(|lane| !rest.iter().fold(0, |all, end| all | end[lane]));
    let loses_covered = each!(|lane| fit.covered[lane] & lonely[lane]);
    let kept = each!(|lane| numbers[lane] ^ loses_covered[lane]);
    // Twice the tiles that fit none of the other ends: each is in two rows, but a double in one.
    let mut mine_apart = each!(|lane| count(doubles[lane] & apart[lane]));
    let mut theirs_apart = each!(|lane| count(unseen_doubles[lane] & apart[lane]));
    let mut best = ByLane::<u16>::default();
    for (n, (row, unplayed)) in (0..NUMBERS as u8).zip(seen.hand.0.iter().zip(&seen.unplayed.0)) {
        let (opened, mut worth, mut steps) = (1 << n, Bytes::default(), Bytes::default());
        for lane in 0..LANES {
            let apart = when(apart[lane] & opened != 0, apart[lane]);
            let (mine, theirs) =
                (count(row[lane] & apart), count((unplayed[lane] ^ row[lane]) & apart));
            mine_apart[lane] += mine;
            theirs_apart[lane] += theirs;
            let is_double = fit.covered[lane] == opened;
            let (is_lonely, lost) =
                (lonely[lane] & opened != 0, lonely[lane] & kept[lane] & opened);
            let ends_lost = rest.iter().fold(0, |sum, end| sum + when(end[lane] & lost != 0, 12));
            let gains = 2 * n + 3 * mine + when(is_double, 32) + when(lost != 0, 8);
            let losses = 12 * theirs + when(is_lonely, 12) + ends_lost;
            worth[lane] = when(fit.others[lane] & opened != 0, gains + WORTH_FLOOR - losses);
            if S::COUNTS_ENDS {
                let sum = fit.rest_count[lane] + n + when(is_double & !seen.is_lead, n);
                let is_out = when(kept[lane] == lost, 1);
                let scored = seen.rules.steps(sum, is_out, seen.room[lane]);
                steps[lane] = when(worth[lane] != 0, scored);
            }
        }
        let ranked = |lane: usize| (u16::from(worth[lane]) + 50 * u16::from(steps[lane])) << 3;
        best = each!(|lane| best[lane].max(ranked(lane) | u16::from(n + 1)));
    }
    let [mut thrice, mut once] = [Bytes::default(); 2];
    for lane in 0..LANES {
        let held = rest.iter().fold(0, |sum, end| sum + when(kept[lane] & end[lane] != 0, 4));
        thrice[lane] = 2 * theirs_apart[lane] + held + SHARED_FLOOR - mine_apart[lane] / 2;
        once[lane] = 2 * covered[lane] + when(loses_covered[lane] != 0, 8);
    }
    each!(|lane| {
        let shared = (3 * u16::from(thrice[lane]) + u16::from(once[lane])) << 3;
        if best[lane] >= 8 { best[lane] + shared } else { 0 }
    })
}
