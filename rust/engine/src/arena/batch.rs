//! The results of a range of deals.

use super::rounds::{RoundRow, Watcher};
use super::tally::DealSums;
use super::{Decisions, Lineup, Tally, WIN};
use crate::game::{Board, Ending, MOST_SEATS, PerSeat, Rules, Seat, Seats};
use crate::players::Observer;

/// What to keep beside the tally.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keep {
    pub games: bool,
    pub rounds: bool,
    pub moves: bool,
    /// How often each entrant made each final score.
    pub score_counts: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub tally: Tally,
    pub games: Vec<GameRow>,
    pub rounds: Vec<RoundRow>,
    pub decisions: Decisions,
    /// Each game's moves, as a save holds them.
    pub moves: Vec<String>,
}

impl Batch {
    #[inline(always)]
    pub(super) fn add_game<R: Rules>(
        &mut self,
        watcher: &mut Watcher,
        board: &Board<R>,
        lineup: &Lineup,
        keep: Keep,
        sums: &mut DealSums,
    ) {
        if keep.rounds {
            self.rounds.append(&mut watcher.rounds);
        }
        self.add_row(&watcher.scorer.game(board), lineup, keep, sums);
    }

    #[inline(always)]
    pub(super) fn add_row(
        &mut self,
        game: &GameRow,
        lineup: &Lineup,
        keep: Keep,
        sums: &mut DealSums,
    ) {
        self.tally.add_game(game, lineup, sums);
        if keep.score_counts {
            self.tally.count_scores(game, lineup);
        }
        if keep.games {
            self.games.push(*game);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRow {
    pub seed: u32,
    pub moves: u32,
    pub rounds: u32,
    pub blocked_rounds: u32,
    /// Who led the first round, and how the last one ended.
    pub leader: Seat,
    pub ending: Ending,
    pub winners: Seats,
    /// Each winner's share of [`WIN`]. Partners both have their side's.
    pub win: u16,
    pub totals: PerSeat<u32>,
}

impl GameRow {
    /// Keeps a game's place among the rows until it ends.
    pub(super) const UNPLAYED: Self = Self {
        seed: 0,
        moves: 0,
        rounds: 0,
        blocked_rounds: 0,
        leader: 0,
        ending: Ending::Blocked,
        winners: Seats(0),
        win: 0,
        totals: PerSeat([0; MOST_SEATS]),
    };
}

/// Follows one game round by round.
pub(super) struct Scorer {
    pub(super) seed: u32,
    leader: Seat,
    blocked_rounds: u32,
    /// Where the game stood as the run took it up.
    first_round: u32,
    moves_before: u32,
}

impl Scorer {
    #[inline(always)]
    pub(super) fn new<R: Rules>(seed: u32, board: &Board<R>) -> Self {
        Self {
            seed,
            leader: 0,
            blocked_rounds: 0,
            first_round: board.round,
            moves_before: board.moves,
        }
    }

    #[inline(always)]
    pub(super) fn game<R: Rules>(&self, board: &Board<R>) -> GameRow {
        GameRow {
            seed: self.seed,
            moves: board.moves - self.moves_before,
            rounds: board.round + 1 - self.first_round,
            blocked_rounds: self.blocked_rounds,
            leader: self.leader,
            ending: board.result.map_or(Ending::Blocked, |result| result.ending),
            winners: board.winners,
            win: share(board, board.winners),
            totals: board.totals,
        }
    }
}

impl<R: Rules> Observer<R> for Scorer {
    #[inline(always)]
    fn after_round(&mut self, board: &Board<R>) -> bool {
        let Some(result) = board.result else { return true };
        if board.round == self.first_round {
            self.leader = result.leader;
        }
        self.blocked_rounds += u32::from(result.ending == Ending::Blocked);
        true
    }
}

#[inline(always)]
pub(super) fn share<R: Rules>(board: &Board<R>, winners: Seats) -> u16 {
    let sides = winners.count() >> u32::from(board.rules.teams());
    if sides < 2 { WIN as u16 } else { (WIN / sides) as u16 }
}
