//! Training a model by actor-critic.
//!
//! The actor is the model. It plays rounds, choosing at random by the softmax of its scores, and is
//! nudged towards the moves that did better than the critic expected. The work is split among a
//! fixed number of workers whose gradients are added in order, so threads do not change the result.

mod adam;
mod backward;
mod critic;
mod fitter;
mod scaling;
mod worker;

use adam::Adam;
pub use fitter::Fitter;
use scaling::Scaling;
use worker::Worker;

use crate::arena::{Failure, Underway, share_out};
use crate::env::League;
use crate::game::State;
use crate::observe::features::Features;
use crate::players::model::{Model, ModelError, Network, features_named};
use crate::players::{Halt, Needs, Playable};
use crate::tiles::Stream;

const WORKERS: u32 = 32;
const LEARNING_RATE: f32 = 0.006;
/// How much it is worth to keep trying other moves, at the start.
const EXPLORATION: f32 = 0.02;

/// A table to train at. The learner holds the agents' seats.
pub struct Course<R: Playable> {
    pub table: State<R>,
    pub league: League<R>,
}

pub enum Start<'a> {
    /// Hidden layers of these widths. With no `features`, it takes all that vary at the tables.
    Afresh {
        features: Option<Vec<String>>,
        hidden: &'a [usize],
    },
    From(&'a Model),
}

/// All that the workers read.
struct Learner<R: Playable> {
    courses: Vec<Course<R>>,
    /// For each course, what brings its rewards to a spread of about 1.
    reward_scales: Vec<f32>,
    features: Features<R>,
    scaling: Scaling,
    actor: Network,
    critic: Network,
    exploration: f32,
}

/// A step is [`Trainer::advance`] and [`Trainer::ask`] by turns until nobody is left to ask, and
/// then [`Trainer::learn`].
pub struct Trainer<R: Playable> {
    learner: Learner<R>,
    names: Vec<String>,
    workers: Vec<Worker<R>>,
    optimizers: [Adam; 2],
}

impl<R: Playable> Trainer<R> {
    /// `courses` must be of one game, and there must be one at least. Games are dealt at each in turn.
    pub fn new(courses: Vec<Course<R>>, start: Start<'_>, seed: u32) -> Result<Self, ModelError> {
        let (rules, stream) = (courses[0].table.board().rules, &mut Stream::new(seed));
        let names = match &start {
            Start::Afresh { features: Some(names), .. } => names.clone(),
            Start::Afresh { .. } => scaling::features_that_vary(&courses),
            Start::From(model) => model.player(&rules).map(|_| model.features().to_vec())?,
        };
        let features = features_named(&rules, &names)?;
        let (scaling, reward_scales) = scaling::sample(&courses, &features);
        let actor = match start {
            Start::Afresh { hidden, .. } => scaling.fresh_actor(hidden, stream)?,
            Start::From(model) => scaling.for_scaled(model.network()),
        };
        let critic = critic::fresh(names.len(), stream);
        let optimizers = [Adam::new(&actor), Adam::new(&critic)];
        let exploration = EXPLORATION;
        let learner =
            Learner { courses, reward_scales, features, scaling, actor, critic, exploration };
        let workers = (0..WORKERS).map(|at| Worker::new(&learner, at, stream.word())).collect();
        let trainer = Self { learner, names, workers, optimizers };
        trainer.model().map(|_| trainer)
    }

    pub fn needs(&self) -> Needs {
        Needs::of_all(self.learner.courses.iter().flat_map(|each| each.league.entrants()).flatten())
    }

    /// Has each worker play its share of a step, or until it waits for a player that answers in
    /// batches. Returns the games that have been finished in all, or None if the learner never
    /// has a move to choose.
    pub fn advance(&mut self, threads: usize, halt: &Halt) -> Option<u64> {
        let (learner, threads) = (&self.learner, threads.min(self.workers.len()));
        share_out(self.workers.iter_mut(), threads, |worker| worker.play(learner, halt));
        let has_choices = self.workers.iter().any(Worker::has_choices);
        has_choices.then(|| self.workers.iter().map(|worker| worker.games).sum())
    }

    /// Has players that answer in batches move in the games that wait. Returns false if none does.
    /// A failure comes with the index of its course.
    pub fn ask(&mut self) -> Result<bool, (usize, Failure<R>)> {
        let mut has_asked = false;
        for (at, course) in self.learner.courses.iter().enumerate() {
            let waiting = self.workers.iter_mut().filter_map(|worker| worker.waiting_at(at));
            let asked = Underway::answer_next(waiting, course.league.entrants(), 0);
            has_asked |= asked.map_err(|failure| (at, failure))?.is_some();
        }
        Ok(has_asked)
    }

    /// Moves the weights by what was played. `left` is the part of the training that remains.
    pub fn learn(&mut self, left: f32) {
        let Learner { actor, critic, exploration, .. } = &mut self.learner;
        for (at, (network, optimizer)) in
            [actor, critic].into_iter().zip(&mut self.optimizers).enumerate()
        {
            let gradients = self.workers.iter().map(|worker| &worker.gradients[at]);
            optimizer.step(network, gradients, LEARNING_RATE * left);
        }
        *exploration = EXPLORATION * left;
        self.workers.iter_mut().for_each(Worker::begin_step);
    }

    pub fn league(&self, course: usize) -> &League<R> {
        &self.learner.courses[course].league
    }

    pub fn model(&self) -> Result<Model, ModelError> {
        let game = self.learner.courses[0].table.board().rules.game();
        Model::new(game, self.names.clone(), self.learner.scaling.for_raw(&self.learner.actor))
    }
}
