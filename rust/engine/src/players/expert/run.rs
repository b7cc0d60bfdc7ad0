//! A search at one position: its two kinds of playout, and what each costs.

use super::Search;
use super::deals::Deals;
use super::effort::Budget;
use super::playouts::{Playouts, on_threads};
use super::purpose::Kinds;
use super::quick::QuickPlayouts;
use super::race::Race;
use super::tally::{Value, Weight};
use crate::game::View;
use crate::observe::{ByHolder, Log};
use crate::players::model::value;
use crate::players::{Halt, Playable, Sampler};
use crate::tiles::Stream;

/// The pace of the model's playouts.
const MODEL_LAYS_A_MILLISECOND: f64 = 450.0;
const QUICK_DEALS_BETWEEN_LOOKS: u32 = 32;
const LAYS_BETWEEN_LOOKS: f64 = 1200.0;
const MOST_DEALS_AT_ONCE: usize = 1024;

/// What the model takes to lay so many tiles, in quick playouts.
pub(super) fn cost_of_lays<R: Playable>(lays: f64) -> f64 {
    (lays * f64::from(R::QUICK_PACE) / MODEL_LAYS_A_MILLISECOND).ceil()
}

fn cost_of_deal<R: Playable>(race: &Race) -> f64 {
    cost_of_lays::<R>(race.length) * race.running.len() as f64
}

pub(super) fn deals_afforded<R: Playable>(race: &Race, budget: &Budget) -> usize {
    (budget.left() / cost_of_deal::<R>(race)) as usize
}

/// A search at one position.
pub(super) struct Run<'a, 's, R: Playable> {
    search: &'a Search<R>,
    view: View<'a, R>,
    log: &'a Log<R>,
    beliefs: Option<Vec<ByHolder>>,
    stream: &'s mut Stream,
    halt: &'a Halt,
}

impl<'a, 's, R: Playable> Run<'a, 's, R> {
    pub(super) fn new(
        search: &'a Search<R>,
        view: View<'a, R>,
        log: &'a Log<R>,
        stream: &'s mut Stream,
        halt: &'a Halt,
    ) -> Self {
        Self { search, view, log, beliefs: search.beliefs(view, log), stream, halt }
    }

    pub(super) fn deals(&mut self, kinds: Kinds, wanted: usize) -> Option<Deals<'a, R>> {
        let seen = (self.view, self.log.history()?);
        Deals::new(
            self.search,
            seen,
            (self.beliefs.as_deref(), kinds),
            wanted,
            (self.stream, self.halt),
        )
    }

    /// It has a share only where `deals` rest on the beliefs alone.
    pub(super) fn value(&self, deals: &Deals<'a, R>) -> Value {
        let share = R::trust_in_value(self.view.board);
        let applies = share > 0.0 && self.beliefs.is_some() && !deals.replays();
        let trunk = self.search.model.trunk().filter(|_| applies);
        let chance = trunk.map(|trunk| f64::from(value(trunk, self.view, self.log)));
        chance.map_or(Value::default(), |chance| Value { chance, share })
    }

    /// Quick playouts, until only `kept_back` is left or a `look` at the race says that it is over.
    pub(super) fn guess(
        &mut self,
        race: &mut Race,
        budget: &mut Budget,
        kept_back: f64,
        look: impl Fn(&mut Race) -> bool,
    ) -> Option<()> {
        let sampler =
            Sampler::new(self.view, self.log.history()?, self.beliefs.as_deref(), self.stream)?;
        let judge = self.search.judge(&self.view.board.rules);
        let mut quick = QuickPlayouts::new(self.view, sampler, judge);
        loop {
            let worths = quick.play(&race.moves, &race.running, self.stream);
            race.quick.add(Weight::SAMPLE, &race.running, worths);
            let cost = race.running.len() as f64;
            budget.spend(cost);
            let is_spent = race.quick.deals >= 2 && budget.left() - cost < kept_back;
            if is_spent || race.quick.deals.is_multiple_of(QUICK_DEALS_BETWEEN_LOOKS) {
                race.guess(quick.length());
                if !look(race) || is_spent || self.halt.is_set() {
                    return Some(());
                }
            }
        }
    }

    /// The model's playouts, until the budget is spent, every deal is played, or a `look` ends it.
    pub(super) fn correct(
        &mut self,
        race: &mut Race,
        mut deals: Deals<'a, R>,
        budget: &mut Budget,
        look: impl Fn(&mut Race) -> bool,
    ) -> Option<()> {
        // Two deals are the fewest that have a spread.
        let mut wanted = deals_afforded::<R>(race, budget).max(2);
        let mut models: Vec<_> =
            (0..self.search.threads).map(|_| Playouts::new(&self.search.model)).collect();
        let (search, log, seat, halt) = (self.search, self.log, self.view.seat, self.halt);
        while wanted > 0 && !halt.is_set() {
            let between_looks = LAYS_BETWEEN_LOOKS / (race.length * race.running.len() as f64);
            let most =
                if deals.is_listed() { wanted } else { wanted.min(between_looks as usize + 2) };
            for taken in deals.take(most, self.stream, halt)?.chunks(MOST_DEALS_AT_ONCE) {
                let positions: Vec<_> =
                    taken.iter().map(|(filling, _)| deals.position(filling)).collect();
                let play = |model: &mut Playouts<'_, R>, position: &_| {
                    let end = |at: &usize| {
                        let end = model.play(*position, log, Some(race.moves[*at]));
                        (end, search.chance_at_end(&end, seat))
                    };
                    (!halt.is_set()).then(|| race.running.iter().map(end).collect::<Vec<_>>())
                };
                for ((_, weight), ends) in
                    taken.iter().zip(on_threads(&mut models, &positions, play))
                {
                    race.add(*weight, seat, &ends?);
                    budget.spend(cost_of_deal::<R>(race));
                }
            }
            wanted = if !deals.is_listed() && look(race) {
                deals_afforded::<R>(race, budget)
            } else {
                0
            };
        }
        Some(())
    }
}
