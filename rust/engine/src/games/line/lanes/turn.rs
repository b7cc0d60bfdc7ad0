//! The lead, and then a turn in every lane at once. All the lanes are at the same seat.

use super::bytes::{ByLane, Bytes, LANES, NUMBERS, Tiles, each, either, number, when};
use super::choose::{Choice, Fit, Seen};
use super::{Lanes, MOST_TILES, SEATS, Scoring, phase};
use crate::game::Rules;
use crate::games::line::Line;
use crate::games::line::options::DeadLine;

impl<S: Scoring> Lanes<S> {
    #[inline(always)]
    pub(super) fn play_turns(&mut self) {
        let mut fits = [Fit::default(); NUMBERS];
        self.lead(&mut fits);
        let places = if S::COUNTS_ENDS && self.rules.spinner { 4 } else { 2 };
        let leader = self.round.leader;
        // A lane sits out until the turn reaches the seat after its leader.
        let first_turn = each!(|lane| when(
            leader[lane].wrapping_add(1) < self.seats,
            leader[lane].wrapping_add(1)
        ));
        for (turn, seat) in (0..=u8::MAX).zip((0..self.seats).cycle()) {
            let is_playing = each!(|lane| when(self.round.phase[lane] == phase::PLAYING, 1));
            if !is_playing.any() {
                return;
            }
            let mut moves = each!(|lane| when(turn >= first_turn[lane], is_playing[lane]));
            if self.rules.draws {
                self.draw(seat, &moves);
            }
            self.notice_blocks(seat, &mut moves);
            let hand = &self.round.hands[usize::from(seat) % SEATS];
            for (place, fit) in fits[..places].iter_mut().enumerate() {
                self.round.ends.fit::<S>(place, hand, &moves, fit);
            }
            let seen = Seen::new(self, hand, &self.room(seat), false);
            let choice = self.players.of_seat(seat).choose(&seen, &fits[..places]);
            self.make_moves(seat, &moves, &choice);
        }
    }

    #[inline(always)]
    fn lead(&mut self, fits: &mut [Fit; NUMBERS]) {
        let forced = self.find_leaders();
        let (leader, mut tile) = (self.round.leader, forced);
        let is_free = each!(|lane| when(forced[lane] == 0, self.round.phase[lane]));
        if is_free.any() {
            let (mut hand, mut room) = (Tiles::default(), Bytes::default());
            for (seat, own) in (0..self.seats).zip(&self.round.hands) {
                for (row, own) in hand.0.iter_mut().zip(&own.0) {
                    *row = each!(|lane| row[lane] | when(leader[lane] == seat, own[lane]));
                }
                let own = self.room(seat);
                room = each!(|lane| room[lane] | when(leader[lane] == seat, own[lane]));
            }
            for ((low, fit), row) in (0..).zip(&mut *fits).zip(&hand.0) {
                *fit = Fit::of_a_lead(low, row);
            }
            let seen = Seen::new(self, &hand, &room, true);
            let chosen = self.players.of_leaders(&leader).choose(&seen, fits).tile;
            tile = each!(|lane| either(forced[lane] == 0, chosen[lane], forced[lane]));
        }
        self.round.ends.lead::<S>(&tile, self.rules.spinner);
        for seat in 0..self.seats {
            let leads = each!(|lane| when(leader[lane] == seat, self.round.phase[lane]));
            self.lay(seat, &each!(|lane| when(leads[lane] == phase::PLAYING, tile[lane])));
        }
        self.round.moves.fill(1);
        self.round.bonuses.lays.fill(1);
    }

    /// A seat that cannot lay draws until it can, or until it may draw no more.
    #[inline(always)]
    fn draw(&mut self, seat: u8, moves: &Bytes) {
        let (round, ends_dead) = (&mut self.round, self.rules.dead_line == DeadLine::Ends);
        let at = usize::from(seat) % SEATS;
        let (hand, numbers) = (&mut round.hands[at], &mut round.numbers[at]);
        let open = each!(|lane| round.ends.open(lane));
        let mut stuck = each!(|lane| {
            let is_dead = ends_dead & (round.unplayed.numbers(lane) & open[lane] == 0);
            when((numbers[lane] & open[lane] == 0) & !is_dead, moves[lane])
        });
        if !stuck.any() {
            return;
        }
        let dealt = self.rules.hand_size(self.seats) * self.seats;
        for at in dealt..self.rules.tiles_dealt().saturating_sub(self.rules.reserve) {
            let takes = each!(|lane| when(round.next_draw[lane] == at, stuck[lane]));
            let next = &round.deck[usize::from(at) % MOST_TILES];
            let tile = each!(|lane| when(takes[lane] != 0, next[lane]));
            hand.toggle_each(&tile);
            *numbers = each!(|lane| numbers[lane] | tile[lane]);
            round.next_draw = each!(|lane| round.next_draw[lane] + takes[lane]);
            round.moves = each!(|lane| round.moves[lane] + takes[lane]);
            stuck = each!(|lane| when(tile[lane] & open[lane] == 0, stuck[lane]));
        }
    }

    /// The seat has drawn all that it may, so the round is blocked if no hand fits.
    #[inline(always)]
    fn notice_blocks(&mut self, seat: u8, moves: &mut Bytes) {
        let round = &mut self.round;
        for lane in 0..LANES {
            let held = round.numbers.iter().fold(0, |all, numbers| all | numbers[lane]);
            let fits = held & round.ends.open(lane) != 0;
            let is_blocked = (moves[lane] != 0) & !fits;
            round.phase[lane] = either(is_blocked, phase::BLOCKED, round.phase[lane]);
            round.stopped_at[lane] = either(is_blocked, seat, round.stopped_at[lane]);
            moves[lane] = when(fits, moves[lane]);
        }
    }

    #[inline(always)]
    fn make_moves(&mut self, seat: u8, moves: &Bytes, choice: &Choice) {
        self.round.moves = each!(|lane| self.round.moves[lane] + moves[lane]);
        if self.rules.pays_bonuses() {
            self.note_bonuses(seat, moves, &choice.tile);
        }
        self.round.ends.lay::<S>(choice, self.rules.spinner);
        self.lay(seat, &choice.tile);
    }

    /// Takes from the seat's hand the tiles that the ends already show, and scores them.
    #[inline(always)]
    fn lay(&mut self, seat: u8, tile: &Bytes) {
        let (room, side) = (self.room(seat), usize::from(seat % self.sides()) % SEATS);
        let round = &mut self.round;
        let at = usize::from(seat) % SEATS;
        let (hand, numbers) = (&mut round.hands[at], &mut round.numbers[at]);
        let mut is_out = Bytes::default();
        for lane in 0..LANES {
            hand.toggle(lane, tile[lane]);
            round.unplayed.toggle(lane, tile[lane]);
            numbers[lane] = hand.numbers(lane);
            is_out[lane] = when((tile[lane] != 0) & (numbers[lane] == 0), 1);
            round.phase[lane] = either(is_out[lane] != 0, phase::DOMINO, round.phase[lane]);
            round.last_to_lay[lane] = either(tile[lane] != 0, seat, round.last_to_lay[lane]);
        }
        if S::COUNTS_ENDS {
            let points = each!(|lane| {
                let steps = self.rules.steps(round.ends.count[lane], is_out[lane], room[lane]);
                when(tile[lane] != 0, either(self.rules.threes, steps, 5 * steps))
            });
            let (scored, wanted) = (&mut round.scored[side], &round.wanted[side]);
            *scored = each!(|lane| scored[lane] + u16::from(points[lane]));
            let is_there: ByLane<u8> =
                each!(|lane| when(scored[lane] >= wanted[lane], points[lane]));
            round.phase =
                each!(|lane| either(is_there[lane] != 0, phase::TARGET, round.phase[lane]));
        }
    }

    /// The most that a lay by the seat may score.
    #[inline(always)]
    fn room(&self, seat: u8) -> Bytes {
        let side = usize::from(seat % self.sides()) % SEATS;
        let (scored, wanted) = (&self.round.scored[side], &self.round.wanted[side]);
        let least = if S::COUNTS_ENDS && self.rules.exact { 0 } else { 255 };
        each!(|lane| wanted[lane].saturating_sub(scored[lane]).clamp(least, 255) as u8)
    }

    #[inline(always)]
    fn note_bonuses(&mut self, seat: u8, moves: &Bytes, tile: &Bytes) {
        let (round, next) = (&mut self.round, (seat + 1) % self.seats);
        let bonuses = &mut round.bonuses;
        let shut_outs = &mut bonuses.shut_outs[usize::from(next) % SEATS];
        for lane in 0..LANES {
            let (lays, last) = (tile[lane] != 0, round.last_to_lay[lane]);
            shut_outs[lane] += when(!lays & (last == next), moves[lane]);
            let follows_a_pass = lays & (bonuses.lays[lane] == 1) & (last == seat ^ 2);
            bonuses.opening_pass[lane] |= when(follows_a_pass, round.moves[lane]);
            bonuses.lays[lane] += when(lays, 1);
            bonuses.last_tile[lane] = either(lays, tile[lane], bonuses.last_tile[lane]);
            bonuses.ends_before[lane] =
                either(lays, round.ends.open(lane), bonuses.ends_before[lane]);
        }
    }
}

impl<S: Scoring> Line<S> {
    /// What a lay scores: in fives at All Fives, and else in points.
    #[inline(always)]
    pub(super) fn steps(&self, count: u8, is_out: u8, room: u8) -> u8 {
        let times = |divisor: u8| when(count.is_multiple_of(divisor), count / divisor);
        let steps = times(5) + when(self.threes, times(3) + (is_out & self.out_point));
        when(steps <= room, steps)
    }
}

impl Fit {
    #[inline(always)]
    fn of_a_lead(low: u8, row: &Bytes) -> Self {
        let (covered, others) = (each!(|_lane| 1 << low), each!(|lane| row[lane] & u8::MAX << low));
        let rest = [covered, Bytes::default(), Bytes::default()];
        Self { covered, others, rest, rest_count: each!(|lane| number(covered[lane])) }
    }
}
