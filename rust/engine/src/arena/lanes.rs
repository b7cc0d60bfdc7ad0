//! Games played side by side in vector lanes. A lane takes the next game as soon as its own ends.

use std::any::Any;
use std::ops::Range;

use super::batch::Scorer;
use super::instructions::Work;
use super::tally::DealSums;
use super::{Batch, GameRow, Instructions, RunPlan};
use crate::game::{Board, Move, Phase};
use crate::games::{DrawOrBlock, FivesOrThrees, LANES, Lanes, Line, Scoring};
use crate::players::{Halt, Observer, Quick};
use crate::tiles::PlayerStreams;

/// An idle lane costs as much as a busy one, so fewer deals than this are quicker one by one.
const FEWEST_DEALS: u64 = 16;

/// Adds `deals` to `batch` unless halted. False, with nothing done, if the lanes are not for them.
pub(super) fn play_in_lanes(
    plan: &dyn Any,
    players: &[Quick],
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
    players: &'a [Quick],
    deals: Range<u64>,
    halt: &'a Halt,
    batch: &'a mut Batch,
}

impl Job<'_> {
    fn play<S: Scoring>(self, plan: &RunPlan<Line<S>>) -> bool {
        let is_wanted = plan.instructions != Instructions::Scalar
            && self.deals.end - self.deals.start >= FEWEST_DEALS;
        let lanes = is_wanted.then(|| Lanes::new(plan.table.board())).flatten();
        lanes.map(|mut lanes| plan.instructions.run((self, plan, &mut *lanes))).is_some()
    }
}

/// A game that has a lane.
struct Game<S: Scoring> {
    /// Its place among the job's games.
    index: usize,
    seed: u32,
    streams: PlayerStreams,
    board: Board<Line<S>>,
    scorer: Scorer,
}

impl<S: Scoring> Work for (Job<'_>, &RunPlan<Line<S>>, &mut Lanes<S>) {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        let (Job { players, deals, halt, batch }, plan, lanes) = self;
        let undealt = Board::undealt(plan.table.board().rules, plan.table.board().seats);
        let mut waiting = deals
            .clone()
            .flat_map(|deal| plan.lineups(deal).iter().map(move |lineup| (deal, lineup)));
        let mut games: Vec<Option<Game<S>>> = (0..LANES).map(|_| None).collect();
        let (mut rows, mut rounds) = (Vec::with_capacity(deals.clone().count()), Vec::new());
        loop {
            let mut is_busy = false;
            for (lane, slot) in games.iter_mut().enumerate().take(LANES) {
                if slot.is_none()
                    && let Some((deal, lineup)) = waiting.next()
                {
                    let (index, seed) = (rows.len(), plan.seed(deal));
                    let streams = PlayerStreams::new(plan.player_seed, seed);
                    let scorer = Scorer::new(seed, plan.keep);
                    lanes.seat(lane, lineup.iter().map(|entrant| players[usize::from(*entrant)]));
                    rows.push(GameRow::UNPLAYED);
                    *slot = Some(Game { index, seed, streams, board: undealt, scorer });
                }
                if let Some(game) = slot {
                    lanes.begin(lane, &game.board, game.seed, game.streams);
                    is_busy = true;
                }
            }
            if halt.is_set() {
                return;
            } else if !is_busy {
                break;
            }
            lanes.play();
            for (lane, slot) in games.iter_mut().enumerate().take(LANES) {
                let Some(Game { index, board, scorer, .. }) = slot else { continue };
                lanes.finish(lane, board);
                scorer.after_round(board);
                if board.phase == Phase::Finished {
                    rows[*index] = scorer.game(board);
                    if plan.keep.rounds {
                        rounds.push((*index, std::mem::take(&mut scorer.rows)));
                    }
                    *slot = None;
                } else {
                    board.apply(Move::Next);
                }
            }
        }
        rounds.sort_by_key(|(index, _)| *index);
        batch.rounds.extend(rounds.into_iter().flat_map(|(_, rounds)| rounds));
        let mut rows = rows.iter();
        for deal in deals {
            let mut sums = DealSums::default();
            for (lineup, row) in plan.lineups(deal).iter().zip(&mut rows) {
                batch.add_row(row, lineup, plan.keep, &mut sums);
            }
            batch.tally.add_deal(&sums, players.len());
        }
    }
}
