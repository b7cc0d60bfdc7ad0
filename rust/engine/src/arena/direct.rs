//! Games played one after another, with nothing allocated: for players that answer at once.

use std::ops::Range;

use multiversion::multiversion;

use super::batch::Scorer;
use super::plan::by_seat;
use super::rounds::Watcher;
use super::tally::DealSums;
use crate::arena::{Batch, Lineup, Origin, RunPlan, Seated};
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
        (batch, None),
        #[inline(always)]
        |state, lineup, streams, (Watcher { scorer, .. }, _)| {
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
    let log = plan.needs().log.then(|| Log::at_deal(plan.table.board()));
    play_each(
        plan,
        deals,
        halt,
        (batch, log),
        #[inline(always)]
        |state, lineup, streams, mut observer| {
            let seated = Seated { entrants: &entrants, lineup: by_seat(lineup), skip_forced: true };
            let (memories, randomness) = (&mut PerSeat::default(), Randomness::ByMove(streams));
            play_on(state, &seated, memories, randomness, &mut observer, halt);
        },
    )
}

#[inline(always)]
fn play_each<R: Playable>(
    plan: &RunPlan<R>,
    deals: Range<u64>,
    halt: &Halt,
    (batch, mut log): (&mut Batch, Option<Log<R>>),
    mut play: impl FnMut(&mut State<R>, &Lineup, PlayerStreams, (&mut Watcher, Option<&mut Log<R>>)),
) -> Option<()> {
    let mut state = plan.table;
    for deal in deals {
        let (seed, mut sums) = (plan.seed(deal), DealSums::default());
        let streams = PlayerStreams::new(plan.player_seed, seed);
        for lineup in plan.lineups(deal) {
            if halt.is_set() {
                return None;
            }
            if let Some(origin) = &plan.origin {
                begin_at(origin, seed, &mut state, log.as_mut());
            } else {
                state.restart(seed);
                log.iter_mut().for_each(|log| log.restart(state.board()));
            }
            let mut watcher = Watcher::new(seed, &state, plan.keep.rounds);
            play(&mut state, lineup, streams, (&mut watcher, log.as_mut()));
            batch.add_game(&mut watcher, state.board(), lineup, plan.keep, &mut sums);
        }
        batch.tally.add_deal(&mut sums, plan.entrants.len());
    }
    Some(())
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn begin_at<R: Playable>(
    origin: &Origin<R>,
    seed: u32,
    state: &mut State<R>,
    log: Option<&mut Log<R>>,
) {
    origin.begin(seed.into(), state, log);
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
