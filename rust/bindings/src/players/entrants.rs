//! The players that Python names or gives.

use std::sync::Arc;

use dominokit_engine::arena::{Failure, Valuer};
use dominokit_engine::env::League;
use dominokit_engine::games::Listed;
use dominokit_engine::players::expert::Effort;
use dominokit_engine::players::{BuiltIn, Expert, Player};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::players::model::NativeModel;
use crate::players::own_player::{OwnPlayer, OwnPolicy};
use crate::values::errors::{Argument, bad_value};
use crate::values::seating::Seating;

/// What the package's `for_engine` makes of a player.
pub enum GivenPlayer<'py> {
    Name(Bound<'py, PyString>),
    Model(Bound<'py, NativeModel>),
    /// A model to search with, and the playouts if they are not the usual.
    Expert(Bound<'py, NativeModel>, Option<u32>),
    Own(OwnPlayer),
}

// Deriving this would make and drop an exception for each kind that does not fit.
impl<'py> FromPyObject<'_, 'py> for GivenPlayer<'py> {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(match (given.cast::<PyString>(), given.cast::<NativeModel>()) {
            (Ok(name), _) => Self::Name(name.to_owned()),
            (_, Ok(model)) => Self::Model(model.to_owned()),
            _ if given.is_exact_instance_of::<PyTuple>() => {
                given.extract().map(|(model, playouts)| Self::Expert(model, playouts))?
            }
            _ => Self::Own(given.extract()?),
        })
    }
}

impl GivenPlayer<'_> {
    /// For a run, in which the moves must follow from the seeds alone.
    pub fn seat(self, seating: &Arc<Seating>) -> PyResult<Entrant> {
        match self {
            Self::Name(name) => repeatable_player(&name).map(Entrant::BuiltIn),
            other => other.seat_once(seating),
        }
    }

    pub fn seat_once(self, seating: &Arc<Seating>) -> PyResult<Entrant> {
        Ok(match self {
            Self::Name(name) => Entrant::BuiltIn(player_named(&name)?),
            Self::Model(model) => Entrant::Model(model.unbind()),
            Self::Expert(model, playouts) => {
                Entrant::Expert(model.unbind(), playouts.map_or(Effort::Usual, Effort::Playouts))
            }
            Self::Own(player) => Entrant::Own(Arc::new(OwnPolicy::new(player, seating.clone()))),
        })
    }
}

/// A player at a table of any game.
pub enum Entrant {
    BuiltIn(BuiltIn),
    Model(Py<NativeModel>),
    Expert(Py<NativeModel>, Effort),
    Own(Arc<OwnPolicy>),
}

impl Entrant {
    pub fn player<R: Listed>(&self, rules: &R) -> PyResult<Player<R>> {
        Ok(match self {
            Self::BuiltIn(built_in) => built_in.player(rules),
            Self::Model(model) => model.get().player(rules)?,
            Self::Expert(model, effort) => {
                Arc::new(Expert::new(model.get().player(rules)?, *effort))
            }
            Self::Own(policy) => policy.clone(),
        })
    }

    pub fn valuer<R: Listed>(&self, rules: &R) -> PyResult<Valuer<R>> {
        Ok(match self {
            Self::BuiltIn(BuiltIn::Expert(effort)) => {
                Valuer::Expert(Expert::new(rules.learned_player(), *effort))
            }
            Self::BuiltIn(BuiltIn::Learned) => Valuer::Model(rules.learned_player()),
            Self::Model(model) => Valuer::Model(model.get().player(rules)?),
            Self::Expert(model, effort) => {
                Valuer::Expert(Expert::new(model.get().player(rules)?, *effort))
            }
            _ => return Err(PyValueError::new_err("this player gives its moves no values")),
        })
    }

    pub fn blame<R: Listed>(&self, py: Python<'_>, failure: Failure<R>) -> PyErr {
        match self {
            Self::Own(policy) => policy.blame(py, failure),
            _ => PyRuntimeError::new_err(failure.cause.to_string()),
        }
    }
}

/// For each seat, the players that may hold it. None stands for an agent, as does an empty list.
pub type GivenLists<'py> = Vec<Vec<Option<GivenPlayer<'py>>>>;

pub struct Lists(Vec<Vec<Option<Entrant>>>);

impl Lists {
    pub fn seat(given: GivenLists<'_>, seating: &Arc<Seating>) -> PyResult<Self> {
        let seated = |given: Option<GivenPlayer<'_>>| given.map(|it| it.seat(seating)).transpose();
        let lists = given.into_iter().map(|list| list.into_iter().map(seated).collect());
        lists.collect::<PyResult<_>>().map(Self)
    }

    pub fn seats(&self) -> usize {
        self.0.len()
    }

    pub fn league<R: Listed>(&self, rules: &R) -> PyResult<League<R>> {
        let player =
            |entrant: &Option<Entrant>| entrant.as_ref().map(|it| it.player(rules)).transpose();
        let lists = self.0.iter().map(|list| list.iter().map(player).collect());
        lists.collect::<PyResult<_>>().map(League::new)
    }

    /// `league` must be the one that these lists made.
    pub fn blame<R: Listed>(
        &self,
        py: Python<'_>,
        league: &League<R>,
        failure: Failure<R>,
    ) -> PyErr {
        let place = league.place_of(failure.entrant);
        let entrant = place.and_then(|(seat, at)| self.0[usize::from(seat)][at].as_ref());
        entrant.expect("only a player can fail").blame(py, failure)
    }
}

pub fn player_named(name: &Bound<'_, PyString>) -> PyResult<BuiltIn> {
    name.to_string_lossy().parse().map_err(bad_value)
}

/// A player whose moves follow from the seeds alone.
fn repeatable_player(name: &Bound<'_, PyString>) -> PyResult<BuiltIn> {
    match player_named(name)? {
        BuiltIn::Expert(Effort::Time(_)) => Err(bad_value(Argument::NotRepeatable)),
        player => Ok(player),
    }
}

/// A built-in player's name, as results spell it.
#[pyfunction]
#[pyo3(signature = (name, *, repeatable=false))]
pub fn builtin_name(name: &Bound<'_, PyString>, repeatable: bool) -> PyResult<String> {
    Ok(if repeatable { repeatable_player(name)? } else { player_named(name)? }.to_string())
}
