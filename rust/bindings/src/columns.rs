//! A batch's rows as columns that NumPy reads without a copy.

use dominokit_engine::arena::{Batch, GameRow, RoundRow, WIN};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::convert::plain;

/// Columns by name, each as little-endian 64-bit numbers. Shares of a win are floats.
struct Columns<'a, 'py, Row> {
    rows: &'a [Row],
    named: Bound<'py, PyDict>,
}

impl<Row> Columns<'_, '_, Row> {
    fn add(&self, name: &str, bytes: impl Fn(&Row) -> [u8; 8]) -> PyResult<()> {
        let column = PyBytes::new_with(self.named.py(), self.rows.len() * 8, |column| {
            let cells = column.chunks_exact_mut(8).zip(self.rows);
            cells.for_each(|(cell, row)| cell.copy_from_slice(&bytes(row)));
            Ok(())
        });
        self.named.set_item(name, column?)
    }

    fn whole<T: Into<i64>>(&self, name: &str, value: impl Fn(&Row) -> T) -> PyResult<()> {
        self.add(name, |row| value(row).into().to_le_bytes())
    }

    fn per_seat(&self, name: &str, seats: u8, value: impl Fn(&Row, u8) -> u32) -> PyResult<()> {
        (0..seats)
            .try_for_each(|seat| self.whole(&format!("{name}_{seat}"), |row| value(row, seat)))
    }

    fn wins(&self, seats: u8, won: impl Fn(&Row, u8) -> u16) -> PyResult<()> {
        let share = |row: &Row, seat| f64::from(won(row, seat)) / f64::from(WIN);
        (0..seats)
            .try_for_each(|seat| self.add(&format!("win_{seat}"), |r| share(r, seat).to_le_bytes()))
    }
}

fn game_columns<'py>(py: Python<'py>, rows: &[GameRow], seats: u8) -> PyResult<Bound<'py, PyDict>> {
    let columns = Columns { rows, named: PyDict::new(py) };
    columns.whole("seed", |row| row.seed)?;
    columns.whole("moves", |row| row.moves)?;
    columns.whole("rounds", |row| row.rounds)?;
    columns.whole("blocked_rounds", |row| row.blocked_rounds)?;
    columns.whole("leader", |row| row.leader)?;
    columns.whole("ending", |row| row.ending as u8)?;
    columns.per_seat("score", seats, |row, seat| row.totals[seat])?;
    columns.wins(seats, |row, seat| row.win * u16::from(row.winners.contains(seat)))?;
    Ok(columns.named)
}

fn round_columns<'py>(
    py: Python<'py>,
    rows: &[RoundRow],
    seats: u8,
) -> PyResult<Bound<'py, PyDict>> {
    let columns = Columns { rows, named: PyDict::new(py) };
    columns.whole("seed", |row| row.seed)?;
    columns.whole("round", |row| row.round)?;
    columns.whole("moves", |row| row.moves)?;
    columns.whole("leader", |row| row.result.leader)?;
    columns.whole("ending", |row| row.result.ending as u8)?;
    columns.whole("out", |row| row.result.out.map_or(-1, i64::from))?;
    columns.per_seat("pips", seats, |row, seat| row.result.pips[seat].into())?;
    columns.per_seat("score", seats, |row, seat| row.result.scores[seat])?;
    columns.wins(seats, |row, seat| row.win * u16::from(row.result.winners.contains(seat)))?;
    Ok(columns.named)
}

/// The tally, the columns of the games and of the rounds if they were kept, and each game's moves.
pub type PyBatch<'py> = (Bound<'py, PyAny>, Bound<'py, PyDict>, Bound<'py, PyDict>, Vec<String>);

pub fn batch_to_python(py: Python<'_>, batch: Batch, seats: u8) -> PyResult<PyBatch<'_>> {
    let Batch { tally, games, rounds, moves } = batch;
    let games = if games.is_empty() { PyDict::new(py) } else { game_columns(py, &games, seats)? };
    let rounds =
        if rounds.is_empty() { PyDict::new(py) } else { round_columns(py, &rounds, seats)? };
    Ok((plain(py, &tally)?, games, rounds, moves))
}
