//! What a round pays the learner.

use crate::env::{Episode, Reward, margins, rewards};
use crate::game::{Board, PerSeat, Rules};
use crate::network::Trunk;
use crate::players::Playable;
use crate::players::model::chance_after_round;

/// Each side's chance of the game before its first round.
pub(super) fn even_chances<R: Rules>(board: &Board<R>) -> PerSeat<f32> {
    PerSeat::from_fn(board.seats, |_| 1.0 / f32::from(board.sides()))
}

/// The same after the round that has ended on `board`.
pub(super) fn chances_after<R: Playable>(judge: &Trunk, board: &Board<R>) -> PerSeat<f32> {
    PerSeat::from_fn(board.seats, |seat| chance_after_round(judge, board, seat) as f32)
}

/// For the game, a round pays what it adds to the chances `before` it. For the round, a game of one
/// round is played to win it, and a round of a longer game for the margin.
pub(super) fn round_rewards<R: Rules>(
    board: &Board<R>,
    played_for: Episode,
    [before, after]: [&PerSeat<f32>; 2],
) -> PerSeat<f32> {
    if played_for == Episode::Game {
        return PerSeat::from_fn(board.seats, |seat| after[seat] - before[seat]);
    }
    let reward = if board.rules.rounds() == Some(1) { Reward::Win } else { Reward::Score };
    rewards(board, Episode::Round, reward)
}

/// The part of each seat's reward that the round's lays have already made sure of.
#[inline(always)]
pub(super) fn earned<R: Rules>(board: &Board<R>, played_for: Episode) -> PerSeat<f32> {
    if board.scored == PerSeat::default()
        || played_for == Episode::Game
        || board.rules.rounds() == Some(1)
    {
        return PerSeat::default();
    }
    margins(board, PerSeat(board.scored.0.map(|points| points as f32)))
}
