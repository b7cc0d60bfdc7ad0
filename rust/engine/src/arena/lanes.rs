//! Games played side by side in vector lanes. A lane takes the next game as soon as its own ends.

use std::any::Any;
use std::ops::Range;

use super::batch::Scorer;
use super::instructions::Work;
use super::tally::DealSums;
use super::{Batch, GameRow, Instructions, RunPlan};
use crate::game::{Board, Move, Phase, RoundResult};
use crate::games::{DrawOrBlock, FivesOrThrees, LANES, Lanes, Line, Scoring};
use crate::players::{Halt, Observer, Simple};
use crate::tiles::PlayerStreams;

/// An idle lane costs as much as a busy one, so fewer deals than this are quicker one by one.
const FEWEST_DEALS: u64 = 16;

/// Adds `deals` to `batch` unless halted. False, with nothing done, if the lanes are not for them.
pub(super) fn play_in_lanes(
    plan: &dyn Any,
    players: &[Simple],
    deals: Range<u64>,
    halt: &Halt,
    batch: &mut Batch,
) -> bool {
    let job = Job { players, deals, halt, batch };
    if let Some(plan) = plan.downcast_ref::<RunPlan<DrawOrBlock>>() {
        job.play(plan)
    } else {
        plan.downcast_ref::<RunPlan<FivesOrThrees>>().is_some_and(|plan| job.play(plan))
    }
}

struct Job<'a> {
    players: &'a [Simple],
    deals: Range<u64>,
    halt: &'a Halt,
    batch: &'a mut Batch,
}

impl Job<'_> {
    fn play<S: Scoring>(self, plan: &RunPlan<Line<S>>) -> bool {
        let is_wanted = plan.instructions != Instructions::Scalar
            && plan.origin.is_none()
            && self.deals.end - self.deals.start >= FEWEST_DEALS;
        let has_wide_products = plan.instructions == Instructions::Avx512;
        let lanes = is_wanted
            .then(|| Lanes::new(plan.table.board(), self.players, has_wide_products))
            .flatten();
        lanes.map(|mut lanes| plan.instructions.run((self, plan, &mut *lanes))).is_some()
    }
}

/// The game in a lane.
struct Game<S: Scoring> {
    /// Its place among the job's games; None while the lane is idle.
    index: Option<usize>,
    streams: PlayerStreams,
    board: Board<Line<S>>,
    scorer: Scorer,
}

impl<S: Scoring> Work for (Job<'_>, &RunPlan<Line<S>>, &mut Lanes<S>) {
    #[inline(always)]
    fn run(self) {
        let (Job { players, deals, halt, batch }, plan, lanes) = self;
        let table = plan.table.board();
        // On the heap, so that it is copied whole and not field by field.
        let undealt = std::hint::black_box(Box::new(Board::undealt(table.rules, table.seats)));
        let idle = |_| Game {
            index: None,
            streams: PlayerStreams::new(0, 0),
            board: *undealt,
            scorer: Scorer::new(0, &undealt),
        };
        let mut games: [Game<S>; LANES] = std::array::from_fn(idle);
        let mut results = [RoundResult::default(); LANES];
        let mut waiting = Vec::with_capacity((deals.end - deals.start) as usize);
        for deal in deals.clone() {
            let seed = plan.seed(deal);
            let streams = PlayerStreams::new(plan.player_seed, seed);
            for lineup in plan.lineups(deal) {
                waiting.push((seed, streams, lineup));
            }
        }
        let mut rows = vec![GameRow::UNPLAYED; waiting.len()];
        let (mut left, mut waiting) = (rows.len(), waiting.into_iter().enumerate());
        while left != 0 {
            if halt.is_set() {
                return;
            }
            for (lane, game) in games.iter_mut().enumerate() {
                if game.index.is_none() {
                    let Some((index, (seed, streams, lineup))) = waiting.next() else { continue };
                    (game.index, game.streams) = (Some(index), streams);
                    game.board = *undealt;
                    game.scorer = Scorer::new(seed, &undealt);
                    lanes.seat(lane, lineup);
                }
                lanes.begin(lane, &game.board, game.scorer.seed, game.streams);
            }
            lanes.play();
            // Three passes, since reading a value straight after writing its parts stalls the processor.
            for (lane, (game, result)) in games.iter_mut().zip(&mut results).enumerate() {
                if game.index.is_some() {
                    lanes.finish(lane, &mut game.board, result);
                }
            }
            for (game, result) in games.iter_mut().zip(&results) {
                if game.index.is_some() {
                    game.board.close(*result);
                }
            }
            for Game { index, board, scorer, .. } in &mut games {
                let Some(at) = *index else { continue };
                scorer.after_round(board);
                if board.phase != Phase::Finished {
                    board.apply(Move::Next);
                    continue;
                }
                rows[at] = scorer.game(board);
                (*index, left) = (None, left - 1);
            }
        }
        let (mut rows, mut sums) = (rows.iter(), DealSums::default());
        for deal in deals {
            for (lineup, row) in plan.lineups(deal).iter().zip(&mut rows) {
                batch.add_row(row, lineup, plan.keep, &mut sums);
            }
            batch.tally.add_deal(&mut sums, players.len());
        }
    }
}
