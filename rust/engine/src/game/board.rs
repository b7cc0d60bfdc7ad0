//! What every seat can see.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::game::{Move, PerSeat, Place, Rules, Seat, Seats};
use crate::tiles::TileSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    RoundOver,
    Finished,
}

/// How a round ended.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// A seat laid its last tile.
    Domino,
    #[default]
    Blocked,
    /// A lay took a side to the target.
    Target,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoundResult {
    pub leader: Seat,
    pub ending: Ending,
    /// The seat that went out.
    pub out: Option<Seat>,
    pub winners: Seats,
    /// The pips left in each hand.
    pub pips: PerSeat<u16>,
    /// What the round added to each total, lays included. Partners both have their side's.
    pub scores: PerSeat<u32>,
}

/// The public part of a game at one moment. Nothing in it is hidden from any seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Board<R: Rules> {
    pub rules: R,
    pub seats: u8,
    /// Counted from 0.
    pub round: u32,
    /// The moves made in the whole game.
    pub moves: u32,
    pub phase: Phase,
    pub leader: Seat,
    /// The seat that leads whatever the hands hold: this round, or once it is over the next.
    pub due_leader: Option<Seat>,
    /// No hand was dealt this many doubles; 0 if that is not known.
    pub doubles_barred: u8,
    /// Meaningful only while playing.
    pub to_play: Seat,
    pub hand_sizes: PerSeat<u8>,
    pub boneyard_size: u8,
    /// The round's tiles that are in a hand or in the boneyard.
    pub unplayed: TileSet,
    pub totals: PerSeat<u32>,
    /// The part of each total that this round's moves have scored.
    pub scored: PerSeat<u32>,
    /// What tied rounds have left for the winners of a later one.
    pub carried: u16,
    /// The last round to have ended.
    pub result: Option<RoundResult>,
    /// Empty until the game is finished.
    pub winners: Seats,
    pub table: R::Table,
}

impl<R: Rules> Board<R> {
    /// More places than any game opens.
    pub const PLACES: Place = 64;

    /// The board before the first deal, for a table that has been checked.
    #[inline(always)]
    pub(crate) fn undealt(rules: R, seats: u8) -> Self {
        Self {
            rules: rules.spelled_out(seats),
            seats,
            round: 0,
            moves: 0,
            phase: Phase::Playing,
            leader: 0,
            due_leader: rules.first_leader(seats, 0),
            doubles_barred: 0,
            to_play: 0,
            hand_sizes: PerSeat::default(),
            boneyard_size: 0,
            unplayed: TileSet::EMPTY,
            totals: PerSeat::default(),
            scored: PerSeat::default(),
            carried: 0,
            result: None,
            winners: Seats::default(),
            table: rules.empty_table(seats, 0, None),
        }
    }

    /// Starts play, once the sizes and the unplayed tiles are set.
    #[inline(always)]
    pub(crate) fn open(&mut self, leader: Seat) {
        self.phase = Phase::Playing;
        (self.leader, self.to_play) = (leader, leader);
        self.scored = PerSeat::default();
        self.table = self.rules.empty_table(self.seats, self.round, self.due_leader);
    }

    /// The public effect of a legal move. After [`Move::Next`] the board awaits its deal.
    #[inline(always)]
    pub(crate) fn apply(&mut self, played: Move) {
        self.moves += 1;
        match played {
            Move::Lay { tile, place } => {
                self.hand_sizes[self.to_play] -= 1;
                self.unplayed.remove(tile);
                R::lay(self, tile, place);
            }
            Move::Draw => {
                self.hand_sizes[self.to_play] += 1;
                self.boneyard_size -= 1;
                R::draw(self);
            }
            Move::Pass => R::pass(self),
            Move::Stop => R::stop(self),
            Move::Next => self.round += 1,
        }
    }

    /// How the lay that `seat` has just made ends the round, unless by a block.
    #[inline(always)]
    pub(crate) fn ending_by_lay(&self, seat: Seat) -> Option<Ending> {
        if R::reached_target(self, seat) {
            Some(Ending::Target)
        } else {
            (self.hand_sizes[seat] == 0).then_some(Ending::Domino)
        }
    }

    /// Scores the round, which `last` has just ended, with these `pips` left in the `hands`.
    #[inline(always)]
    pub(crate) fn end_round(
        &mut self,
        ending: Ending,
        last: Seat,
        pips: PerSeat<u16>,
        hands: &PerSeat<TileSet>,
    ) {
        R::withdraw(self);
        let (leader, out) = (self.leader, (ending == Ending::Domino).then_some(last));
        let (winners, scores) = (Seats::default(), self.scored);
        let mut result = RoundResult { leader, ending, out, winners, pips, scores };
        R::score(self, hands, &mut result);
        self.close(result);
    }

    #[inline(always)]
    pub(crate) fn close(&mut self, result: RoundResult) {
        for (seat, total) in (0..).zip(&mut self.totals.0) {
            *total += result.scores[seat] - self.scored[seat];
        }
        (self.result, self.due_leader) = (Some(result), None);
        R::settle(self, &result);
        let winners = R::winners(self, &result);
        self.phase = if winners.is_some() { Phase::Finished } else { Phase::RoundOver };
        self.winners = winners.unwrap_or_default();
    }

    #[inline(always)]
    pub fn seat_after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.seats { 0 } else { seat + 1 }
    }

    #[inline(always)]
    pub fn seat_before(&self, seat: Seat) -> Seat {
        self.seat_from(seat, self.seats - 1)
    }

    /// The seat `steps` turns after `seat`, for fewer steps than there are seats.
    #[inline(always)]
    pub fn seat_from(&self, seat: Seat, steps: u8) -> Seat {
        (seat + steps).min((seat + steps).wrapping_sub(self.seats))
    }

    /// How many turns after `from` comes `to`.
    #[inline(always)]
    pub fn steps_to(&self, from: Seat, to: Seat) -> u8 {
        to.wrapping_sub(from).min(to + self.seats - from)
    }

    #[inline(always)]
    pub(crate) fn end_turn(&mut self) {
        self.to_play = self.seat_after(self.to_play);
    }

    /// The seat's partner, or the seat itself if it has none.
    #[inline(always)]
    pub fn partner(&self, seat: Seat) -> Seat {
        if self.rules.teams() { seat ^ 2 } else { seat }
    }

    /// How many sides there are. The first seats stand for them.
    #[inline(always)]
    pub fn sides(&self) -> Seat {
        if self.rules.teams() { 2 } else { self.seats }
    }

    /// The seat and its partner.
    #[inline(always)]
    pub fn side(&self, seat: Seat) -> Seats {
        Seats(1 << seat | 1 << self.partner(seat))
    }

    /// Adds to the side's total at once, or takes from it.
    #[inline(always)]
    pub(crate) fn pay(&mut self, seat: Seat, points: i32) {
        for seat in self.side(seat).iter() {
            self.scored[seat] = self.scored[seat].wrapping_add_signed(points);
            self.totals[seat] = self.totals[seat].wrapping_add_signed(points);
        }
    }

    /// Who leads the round that is about to begin.
    #[inline(always)]
    pub(crate) fn leader_with(&self, hands: &PerSeat<TileSet>) -> Seat {
        match self.due_leader {
            Some(seat) => seat,
            None => R::leader(self, hands),
        }
    }

    /// Whether the seat to play could lay with `hand`.
    #[inline(always)]
    pub fn can_lay(&self, hand: &TileSet) -> bool {
        let mut others = 0;
        R::fits(self, hand, |fit| others |= fit.others);
        others != 0
    }

    /// The numbers against which the seat to play could lay any tile, a bit each.
    #[inline(always)]
    pub fn wanted(&self) -> u16 {
        let mut wanted = 0;
        R::fits(
            self,
            &TileSet::whole(15),
            #[inline(always)]
            |fit| wanted |= u16::from(fit.others == u16::MAX) << fit.touching,
        );
        wanted
    }

    /// Whether the first tile of a line is still to be laid.
    pub fn awaits_lead(&self) -> bool {
        self.open_ends().next().is_none()
    }

    /// Each open place, with the number that it needs.
    pub fn open_ends(&self) -> impl Iterator<Item = (Place, u8)> {
        (0..Self::PLACES).filter_map(|place| Some((place, R::end(self, place)?)))
    }
}
