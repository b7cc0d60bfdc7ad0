//! What a seat is paid. Higher is better in every game, and the sides' rewards add up to 0.

use serde::Deserialize;

use crate::game::{Board, PerSeat, Phase, Rules, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Episode {
    Round,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    /// At an episode's end: 1 for winning alone, and an equal share of -1 for each side that loses.
    Win,
    /// At each round's end: how many points better the side did than the other sides' mean.
    Score,
}

impl Episode {
    /// Whether the round that has just ended on `board` ends an episode.
    #[inline(always)]
    pub fn ends<R: Rules>(self, board: &Board<R>) -> bool {
        self == Self::Round || board.phase == Phase::Finished
    }
}

/// What the round that has just ended on `board` pays.
#[inline(always)]
pub(crate) fn rewards<R: Rules>(
    board: &Board<R>,
    episode: Episode,
    reward: Reward,
) -> PerSeat<f32> {
    let Some(result) = board.result.filter(|_| board.phase != Phase::Playing) else {
        return PerSeat::default();
    };
    let merit = |seat: Seat| result.scores[seat] as i32 * if R::LOWEST_WINS { -1 } else { 1 };
    let side = board.side(0).count() as f32;
    let gains = match reward {
        Reward::Score => PerSeat::from_fn(board.seats, |seat| merit(seat) as f32),
        Reward::Win if !episode.ends(board) => return PerSeat::default(),
        Reward::Win => {
            let winners = if episode == Episode::Game || board.rules.rounds() == Some(1) {
                board.winners
            } else {
                Seats::with_least(board.seats, |seat| {
                    (-merit(seat), !result.winners.contains(seat))
                })
            };
            let share = side / winners.count() as f32;
            PerSeat::from_fn(board.seats, |seat| if winners.contains(seat) { share } else { 0.0 })
        }
    };
    margins(board, gains)
}

/// How much more each seat gained than the mean of the seats on other sides.
#[inline(always)]
pub(crate) fn margins<R: Rules>(board: &Board<R>, gains: PerSeat<f32>) -> PerSeat<f32> {
    let side = board.side(0).count() as f32;
    let (all, others) = (gains.0.iter().sum::<f32>(), f32::from(board.seats) - side);
    PerSeat::from_fn(board.seats, |seat| gains[seat] - (all - side * gains[seat]) / others)
}
