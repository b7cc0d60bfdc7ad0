//! The critic, which guesses what the rest of a round will pay. It never chooses a move, so it may
//! look at every hand, and that takes some of the luck out of what the actor is told.

use crate::env::margins;
use crate::game::{PerSeat, State};
use crate::network::{CHANNELS, Network, WIDTH};
use crate::observe::features::{Featured, number};
use crate::tiles::Stream;

const GLIMPSES: usize = 9;
/// How far a move is judged by what follows it, and not by the critic's next guess.
pub(super) const TRACE: f32 = 0.7;

/// Its inputs are the mean of the candidates' features, by their chances, the glimpses, and perhaps
/// the summary of a trunk of its own. It has a guess for each role.
pub(super) fn fresh(features: usize, has_trunk: bool, stream: &mut Stream) -> Network {
    let inputs = features + GLIMPSES + WIDTH * usize::from(has_trunk);
    Network::random(&[inputs, 32, 16, CHANNELS], stream)
}

/// A few facts about the hands that the seat to play cannot see, and about where the round
/// began, each of about the size of 1.
#[inline(always)]
pub(super) fn glimpses<R: Featured>(state: &State<R>, chance_before: f32) -> [f32; GLIMPSES] {
    let (board, seat) = (state.board(), state.board().to_play);
    let (wanted, scale) = (board.wanted(), 0.25 / f32::from(board.rules.set()));
    let share = 1.0 / (f32::from(board.seats) - number(board.side(seat).count()));
    let scored =
        margins(board, PerSeat(board.scored.0.map(number)))[seat] / R::stakes(board).round_worth;
    let mut glimpses = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, f32::MAX, 4.0 * chance_before - 2.0, scored];
    for other in (0..board.seats).filter(|other| *other != seat) {
        let hand = &state.hands()[other];
        let pips = number(hand.pips()) * scale;
        let facts =
            [pips, number(hand.doubles().count_ones()), number(hand.showing_any(wanted)) / 2.0];
        let (sums, weight) = match other == board.partner(seat) {
            true => (&mut glimpses[..3], 1.0),
            false => {
                glimpses[6] = glimpses[6].min(pips);
                (&mut glimpses[3..6], share)
            }
        };
        sums.iter_mut().zip(facts).for_each(|(sum, fact)| *sum += weight * fact);
    }
    glimpses
}
