//! The engine's errors as the package's exceptions.

use dominokit_engine::env::StepError;
use dominokit_engine::game::{Refusal, ReplayError, SetupError};
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Serialize;

use crate::values::package::{Package, package};

/// A value that only Python could have offered.
#[derive(Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Argument<'a> {
    OutOfRange { name: &'a str, value: String, least: i128, most: i128 },
    NotOneOf { name: &'a str, value: String, allowed: String },
    NothingToChoose,
    NotYourTurn { seat: u8 },
    NoRoundUnderWay,
    AnotherTable,
    NoEpisodeEnded { env: usize },
    NotReset,
    NoDecisions,
    NotRepeatable,
    VisitsNeedAnEnd,
}

#[derive(Serialize)]
struct InGame<'a, E> {
    #[serde(flatten)]
    cause: E,
    game: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

fn raise(class: fn(&Package) -> &Py<PyAny>, details: &impl Serialize) -> PyErr {
    let build = |py: Python<'_>| {
        let details = pythonize::pythonize(py, details)?.cast_into::<PyDict>()?;
        Ok(PyErr::from_value(class(package(py)?).bind(py).call((), Some(&details))?))
    };
    Python::attach(build).unwrap_or_else(|failure| failure)
}

pub fn bad_value(cause: impl Serialize) -> PyErr {
    raise(|package| &package.bad_value, &cause)
}

pub fn bad_rules(cause: SetupError) -> PyErr {
    raise(|package| &package.bad_rules, &cause)
}

pub fn bad_model(cause: impl Serialize) -> PyErr {
    raise(|package| &package.bad_model, &cause)
}

fn illegal_move(cause: impl Serialize) -> PyErr {
    raise(|package| &package.illegal_move, &cause)
}

pub fn illegal(cause: Refusal, game: &str) -> PyErr {
    illegal_move(InGame { cause, game, number: None })
}

pub fn bad_replay(error: ReplayError, game: &str) -> PyErr {
    match error {
        ReplayError::Malformed(number, cause) => {
            bad_value(InGame { cause, game, number: Some(number) })
        }
        ReplayError::Illegal(number, cause) => {
            illegal_move(InGame { cause, game, number: Some(number) })
        }
    }
}

pub fn bad_step(error: StepError, game: &str) -> PyErr {
    #[derive(Serialize)]
    struct InEnv {
        #[serde(flatten)]
        cause: Refusal,
        env: usize,
        action: i64,
    }
    match error {
        StepError::Illegal { env, action, cause } => {
            illegal_move(InGame { cause: InEnv { cause, env, action }, game, number: None })
        }
        StepError::NoSuchAction { .. } => illegal_move(error),
        StepError::WrongArrays | StepError::NoDecisions | StepError::NotASnapshot => {
            bad_value(error)
        }
        StepError::NoMemory => {
            PyMemoryError::new_err("there is not enough memory for so many environments")
        }
    }
}

pub fn wrong_type(name: &str, wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    let given = value.get_type().name().map_or_else(|_| "that".into(), |name| name.to_string());
    PyTypeError::new_err(format!("{name} must be {wanted}, not {given}"))
}

/// A value as it is quoted in a message.
pub fn quoted(value: &Bound<'_, PyAny>) -> String {
    // A number of many thousand digits has no repr.
    value.repr().map_or_else(|_| "…".into(), |text| format!("{:.40}", text.to_string_lossy()))
}
