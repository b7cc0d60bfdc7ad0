//! What a search can be asked, and how it spends its effort.

use std::sync::Arc;

use super::Effort;
use super::effort::Budget;
use super::playouts::Playouts;
use super::purpose::Purpose;
use super::race::{Outcome, Race};
use super::run::{Run, cost_of_lays, deals_afforded};
use super::tally::{Estimate, Tally, Weight};
use crate::game::{Board, Event, Move, Phase, Rules, Seat, SeatRecord, Seats, State, View};
use crate::network::Trunk;
use crate::observe::features::Candidates;
use crate::observe::{ByHolder, Log};
use crate::players::model::{ModelPlayer, beliefs, chance_after_round};
use crate::players::{Halt, Playable, Sampler};
use crate::tiles::Stream;

/// In a choice, the guess gets a millisecond's worth and this part of the rest.
const PART_FOR_THE_GUESS: f64 = 1.0 / 16.0;
/// The model then plays out only if it can afford so many times the deals that the guess is worth:
/// from a list of them all, and from a sample.
const FEWEST_LISTED: f64 = 0.8;
const FEWEST_SAMPLED: f64 = 2.0;
/// What a question about a past choice costs, and the most of the budget that they are charged.
const LAYS_A_QUESTION: f64 = 1.8;
const PART_FOR_QUESTIONS: f64 = 0.7;
/// With so few tiles to lay, the model's playouts are cheap and the guess may be far out.
const LONGEST_ENDING: f64 = 8.0;
/// In a ranking, the guess gets at most so many playouts for each of the model's.
const QUICK_A_PLAYOUT: f64 = 20.0;
/// A ranking's usual playouts, times the set's tiles.
const USUAL_WORK: u32 = 140_000;

#[derive(Clone)]
pub struct Search<R: Playable> {
    pub model: Arc<ModelPlayer<R>>,
    /// Whether the other seats' choices weigh on the deals, or only what the rules prove.
    pub infers: bool,
    /// For the playouts of one ranking, which is the same on any number of them.
    pub threads: usize,
}

/// The model's playouts that take a few tenths of a second.
pub fn usual_playouts(rules: &impl Rules) -> u32 {
    USUAL_WORK / u32::from(rules.tiles_dealt()).max(28)
}

impl<R: Playable> Search<R> {
    /// With `learned`, and with inference.
    pub fn usual(rules: &R) -> Self {
        Self::with(rules.learned_player())
    }

    pub fn with(model: Arc<ModelPlayer<R>>) -> Self {
        Self { model, infers: true, threads: 1 }
    }

    /// The model's, if it infers. None until another seat has laid a tile, since they would be only the
    /// model's noise; and none from a position, whose past the model would misread as empty.
    pub fn beliefs(&self, view: View<'_, R>, log: &Log<R>) -> Option<Vec<ByHolder>> {
        let is_a_choice = |event: &Event| event.seat != Some(view.seat) && event.laid().is_some();
        let has_past = log.history().is_none_or(|history| {
            history.setting().is_none() && history.round_events().iter().any(is_a_choice)
        });
        self.model
            .trunk()
            .filter(|_| self.infers && has_past)
            .map(|trunk| beliefs(trunk, view, log))
    }

    /// It deals by those beliefs. None if no deal agrees with the record.
    pub fn sampler(&self, seen: &SeatRecord<R>, stream: &mut Stream) -> Option<Sampler<R>> {
        let log = self.infers.then(|| Log::after(seen.history().clone()));
        let beliefs = log.and_then(|log| self.beliefs(seen.view(), &log));
        Sampler::new(seen.view(), seen.history(), beliefs.as_deref(), stream)
    }

    /// The best move of the seat to play. `log` must keep a history. The effort is in quick playouts,
    /// and one by the model counts for as many as take its time.
    pub fn choose(
        &self,
        view: View<'_, R>,
        log: &Log<R>,
        effort: Effort,
        stream: &mut Stream,
        halt: &Halt,
    ) -> Option<Move> {
        let mut budget = Budget::new(effort, R::usual_effort(view.board), R::QUICK_PACE);
        let handicap = Purpose::PLAY.handicap * R::trust_in_model(view.board);
        let mut race = self.race(handicap, view, log, Candidates::default().gather(view));
        if race.moves.len() < 2 {
            return race.moves.first().copied();
        }
        let mut run = Run::new(self, view, log, stream, halt);
        let kept_back =
            (budget.left() - f64::from(R::QUICK_PACE)).max(0.0) * (1.0 - PART_FOR_THE_GUESS);
        // For a race of two.
        let afforded = |race: &Race| {
            kept_back / (2.0 * cost_of_lays::<R>(race.length) * race.worth_of_guess())
        };
        run.guess(&mut race, &mut budget, kept_back, |race| {
            let to_come = afforded(race) >= FEWEST_LISTED;
            (to_come && race.length <= LONGEST_ENDING) || race.thin(to_come)
        });
        if race.running.len() > 1
            && afforded(&race) >= FEWEST_LISTED
            && let Some(deals) = run.deals(Purpose::PLAY.kinds, deals_afforded::<R>(&race, &budget))
            && (deals.is_listed() || afforded(&race) >= FEWEST_SAMPLED)
        {
            let asked = cost_of_lays::<R>(LAYS_A_QUESTION * f64::from(deals.questions()));
            budget.spend(asked.min(budget.left() * PART_FOR_QUESTIONS));
            run.correct(&mut race, deals, &mut budget, |race| race.thin(true));
        }
        Some(race.moves[race.leader()])
    }

    /// Legal moves that the model has played out equally often, the best first. The effort is in those
    /// playouts. Empty unless it is the seat's turn, and some deal agrees with the view.
    pub fn rank(
        &self,
        (view, log): (View<'_, R>, &Log<R>),
        moves: &[Move],
        effort: Effort,
        stream: &mut Stream,
        halt: &Halt,
    ) -> Vec<Outcome> {
        if !view.is_my_turn() || moves.is_empty() {
            return Vec::new();
        }
        let listed = Candidates::default().gather(view).to_vec();
        let like =
            |each: Move| Candidates::place_of(view, &listed, each).map_or(each, |at| listed[at]);
        let mut distinct: Vec<Move> = Vec::new();
        for each in moves.iter().copied().map(like) {
            distinct.extend((!distinct.contains(&each)).then_some(each));
        }
        let mut budget = Budget::new(effort, usual_playouts(&view.board.rules), R::QUICK_PACE);
        let mut race = self.race(Purpose::ADVICE.handicap, view, log, &distinct);
        race.weight_of_guess = R::WEIGHT_IN_ADVICE;
        let mut run = Run::new(self, view, log, stream, halt);
        let for_guess = (budget.left() * QUICK_A_PLAYOUT).min((2 * R::QUICK_PACE).into());
        let guessed = run
            .guess(&mut race, &mut Budget::Playouts(for_guess), 0.0, |race| race.moves.len() > 1);
        if let Budget::Playouts(count) = &mut budget {
            // Lays that come to the same thing have the same playouts, and each is charged for them.
            let deals = (*count / moves.len() as f64).floor();
            *count = deals * distinct.len() as f64 * cost_of_lays::<R>(race.length);
        }
        let deals = guessed
            .and_then(|()| run.deals(Purpose::ADVICE.kinds, deals_afforded::<R>(&race, &budget)));
        let Some(deals) = deals else { return Vec::new() };
        let value = run.value(&deals);
        if run.correct(&mut race, deals, &mut budget, |_| true).is_none() {
            return Vec::new();
        }
        let for_each_alike = |outcome: Outcome| {
            let alike = moves.iter().filter(move |each| like(**each) == outcome.candidate);
            alike.map(move |&candidate| Outcome { candidate, ..outcome })
        };
        race.outcomes(value).into_iter().flat_map(for_each_alike).collect()
    }

    /// The seat's chance as things stand, whoever is to play. None if no deal agrees with the view.
    pub fn chance(
        &self,
        view: View<'_, R>,
        log: &Log<R>,
        playouts: u32,
        stream: &mut Stream,
        halt: &Halt,
    ) -> Option<Estimate> {
        if view.board.phase != Phase::Playing {
            return Some(Estimate { mean: self.chance_at_end(view.board, view.seat), error: 0.0 });
        }
        let mut run = Run::new(self, view, log, stream, halt);
        let mut deals = run.deals(Purpose::ADVICE.kinds, playouts as usize)?;
        let value = run.value(&deals);
        let (mut tally, mut model) = (Tally::new(1), Playouts::new(&self.model));
        while !halt.is_set() {
            let most =
                if deals.is_listed() { playouts } else { (playouts - tally.deals).min(1024) };
            for (filling, weight) in deals.take(most as usize, stream, halt)? {
                let end = model.play(deals.position(&filling), log, None);
                tally.add(weight, &[0], &[self.chance_at_end(&end, view.seat)]);
            }
            if deals.is_listed() || tally.deals >= playouts {
                break;
            }
        }
        let found = tally.of(0);
        Some(Estimate { mean: found.mean + value.pull(found), ..found })
    }

    /// The seat's chance before the round that began on `opening` was shuffled.
    pub fn chance_before_deal(
        &self,
        opening: &Board<R>,
        seat: Seat,
        playouts: u32,
        stream: &mut Stream,
        halt: &Halt,
    ) -> Estimate {
        let mut tally = Tally::new(1);
        for _ in (0..playouts).take_while(|_| !halt.is_set()) {
            let state = State::dealt_again(*opening, stream.word());
            let end = Playouts::new(&self.model).play(
                (state, Seats::default()),
                &Log::at_deal(state.board()),
                None,
            );
            tally.add(Weight::SAMPLE, &[0], &[self.chance_at_end(&end, seat)]);
        }
        tally.of(0)
    }

    fn race(&self, handicap: f64, view: View<'_, R>, log: &Log<R>, moves: &[Move]) -> Race {
        Race::new(moves, &self.model.scores(view, log, moves), handicap)
    }

    pub(super) fn judge(&self, rules: &R) -> &Trunk {
        rules.judge(self.model.trunk())
    }

    pub(super) fn chance_at_end(&self, board: &Board<R>, seat: Seat) -> f64 {
        chance_after_round(self.judge(&board.rules), board, seat)
    }
}
