//! What a review finds, step by step and as a whole.

use serde::{Deserialize, Serialize};

use super::hint::Z;
use super::{Interval, Judgement};
use crate::players::expert::Estimate;

/// The chance of winning the game after so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub moves: u32,
    pub estimate: Estimate,
}

/// What one step found. Luck is the chance before and the chance after.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Deal(Chance, Chance),
    Draws(Chance, Chance),
    Choice(Judgement),
    End(Chance),
}

/// A seat's choices and its luck, all in the chance of winning the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub judgements: Vec<Judgement>,
    /// The chance as the seat could know it, with the number of moves made by then.
    pub chances: Vec<(u32, f64)>,
    pub deal_luck: f64,
    pub draw_luck: f64,
    pub luck_ci: Interval,
}

impl Review {
    /// `findings` are in the order of their steps.
    pub fn of(findings: &[Finding]) -> Self {
        let (mut review, mut errors) = (Self::default(), Vec::new());
        let point = |chance: Chance| (chance.moves, chance.estimate.mean);
        for &found in findings {
            match found {
                Finding::Deal(before, after) | Finding::Draws(before, after) => {
                    let is_deal = matches!(found, Finding::Deal(..));
                    let luck = if is_deal { &mut review.deal_luck } else { &mut review.draw_luck };
                    *luck += after.estimate.mean - before.estimate.mean;
                    errors.extend([before.estimate.error, after.estimate.error]);
                    review.chances.extend([before, after].map(point));
                }
                Finding::Choice(judged @ Judgement { number, win_chance, loss, .. }) => {
                    let before = (number.saturating_sub(1), (win_chance + loss).min(1.0));
                    review.chances.extend([before, (number, win_chance)]);
                    review.judgements.push(judged);
                }
                Finding::End(chance) => review.chances.push(point(chance)),
            }
        }
        let (luck, reach) = (review.luck(), Z * hypot(&errors));
        Self { luck_ci: (luck - reach, luck + reach), ..review }
    }

    pub fn luck(&self) -> f64 {
        self.deal_luck + self.draw_luck
    }
}

/// A sum that is rounded once, and not at each term.
pub(super) fn exact_sum(terms: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, lost) = terms.into_iter().fold((0.0, 0.0), |(sum, lost): (f64, f64), term| {
        let (next, kept) = (sum + term, sum + term - sum);
        (next, lost + ((sum - (next - kept)) + (term - kept)))
    });
    sum + lost
}

/// The root of the sum of the squares, likewise rounded once, as stored reviews have it.
fn hypot(sides: &[f64]) -> f64 {
    let square = |side: f64| [side * side, libm::fma(side, side, -side * side)];
    let squares = || sides.iter().copied().flat_map(square);
    let root = exact_sum(squares()).sqrt();
    let missed = exact_sum(squares().chain(square(root).map(|part| -part)));
    if root == 0.0 { root } else { root + missed / (2.0 * root) }
}
