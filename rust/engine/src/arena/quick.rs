//! Games between quick players: the play loop compiled around them, with no log kept.

use std::ops::Range;

use multiversion::multiversion;

use super::batch::Scorer;
use super::tally::DealSums;
use crate::arena::{Batch, RunPlan};
use crate::game::{Move, PerSeat, Phase, Rules, State};
use crate::players::{Halt, Observer, Playable, Quick, Randomness, play_on, random_lay};
use crate::tiles::{PlayerStreams, scale};

/// Adds `deals` to `batch`. None if it was halted.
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
    let mut state = plan.table.clone();
    for deal in deals {
        let (seed, mut sums) = (plan.seed(deal), DealSums::default());
        let streams = PlayerStreams::new(plan.player_seed, seed);
        for lineup in plan.lineups(deal) {
            if halt.is_set() {
                return None;
            }
            state.restart(seed);
            let mut scorer = Scorer::new(&state, plan.keep);
            if all_random {
                play_at_random(&mut state, streams, &mut scorer);
            } else {
                let entrant = |seat| players[usize::from(lineup[usize::from(seat)])];
                let seated = PerSeat::from_fn(state.board().seats, entrant);
                let (memories, randomness) = (&mut PerSeat::default(), Randomness::ByMove(streams));
                play_on(&mut state, &seated, memories, randomness, &mut scorer, halt);
            }
            batch.add_game(&mut scorer, state.board(), lineup, plan.keep, &mut sums);
        }
        batch.tally.add_deal(&sums, players.len());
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
