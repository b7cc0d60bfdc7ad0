//! The ways in which a line game scores. Each is a type, so that a game pays only for its own.

use std::fmt::Debug;
use std::hash::Hash;

use super::Line;
use super::options::Rounding;
use crate::game::Rules;
use crate::players::Shipped;
use crate::players::shipped;

pub trait Scoring: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// Whether a lay scores by the sum of the ends. If so, the totals decide even a single round.
    const COUNTS_ENDS: bool;

    /// The game's name in saves.
    fn game(rules: &Line<Self>) -> &'static str;

    fn shipped(rules: &Line<Self>) -> &'static Shipped;

    fn usual_hand(rules: &Line<Self>, seats: u8) -> u8;

    fn usual_target(rules: &Line<Self>, seats: u8) -> u16;

    /// What ends that add up to `count` are worth.
    fn end_points(rules: &Line<Self>, count: u32) -> u32;

    /// What a round's winners score for `pips` left in hand.
    fn round_points(rules: &Line<Self>, pips: u32) -> u32;
}

/// Draw and Block: only the pips left in hand score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pips;

impl Scoring for Pips {
    const COUNTS_ENDS: bool = false;

    fn game(rules: &Line<Self>) -> &'static str {
        if rules.draws { "draw" } else { "block" }
    }

    fn shipped(rules: &Line<Self>) -> &'static Shipped {
        if rules.draws { shipped!("draw") } else { shipped!("block") }
    }

    fn usual_hand(rules: &Line<Self>, seats: u8) -> u8 {
        match (seats, rules.draws) {
            (2, _) | (3, true) => 7,
            (_, true) => 6,
            _ if rules.teams => 7,
            _ => 5,
        }
    }

    fn usual_target(rules: &Line<Self>, _: u8) -> u16 {
        if rules.draws { 0 } else { 100 }
    }

    #[inline(always)]
    fn end_points(_: &Line<Self>, _: u32) -> u32 {
        0
    }

    #[inline(always)]
    fn round_points(_: &Line<Self>, pips: u32) -> u32 {
        pips
    }
}

/// All Fives, and Fives and Threes: the sum of the ends scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fives;

impl Scoring for Fives {
    const COUNTS_ENDS: bool = true;

    fn game(rules: &Line<Self>) -> &'static str {
        if rules.threes { "fives-and-threes" } else { "all-fives" }
    }

    fn shipped(rules: &Line<Self>) -> &'static Shipped {
        if rules.threes { shipped!("fives-and-threes") } else { shipped!("all-fives") }
    }

    fn usual_hand(rules: &Line<Self>, seats: u8) -> u8 {
        match (rules.threes, seats) {
            (true, 2) => 9,
            (true, _) => 6,
            (false, 2) => 7,
            (false, _) => 5,
        }
    }

    fn usual_target(rules: &Line<Self>, seats: u8) -> u16 {
        match (rules.threes, seats == 2 || rules.teams) {
            (true, _) => 61,
            (false, true) => 250,
            (false, false) => 200,
        }
    }

    #[inline(always)]
    fn end_points(rules: &Line<Self>, count: u32) -> u32 {
        let times = |divisor: u32| if count.is_multiple_of(divisor) { count / divisor } else { 0 };
        if rules.threes { times(5) + times(3) } else { 5 * times(5) }
    }

    #[inline(always)]
    fn round_points(rules: &Line<Self>, pips: u32) -> u32 {
        let lift = if rules.rounding == Rounding::Up { 4 } else { 2 };
        if rules.threes { 0 } else { (pips + lift) / 5 * 5 }
    }
}

impl<S: Scoring> Line<S> {
    #[inline(always)]
    pub(super) fn pays_bonuses(&self) -> bool {
        !S::COUNTS_ENDS && self.has_bonuses
    }

    /// What a lay scores for a side that has `total`, if it leaves ends that add up to `count`.
    #[inline(always)]
    pub(super) fn lay_points(&self, count: u32, goes_out: bool, total: u32) -> u32 {
        let points = S::end_points(self, count);
        if !(S::COUNTS_ENDS && self.threes) {
            return points;
        }
        let points = points + u32::from(goes_out) * u32::from(self.out_point);
        let is_too_many = self.exact && self.target() != 0 && total + points > self.target();
        if is_too_many { 0 } else { points }
    }
}
