//! The solver for rounds that pay for passes, or into which points are carried.
//!
//! What a pass pays depends on the totals, and so on the way there. So this plays by the rules
//! themselves, which takes some ten times as long.

use std::cmp::Reverse;
use std::collections::HashMap;

use arrayvec::ArrayVec;

use super::DrawOrBlock;
use super::solver::{MOST_SOLVED_TILES, Solution, narrow};
use super::table::Table;
use crate::game::{Move, Rules, Seat, State};
use crate::players::Halt;
use crate::tiles::{Tile, TileSet};

/// What a win adds to a value: more than any round's score.
const WIN: i32 = 1 << 20;
const MOST_KNOWN: usize = 1 << 20;

pub(super) fn solve(state: &State<DrawOrBlock>, moves: &[Move], halt: &Halt) -> Solution {
    let mut solver = Solver { known: HashMap::new(), halt };
    let (value, best) = narrow(moves, -2 * WIN, |each, goal| solver.after(state, each, goal), halt);
    let outcome = (value + WIN / 2).div_euclid(WIN);
    Solution { outcome: outcome as i8, points: value - outcome * WIN, best }
}

/// The tiles left, the table, the seat to play, and what each side has been paid.
type Key = (TileSet, Table, Seat, [u32; 2]);

struct Solver<'a> {
    /// The least and the most that a position is worth to the side to play.
    known: HashMap<Key, (i32, i32)>,
    halt: &'a Halt,
}

impl Solver<'_> {
    /// For the side that makes the move, as [`narrow`] wants it.
    fn after(&mut self, state: &State<DrawOrBlock>, played: Move, goal: i32) -> i32 {
        let (seat, next) = (state.board().to_play, state.after(played));
        let Some(result) = next.board().result.filter(|_| !next.is_playing()) else {
            return -self.search(&next, 1 - goal);
        };
        let value =
            |seat| result.scores[seat] as i32 + WIN * i32::from(result.winners.contains(seat));
        value(seat) - value(state.board().seat_after(seat))
    }

    fn search(&mut self, state: &State<DrawOrBlock>, goal: i32) -> i32 {
        let (board, mut lays) = (state.board(), ArrayVec::<(Tile, u8), MOST_SOLVED_TILES>::new());
        state.turn().fits(|fit| {
            lays.extend(fit.tiles().filter(|_| !fit.twin).map(|tile| (tile, fit.place)))
        });
        match lays[..] {
            [] => return self.after(state, DrawOrBlock::stuck_move(board), goal),
            [(tile, place)] => return self.after(state, Move::Lay { tile, place }, goal),
            _ => lays.sort_by_key(|(tile, _)| Reverse((tile.is_double(), tile.pips()))),
        }
        let key = (board.unplayed, board.table, board.to_play, [board.scored[0], board.scored[1]]);
        let (least, most) = self.known.get(&key).copied().unwrap_or((-2 * WIN, 2 * WIN));
        if least >= goal || self.halt.is_set() {
            return least;
        } else if most < goal {
            return most;
        }
        let mut best = -2 * WIN;
        for (tile, place) in lays {
            best = best.max(self.after(state, Move::Lay { tile, place }, goal));
            if best >= goal {
                break;
            }
        }
        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, if best >= goal { (best, most) } else { (least, best) });
        best
    }
}
