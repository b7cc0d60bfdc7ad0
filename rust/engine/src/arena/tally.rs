//! Sums over deals. They are whole numbers, so no way of splitting the work can change them.

use std::collections::BTreeMap;
use std::mem::take;

use serde::Serialize;

use super::{GameRow, Lineup};
use crate::game::MOST_SEATS;

/// One whole win. It divides evenly among any number of winners up to eight.
pub const WIN: u32 = 840;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub deals: u64,
    pub games: u64,
    pub moves: u64,
    pub rounds: u64,
    pub blocked_rounds: u64,
    pub entrants: [EntrantTally; MOST_SEATS],
}

/// A deal is one sample: what the entrant took over all its seats in all the deal's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct EntrantTally {
    /// In units of [`WIN`].
    pub wins: u64,
    pub wins_squared: u128,
    pub score: u64,
    pub score_squared: u128,
    /// The decisions that were timed, and how long they took.
    pub decisions: u64,
    pub nanoseconds: u64,
    /// Empty unless asked for.
    pub score_counts: BTreeMap<u32, u64>,
}

/// What each entrant has taken from the deal under way.
#[derive(Default)]
pub(super) struct DealSums {
    wins: [u32; MOST_SEATS],
    score: [u32; MOST_SEATS],
}

impl Tally {
    #[inline(always)]
    pub(super) fn add_game(&mut self, game: &GameRow, lineup: &Lineup, sums: &mut DealSums) {
        self.games += 1;
        self.moves += u64::from(game.moves);
        self.rounds += u64::from(game.rounds);
        self.blocked_rounds += u64::from(game.blocked_rounds);
        for (seat, entrant) in (0..).zip(lineup) {
            let entrant = usize::from(*entrant) % MOST_SEATS;
            sums.wins[entrant] += u32::from(game.win) * u32::from(game.winners.contains(seat));
            sums.score[entrant] += game.totals[seat];
        }
    }

    pub(super) fn count_scores(&mut self, game: &GameRow, lineup: &Lineup) {
        for (entrant, score) in lineup.iter().zip(game.totals.0) {
            *self.entrants[usize::from(*entrant)].score_counts.entry(score).or_default() += 1;
        }
    }

    /// Leaves `sums` empty, for the next deal.
    #[inline(always)]
    pub(super) fn add_deal(&mut self, sums: &mut DealSums, entrants: usize) {
        self.deals += 1;
        for (at, entrant) in self.entrants.iter_mut().enumerate().take(entrants) {
            let (wins, score) =
                (u64::from(take(&mut sums.wins[at])), u64::from(take(&mut sums.score[at])));
            entrant.wins += wins;
            entrant.wins_squared += u128::from(wins * wins);
            entrant.score += score;
            entrant.score_squared += u128::from(score * score);
        }
    }
}
