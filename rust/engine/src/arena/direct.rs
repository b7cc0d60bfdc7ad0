//! Games played one after another, with nothing allocated: for players that answer at once.

use std::ops::Range;

use multiversion::multiversion;

use super::batch::Scorer;
use super::plan::by_seat;
use super::tally::DealSums;
use crate::arena::{Batch, Lineup, RunPlan, Seated};
use crate::game::{Move, PerSeat, Phase, Rules, State};
use crate::observe::Log;
use crate::players::{Halt, Observer, Playable, Quick, Randomness, play_on, random_lay};
use crate::tiles::{PlayerStreams, scale};

/// Adds `deals` to `batch`, with the play loop compiled around the quick players. None if halted.
///
/// The same source is compiled for newer processors too, which count and find bits in one step.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn play_quick_deals<R: Playable>(
    plan: &RunPlan<R>,
    players: &[Quick],
    deals: Range<u64>,
    halt: &Halt,
    batch: &mut Batch,
) -> Option<()> {
    let all_random = players.iter().all(|each| *each == Quick::Random);
    play_each(
        plan,
        deals,
        halt,
        batch,
        #[inline(always)]
        |state, lineup, streams, scorer| {
            if all_random {
                play_at_random(state, streams, scorer);
            } else {
                let entrant = |seat| players[usize::from(lineup[usize::from(seat)])];
                let seated = PerSeat::from_fn(state.board().seats, entrant);
                let (memories, randomness) = (&mut PerSeat::default(), Randomness::ByMove(streams));
                play_on(state, &seated, memories, randomness, scorer, halt);
            }
        },
    )
}

/// The same for any players that need no history, and neither time nor batches.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn play_deals<R: Playable>(
    plan: &RunPlan<R>,
    deals: Range<u64>,
    halt: &Halt,
    batch: &mut Batch,
) -> Option<()> {
    let entrants: Vec<_> = plan.entrants.iter().cloned().map(Some).collect();
    let mut log = plan.needs().log.then(|| Log::at_deal(plan.table.board()));
    play_each(
        plan,
        deals,
        halt,
        batch,
        #[inline(always)]
        |state, lineup, streams, scorer| {
            let seated = Seated { entrants: &entrants, lineup: by_seat(lineup), skip_forced: true };
            let (memories, randomness) = (&mut PerSeat::default(), Randomness::ByMove(streams));
            log.iter_mut().for_each(|log| log.restart(state.board()));
            play_on(state, &seated, memories, randomness, &mut (scorer, log.as_mut()), halt);
        },
    )
}

#[inline(always)]
fn play_each<R: Playable>(
    plan: &RunPlan<R>,
    deals: Range<u64>,
    halt: &Halt,
    batch: &mut Batch,
    mut play: impl FnMut(&mut State<R>, &Lineup, PlayerStreams, &mut Scorer),
) -> Option<()> {
    let mut state = plan.table;
    for deal in deals {
        let (seed, mut sums) = (plan.seed(deal), DealSums::default());
        let streams = PlayerStreams::new(plan.player_seed, seed);
        for lineup in plan.lineups(deal) {
            if halt.is_set() {
                return None;
            }
            state.restart(seed);
            let mut scorer = Scorer::new(seed, plan.keep);
            play(&mut state, lineup, streams, &mut scorer);
            batch.add_game(&mut scorer, state.board(), lineup, plan.keep, &mut sums);
        }
        batch.tally.add_deal(&mut sums, plan.entrants.len());
    }
    Some(())
}

/// The one loop beside [`play_on`]. A random move takes one word from its stream, so the words of
/// many moves can be made at once. That makes random Block about a sixth quicker.
#[inline(always)]
fn play_at_random<R: Rules>(state: &mut State<R>, streams: PlayerStreams, scorer: &mut Scorer) {
    loop {
        'round: while state.is_playing() {
            for word in streams.first_words(state.board().moves) {
                match random_lay(state.turn(), |lays| scale(word, lays)) {
                    Some(Move::Lay { tile, place }) => {
                        state.play_unchecked(Move::Lay { tile, place });
                    }
                    _ => state.play_unchecked(R::stuck_move(state.board())),
                }
                if !state.is_playing() {
                    break 'round;
                }
            }
        }
        scorer.after_round(state.board());
        if state.board().phase == Phase::Finished {
            return;
        }
        state.next_round();
    }
}
