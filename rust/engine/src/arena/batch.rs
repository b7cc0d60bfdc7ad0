//! The results of a range of deals.

use super::tally::DealSums;
use super::{Lineup, Tally, WIN};
use crate::game::{Board, Ending, PerSeat, RoundResult, Rules, Seat, Seats, State};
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    pub tally: Tally,
    pub games: Vec<GameRow>,
    pub rounds: Vec<RoundRow>,
    /// Each game's moves, as a save holds them.
    pub moves: Vec<String>,
}

impl Batch {
    #[inline(always)]
    pub(super) fn add_game<R: Rules>(
        &mut self,
        scorer: &mut Scorer,
        board: &Board<R>,
        lineup: &Lineup,
        keep: Keep,
        sums: &mut DealSums,
    ) {
        let game = scorer.game(board);
        if keep.rounds {
            self.rounds.append(&mut scorer.rows);
        }
        self.tally.add_game(&game, lineup, sums);
        if keep.score_counts {
            self.tally.count_scores(&game, lineup);
        }
        if keep.games {
            self.games.push(game);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundRow {
    pub seed: u32,
    /// Counted from 0.
    pub round: u32,
    /// The moves in the round, not counting the one that dealt it.
    pub moves: u32,
    pub result: RoundResult,
    pub win: u16,
}

/// Follows one game round by round.
pub(super) struct Scorer {
    seed: u32,
    leader: Seat,
    blocked_rounds: u32,
    moves_before_round: u32,
    keeps_rows: bool,
    rows: Vec<RoundRow>,
}

impl Scorer {
    #[inline(always)]
    pub(super) fn new<R: Rules>(start: &State<R>, keep: Keep) -> Self {
        Self {
            seed: start.seed(),
            leader: start.board().leader,
            blocked_rounds: 0,
            moves_before_round: 0,
            keeps_rows: keep.rounds,
            rows: Vec::new(),
        }
    }

    #[inline(always)]
    fn game<R: Rules>(&self, board: &Board<R>) -> GameRow {
        GameRow {
            seed: self.seed,
            moves: board.moves,
            rounds: board.round + 1,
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
        self.blocked_rounds += u32::from(result.ending == Ending::Blocked);
        if self.keeps_rows {
            let (seed, round) = (self.seed, board.round);
            let (moves, win) =
                (board.moves - self.moves_before_round, share(board, result.winners));
            self.rows.push(RoundRow { seed, round, moves, result, win });
        }
        self.moves_before_round = board.moves + 1;
        true
    }
}

#[inline(always)]
fn share<R: Rules>(board: &Board<R>, winners: Seats) -> u16 {
    let sides = winners.count() >> u32::from(board.rules.teams());
    (WIN / sides.max(1)) as u16
}
