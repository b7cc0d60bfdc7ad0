//! The line games' options, and the three presets.

use crate::options::{Choices, Options, option_fields, word_setting};

word_setting!(Lead { Highest = "highest", Winner = "winner", Rotate = "rotate" });
word_setting!(Count { Opponents = "opponents", Net = "net", All = "all" });

/// A line game. `FIVES` is a constant so that Draw and Block pay nothing for counting the ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line<const FIVES: bool> {
    pub(super) draws: bool,
    pub(super) set: u8,
    pub(super) hand: Option<u8>,
    pub(super) teams: bool,
    pub(super) reserve: u8,
    pub(super) lead: Lead,
    pub(super) count: Count,
    pub(super) target: Option<u16>,
    pub(super) spinner: bool,
}

pub type DrawOrBlock = Line<false>;
pub type AllFives = Line<true>;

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

impl<const FIVES: bool> Line<FIVES> {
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
        }
    }

    /// Whether a stuck seat draws, as it does in all but Block.
    pub fn draws(&self) -> bool {
        self.draws
    }

    pub(super) fn usual_hand(&self, seats: u8) -> u8 {
        match (seats, self.draws && !FIVES) {
            (2, _) | (3, true) => 7,
            (_, true) => 6,
            _ if self.teams && !FIVES => 7,
            _ => 5,
        }
    }

    pub(super) fn usual_target(&self, seats: u8) -> u16 {
        match (FIVES, self.draws) {
            (true, _) if seats == 2 || self.teams => 250,
            (true, _) => 200,
            (false, true) => 0,
            (false, false) => 100,
        }
    }

    /// The target of rules that have been spelled out; 0 for a single round.
    #[inline(always)]
    pub(super) fn target(&self) -> u32 {
        self.target.unwrap_or(0).into()
    }
}

impl<const FIVES: bool> Options for Line<FIVES> {
    fn game(&self) -> &'static str {
        match (FIVES, self.draws) {
            (true, _) => "all-fives",
            (false, true) => "draw",
            (false, false) => "block",
        }
    }

    option_fields! { rules;
        set: Choices::Numbers(&[6, 9, 12]);
        hand: Choices::Range(1, 45);
        teams: Choices::Flag;
        reserve: Choices::Range(0, 2), if rules.draws;
        lead: Lead::CHOICES;
        count: Count::CHOICES;
        target: Choices::Range(0, 5000);
        spinner: Choices::Flag, if FIVES;
    }
}
