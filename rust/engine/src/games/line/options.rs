//! The line games' options.

use std::marker::PhantomData;

use strum::{VariantArray, VariantNames};

use super::scoring::{Fives, Pips, Scoring};
use crate::game::options::{Choices, Options, Word, option_fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "camelCase")]
pub(super) enum Lead {
    Highest,
    Winner,
    Rotate,
}

impl Word for Lead {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "camelCase")]
pub(super) enum Count {
    Opponents,
    Net,
    All,
}

impl Word for Count {}

/// A line game that scores in the way `S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line<S: Scoring> {
    pub(super) draws: bool,
    pub(super) set: u8,
    pub(super) hand: Option<u8>,
    pub(super) teams: bool,
    pub(super) reserve: u8,
    pub(super) lead: Lead,
    pub(super) count: Count,
    pub(super) target: Option<u16>,
    pub(super) spinner: bool,
    scoring: PhantomData<S>,
}

pub type DrawOrBlock = Line<Pips>;
pub type AllFives = Line<Fives>;

impl DrawOrBlock {
    pub fn draw() -> Self {
        Self { target: Some(0), ..Self::usual() }
    }

    pub fn block() -> Self {
        Self { draws: false, target: Some(100), ..Self::usual() }
    }
}

impl Default for AllFives {
    fn default() -> Self {
        Self { lead: Lead::Winner, spinner: true, ..Self::usual() }
    }
}

impl<S: Scoring> Line<S> {
    const fn usual() -> Self {
        Self {
            draws: true,
            set: 6,
            hand: None,
            teams: false,
            reserve: 0,
            lead: Lead::Highest,
            count: Count::Opponents,
            target: None,
            spinner: false,
            scoring: PhantomData,
        }
    }

    /// These rules with the hand and the target that they have at a table of `seats`.
    #[inline(always)]
    pub(super) fn at_table(&self, seats: u8) -> Self {
        let hand = self.hand.unwrap_or_else(|| S::usual_hand(self, seats));
        let target = self.target.unwrap_or_else(|| S::usual_target(self, seats));
        Self { hand: Some(hand), target: Some(target), ..*self }
    }

    /// The target of rules that have been spelled out; 0 for a single round.
    #[inline(always)]
    pub(super) fn target(&self) -> u32 {
        self.target.unwrap_or(0).into()
    }
}

impl<S: Scoring> Options for Line<S> {
    fn game(&self) -> &'static str {
        S::game(self)
    }

    option_fields! { rules;
        set: Choices::Numbers(&[6, 9, 12]);
        hand: Choices::Range(1, 45);
        teams: Choices::Flag;
        reserve: Choices::Range(0, 2), if rules.draws;
        lead: Lead::CHOICES;
        count: Count::CHOICES;
        target: Choices::Range(0, 5000);
        spinner: Choices::Flag, if S::COUNTS_ENDS;
    }
}
