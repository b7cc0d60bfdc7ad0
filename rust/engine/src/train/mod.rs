//! Training a model by actor-critic.
//!
//! The actor is the model. It plays rounds, choosing at random by the softmax of its scores, and is
//! nudged towards the moves that did better than the critic expected. The work is split among a
//! fixed number of workers whose gradients are added in order, so threads do not change the result.

mod answers;
mod batch;
mod critic;
mod networks;
mod objective;
mod scaling;
mod worker;

use std::sync::Mutex;

use batch::Batch;
use networks::Networks;
pub use networks::TrunkUse;
use scaling::Scaling;
use serde::{Deserialize, Serialize};
use worker::{Lesson, Worker, WorkerState};

use crate::arena::{Failure, Underway, share_out};
use crate::env::{Episode, League};
use crate::game::{PerSeat, State};
use crate::network::{Adam, ModelError, Trunk};
use crate::observe::features::Features;
use crate::players::model::{Model, features_named};
use crate::players::{Halt, Needs, Playable, Player};
use crate::tiles::Stream;

const WORKERS: usize = 16;
/// How much it is worth to keep trying other moves, at the start and at the end. With less, a trunk's
/// play sets early and stays weak.
const EXPLORATION: [f32; 2] = [0.02, 0.0];
const EXPLORATION_WITH_A_TRUNK: [f32; 2] = [0.1, 0.02];
/// The part of the training in which a teacher is copied, if there is one.
const IMITATION: f32 = 0.25;

/// A table to train at. The learner holds the agents' seats.
pub struct TrainingTable<R: Playable> {
    pub state: State<R>,
    pub league: League<R>,
    pub teacher: Option<Player<R>>,
}

pub enum Start<'a> {
    /// Hidden layers of these widths. With no `features`, it takes all that vary at the tables.
    Afresh {
        features: Option<Vec<String>>,
        hidden: &'a [usize],
    },
    From(&'a Model),
}

#[derive(Clone, Copy, Deserialize)]
pub struct Recipe {
    pub seed: u32,
    pub trunk: TrunkUse,
    pub played_for: Episode,
    /// At the start. It falls evenly to 0.
    pub learning_rate: f32,
}

/// All that the workers read.
struct Learner<R: Playable> {
    tables: Vec<TrainingTable<R>>,
    has_self_play: bool,
    played_for: Episode,
    /// For each table, what brings its rewards to a spread of about 1.
    reward_scales: Vec<f32>,
    features: Features<R>,
    scaling: Scaling,
    networks: Networks,
    reversed: Networks,
    exploration: f32,
    is_imitating: bool,
}

/// A step is [`Trainer::begin_step`], then [`Trainer::advance`] and [`Trainer::ask`] by turns until
/// nobody is left to ask, and then [`Trainer::learn`].
pub struct Trainer<R: Playable> {
    learner: Learner<R>,
    names: Vec<String>,
    workers: Vec<Worker<R>>,
    spare_batches: Mutex<Vec<Batch>>,
    optimizer: Adam,
    learning_rates: (f32, f32),
    decisions: u64,
}

/// All that changes in training, between two steps. Checkpoints hold it.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    weights: Vec<f32>,
    optimizer: Adam,
    workers: Vec<WorkerState>,
    decisions: u64,
}

/// A player that answers in batches failed, at this table.
pub enum Blame<R: Playable> {
    Opponent(usize, Failure<R>),
    Teacher(usize, Failure<R>),
}

impl<R: Playable> Learner<R> {
    fn judge(&self) -> &Trunk {
        self.tables[0].state.board().rules.judge(self.networks.trunk.as_ref())
    }
}

impl<R: Playable> TrainingTable<R> {
    fn is_self_play(&self, lineup: PerSeat<u16>) -> bool {
        let seated = lineup.first(self.state.board().seats).iter();
        seated.map(|entrant| &self.league.entrants()[usize::from(*entrant)]).all(Option::is_none)
    }
}

impl<R: Playable> Trainer<R> {
    /// `tables` must be of one game, and there must be one at least. Games are dealt at each in turn.
    pub fn new(
        tables: Vec<TrainingTable<R>>,
        start: Start<'_>,
        recipe: Recipe,
    ) -> Result<Self, ModelError> {
        let (rules, stream) = (tables[0].state.board().rules, &mut Stream::new(recipe.seed));
        let names = match &start {
            Start::Afresh { features: Some(names), .. } => names.clone(),
            Start::Afresh { .. } => scaling::features_that_vary(&tables),
            Start::From(model) => model.player(&rules).map(|_| model.features().to_vec())?,
        };
        let features = features_named(&rules, &names)?;
        let (scaling, reward_scales) = scaling::sample(&tables, &features, recipe.played_for);
        let (actor, trunk) = match start {
            Start::Afresh { hidden, .. } => (scaling.fresh_actor(hidden, stream)?, None),
            Start::From(model) => (scaling.for_scaled(model.network()), model.trunk().cloned()),
        };
        let networks =
            Networks::new(actor, trunk, names.len(), (recipe.trunk, rules.judge(None)), stream);
        let can_self_play = |table: &TrainingTable<R>| {
            (0..64).any(|draw| table.is_self_play(table.league.lineup(table.state.board(), draw)))
        };
        let learner = Learner {
            has_self_play: tables.iter().any(can_self_play),
            tables,
            played_for: recipe.played_for,
            reward_scales,
            features,
            scaling,
            reversed: networks.reversed(),
            networks,
            exploration: 0.0,
            is_imitating: false,
        };
        let workers = (0..WORKERS).map(|at| Worker::new(&learner, at, stream.word())).collect();
        let (optimizer, learning_rates) =
            (Adam::new(learner.networks.count()), (recipe.learning_rate, 0.0));
        let trainer = Self {
            learner,
            names,
            workers,
            spare_batches: Mutex::default(),
            optimizer,
            learning_rates,
            decisions: 0,
        };
        trainer.model().map(|_| trainer)
    }

    pub fn needs(&self) -> Needs {
        let opponents = self.learner.tables.iter().flat_map(|each| each.league.entrants());
        let teachers = self.learner.tables.iter().map(|each| &each.teacher);
        Needs::of_all(opponents.chain(teachers.filter(|_| self.learner.is_imitating)).flatten())
    }

    /// `left` is the part of the training that remains.
    pub fn begin_step(&mut self, left: f32) {
        let learner = &mut self.learner;
        let [first, last] =
            if learner.networks.reads_trunk() { EXPLORATION_WITH_A_TRUNK } else { EXPLORATION };
        learner.exploration = last + (first - last) * left;
        learner.is_imitating = learner.tables[0].teacher.is_some() && left > 1.0 - IMITATION;
        learner.reversed = learner.networks.reversed();
        learner.networks.round();
        self.learning_rates.1 = self.learning_rates.0 * left;
        self.workers.iter_mut().for_each(Worker::begin_step);
    }

    /// Has each worker play its share of a step, or until it waits for a player that answers in
    /// batches. Returns false if the learner never has a move to choose.
    pub fn advance(&mut self, threads: usize, halt: &Halt) -> bool {
        let (learner, threads) = (&self.learner, threads.min(self.workers.len()));
        share_out(self.workers.iter_mut(), threads, |worker| {
            worker.play(learner, &self.spare_batches, halt)
        });
        self.workers.iter().any(|worker| !worker.is_done || worker.decisions > 0)
    }

    /// Has players that answer in batches move in the games that wait. Returns false if none does.
    pub fn ask(&mut self) -> Result<bool, Blame<R>> {
        let mut has_asked = false;
        for (at, table) in self.learner.tables.iter().enumerate() {
            let waiting = self.workers.iter_mut().filter(|each| !each.is_done && each.table == at);
            let (mut pupils, others): (Vec<_>, Vec<_>) =
                waiting.partition(|each| each.lesson == Lesson::Awaited);
            let games = others.into_iter().map(|worker| (&mut worker.game, worker.lineup));
            let asked = Underway::answer_next(games, table.league.entrants(), 0);
            has_asked |= asked.map_err(|failure| Blame::Opponent(at, failure))?.is_some();
            if let Some(teacher) = table.teacher.as_ref().filter(|_| !pupils.is_empty()) {
                let mut games: Vec<_> = pupils.iter_mut().map(|worker| &mut worker.game).collect();
                let moves = Underway::ask(&mut games, (0, teacher), &Halt::default());
                let moves = moves.map_err(|failure| Blame::Teacher(at, failure))?;
                pupils
                    .into_iter()
                    .zip(moves)
                    .for_each(|(worker, taught)| worker.lesson = Lesson::Given(taught));
                has_asked = true;
            }
        }
        Ok(has_asked)
    }

    /// Moves the weights by what was played.
    pub fn learn(&mut self) {
        self.decisions += self.workers.iter().map(|worker| worker.decisions as u64).sum::<u64>();
        let [first, others @ ..] = &mut self.workers[..] else { return };
        others.iter().for_each(|other| first.gradient.add(&other.gradient));
        let parts = self.learner.networks.parts_mut().zip(first.gradient.parts());
        self.optimizer.step(parts, self.learning_rates.1);
    }

    /// The games that have been finished, and the decisions that have been learned from.
    pub fn progress(&self) -> (u64, u64) {
        (self.workers.iter().map(|worker| worker.games).sum(), self.decisions)
    }

    pub fn league(&self, table: usize) -> &League<R> {
        &self.learner.tables[table].league
    }

    pub fn model(&self) -> Result<Model, ModelError> {
        let Learner { tables, scaling, networks, .. } = &self.learner;
        let (game, layers) =
            (tables[0].state.board().rules.game(), scaling.for_raw(&networks.actor));
        let trunk = networks.trunk.as_ref().map(|trunk| Trunk::new(trunk.layers.clone()));
        Model::new(game, self.names.clone(), layers, trunk.transpose()?)
    }

    /// As JSON, between two steps.
    pub fn snapshot(&self) -> String {
        let weights = self.learner.networks.parts().flatten().copied().collect();
        let (optimizer, workers) =
            (self.optimizer.clone(), self.workers.iter().map(Worker::state).collect());
        let snapshot = Snapshot { weights, optimizer, workers, decisions: self.decisions };
        serde_json::to_string(&snapshot).expect("it is plain data")
    }

    /// Goes on from the snapshot of a trainer that was made alike. None if it is not one.
    pub fn restore(&mut self, snapshot: &str) -> Option<()> {
        let Snapshot { weights, optimizer, workers, decisions } =
            serde_json::from_str(snapshot).ok()?;
        let count = self.learner.networks.count();
        (weights.len() == count && optimizer.is_for(count) && workers.len() == WORKERS)
            .then_some(())?;
        self.learner
            .networks
            .parts_mut()
            .flatten()
            .zip(weights)
            .for_each(|(weight, kept)| *weight = kept);
        (self.optimizer, self.decisions) = (optimizer, decisions);
        let mut states = self.workers.iter_mut().zip(&workers);
        states.try_for_each(|(worker, state)| worker.restore(&self.learner, state))
    }
}
