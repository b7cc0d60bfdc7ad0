//! The engine's rules, as the Python rules classes hold them.

use dominokit_engine::game::options::{Options, Value};
use dominokit_engine::game::{Board, MOST_SEATS, Rules};
use dominokit_engine::games::{AnyRules, PRESETS};
use dominokit_engine::{map_game, with_game};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::values::convert::{as_int, plain};
use crate::values::errors::{bad_rules, quoted, wrong_type};

/// A game, its options and its number of seats, in a form that compares across games.
pub type Table = (&'static str, Vec<Value>, u8);

pub fn table_of<R: Rules>(board: &Board<R>) -> Table {
    let options = board.rules.options().into_iter().map(|each| each.value).collect();
    (board.rules.game(), options, board.seats)
}

#[pyclass(module = "dominokit._core", frozen)]
pub struct NativeRules(pub AnyRules);

impl NativeRules {
    /// The engine's side of a Python rules object.
    pub fn of<'py>(rules: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Self>> {
        let native = rules.getattr(intern!(rules.py(), "_native")).ok();
        native
            .and_then(|native| native.cast_into().ok())
            .ok_or_else(|| wrong_type("rules", "rules such as MexicanTrain()", rules))
    }
}

#[pymethods]
impl NativeRules {
    #[new]
    fn new(game: &Bound<'_, PyString>, options: &Bound<'_, PyDict>) -> PyResult<Self> {
        let mut any = AnyRules::named(&game.to_string_lossy()).map_err(bad_rules)?;
        for (name, value) in options.copy()? {
            let (name, value) = (name.str()?.to_string_lossy().into_owned(), option_value(&value));
            any = map_game!(any, |rules| rules.with(&name, value).map_err(bad_rules)?);
        }
        with_game!(&any, |rules| rules.check()).map_err(bad_rules)?;
        Ok(Self(any))
    }

    #[getter]
    fn game(&self) -> &'static str {
        self.0.game()
    }

    #[getter]
    fn set(&self) -> u8 {
        with_game!(&self.0, |rules| rules.set())
    }

    #[getter]
    fn rounds(&self) -> Option<u32> {
        with_game!(&self.0, |rules| rules.rounds())
    }

    #[getter]
    fn lowest_wins(&self) -> bool {
        fn lowest_wins<R: Rules>(_: &R) -> bool {
            R::LOWEST_WINS
        }
        with_game!(&self.0, |rules| lowest_wins(rules))
    }

    /// Whether a seat that cannot lay ever draws.
    #[getter]
    fn draws(&self) -> bool {
        with_game!(&self.0, |rules| rules.draws())
    }

    fn hub(&self, round: u32) -> Option<u8> {
        with_game!(&self.0, |rules| rules.hub(round))
    }

    /// The numbers of players to whom these rules can be dealt.
    #[getter]
    fn seat_counts(&self) -> Vec<usize> {
        let can_deal =
            |seats: &usize| with_game!(&self.0, |rules| rules.check_table(*seats)).is_ok();
        (0..=MOST_SEATS).filter(can_deal).collect()
    }

    /// Each option's name, choices and value; spelled out for a table of `seats`, if given.
    #[pyo3(signature = (seats=None))]
    fn listings<'py>(&self, py: Python<'py>, seats: Option<usize>) -> PyResult<Bound<'py, PyAny>> {
        let listings = with_game!(&self.0, |rules| match seats {
            Some(seats) =>
                rules.spelled_out(rules.check_table(seats).map_err(bad_rules)?).options(),
            None => rules.options(),
        });
        plain(py, &listings)
    }
}

/// Each preset's name, game and options.
#[pyfunction]
pub fn presets(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    plain(py, &PRESETS.map(|each| (each.name, each.game, each.options().collect::<Vec<_>>())))
}

/// Anything that no option takes becomes a word, so that the engine names what would work.
fn option_value(value: &Bound<'_, PyAny>) -> Value {
    if value.is_none() {
        Value::ByTable
    } else if let Ok(flag) = value.cast::<PyBool>() {
        Value::Flag(flag.is_true())
    } else if let Ok(word) = value.cast::<PyString>() {
        Value::Word(word.to_string_lossy().into_owned())
    } else {
        let number = as_int(value).and_then(|int| int.extract().ok());
        number.map_or_else(|| Value::Word(quoted(value)), Value::Number)
    }
}
