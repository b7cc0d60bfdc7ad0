//! The results of a range of deals.

use super::tally::Takings;
use super::{Lineup, Tally, WIN};
use crate::{Board, Ending, PerSeat, RoundResult, Rules, Seat, Seats};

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
    pub(super) fn add_game(
        &mut self,
        game: GameRow,
        lineup: &Lineup,
        keep: Keep,
        takings: &mut Takings,
    ) {
        self.tally.add_game(&game, lineup, takings);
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
}

impl Scorer {
    #[inline(always)]
    pub(super) fn new(seed: u32, leader: Seat) -> Self {
        Self { seed, leader, blocked_rounds: 0, moves_before_round: 0 }
    }

    /// Notes the round that has just ended on `board`.
    #[inline(always)]
    pub(super) fn round<R: Rules>(&mut self, board: &Board<R>, rows: Option<&mut Vec<RoundRow>>) {
        let Some(result) = &board.result else { return };
        self.blocked_rounds += u32::from(result.ending == Ending::Blocked);
        if let Some(rows) = rows {
            let (moves, win) =
                (board.moves - self.moves_before_round, share(board, result.winners));
            rows.push(RoundRow {
                seed: self.seed,
                round: board.round,
                moves,
                result: *result,
                win,
            });
        }
        self.moves_before_round = board.moves + 1;
    }

    #[inline(always)]
    pub(super) fn game<R: Rules>(&self, board: &Board<R>) -> GameRow {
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

#[inline(always)]
fn share<R: Rules>(board: &Board<R>, winners: Seats) -> u16 {
    let sides = winners.count() >> u32::from(board.rules.teams());
    (WIN / sides.max(1)) as u16
}
