//! The line games' options.

use std::marker::PhantomData;

use super::scoring::{Fives, Pips, Scoring};
use crate::game::options::{Choices, Options, Word, option_fields, words};
use crate::game::{Rules, SetupError};

words!(pub(super) Lead: Highest, Winner, Rotate, Follow);
words!(pub(super) AfterBlock: Next, Winner);
words!(pub(super) Count: Opponents, Net, All, Round);
words!(pub(super) Block: Sides, Lightest, Blocker);
words!(pub(super) Tie: Nobody, Leader, AgainstBlocker, Carry);
words!(pub(super) DeadLine: Drawn, Ends);
words!(pub(super) Rounding: Once, Each, Up);
words!(pub(super) NoDouble: HeaviestTile, Redeal, HeaviestHand);
words!(pub(super) Drawing: UntilFits, One);
words!(pub(super) Finish: AtOnce, Round);

const BONUSES: Choices = Choices::Range(0, 500);

/// A line game that scores in the way `S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line<S: Scoring> {
    pub(super) draws: bool,
    pub(super) threes: bool,
    pub(super) set: u8,
    pub(super) hand: Option<u8>,
    pub(super) teams: bool,
    pub(super) reserve: u8,
    pub(super) lead: Lead,
    pub(super) count: Count,
    pub(super) target: Option<u16>,
    pub(super) spinner: bool,
    pub(super) without_blank: bool,
    pub(super) redeal: u8,
    pub(super) after_block: AfterBlock,
    pub(super) block: Block,
    pub(super) tie: Tie,
    pub(super) dead_line: DeadLine,
    pub(super) rounding: Rounding,
    pub(super) capicua: u16,
    pub(super) capicua_double: u16,
    pub(super) double_out: u16,
    pub(super) blank_out: u16,
    pub(super) early_rounds: bool,
    pub(super) shut_out: u16,
    pub(super) opening_pass: u16,
    pub(super) love: bool,
    pub(super) exact: bool,
    pub(super) out_point: u8,
    pub(super) no_double: NoDouble,
    pub(super) drawing: Drawing,
    pub(super) pass_points: u16,
    pub(super) finish: Finish,
    /// Whether any bonus is set, in rules that have been spelled out. A move need test no more.
    pub(super) has_bonuses: bool,
    scoring: PhantomData<S>,
}

// Each type is one more copy of the whole engine to build, so games that score alike share one.
pub type DrawOrBlock = Line<Pips>;
pub type FivesOrThrees = Line<Fives>;

impl DrawOrBlock {
    pub fn draw() -> Self {
        Self { target: Some(0), ..Self::usual() }
    }

    pub fn block() -> Self {
        Self { draws: false, target: Some(100), ..Self::usual() }
    }
}

impl FivesOrThrees {
    pub fn all_fives() -> Self {
        Self { lead: Lead::Winner, spinner: true, ..Self::usual() }
    }

    pub fn fives_and_threes() -> Self {
        let (lead, target) = (Lead::Rotate, Some(61));
        Self {
            draws: false,
            threes: true,
            lead,
            target,
            exact: true,
            out_point: 1,
            ..Self::usual()
        }
    }
}

impl<S: Scoring> Line<S> {
    const fn usual() -> Self {
        Self {
            draws: true,
            threes: false,
            set: 6,
            hand: None,
            teams: false,
            reserve: 0,
            lead: Lead::Highest,
            count: Count::Opponents,
            target: None,
            spinner: false,
            without_blank: false,
            redeal: 0,
            after_block: AfterBlock::Next,
            block: Block::Sides,
            tie: Tie::Nobody,
            dead_line: DeadLine::Drawn,
            rounding: Rounding::Once,
            capicua: 0,
            capicua_double: 0,
            double_out: 0,
            blank_out: 0,
            early_rounds: false,
            shut_out: 0,
            opening_pass: 0,
            love: false,
            exact: false,
            out_point: 0,
            no_double: NoDouble::HeaviestTile,
            drawing: Drawing::UntilFits,
            pass_points: 0,
            finish: Finish::AtOnce,
            has_bonuses: false,
            scoring: PhantomData,
        }
    }

    /// These rules with the hand and the target that they have at a table of `seats`.
    #[inline(always)]
    pub(super) fn at_table(&self, seats: u8) -> Self {
        let target = self.target.unwrap_or_else(|| S::usual_target(self, seats));
        let going_out = self.capicua | self.capicua_double | self.double_out | self.blank_out;
        let for_passes = self.shut_out | self.opening_pass | self.pass_points;
        let has_bonuses = (going_out | for_passes != 0) | self.early_rounds;
        Self { hand: Some(self.hand_size(seats)), target: Some(target), has_bonuses, ..*self }
    }
}

impl<S: Scoring> Options for Line<S> {
    fn game(&self) -> &'static str {
        S::game(self)
    }

    option_fields! { rules;
        set: Choices::Numbers(&[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]), if !rules.threes;
        hand: Choices::Range(1, 68);
        teams: Choices::Flag;
        reserve: Choices::Range(0, 2), if rules.draws;
        lead: Lead::CHOICES;
        count: match S::COUNTS_ENDS {
            true => Choices::Words(&["opponents", "net", "all"]),
            false => Count::CHOICES,
        }, if !rules.threes;
        target: Choices::Range(0, 5000);
        spinner: Choices::Flag, if S::COUNTS_ENDS && !rules.threes;
        without_blank: Choices::Flag, if !rules.threes;
        redeal: Choices::Numbers(&[0, 4, 5, 6, 7]), if !rules.threes;
        after_block: AfterBlock::CHOICES, if !rules.threes;
        block: Block::CHOICES, if !rules.threes;
        tie: match S::COUNTS_ENDS {
            true => Choices::Words(&["nobody", "leader", "against_blocker"]),
            false => Tie::CHOICES,
        }, if !rules.threes;
        dead_line: DeadLine::CHOICES, if rules.draws;
        rounding: Rounding::CHOICES, if S::COUNTS_ENDS && !rules.threes;
        capicua: BONUSES, if !S::COUNTS_ENDS;
        capicua_double: BONUSES, if !S::COUNTS_ENDS;
        double_out: BONUSES, if !S::COUNTS_ENDS;
        blank_out: BONUSES, if !S::COUNTS_ENDS;
        early_rounds: Choices::Flag, if !S::COUNTS_ENDS;
        shut_out: BONUSES, if !S::COUNTS_ENDS;
        opening_pass: BONUSES, if !S::COUNTS_ENDS;
        love: Choices::Flag, if !S::COUNTS_ENDS;
        exact: Choices::Flag, if rules.threes;
        out_point: Choices::Range(0, 1), if rules.threes;
        no_double: NoDouble::CHOICES, if !rules.threes;
        drawing: Drawing::CHOICES, if rules.draws;
        pass_points: BONUSES, if !S::COUNTS_ENDS;
        finish: Finish::CHOICES, if S::COUNTS_ENDS && !rules.threes;
    }

    fn check(&self) -> Result<(), SetupError> {
        if self.opening_pass != 0 && !self.teams {
            Err(SetupError::OptionNeeds { option: "opening_pass", needs: "teams" })
        } else if self.after_block == AfterBlock::Winner && self.lead != Lead::Winner {
            Err(SetupError::OptionNeeds { option: "after_block=winner", needs: "lead=winner" })
        } else {
            Ok(())
        }
    }
}
