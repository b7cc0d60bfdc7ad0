//! The numbers by which a review is told.

use serde::Serialize;

use super::review::exact_sum;
use super::{Review, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub counts: Counts,
    pub mean_loss: f64,
    pub total_loss: f64,
    pub luck: Luck,
    /// The places of the judgements that have a verdict, the greatest loss first.
    pub worst: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Counts {
    pub choices: usize,
    pub inaccuracy: usize,
    pub mistake: usize,
    pub blunder: usize,
}

/// In whole points of chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Luck {
    pub luck: i32,
    pub deals: i32,
    /// None if the seat's draws made no difference.
    pub draws: Option<i32>,
    /// How far `luck` may be out.
    pub reach: i32,
}

impl Summary {
    pub fn of(review: &Review) -> Self {
        let (judged, choices) = (&review.judgements, review.judgements.len());
        let count = |verdict| judged.iter().filter(|each| each.verdict == Some(verdict)).count();
        let points = |chance: f64| (100.0 * chance).round_ties_even() as i32;
        let mean_loss = exact_sum(judged.iter().map(|each| each.loss)) / choices.max(1) as f64;
        let mut worst: Vec<_> = (0..choices).filter(|at| judged[*at].verdict.is_some()).collect();
        worst.sort_by(|a, b| judged[*b].loss.total_cmp(&judged[*a].loss));
        Self {
            counts: Counts {
                choices,
                inaccuracy: count(Verdict::Inaccuracy),
                mistake: count(Verdict::Mistake),
                blunder: count(Verdict::Blunder),
            },
            mean_loss,
            total_loss: mean_loss * choices as f64,
            luck: Luck {
                luck: points(review.luck()),
                deals: points(review.deal_luck),
                draws: (review.draw_luck != 0.0).then(|| points(review.draw_luck)),
                reach: points(review.luck_ci.1 - review.luck()).max(1),
            },
            worst,
        }
    }
}
