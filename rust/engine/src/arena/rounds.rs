//! A row for each round. It takes a look at every move, so only a run that keeps them pays for it.

use super::batch::{Scorer, share};
use crate::game::{Board, Ending, Move, PerSeat, RoundResult, Rules, Seat, State};
use crate::players::Observer;
use crate::tiles::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundRow {
    pub seed: u32,
    /// Counted from 0.
    pub round: u32,
    /// The moves in the round, not counting the one that dealt it.
    pub moves: u32,
    pub result: RoundResult,
    pub win: u16,
    pub lead: Option<Tile>,
    /// Who laid last, in a block.
    pub blocker: Option<Seat>,
    pub seats: PerSeat<SeatRow>,
}

/// A seat's hand as it was dealt, and what then befell it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatRow {
    pub doubles: u8,
    pub longest_suit: u8,
    pub pips: u16,
    pub passes: u16,
    pub draws: u8,
    pub bonuses: u32,
}

/// A game's scorer, with its rounds if they are kept. The last of them may be under way.
pub(super) struct Watcher {
    pub(super) scorer: Scorer,
    pub(super) rounds: Vec<RoundRow>,
}

impl Watcher {
    #[inline(always)]
    pub(super) fn new<R: Rules>(seed: u32, state: &State<R>, keeps_rounds: bool) -> Self {
        let mut watcher = Self { scorer: Scorer::new(seed, state.board()), rounds: Vec::new() };
        if keeps_rounds {
            watcher.begin_round(state);
        }
        watcher
    }

    #[inline(never)]
    fn begin_round<R: Rules>(&mut self, state: &State<R>) {
        let seats = PerSeat::from_fn(state.board().seats, |seat| {
            let hand = &state.hands()[seat];
            let (doubles, longest_suit) =
                (hand.doubles().count_ones() as u8, hand.longest_suit() as u8);
            SeatRow { doubles, longest_suit, pips: hand.pips(), ..SeatRow::default() }
        });
        self.rounds.push(RoundRow {
            seed: self.scorer.seed,
            round: state.board().round,
            seats,
            ..RoundRow::default()
        });
    }
}

impl<R: Rules> Observer<R> for Watcher {
    #[inline(always)]
    fn before_move(&mut self, state: &State<R>, played: Move) {
        let (Some(row), seat) = (self.rounds.last_mut(), state.board().to_play) else { return };
        row.moves += 1;
        row.seats[seat].passes += u16::from(played == Move::Pass);
        row.seats[seat].draws += u8::from(played == Move::Draw);
        if let Move::Lay { tile, .. } = played {
            (row.lead, row.blocker) = (row.lead.or(Some(tile)), Some(seat));
        }
    }

    #[inline(always)]
    fn after_round(&mut self, board: &Board<R>) -> bool {
        if let (Some(row), Some(result)) = (self.rounds.last_mut(), board.result) {
            (row.result, row.win) = (result, share(board, result.winners));
            row.blocker = row.blocker.filter(|_| result.ending == Ending::Blocked);
            for seat in 0..board.seats {
                row.seats[seat].bonuses =
                    R::bonuses(board, seat).iter().map(|(_, points)| points).sum();
            }
        }
        self.scorer.after_round(board)
    }

    #[inline(always)]
    fn after_deal(&mut self, state: &State<R>) {
        if !self.rounds.is_empty() {
            self.begin_round(state);
        }
    }
}
