//! The tight loop for quick players, which keeps no history.

use std::ops::Range;

use multiversion::multiversion;

use super::batch::Scorer;
use super::tally::Takings;
use super::{Batch, Contest};
use crate::players::random_lay;
use crate::stream::scale;
use crate::{Halt, PerSeat, Phase, PlayerStreams, Quick, Rules, State};

/// Adds `deals` to `batch`. None if it was halted.
///
/// The same source is compiled for newer processors too, which count and find bits in one step.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn play_quick_deals<R: Rules>(
    contest: &Contest<R>,
    players: &[Quick],
    deals: Range<u64>,
    halt: &Halt,
    batch: &mut Batch,
) -> Option<()> {
    let all_random = players.iter().all(|each| *each == Quick::Random);
    let mut state = contest.table.clone();
    for deal in deals {
        let (seed, mut takings) = (contest.seed(deal), Takings::default());
        let streams = PlayerStreams::new(contest.player_seed, seed);
        for lineup in contest.lineups(deal) {
            if halt.is_set() {
                return None;
            }
            state.restart(seed);
            let mut scorer = Scorer::new(seed, state.board().leader);
            loop {
                if all_random {
                    play_round_at_random(&mut state, streams);
                } else {
                    let entrant = |seat| players[usize::from(lineup[usize::from(seat)])];
                    let seated = PerSeat::from_fn(state.board().seats, entrant);
                    play_round(&mut state, seated, streams);
                }
                scorer.round(state.board(), contest.keep.rounds.then_some(&mut batch.rounds));
                if state.board().phase == Phase::Finished {
                    break;
                }
                state.next_round();
            }
            batch.add_game(scorer.game(state.board()), lineup, contest.keep, &mut takings);
        }
        batch.tally.add_deal(&takings, players.len());
    }
    Some(())
}

#[inline(always)]
fn play_round<R: Rules>(state: &mut State<R>, players: PerSeat<Quick>, streams: PlayerStreams) {
    let mut memories = PerSeat::<R::Memory>::default();
    while state.is_playing() {
        let (view, mut stream) = (state.turn(), streams.for_move(state.board().moves));
        state.lay_or_yield(players[view.seat].lay(view, &mut memories[view.seat], &mut stream));
    }
}

/// A random move takes one word from its stream, so those of many moves can be made at once.
#[inline(always)]
fn play_round_at_random<R: Rules>(state: &mut State<R>, streams: PlayerStreams) {
    while state.is_playing() {
        for word in streams.first_words(state.board().moves) {
            state.lay_or_yield(random_lay(state.turn(), |lays| scale(word, lays)));
            if !state.is_playing() {
                return;
            }
        }
    }
}
