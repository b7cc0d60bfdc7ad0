//! What a seat sees, as the trunk's inputs: a graph whose nodes are the numbers, and whose edges are
//! the tiles. `docs/features.md` lists them. Saved models depend on them, so none may change.

use arrayvec::ArrayVec;
use bytemuck::{cast, cast_slice};
use wide::f32x4;

use super::features::{Featured, number};
use super::holders::{flags, mark};
use super::{Holders, Log};
use crate::game::{Board, MOST_SEATS, Move, PerSeat, Rules, Seat, View};
use crate::network::{
    CHANNELS, CONTENDER_INPUTS, Focus, Graph, Line, MOST_NODES, NODE_INPUTS, Square, lanes,
};
use crate::tiles::TileSet;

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
    pub holders: Holders,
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
        self.holders.find(view, log, hands);
        self.describe_tiles(view);
        self.describe_numbers(view, log);
        self.describe_table(view, log);
    }

    /// Each role's share of a seat's facts. Where several seats have one role, it has their mean.
    #[inline(always)]
    fn shares(seats: u8) -> [f32; CHANNELS] {
        [1.0, 1.0, 1.0 / number(seats.max(4) - 3), 1.0]
    }

    #[inline(always)]
    fn describe_tiles<R: Rules>(&mut self, view: View<'_, R>) {
        let (board, numbers) = (view.board, usize::from(view.board.rules.set()) + 1);
        let (holders, [own, next, across, previous]) = (&self.holders, &mut self.graph.edges);
        let (share, has_previous) = (Self::shares(board.seats)[2], number(board.seats > 2));
        mark(own, view.hand, numbers);
        for quarter in Square::quarters(numbers) {
            let after = |steps: u8| holders.after(steps).quarter(quarter);
            let (first, last) = (after(1), after(board.seats - 1));
            next.set_quarter(
                quarter,
                #[inline(always)]
                |_, row| first[row],
            );
            previous.set_quarter(
                quarter,
                #[inline(always)]
                |_, row| lanes(|at| last[row][at] * has_previous),
            );
            across.set_quarter(
                quarter,
                #[inline(always)]
                |_, _| [0.0; 8],
            );
            for lines in (2..board.seats - 1).map(after) {
                across.set_quarter(
                    quarter,
                    #[inline(always)]
                    |sums, row| lanes(|at| sums[at] + lines[row][at] * share),
                );
            }
        }
        let scale = 1.0 / number(4 * board.rules.set());
        self.pips[view.seat] = number(view.hand.pips()) * scale;
        for steps in 1..board.seats {
            self.pips[board.seat_from(view.seat, steps)] = holders.pips_after(steps) * scale;
        }
    }

    #[inline(always)]
    fn describe_numbers<R: Rules>(&mut self, view: View<'_, R>, log: &Log<R>) {
        let (board, top, unseen) = (view.board, view.board.rules.set(), view.unseen());
        let (numbers, mut open) = (usize::from(top) + 1, [0u8; MOST_NODES]);
        self.graph.marked = 0;
        for place in 0..if R::HAS_FEW_PLACES { 4 } else { Board::<R>::PLACES } {
            if let Some(end) = R::end(board, place) {
                open[usize::from(end & 15)] += 1;
                self.graph.marked |= 1 << end;
            }
        }
        self.graph.nodes.resize(numbers, [0.0; _]);
        for half in 0..numbers.div_ceil(8).min(2) {
            let facts = self.facts_by_role(board, log, half);
            let by_number = turned(&facts);
            for (lane, node) in self.graph.nodes[8 * half..].iter_mut().take(8).enumerate() {
                node[..NODE_INPUTS - 3].copy_from_slice(cast_slice(&by_number[lane]));
                let end = (8 * half + lane) as u8;
                node[NODE_INPUTS - 3..].copy_from_slice(&[
                    number(unseen.showing(end)) / 4.0,
                    number(end) / number(top),
                    number(open[usize::from(end)].min(4)),
                ]);
            }
        }
    }

    /// For each number of one half: the tiles held that show it, the chance of none, its double, and
    /// what the round has told.
    #[inline(always)]
    fn facts_by_role<R: Rules>(
        &self,
        board: &Board<R>,
        log: &Log<R>,
        half: usize,
    ) -> [[Line; CHANNELS]; A_ROLE_AT_A_NUMBER] {
        let mut facts = [[[0.0; 8]; CHANNELS]; A_ROLE_AT_A_NUMBER];
        for (role, edges) in self.graph.edges.iter().enumerate() {
            let (mut count, mut none) = ([0.0; 8], [1.0; 8]);
            for rows in 0..self.graph.nodes.len().div_ceil(8) {
                for line in edges.quarter(2 * half + rows) {
                    count = lanes(|at| count[at] + line[at]);
                    none = lanes(|at| none[at] * (1.0 - line[at]));
                }
            }
            (facts[0][role], facts[1][role]) = (lanes(|at| count[at] / 2.0), none);
            facts[2][role] = lanes(|at| edges.quarter(3 * half)[at][at]);
        }
        for seat in 0..board.seats {
            let (role, lays) = (usize::from(self.roles[seat] & 3), log.lays_of(seat));
            let told = [
                flags(log.lacks().of(seat), half),
                halved(&lays.showing, half),
                flags(lays.doubles, half),
                flags(lays.last, half),
                halved(log.opened_by(seat), half),
            ];
            let share = Self::shares(board.seats)[role];
            for (fact, told) in facts[3..].iter_mut().zip(told) {
                fact[role] = lanes(|at| fact[role][at] + share * told[at]);
            }
        }
        facts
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

/// The same facts for each number in turn.
#[inline(always)]
fn turned(facts: &[[Line; CHANNELS]; A_ROLE_AT_A_NUMBER]) -> [[f32x4; A_ROLE_AT_A_NUMBER]; 8] {
    let mut by_number = [[f32x4::ZERO; _]; 8];
    for (fact, by_role) in facts.iter().enumerate() {
        let [a, b, c, d]: [[f32x4; 2]; CHANNELS] = cast(*by_role);
        for (four, numbers) in by_number.chunks_exact_mut(4).enumerate() {
            let turned = f32x4::transpose([a[four], b[four], c[four], d[four]]);
            numbers.iter_mut().zip(turned).for_each(|(number, roles)| number[fact] = roles);
        }
    }
    by_number
}

#[inline(always)]
fn halved(counts: &[u8; MOST_NODES], half: usize) -> Line {
    let own: [u8; 8] = counts.as_chunks().0[half];
    lanes(|at| f32::from(own[at]) / 2.0)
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
