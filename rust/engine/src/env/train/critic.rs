//! The critic, which guesses what the rest of a round will pay. It never chooses a move, so it may
//! look at every hand, and that takes some of the luck out of what the actor is told.

use crate::game::{Rules, State};
use crate::observe::features::number;
use crate::players::model::Network;
use crate::tiles::Stream;

const GLIMPSES: usize = 7;
/// How far a move is judged by what follows it, and not by the critic's next guess.
pub(super) const TRACE: f32 = 0.7;

/// Its inputs are the mean of the candidates' features, by their chances, and the glimpses.
pub(super) fn fresh(features: usize, stream: &mut Stream) -> Network {
    Network::random(&[features + GLIMPSES, 32, 16, 1], stream)
}

/// A few facts about the hands that the seat to play cannot see, each of about the size of 1.
#[inline(always)]
pub(super) fn glimpses<R: Rules>(state: &State<R>) -> [f32; GLIMPSES] {
    let (board, seat) = (state.board(), state.board().to_play);
    let (wanted, scale) = (board.wanted(), 0.25 / f32::from(board.rules.set()));
    let share = 1.0 / (f32::from(board.seats) - number(board.side(seat).count()));
    let mut glimpses = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, f32::MAX];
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
