//! The exact result of a two-sided round of Block with every hand known.
//!
//! Alpha-beta with null windows and a table of bounds, on masks of the tiles in hand.

use arrayvec::ArrayVec;

use super::bonus::Bonus;
use super::options::{Block, Tie};
use super::round_end::{award, score};
use super::{DrawOrBlock, solver_with_bonuses};
use crate::game::{Board, Ending, Move, PerSeat, RoundResult, Seat, Seats, State, Unsolvable};
use crate::players::Halt;
use crate::tiles::{Tile, bits, mix};

/// The most tiles in hand, over all seats, that the solver takes.
pub const MOST_SOLVED_TILES: usize = 32;
const WORST: i16 = -2048;

/// How the round ends for the side to play, if everyone plays best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// 1 for a win, 0 for a tie, -1 for a loss.
    pub outcome: i8,
    /// The side's score for the round, less the other's.
    pub points: i32,
    pub best: Move,
}

/// Solves the round. If halted, it returns early with an answer that means nothing.
pub fn solve(state: &State<DrawOrBlock>, halt: &Halt) -> Result<Solution, Unsolvable> {
    let board = state.board();
    let held: usize = board.hand_sizes.0.iter().map(|size| usize::from(*size)).sum();
    if board.rules.draws || (board.seats != 2 && !board.rules.teams) {
        return Err(Unsolvable::NotTwoSidedBlock);
    } else if !state.is_playing() {
        return Err(Unsolvable::NoRoundToSolve);
    } else if held > MOST_SOLVED_TILES {
        return Err(Unsolvable::TooManyToSolve { tiles: held, most: MOST_SOLVED_TILES });
    }
    let (moves, rules) = (state.turn().legal_moves(), &board.rules);
    if rules.shut_out | rules.opening_pass | rules.pass_points | board.carried != 0 {
        return Ok(solver_with_bonuses::solve(state, &moves, halt));
    }
    let mut solver = Solver::new(state, held, halt);
    let after = |candidate, goal| solver.after(state, candidate, goal as i16).into();
    let (value, best) = narrow(&moves, WORST.into(), after, halt);
    Ok(Solution { outcome: value.signum() as i8, points: value - value.signum(), best })
}

/// The best of `moves` and its value, which is no further from 0 than `worst`. What `after` gives for
/// a move and a goal is a lower bound if it reaches the goal, and else an upper one.
pub(super) fn narrow(
    moves: &[Move],
    worst: i32,
    mut after: impl FnMut(Move, i32) -> i32,
    halt: &Halt,
) -> (i32, Move) {
    let (mut least, mut most, mut best) = (worst, -worst, moves[0]);
    // The first question is who wins; each one after it halves the range of scores that is left.
    while least < most && !halt.is_set() {
        let goal = if least < 1 && most >= 1 { 1 } else { (least + most + 1).div_euclid(2) };
        let mut ceiling = worst;
        let reached = moves.iter().find_map(|candidate| {
            let value = after(*candidate, goal);
            ceiling = ceiling.max(value);
            (value >= goal).then_some((value, *candidate))
        });
        match reached {
            Some(found) => (least, best) = found,
            None => most = ceiling,
        }
    }
    (least, best)
}

/// Values are for the side to play: 0 for a tie, and else the score plus 1, so that a win that
/// scores nothing still beats a tie.
struct Solver<'a> {
    board: Board<DrawOrBlock>,
    /// Whether the sides' pips alone decide the round, which is much quicker to judge.
    is_plain: bool,
    most_bonus: i16,
    seats: u8,
    tiles: ArrayVec<Tile, MOST_SOLVED_TILES>,
    hands: PerSeat<u32>,
    showing: [u32; 16],
    known: Vec<Bounds>,
    halt: &'a Halt,
}

#[derive(Clone, Copy)]
struct Node {
    held: u32,
    ends: (u8, u8),
    seat: Seat,
    /// The pips of the side to play, and of the other.
    pips: (u16, u16),
    /// What the last tile earns, if it emptied a hand.
    way_out: Option<Bonus>,
}

#[derive(Clone, Copy, Default)]
struct Bounds {
    key: u64,
    least: i16,
    most: i16,
}

impl<'a> Solver<'a> {
    fn new(state: &State<DrawOrBlock>, held: usize, halt: &'a Halt) -> Self {
        let board @ Board { rules, seats, .. } = *state.board();
        let is_plain =
            !rules.has_bonuses && (rules.block, rules.tie) == (Block::Sides, Tie::Nobody);
        let ways_out = [rules.capicua, rules.capicua_double, rules.double_out, rules.blank_out];
        let most_bonus =
            ways_out.into_iter().fold(0, u16::max) as i16 + Bonus::EarlyRound.points(&board) as i16;
        let known =
            vec![Bounds::default(); 1 << (held / usize::from(seats) + held / 4).clamp(4, 20)];
        let (tiles, hands) = (ArrayVec::new(), PerSeat::default());
        let mut solver = Self {
            board,
            is_plain,
            most_bonus,
            seats,
            tiles,
            hands,
            showing: [0; 16],
            known,
            halt,
        };
        for seat in 0..seats {
            for tile in state.hands()[seat].iter() {
                let bit = 1 << solver.tiles.len();
                solver.hands[seat] |= bit;
                solver.showing[usize::from(tile.low())] |= bit;
                solver.showing[usize::from(tile.high())] |= bit;
                solver.tiles.push(tile);
            }
        }
        solver
    }

    /// Bounds the value of a first move, which the rules themselves make.
    fn after(&mut self, state: &State<DrawOrBlock>, candidate: Move, goal: i16) -> i16 {
        let mut next = *state;
        next.play_unchecked(candidate);
        let (board, hands) = (next.board(), next.hands());
        let pips = |seat: Seat| board.side(seat).iter().map(|each| hands[each].pips()).sum();
        let is_held = |at: &usize| board.unplayed.contains(self.tiles[*at]);
        let node = Node {
            held: (0..self.tiles.len()).filter(is_held).map(|at| 1 << at).sum(),
            ends: (board.table.end(0), board.table.end(1)),
            seat: board.to_play,
            pips: (pips(board.to_play), pips(board.seat_after(board.to_play))),
            way_out: board.table.watch.way_out,
        };
        -self.search(node, 1 - goal)
    }

    fn win(&self, own: u16, other: u16) -> i16 {
        award(&self.board.rules, own.into(), u32::from(own + other)) as i16 + 1
    }

    /// The value of a round that has ended, as the rules score it.
    #[inline(never)]
    fn judged(&self, node: Node, out: Option<Seat>) -> i16 {
        let mut board = self.board;
        (board.to_play, board.table.watch.way_out) =
            (node.seat, node.way_out.filter(|_| out.is_some()));
        board.table.passes = 0;
        let pips = PerSeat::from_fn(self.seats, |seat| {
            let held = bits(self.hands[seat] & node.held);
            held.map(|at| u16::from(self.tiles[usize::from(at)].pips())).sum()
        });
        let ending = if out.is_some() { Ending::Domino } else { Ending::Blocked };
        let (leader, winners, scores) = (board.leader, Seats::default(), PerSeat::default());
        let mut result = RoundResult { leader, ending, out, winners, pips, scores };
        score(&board, &mut result);
        let value = |seat| result.scores[seat] as i16 + i16::from(result.winners.contains(seat));
        value(node.seat) - value(board.seat_after(node.seat))
    }

    fn fitting(&self, ends: (u8, u8)) -> u32 {
        self.showing[usize::from(ends.0 & 15)] | self.showing[usize::from(ends.1 & 15)]
    }

    /// A value of at least `goal` is a lower bound on the node's, and any other an upper bound.
    fn search(&mut self, node: Node, goal: i16) -> i16 {
        let Node { held, ends, seat, pips: (own, other), .. } = node;
        let turn = |steps: u8| (seat + steps) & (self.seats - 1);
        let (next, last) = (turn(1), turn(self.seats - 1));
        let fitting = self.fitting(ends) & held;
        let is_out = self.hands[last] & held == 0;
        if !self.is_plain && (is_out || fitting == 0) {
            return self.judged(node, is_out.then_some(last));
        } else if is_out || (fitting == 0 && other < own) {
            return -self.win(other, own);
        } else if fitting == 0 {
            return if own < other { self.win(own, other) } else { 0 };
        } else if fitting & self.hands[seat] == 0 {
            return -self.search(Node { seat: next, pips: (other, own), ..node }, 1 - goal);
        }
        let key = u64::from(held) << 16
            | u64::from(Tile::new(ends.0, ends.1).number()) << 8
            | u64::from(seat);
        let slot = mix(key) as usize & (self.known.len() - 1);
        let mut bounds = self.known[slot];
        if bounds.key != key {
            // No side can score more than it would with none of its own pips, or with all of them.
            let most = |own, other| self.win(0, other).max(self.win(own, other)) + self.most_bonus;
            bounds = Bounds { key, least: -most(other, own), most: most(own, other) };
        }
        if bounds.least >= goal || self.halt.is_set() {
            return bounds.least;
        } else if bounds.most < goal {
            return bounds.most;
        }
        let mut best = WORST;
        for (_, child) in self.children(node, next) {
            best = best.max(-self.search(child, 1 - goal));
            if best >= goal {
                break;
            }
        }
        *(if best >= goal { &mut bounds.least } else { &mut bounds.most }) = best;
        self.known[slot] = bounds;
        best
    }

    /// The lays, those first that leave the next seat least to answer with.
    #[inline(always)]
    fn children(&self, node: Node, next: Seat) -> ArrayVec<(i16, Node), MOST_SOLVED_TILES> {
        let Node { held, ends: (left, right), seat, pips: (own, other), .. } = node;
        let mut children = ArrayVec::<(i16, Node), MOST_SOLVED_TILES>::new();
        for (end, kept) in
            [(left, right), (right, left)].into_iter().take(1 + usize::from(left != right))
        {
            for at in bits(self.showing[usize::from(end)] & self.hands[seat] & held) {
                let tile = self.tiles[usize::from(at)];
                let (held, ends) = (held & !(1 << at), (tile.other_end(end), kept));
                let lays =
                    |seat: Seat| (self.fitting(ends) & held & self.hands[seat]).count_ones() as i16;
                let promise =
                    i16::from(tile.pips()) + 8 * i16::from(tile.is_double()) + 4 * lays(seat)
                        - 8 * lays(next);
                let pips = (other, own - u16::from(tile.pips()));
                let at = children.iter().take_while(|(ahead, _)| *ahead >= promise).count();
                let way_out = match self.is_plain {
                    true => None,
                    false => Bonus::for_going_out(&self.board.rules, Some((left, right)), tile),
                };
                children.insert(at, (promise, Node { held, ends, seat: next, pips, way_out }));
            }
        }
        children
    }
}
