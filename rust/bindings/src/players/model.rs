//! Models, and the features that they read.

use std::sync::Arc;

use dominokit_engine::game::{Board, Malformed, State};
use dominokit_engine::games::AnyRules;
use dominokit_engine::network::{Layer, Trunk};
use dominokit_engine::observe::features::{Featured, Features};
use dominokit_engine::observe::{Log, MoveArrays};
use dominokit_engine::players::Learned;
use dominokit_engine::players::model::{Model, ModelPlayer, evaluate, features_named};
use dominokit_engine::with_game;
use pyo3::prelude::*;

use crate::games::classes::View;
use crate::values::errors::{bad_model, bad_rules, bad_value};
use crate::values::rules::NativeRules;

/// A shape, and the values row by row.
type Tensor = (Vec<usize>, Vec<f32>);

/// Each layer's weight and bias.
type Tensors = Vec<(Tensor, Tensor)>;

type Answers = (Vec<f32>, Vec<(u8, Vec<f32>)>);

#[pyclass(module = "dominokit._core", frozen)]
pub struct NativeModel(pub Model);

impl NativeModel {
    /// Checks that the model's game exists, and has its features.
    fn checked(model: Model) -> PyResult<Self> {
        let (rules, model) = (AnyRules::named(model.game()).map_err(bad_model)?, Self(model));
        model.check(&rules).map(|()| model)
    }

    fn check(&self, rules: &AnyRules) -> PyResult<()> {
        with_game!(rules, |rules| self.player(rules).map(drop))
    }

    pub fn player<R: Featured>(&self, rules: &R) -> PyResult<Arc<ModelPlayer<R>>> {
        self.0.player(rules).map_err(bad_model)
    }
}

#[pymethods]
impl NativeModel {
    #[new]
    #[pyo3(signature = (game, features, layers, trunk=None))]
    fn new(
        game: &str,
        features: Vec<String>,
        layers: Tensors,
        trunk: Option<Tensors>,
    ) -> PyResult<Self> {
        let read = |layers: &Tensors| {
            let layer = |(at, (weight, bias)): (usize, &(Tensor, Tensor))| {
                Layer::from_tensors(at, (&weight.0, &weight.1), (&bias.0, &bias.1))
            };
            layers.iter().enumerate().map(layer).collect::<Result<Vec<_>, _>>()
        };
        let trunk = trunk.map(|layers| Trunk::new(read(&layers)?)).transpose();
        let model = trunk.and_then(|trunk| Model::new(game, features, read(&layers)?, trunk));
        Self::checked(model.map_err(bad_model)?)
    }

    #[staticmethod]
    fn from_bytes(file: &[u8]) -> PyResult<Self> {
        Self::checked(Model::from_bytes(file).map_err(bad_model)?)
    }

    #[staticmethod]
    fn learned(rules: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(with_game!(&NativeRules::of(rules)?.get().0, |rules| rules.learned()).clone()))
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    #[getter]
    fn game(&self) -> &str {
        self.0.game()
    }

    #[getter]
    fn features(&self) -> &[String] {
        self.0.features()
    }

    /// Each layer's weight, output by output, and its bias.
    #[getter]
    fn layers(&self) -> Vec<(Vec<f32>, &[f32])> {
        self.0.network().layers().iter().map(|layer| (layer.weight(), layer.bias())).collect()
    }

    /// The same for the trunk; none if there is none.
    #[getter]
    fn trunk_layers(&self) -> Vec<(Vec<f32>, &[f32])> {
        self.0
            .trunk()
            .map_or(&[][..], Trunk::layers)
            .iter()
            .map(|layer| (layer.weight(), layer.bias()))
            .collect()
    }

    /// What the trunk is for: "none", "chances" or "moves".
    #[getter]
    fn trunk(&self) -> &'static str {
        self.0.trunk().map_or("none", |_| if self.0.reads_trunk() { "moves" } else { "chances" })
    }

    #[getter]
    fn made(&self) -> Option<&str> {
        self.0.made.as_deref()
    }

    /// Each seat's chance of winning, and of holding each unseen tile. None without a trunk.
    fn answers(&self, view: &View) -> PyResult<Option<Answers>> {
        view.require_round()?;
        let Some(trunk) = self.0.trunk() else { return Ok(None) };
        let found = with_game!(&view.held, |seen| evaluate(trunk, seen.view(), seen.history()));
        let (found, seats) =
            (found.ok_or_else(|| bad_value(Malformed::NotAView))?, view.seating.count);
        let holders =
            found.holders.iter().map(|(tile, chances)| (tile.number(), chances[..seats].into()));
        Ok(Some((found.win_chances.0[..seats].into(), holders.collect())))
    }

    fn check_game(&self, rules: &Bound<'_, PyAny>) -> PyResult<()> {
        self.check(&NativeRules::of(rules)?.get().0)
    }

    fn scores(&self, view: &View) -> PyResult<Vec<f32>> {
        view.require_turn()?;
        with_game!(&view.held, |seen| {
            let player = self.player(&seen.board().rules)?;
            let (view, log) = (seen.view(), Log::after(seen.history().clone()));
            Ok(player.scores(view, &log, &view.legal_moves()))
        })
    }
}

#[pyfunction]
pub fn feature_names(rules: &Bound<'_, PyAny>) -> PyResult<Vec<&'static str>> {
    fn names<R: Featured>(_: &R) -> Vec<&'static str> {
        Features::<R>::all_names()
    }
    Ok(with_game!(&NativeRules::of(rules)?.get().0, |rules| names(rules)))
}

/// A row for each legal move, end to end.
#[pyfunction]
pub fn feature_rows(view: &View, names: Vec<String>) -> PyResult<Vec<f32>> {
    view.require_turn()?;
    with_game!(&view.held, |seen| {
        let features = features_named(&seen.board().rules, &names).map_err(bad_model)?;
        let log = Log::after(seen.history().clone());
        Ok(features.rows((seen.view(), Some(&log)), &seen.view().legal_moves()))
    })
}

/// The features' names, and whether the trunk's inputs are wanted too.
pub type WantedArrays = (Vec<String>, bool);

pub fn move_arrays<R: Featured>(
    board: &Board<R>,
    (names, has_trunk): &WantedArrays,
) -> PyResult<MoveArrays<R>> {
    Ok(MoveArrays::new(board, features_named(&board.rules, names).map_err(bad_model)?, *has_trunk))
}

/// Those of one turn's arrays.
#[pyfunction]
pub fn move_array_shapes(
    rules: &Bound<'_, PyAny>,
    seats: usize,
    wanted: WantedArrays,
) -> PyResult<[Vec<usize>; 6]> {
    with_game!(&NativeRules::of(rules)?.get().0, |rules| {
        let table = State::new(*rules, seats, 0, None).map_err(bad_rules)?;
        Ok(move_arrays(table.board(), &wanted)?.shapes())
    })
}
