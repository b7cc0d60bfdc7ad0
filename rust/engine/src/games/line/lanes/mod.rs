//! Rounds of a line game between simple players, played side by side in vector lanes.
//!
//! This is the one place where rules are written a second time: the deal, the lead, the moves,
//! the quick players and some features. What a round's end is worth is left to the [`Board`].

mod bytes;
mod choose;
mod classic;
mod deal;
mod ends;
mod linear;
mod turn;

use std::array::from_fn;

pub use bytes::LANES;

use super::bonus::{self, Bonus};
use super::options::{Drawing, Finish, NoDouble};
use super::{Line, Scoring, round_end};
use crate::game::{Board, Ending, PerSeat, RoundResult, Rules, Seat, Seats};
use crate::players::Simple;
use crate::tiles::{PlayerStreams, Stream, Tile};
use bytes::{ByLane, Bytes, NUMBERS, Tiles, each, number};
use choose::Players;
use ends::Ends;

const SEATS: usize = 4;
const MOST_TILES: usize = NUMBERS * (NUMBERS + 1) / 2;
const NOBODY: u8 = u8::MAX;

/// How a lane's round stands.
mod phase {
    pub const IDLE: u8 = 0;
    pub const PLAYING: u8 = 1;
    pub const DOMINO: u8 = 2;
    pub const BLOCKED: u8 = 3;
    pub const TARGET: u8 = 4;
}

pub struct Lanes<S: Scoring> {
    rules: Line<S>,
    seats: u8,
    players: Players,
    shuffles: ByLane<u32>,
    round: Round,
}

#[derive(Default)]
struct Round {
    phase: Bytes,
    /// Before the lead, the seat that is due to lead, or [`NOBODY`].
    leader: Bytes,
    /// The seat that laid last, and once the round is blocked the seat that was to play.
    last_to_lay: Bytes,
    stopped_at: Bytes,
    moves: Bytes,
    deck: [Bytes; MOST_TILES],
    /// The place in the deck of the boneyard's first tile.
    next_draw: Bytes,
    hands: [Tiles; SEATS],
    /// The numbers that each hand shows.
    numbers: [Bytes; SEATS],
    unplayed: Tiles,
    ends: Ends,
    /// By side: the points that its lays have scored, and those that would take it to the target.
    scored: [ByLane<u16>; SEATS],
    wanted: [ByLane<u16>; SEATS],
    bonuses: Bonuses,
    pips: [Bytes; SEATS],
}

/// Kept up only where the rules have bonuses.
#[derive(Default)]
struct Bonuses {
    lays: Bytes,
    /// The last tile to be laid, and the numbers that were open before it.
    last_tile: Bytes,
    ends_before: Bytes,
    /// The count of moves after the lay that earned an opening pass; 0 if none did.
    opening_pass: Bytes,
    shut_outs: [Bytes; SEATS],
}

impl<S: Scoring> Lanes<S> {
    /// None for a table or `entrants` that only the scalar engine can play.
    pub fn new(
        board: &Board<Line<S>>,
        entrants: &[Simple],
        has_wide_products: bool,
    ) -> Option<Box<Self>> {
        let (rules, seats) = (board.rules, board.seats);
        let fits = usize::from(rules.set) < NUMBERS && usize::from(seats) <= SEATS;
        let deals_plainly = rules.redeal == 0 && rules.no_double == NoDouble::HeaviestTile;
        let plays_plainly = (rules.drawing, rules.finish, rules.pass_points)
            == (Drawing::UntilFits, Finish::AtOnce, 0);
        let players = Players::new(entrants, has_wide_products)?;
        (fits && deals_plainly && plays_plainly && rules.hand_size(seats) > 1).then(|| {
            let (shuffles, round) = Default::default();
            Box::new(Self { rules, seats, players, shuffles, round })
        })
    }

    /// Gives a lane a new game's entrants, seat by seat.
    #[inline(always)]
    pub fn seat(&mut self, lane: usize, lineup: &[u8]) {
        self.players.seat(lane, lineup);
    }

    /// Gives a lane the round that `board` awaits.
    #[inline(always)]
    pub fn begin(&mut self, lane: usize, board: &Board<Line<S>>, seed: u32, by: PlayerStreams) {
        self.shuffles[lane] = Stream::for_round(seed, board.round).state();
        self.players.seed(lane, by.after(board.moves));
        self.round.phase[lane] = phase::PLAYING;
        self.round.leader[lane] = board.due_leader.unwrap_or(NOBODY);
        if S::COUNTS_ENDS {
            for (side, wanted) in (0..).zip(&mut self.round.wanted) {
                let left = self.rules.target().saturating_sub(board.totals[side]) as u16;
                wanted[lane] = if self.rules.target() == 0 { u16::MAX } else { left };
            }
        }
    }

    /// Plays every round that was begun to its end.
    #[inline(always)]
    pub fn play(&mut self) {
        self.deal();
        self.play_turns();
        for (hand, pips) in self.round.hands.iter().zip(&mut self.round.pips) {
            *pips = each!(|lane| hand.pips(lane));
        }
    }

    /// Brings `board` to the last move of the lane's round, but for the tiles on its table, and
    /// gives the `result` with which to close it.
    #[inline(always)]
    pub fn finish(&mut self, lane: usize, board: &mut Board<Line<S>>, result: &mut RoundResult) {
        let round = &self.round;
        let (leader, last) = (round.leader[lane], round.last_to_lay[lane]);
        let (ending, out) = match round.phase[lane] {
            phase::DOMINO => (Ending::Domino, Some(last)),
            phase::BLOCKED => (Ending::Blocked, None),
            _ => (Ending::Target, None),
        };
        board.open(leader);
        board.to_play = round.stopped_at[lane];
        board.moves += u32::from(round.moves[lane]);
        if S::COUNTS_ENDS {
            for side in 0..self.sides() {
                board.pay(side, round.scored[usize::from(side)][lane].into());
            }
        } else if self.rules.pays_bonuses() {
            round.pay_bonuses(lane, board, out);
        }
        let pips =
            PerSeat(from_fn(|seat| round.pips.get(seat).map_or(0, |pips| pips[lane].into())));
        let (winners, scores) = (Seats::default(), board.scored);
        *result = RoundResult { leader, ending, out, winners, pips, scores };
        round_end::score(board, result);
        self.round.phase[lane] = phase::IDLE;
    }

    #[inline(always)]
    fn sides(&self) -> u8 {
        if self.rules.teams { 2 } else { self.seats }
    }
}

impl Round {
    #[inline(never)]
    fn pay_bonuses<S: Scoring>(&self, lane: usize, board: &mut Board<Line<S>>, out: Option<Seat>) {
        let bonuses = &self.bonuses;
        if (1..self.moves[lane]).contains(&bonuses.opening_pass[lane]) {
            bonus::pay(board, board.leader, Bonus::OpeningPass);
        }
        for (seat, earned) in (0..).zip(&bonuses.shut_outs) {
            (0..earned[lane]).for_each(|_| _ = bonus::pay(board, seat, Bonus::ShutOut));
        }
        let numbers = |bits| <[u8; 2]>::from(bytes::ends_of(bits)).map(number);
        let ([low, high], ends) =
            (numbers(bonuses.last_tile[lane]), numbers(bonuses.ends_before[lane]));
        let way_out = Bonus::for_going_out(&board.rules, Some(ends.into()), Tile::new(low, high));
        board.table.watch.way_out = out.and(way_out);
    }
}
