//! How likely the other seats' choices were, if the hidden tiles lay in a given way.
//!
//! A seat is taken to be one of a few [`Kinds`] for the whole round, so one odd move misleads only a little.

use std::collections::HashMap;

use super::purpose::Kinds;
use super::quick::by_rule_of_thumb;
use crate::game::{Board, History, Move, PerSeat, Seats, View};
use crate::network::softmax;
use crate::observe::Log;
use crate::observe::features::Candidates;
use crate::players::model::{ModelPlayer, rank};
use crate::players::sampler::Filling;
use crate::players::{Playable, Sampler};
use crate::tiles::{Tile, TileSet};

/// Older choices cost time, and say little of a hand that has since changed.
const MOST_CHOICES_A_SEAT: usize = 8;
/// A long search of a game with draws meets ever new hands.
const MOST_HANDS_KNOWN: usize = 1 << 17;
/// The leaning kind's temperature, times the square of its hand's size, as fitted to a search's moves.
const TEMPERATURE: f32 = 35.0;
/// How often that kind lays any tile at all.
const SLIPS: f32 = 0.06;
/// The model is asked no more about a hand once the first two kinds are this unlikely beside the third.
const RULED_OUT: f64 = 0.1;

pub(super) struct Choices<'a, R: Playable> {
    model: &'a ModelPlayer<R>,
    kinds: Kinds,
    made: PerSeat<Vec<Choice<R>>>,
    /// For each seat, the likelihood of the tiles that it was dealt and then drew.
    known: PerSeat<HashMap<(TileSet, Vec<Tile>), Reading>>,
    /// How often the model has been asked.
    pub(super) questions: u32,
}

/// What the choices of some seats say of one way to fill their hands.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) likelihood: f64,
    /// The seats that then most likely follow the rule of thumb.
    pub(super) by_rule: Seats,
}

impl Reading {
    pub(super) const NONE: Self = Self { likelihood: 1.0, by_rule: Seats(0) };
}

/// A lay or a stop by another seat, which had no choice if its hand held nothing else that fitted.
struct Choice<R: Playable> {
    board: Board<R>,
    log: Log<R>,
    /// How many tiles the seat had drawn by then.
    drawn: usize,
    played: Move,
}

impl<'a, R: Playable> Choices<'a, R> {
    pub(super) fn new(
        model: &'a ModelPlayer<R>,
        kinds: Kinds,
        view: View<'_, R>,
        history: &History<R>,
    ) -> Self {
        let (mut board, mut made) = (*history.opening(), PerSeat::<Vec<_>>::default());
        let (mut log, mut drawn) = (Log::at_opening(history), PerSeat::default());
        for played in history.round_events().into_iter().map(|event| event.played) {
            let seat = board.to_play;
            if seat != view.seat && matches!(played, Move::Lay { .. } | Move::Stop) {
                made[seat].push(Choice { board, log: log.brief(), drawn: drawn[seat], played });
            }
            drawn[seat] += usize::from(played == Move::Draw);
            log.note_on(&board, played);
            board.apply(played);
        }
        for own in &mut made.0 {
            own.drain(..own.len().saturating_sub(MOST_CHOICES_A_SEAT));
        }
        Self { model, kinds, made, known: PerSeat::default(), questions: 0 }
    }

    pub(super) fn read(&mut self, sampler: &Sampler<R>, filling: &Filling) -> Reading {
        self.known.0.iter_mut().filter(|it| it.len() > MOST_HANDS_KNOWN).for_each(HashMap::clear);
        let mut reading = Reading::NONE;
        for (seat, made) in (0..).zip(&self.made.0).filter(|(_, made)| !made.is_empty()) {
            let of_hand = |taken: &(TileSet, Vec<Tile>)| {
                of_seat(self.model, self.kinds, made, taken, &mut self.questions)
            };
            let own =
                self.known[seat].entry(sampler.taken(filling, seat)).or_insert_with_key(of_hand);
            reading.likelihood *= own.likelihood;
            reading.by_rule.0 |= own.by_rule.0;
        }
        reading
    }
}

fn of_seat<R: Playable>(
    model: &ModelPlayer<R>,
    [mut exact, mut leaning, mut anyhow, mut by_rule]: Kinds,
    made: &[Choice<R>],
    (dealt, draws): &(TileSet, Vec<Tile>),
    questions: &mut u32,
) -> Reading {
    let listed = &mut Candidates::default();
    for Choice { board, log, drawn, played } in made {
        let hand = (*dealt | draws[..*drawn].iter().copied().collect()) & board.unplayed;
        let view = board.turn_with(&hand);
        let moves = listed.gather(view);
        let chosen = Candidates::place_of(view, moves, *played).filter(|_| moves.len() > 1);
        let (Some(chosen), one_in_all) = (chosen, 1.0 / moves.len() as f32) else { continue };
        let (mut is_best, mut chance) = (false, one_in_all);
        if exact + leaning > RULED_OUT * anyhow {
            *questions += 1;
            let (mut scores, held) = (model.scores(view, log, moves), hand.len().min(7) as f32);
            is_best =
                (0..moves.len()).max_by_key(|at| rank(moves[*at], scores[*at])) == Some(chosen);
            scores.iter_mut().for_each(|score| *score *= held * held / TEMPERATURE);
            softmax(&mut scores);
            chance = (1.0 - SLIPS) * scores[chosen] + SLIPS * one_in_all;
        }
        if by_rule > 0.0 {
            by_rule *= f64::from(
                Candidates::place_of(view, moves, by_rule_of_thumb(view)) == Some(chosen),
            );
        }
        exact *= f64::from(is_best);
        leaning *= f64::from(chance);
        anyhow *= f64::from(one_in_all);
    }
    let (otherwise, seat) = (exact + leaning + anyhow, made[0].board.to_play);
    Reading {
        likelihood: otherwise + by_rule,
        by_rule: Seats(u8::from(by_rule > otherwise) << seat),
    }
}
