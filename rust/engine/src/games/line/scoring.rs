//! The ways in which a line game scores. Each is a type, so that a game pays only for its own.

use std::fmt::Debug;
use std::hash::Hash;

use super::Line;
use crate::players::model::Model;
use crate::players::shipped;

pub trait Scoring: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// Whether a lay scores by the sum of the ends. If so, the totals decide even a single round.
    const COUNTS_ENDS: bool;

    /// The game's name in saves.
    fn game(rules: &Line<Self>) -> &'static str;

    fn learned(rules: &Line<Self>) -> &'static Model;

    fn usual_hand(rules: &Line<Self>, seats: u8) -> u8;

    fn usual_target(rules: &Line<Self>, seats: u8) -> u16;

    /// What a lay scores, if it leaves ends that add up to `count`.
    fn lay_points(count: u32) -> u32;

    /// What a round's winners score for `pips` left in hand.
    fn round_points(pips: u32) -> u32;
}

/// Draw and Block: only the pips left in hand score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pips;

impl Scoring for Pips {
    const COUNTS_ENDS: bool = false;

    fn game(rules: &Line<Self>) -> &'static str {
        if rules.draws { "draw" } else { "block" }
    }

    fn learned(rules: &Line<Self>) -> &'static Model {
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
    fn lay_points(_: u32) -> u32 {
        0
    }

    #[inline(always)]
    fn round_points(pips: u32) -> u32 {
        pips
    }
}

/// All Fives: ends that add up to a multiple of five score, and pips go to the nearest five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fives;

impl Scoring for Fives {
    const COUNTS_ENDS: bool = true;

    fn game(_: &Line<Self>) -> &'static str {
        "all-fives"
    }

    fn learned(_: &Line<Self>) -> &'static Model {
        shipped!("all-fives")
    }

    fn usual_hand(_: &Line<Self>, seats: u8) -> u8 {
        if seats == 2 { 7 } else { 5 }
    }

    fn usual_target(rules: &Line<Self>, seats: u8) -> u16 {
        if seats == 2 || rules.teams { 250 } else { 200 }
    }

    #[inline(always)]
    fn lay_points(count: u32) -> u32 {
        if count.is_multiple_of(5) { count } else { 0 }
    }

    #[inline(always)]
    fn round_points(pips: u32) -> u32 {
        (pips + 2) / 5 * 5
    }
}
