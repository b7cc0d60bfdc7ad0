//! What a seat sees, as the trunk's inputs: a graph whose nodes are the numbers, and whose edges are
//! the tiles. `docs/features.md` lists them. Saved models depend on them, so none may change.

use std::array::from_fn;

use arrayvec::ArrayVec;

use super::Log;
use super::features::{Featured, number};
use crate::game::{Board, MOST_SEATS, Move, PerSeat, Rules, Seat, View};
use crate::network::{CHANNELS, CONTENDER_INPUTS, Edge, Focus, Graph};
use crate::tiles::{Tile, TileSet};

/// Among the holders of a tile, the boneyard comes after the seats.
pub const BONEYARD: usize = MOST_SEATS;
/// For each seat, and last the boneyard.
pub type ByHolder = [f32; BONEYARD + 1];
pub const RULE_INPUTS: usize = 12;
const STANDING_INPUTS: usize = 7;
const A_ROLE_AT_A_NUMBER: usize = 8;

/// What a game's rules make of a round.
pub struct Stakes {
    /// About the points that one round is worth.
    pub round_worth: f32,
    /// How it is scored, in numbers of about 1.
    pub rules: [f32; RULE_INPUTS],
}

#[derive(Default)]
pub struct Sight {
    pub graph: Graph,
    /// Each unseen tile, with a rough chance of each holder.
    pub unseen: Vec<(Tile, ByHolder)>,
    /// Each seat's role: 0 for the viewer, 1 for the next, 3 for the previous, and 2 for any other.
    pub roles: PerSeat<u8>,
    pips: PerSeat<f32>,
}

impl Sight {
    /// Looks afresh. With `hands`, which only a critic may have, nothing is guessed.
    #[inline(always)]
    pub fn look<R: Featured>(
        &mut self,
        view: View<'_, R>,
        log: &Log<R>,
        hands: Option<&PerSeat<TileSet>>,
    ) {
        let board = view.board;
        self.roles = PerSeat::from_fn(board.seats, |seat| match board.steps_to(view.seat, seat) {
            steps @ (0 | 1) => steps,
            steps => 2 + u8::from(steps + 1 == board.seats),
        });
        self.unseen.clear();
        self.unseen.resize(view.unseen().len(), Default::default());
        self.unseen.iter_mut().zip(view.unseen().iter()).for_each(|(each, tile)| each.0 = tile);
        match hands {
            Some(hands) => self.know_holders(board.seats, hands),
            None => self.guess_holders(view, log),
        }
        self.describe_tiles(view);
        self.describe_numbers(view, log);
        self.describe_table(view, log);
    }

    #[inline(always)]
    fn know_holders(&mut self, seats: u8, hands: &PerSeat<TileSet>) {
        for (tile, chances) in &mut self.unseen {
            let holder = hands.first(seats).iter().position(|hand| hand.contains(*tile));
            chances[holder.unwrap_or(BONEYARD)] = 1.0;
        }
    }

    /// A seat starts with the part of its hand that could be the tile.
    #[inline(always)]
    fn guess_holders<R: Rules>(&mut self, view: View<'_, R>, log: &Log<R>) {
        let mut room = [[0.0; BONEYARD + 1]; 16];
        for seat in (0..view.board.seats).filter(|seat| *seat != view.seat) {
            for (room, tiles) in room.iter_mut().zip(log.lacks().0[seat]) {
                room[usize::from(seat)] = tiles.into();
            }
        }
        for (tile, chances) in &mut self.unseen {
            let (low, high) = (&room[usize::from(tile.low())], &room[usize::from(tile.high())]);
            for (chance, (low, high)) in chances.iter_mut().zip(low.iter().zip(high)) {
                *chance = if low < high { *low } else { *high };
            }
            chances[BONEYARD] = 1.0;
        }
        balance(&mut self.unseen, view, 2);
    }

    /// Each role's share of a seat's facts. Where several seats have one role, it has their mean.
    #[inline(always)]
    fn shares(seats: u8) -> [f32; CHANNELS] {
        [1.0, 1.0, 1.0 / number(seats.max(4) - 3), 1.0]
    }

    #[inline(always)]
    fn describe_tiles<R: Rules>(&mut self, view: View<'_, R>) {
        let (seats, edges) = (view.board.seats, &mut self.graph.edges);
        let (shares, mut pips) = (Self::shares(seats), [0.0; BONEYARD + 1]);
        let edge = |tile: Tile, weights| Edge { ends: [tile.low(), tile.high()], weights };
        edges.clear();
        edges.extend(view.hand.iter().map(|tile| edge(tile, [1.0, 0.0, 0.0, 0.0])));
        for (tile, chances) in &self.unseen {
            let across: f32 = (2..seats - 1)
                .map(|steps| chances[usize::from(view.board.seat_from(view.seat, steps))])
                .sum();
            let previous =
                chances[usize::from(view.board.seat_before(view.seat))] * number(seats > 2);
            let next = chances[usize::from(view.board.seat_after(view.seat))];
            edges.push(edge(*tile, [0.0, next, across * shares[2], previous]));
            pips.iter_mut()
                .zip(chances)
                .for_each(|(pips, chance)| *pips += chance * number(tile.pips()));
        }
        pips[usize::from(view.seat)] = number(view.hand.pips());
        self.pips = PerSeat::from_fn(seats, |seat| {
            pips[usize::from(seat)] / number(4 * view.board.rules.set())
        });
    }

    #[inline(always)]
    fn describe_numbers<R: Rules>(&mut self, view: View<'_, R>, log: &Log<R>) {
        let (board, top, unseen) = (view.board, view.board.rules.set(), view.unseen());
        // By number and role: the tiles held that show it, the chance of none, and its double.
        let mut held = [[[0.0; CHANNELS], [1.0; CHANNELS], [0.0; CHANNELS]]; 16];
        for Edge { ends: [low, high], weights } in &self.graph.edges {
            // A double counts once, with no branch for it.
            for (end, times) in [(low, 1.0), (high, number(low != high))] {
                let ([count, none, double], doubles) = (held[usize::from(end & 15)], 1.0 - times);
                held[usize::from(end & 15)] = [
                    from_fn(|role| count[role] + weights[role] * times / 2.0),
                    from_fn(|role| none[role] * (1.0 - weights[role] * times)),
                    from_fn(|role| double[role] + weights[role] * doubles),
                ];
            }
        }
        let (shares, mut open) = (Self::shares(board.seats), [0u8; 16]);
        for place in 0..if R::HAS_FEW_PLACES { 4 } else { Board::<R>::PLACES } {
            R::end(board, place).into_iter().for_each(|end| open[usize::from(end & 15)] += 1);
        }
        self.graph.marked = 0;
        self.graph.nodes.clear();
        self.graph.nodes.resize(usize::from(top) + 1, [0.0; _]);
        for (end, node) in (0..).zip(&mut self.graph.nodes) {
            let (by_role, rest) = node.split_at_mut(A_ROLE_AT_A_NUMBER * CHANNELS);
            let (at, (facts, _)) = (usize::from(end), by_role.as_chunks_mut::<CHANNELS>());
            facts[..3].copy_from_slice(&held[at]);
            for seat in 0..board.seats {
                let (role, lays) = (usize::from(self.roles[seat] & 3), log.lays_of(seat));
                let told = [
                    number(log.lacks().0[seat][at] == 0),
                    number(lays.showing[at]) / 2.0,
                    number(lays.doubles >> end & 1),
                    number(lays.last >> end & 1),
                    number(log.times_opened(seat, end)) / 2.0,
                ];
                facts[3..]
                    .iter_mut()
                    .zip(told)
                    .for_each(|(fact, told)| fact[role] += shares[role] * told);
            }
            let still_out = number(unseen.row(end).count_ones()) / 4.0;
            rest.copy_from_slice(&[still_out, number(end) / number(top), number(open[at].min(4))]);
            self.graph.marked |= u16::from(open[at] > 0) << end;
        }
    }

    #[inline(always)]
    fn describe_table<R: Featured>(&mut self, view: View<'_, R>, log: &Log<R>) {
        let (board, stakes) = (view.board, R::stakes(view.board));
        let (shares, mut by_role) = (Self::shares(board.seats), [[0.0; 6]; CHANNELS]);
        for seat in 0..board.seats {
            let role = usize::from(self.roles[seat] & 3);
            let facts = [
                1.0,
                number(board.hand_sizes[seat]) / 4.0,
                self.pips[seat],
                number(seat == board.leader),
                number(Some(seat) == log.last_to_lay()),
                number(seat == board.to_play),
            ];
            by_role[role].iter_mut().zip(facts).for_each(|(sum, fact)| *sum += shares[role] * fact);
        }
        let (whole, standing) = (&mut self.graph.whole, standing(board, &stakes, view.seat));
        let others = [
            number(board.boneyard_size).sqrt() / 4.0,
            number(board.boneyard_size == 0),
            number(log.passes().min(4)) / 2.0,
            number(view.is_my_turn() && view.forced_move().is_none()),
            number(board.seats) / 4.0,
            number(board.rules.set()) / 6.0 - 1.0,
            number(board.rules.teams()),
        ];
        let mut rest = &mut whole[..];
        for part in [by_role.as_flattened(), &others, &standing, &stakes.rules] {
            rest.split_off_mut(..part.len())
                .expect("these are all the inputs")
                .copy_from_slice(part);
        }
    }

    /// For each side, by its first seat: what bears on its winning, beside the trunk's summary.
    pub fn contenders<R: Featured>(
        &self,
        board: &Board<R>,
    ) -> ArrayVec<[f32; CONTENDER_INPUTS], MOST_SEATS> {
        let stakes = R::stakes(board);
        let side = |first: Seat| {
            let mut row = [0.0; CONTENDER_INPUTS];
            let (own, rest) = row.split_at_mut(CHANNELS + 3);
            for seat in board.side(first).iter() {
                own[usize::from(self.roles[seat])] = 1.0;
                own[CHANNELS] += number(board.hand_sizes[seat]) / 4.0;
                own[CHANNELS + 1] += self.pips[seat];
                own[CHANNELS + 2] +=
                    number(board.steps_to(board.to_play, seat)) / number(board.seats);
            }
            rest.copy_from_slice(&standing(board, &stakes, first));
            row
        };
        (0..board.sides()).map(side).collect()
    }

    /// The number that a move covers, that which it opens, and those of the ends that it leaves.
    #[inline(always)]
    pub(crate) fn focus<R: Rules>(&self, board: &Board<R>, candidate: Move) -> Focus {
        let Move::Lay { tile, place } = candidate else { return [0, 0, self.graph.marked] };
        let covered = R::end(board, place).unwrap_or(tile.low());
        let [.., open] = self.graph.nodes[usize::from(covered)];
        [
            1 << covered,
            1 << tile.other_end(covered),
            self.graph.marked & !(u16::from(open < 2.0) << covered),
        ]
    }
}

/// So many times, scales each holder's chances to its count of tiles, and then each tile's to 1.
#[inline(always)]
pub fn balance<R: Rules>(tiles: &mut [(Tile, ByHolder)], view: View<'_, R>, times: u32) {
    let mut counts = [number(view.board.boneyard_size); BONEYARD + 1];
    counts.iter_mut().zip(view.board.hand_sizes.0).for_each(|(count, size)| *count = size.into());
    for _ in 0..times {
        let mut factors = [f32::EPSILON; BONEYARD + 1];
        for (_, chances) in &*tiles {
            factors.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
        }
        factors.iter_mut().zip(counts).for_each(|(sum, count)| *sum = count / *sum);
        for (_, chances) in &mut *tiles {
            chances.iter_mut().zip(factors).for_each(|(chance, factor)| *chance *= factor);
            let sum = chances.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            *chances = chances.map(|chance| chance / sum);
        }
    }
}

/// How the seat's side stands in the game.
#[inline(always)]
fn standing<R: Rules>(board: &Board<R>, stakes: &Stakes, seat: Seat) -> [f32; STANDING_INPUTS] {
    let (worth, target) = (stakes.round_worth, number(board.rules.target()));
    let merit = |seat: Seat| number(board.totals[seat]) * if R::LOWEST_WINS { -1.0 } else { 1.0 };
    let rivals = (0..board.seats).filter(|other| !board.side(seat).contains(*other));
    let (own, rival) = (merit(seat), rivals.map(merit).fold(f32::MIN, f32::max));
    let mean = (0..board.seats).map(merit).sum::<f32>() / number(board.seats);
    let rounds_to_go = |total: f32| 1.0 + (target - total).max(0.0) / worth;
    let rounds_left = match board.rules.target() {
        0 => number(board.rules.rounds().unwrap_or(1).saturating_sub(board.round).max(1)),
        _ => rounds_to_go(own.max(rival)),
    };
    let lead = |over: f32, rounds: f32| ((own - over) / (worth * rounds.sqrt())).clamp(-4.0, 4.0);
    let nearness = |total: f32| number(target > 0.0) * 2.0 / rounds_to_go(total);
    [
        lead(rival, rounds_left),
        lead(mean, rounds_left),
        lead(rival, 4.0),
        nearness(own),
        nearness(rival),
        number(own == 0.0) - number(rival == 0.0),
        1.0 / rounds_left.sqrt(),
    ]
}
