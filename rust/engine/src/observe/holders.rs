//! A rough chance of each holder, for each tile that a seat cannot see.

use bytemuck::cast;
use wide::f32x4;

use super::Log;
use super::features::number;
use crate::game::{MOST_SEATS, PerSeat, Rules, View};
use crate::network::{Line, MOST_NODES, Square, lanes, quarter_of};
use crate::tiles::{Tile, TileSet};

/// Among the holders of a tile, the boneyard comes after the seats.
pub const BONEYARD: usize = MOST_SEATS;
/// For each seat, and last the boneyard.
pub type ByHolder = [f32; BONEYARD + 1];

/// A square has each tile twice. These count it once: as 1, and as its pips.
const ONCE: Square = once(false);
const PIPS: Square = once(true);

#[derive(Default)]
pub struct Holders {
    /// By how many turns after the viewer a seat comes. The first is the boneyard's.
    squares: [Square; MOST_SEATS],
    /// For each of those: which holder it is, and how many tiles it has.
    holders: [(usize, f32); MOST_SEATS],
    seats: usize,
    numbers: usize,
}

impl Holders {
    /// With `hands`, which only a critic may have, nothing is guessed.
    #[inline(always)]
    pub(super) fn find<R: Rules>(
        &mut self,
        view: View<'_, R>,
        log: &Log<R>,
        hands: Option<&PerSeat<TileSet>>,
    ) {
        let (board, numbers) = (view.board, usize::from(view.board.rules.set()) + 1);
        (self.seats, self.numbers) = (board.seats.into(), numbers);
        self.holders[0] = (BONEYARD, number(board.boneyard_size + board.buried()));
        let [unseen, others @ ..] = &mut self.squares;
        let held = hands.map_or(TileSet::EMPTY, |all| all.0.iter().fold(*view.hand, |a, b| a | *b));
        mark(unseen, &(view.unseen() - held), numbers);
        for (steps, square) in (1..board.seats).zip(others) {
            let seat = board.seat_from(view.seat, steps);
            self.holders[usize::from(steps)] = (seat.into(), number(board.hand_sizes[seat]));
            if let Some(hands) = hands {
                mark(square, &hands[seat], numbers);
                continue;
            }
            // A seat starts with the part of its hand that could be the tile.
            let room = log.lacks().0[seat];
            let halves = [lanes(|at| room[at].into()), lanes(|at| room[8 + at].into())];
            for quarter in Square::quarters(numbers) {
                let (rows, columns) = (halves[quarter % 2], halves[quarter / 2 % 2]);
                square.set_quarter(
                    quarter,
                    #[inline(always)]
                    |_, row| {
                        let (own, fits) = (rows[row], unseen.quarter(quarter)[row]);
                        lanes(|at| fits[at] * if own < columns[at] { own } else { columns[at] })
                    },
                );
            }
        }
        if hands.is_none() {
            self.balance(2);
        }
    }

    /// So many times, scales each holder's chances to its count of tiles, and then each tile's to 1.
    #[inline(always)]
    pub fn balance(&mut self, times: u32) {
        let (squares, numbers) = (&mut self.squares[..self.seats], self.numbers);
        for _ in 0..times {
            let mut factors = [0.0; MOST_SEATS];
            for ((factor, square), (_, count)) in
                factors.iter_mut().zip(&*squares).zip(self.holders)
            {
                *factor = count / (f32::EPSILON + sum_by(square, &ONCE, numbers));
            }
            for quarter in Square::quarters(numbers) {
                let mut sums = [[f32::MIN_POSITIVE; 8]; 8];
                for (square, factor) in squares.iter_mut().zip(factors) {
                    square.set_quarter(
                        quarter,
                        #[inline(always)]
                        |line, _| lanes(|at| line[at] * factor),
                    );
                    let lines = square.quarter(quarter);
                    sums = quarter_of(
                        #[inline(always)]
                        |row| lanes(|at| sums[row][at] + lines[row][at]),
                    );
                }
                let shares = quarter_of(
                    #[inline(always)]
                    |row| lanes(|at| 1.0 / sums[row][at]),
                );
                for square in &mut *squares {
                    square.set_quarter(
                        quarter,
                        #[inline(always)]
                        |line, row| lanes(|at| line[at] * shares[row][at]),
                    );
                }
            }
        }
    }

    #[inline(always)]
    pub fn of(&self, tile: Tile) -> ByHolder {
        let mut chances = ByHolder::default();
        for (square, (holder, _)) in self.squares[..self.seats].iter().zip(self.holders) {
            chances[holder] = square.get(tile.low().into(), tile.high().into());
        }
        chances
    }

    pub fn set(&mut self, tile: Tile, chances: &ByHolder) {
        for (square, (holder, _)) in self.squares[..self.seats].iter_mut().zip(self.holders) {
            square.set(tile.low().into(), tile.high().into(), chances[holder]);
        }
    }

    /// Those of the seat so many turns after the viewer.
    #[inline(always)]
    pub(super) fn after(&self, steps: u8) -> &Square {
        &self.squares[usize::from(steps) % MOST_SEATS]
    }

    #[inline(always)]
    pub(super) fn pips_after(&self, steps: u8) -> f32 {
        sum_by(self.after(steps), &PIPS, self.numbers)
    }
}

/// Sets 1 for each of `tiles`, and 0 for the others.
#[inline(always)]
pub(super) fn mark(square: &mut Square, tiles: &TileSet, numbers: usize) {
    for quarter in Square::quarters(numbers) {
        square.set_quarter(
            quarter,
            #[inline(always)]
            |_, row| flags(tiles.row((quarter % 2 * 8 + row) as u8), quarter / 2),
        );
    }
}

/// One half of the bits, each as 0 or 1.
#[inline(always)]
pub(super) fn flags(bits: u16, half: usize) -> Line {
    static LINES: [Line; 256] = {
        let (mut lines, mut at) = ([[0.0; 8]; 256], 0);
        while at < 256 * 8 {
            lines[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as f32;
            at += 1;
        }
        lines
    };
    LINES[usize::from((bits >> (8 * (half % 2))) as u8)]
}

#[inline(always)]
fn sum_by(square: &Square, weights: &Square, numbers: usize) -> f32 {
    let mut sums = [f32x4::ZERO; 2];
    for quarter in Square::quarters(numbers) {
        let (lines, weights) = (square.quarter(quarter), weights.quarter(quarter));
        for (line, weights) in lines.iter().zip(weights) {
            let ([a, b], [c, d]): ([f32x4; 2], [f32x4; 2]) = (cast(*line), cast(*weights));
            sums = [sums[0] + a * c, sums[1] + b * d];
        }
    }
    let [a, b, c, d] = (sums[0] + sums[1]).to_array();
    (a + c) + (b + d)
}

const fn once(by_pips: bool) -> Square {
    let (mut square, mut at) = (Square([[0.0; 8]; _]), 0);
    while at < MOST_NODES * MOST_NODES {
        let (low, high) = (at / MOST_NODES, at % MOST_NODES);
        if low <= high {
            let weight = if by_pips { low + high } else { 1 };
            square.0[high / 8 * MOST_NODES + low][high % 8] = weight as f32;
        }
        at += 1;
    }
    square
}
