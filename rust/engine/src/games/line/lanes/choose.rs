//! The simple players, in every lane at once.

use super::bytes::{
    ByLane, Bytes, LANES, NUMBERS, Tiles, count, each, either, number, other_end, when,
};
use super::classic::{Holding, classic};
use super::linear::Weights;
use super::{Lanes, SEATS, Scoring};
use crate::game::{MOST_SEATS, Rules};
use crate::games::line::Line;
use crate::players::{Quick, Simple};
use crate::tiles::{PlayerStreams, Stream};

/// A player is a bit: the quick ones have the first four, and linear models the rest.
const QUICK: u8 = 4;

/// The lays against one number at one place.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    pub(super) covered: Bytes,
    /// The other ends of the tiles that can be laid.
    pub(super) others: Bytes,
    /// The other places' numbers after such a lay, and what they count between them.
    pub(super) rest: [Bytes; 3],
    pub(super) rest_count: Bytes,
}

/// The tile is 0 where nothing is laid.
#[derive(Default)]
pub(super) struct Choice {
    pub(super) tile: Bytes,
    pub(super) place: Bytes,
}

/// What the seat to play knows. Of the deck it reads only the order of its own tiles.
pub(super) struct Seen<'a, S: Scoring> {
    pub(super) rules: &'a Line<S>,
    pub(super) hand: &'a Tiles,
    pub(super) unplayed: &'a Tiles,
    deck: &'a [Bytes],
    moves: &'a Bytes,
    players: &'a Players,
    /// The most that a lay may score.
    pub(super) room: Bytes,
    pub(super) is_lead: bool,
}

impl<'a, S: Scoring> Seen<'a, S> {
    #[inline(always)]
    pub(super) fn new(lanes: &'a Lanes<S>, hand: &'a Tiles, room: &Bytes, is_lead: bool) -> Self {
        let Lanes { rules, round, players, .. } = lanes;
        let (unplayed, moves) = (&round.unplayed, &round.moves);
        let deck = &round.deck[..rules.tiles_dealt().into()];
        Self { rules, hand, unplayed, deck, moves, players, room: *room, is_lead }
    }
}

#[derive(Default)]
pub(super) struct Players {
    by_seat: [Bytes; SEATS],
    by_entrant: [u8; MOST_SEATS],
    models: Vec<Weights>,
    /// Each lane's streams: whole where vectors can multiply 64 bits, and else in halves.
    streams: Option<[PlayerStreams; LANES]>,
    halves: [ByLane<u32>; 2],
}

/// Each lane's player, as a bit.
pub(super) struct ToPlay(Bytes);

impl Players {
    pub(super) fn new(entrants: &[Simple], has_wide_products: bool) -> Option<Self> {
        let streams = has_wide_products.then_some([PlayerStreams::new(0, 0); LANES]);
        let (mut by_entrant, mut models) = ([0; MOST_SEATS], Vec::new());
        for (bit, entrant) in by_entrant.iter_mut().zip(entrants) {
            *bit = match entrant {
                Simple::Quick(quick) => 1 << *quick as u8,
                Simple::Linear(linear) => {
                    models.push(Weights::of(linear)?);
                    (1u8 << (QUICK - 1)).checked_shl(models.len() as u32).filter(|bit| *bit != 0)?
                }
            };
        }
        Some(Self { streams, by_entrant, models, ..Self::default() })
    }

    #[inline(always)]
    pub(super) fn seed(&mut self, lane: usize, by: PlayerStreams) {
        match (&mut self.streams, &mut self.halves) {
            (Some(streams), _) => streams[lane] = by,
            (None, [high, low]) => [high[lane], low[lane]] = by.halves(),
        }
    }

    /// A number below each lane's bound, from its stream for the move that follows `moves`.
    #[inline(always)]
    fn below(&self, moves: &Bytes, bounds: &Bytes) -> Bytes {
        let [high, low] = &self.halves;
        let streams: ByLane<u32> = match &self.streams {
            Some(streams) => each!(|lane| streams[lane].for_move(moves[lane].into()).state()),
            None => each!(|lane| {
                PlayerStreams::for_move_by_halves([high[lane], low[lane]], moves[lane]).state()
            }),
        };
        each!(|lane| Stream::new(streams[lane]).below_small(bounds[lane]))
    }

    #[inline(always)]
    pub(super) fn seat(&mut self, lane: usize, lineup: &[u8]) {
        for (seated, entrant) in self.by_seat.iter_mut().zip(lineup) {
            seated[lane] = self.by_entrant[usize::from(*entrant) % MOST_SEATS];
        }
    }

    #[inline(always)]
    pub(super) fn of_seat(&self, seat: u8) -> ToPlay {
        ToPlay(self.by_seat[usize::from(seat) % SEATS])
    }

    #[inline(always)]
    pub(super) fn of_leaders(&self, leader: &Bytes) -> ToPlay {
        let of =
            |lane: usize, seat: usize| when(leader[lane] == seat as u8, self.by_seat[seat][lane]);
        ToPlay(each!(|lane| (0..SEATS).fold(0, |player, seat| player | of(lane, seat))))
    }
}

impl ToPlay {
    /// Each player that sits in any lane chooses for all of them.
    #[inline(always)]
    pub(super) fn choose<S: Scoring>(&self, seen: &Seen<'_, S>, fits: &[Fit]) -> Choice {
        let (mut chosen, mut left) = (Choice::default(), self.0.iter().fold(0, |a, b| a | b));
        while left != 0 {
            let player = left & left.wrapping_neg();
            let own = match player.trailing_zeros() as u8 {
                kind if kind == Quick::Random as u8 => random(seen, fits),
                kind if kind == Quick::First as u8 => first(seen, fits),
                kind @ QUICK.. => seen.players.models[usize::from(kind - QUICK)].choose(seen, fits),
                kind => best(seen, fits, kind == Quick::Classic as u8),
            };
            chosen.take_where(&each!(|lane| self.0[lane] & player), &own.tile, &own.place);
            left ^= player;
        }
        chosen
    }
}

impl Choice {
    #[inline(always)]
    pub(super) fn take_where(&mut self, holds: &Bytes, tile: &Bytes, place: &Bytes) {
        self.tile = each!(|lane| either(holds[lane] != 0, tile[lane], self.tile[lane]));
        self.place = each!(|lane| either(holds[lane] != 0, place[lane], self.place[lane]));
    }
}

#[inline(always)]
fn random<S: Scoring>(seen: &Seen<'_, S>, fits: &[Fit]) -> Choice {
    let mut lays = Bytes::default();
    for fit in fits {
        lays = each!(|lane| lays[lane] + count(fit.others[lane]));
    }
    let mut index = Bytes::default();
    // In a round's last turns no lane has a choice.
    if each!(|lane| lays[lane] & !1).any() {
        index = seen.players.below(seen.moves, &lays);
    }
    // Past the chosen fit the index has wrapped to a large number.
    let [mut others, mut covered, mut place, mut within] = [Bytes::default(); 4];
    for (at, fit) in (0..).zip(fits) {
        for lane in 0..LANES {
            let (lays, left) = (count(fit.others[lane]), index[lane]);
            others[lane] |= when(left < lays, fit.others[lane]);
            covered[lane] |= when(left < lays, fit.covered[lane]);
            place[lane] |= when(left < lays, at);
            within[lane] |= when(left < lays, left);
            index[lane] = left.wrapping_sub(lays);
        }
    }
    let tile = each!(|lane| {
        let mut left = others[lane];
        for passed in 0..NUMBERS as u8 - 1 {
            left &= left.wrapping_sub(when(passed < within[lane], 1));
        }
        covered[lane] | left & left.wrapping_neg()
    });
    Choice { tile, place }
}

#[inline(always)]
fn first<S: Scoring>(seen: &Seen<'_, S>, fits: &[Fit]) -> Choice {
    let mut chosen = Choice::default();
    for tile in seen.deck.iter().rev() {
        for (place, fit) in fits.iter().enumerate().rev() {
            let fits = each!(|lane| {
                let (tile, covered) = (tile[lane], fit.covered[lane]);
                when(tile & covered != 0, other_end(tile, covered) & fit.others[lane])
            });
            chosen.take_where(&fits, tile, &each!(|_lane| place as u8));
        }
    }
    chosen
}

/// `classic`, or else `heaviest`. Ties go to the larger tile number, then the lower place.
#[inline(always)]
fn best<S: Scoring>(seen: &Seen<'_, S>, fits: &[Fit], is_classic: bool) -> Choice {
    let (mut chosen, mut record) = (Choice::default(), ByLane::<u16>::default());
    let holding = Holding::of(seen);
    for (place, fit) in (0..).zip(fits) {
        let covered = each!(|lane| number(fit.covered[lane]));
        // A lay's worth, and below it the opened number counted from 1.
        let ranked = if is_classic {
            classic(seen, &holding, fit, &covered)
        } else {
            each!(|lane| {
                let highest = |best, n: u8| either(fit.others[lane] & 1 << n != 0, n + 1, best);
                let opened = (0..NUMBERS as u8).fold(0, highest);
                u16::from(when(opened != 0, 8 * (opened + covered[lane]) + opened))
            })
        };
        let opened = each!(|lane| (ranked[lane] as u8 & 7).wrapping_sub(1));
        let number = each!(|lane| {
            let (low, high) = (opened[lane].min(covered[lane]), opened[lane].max(covered[lane]));
            when(opened[lane] != u8::MAX, low << 3 | high)
        });
        let keys = each!(|lane| ranked[lane] >> 3 << 6 | u16::from(number[lane]));
        let tile = each!(|lane| {
            let bit = |tile, n: u8| tile | when(opened[lane] == n, 1 << n);
            (0..NUMBERS as u8).fold(fit.covered[lane], bit)
        });
        let is_better = each!(|lane| when(keys[lane] > record[lane], 1));
        chosen.take_where(&is_better, &tile, &each!(|_lane| place));
        record = each!(|lane| record[lane].max(keys[lane]));
    }
    chosen
}
