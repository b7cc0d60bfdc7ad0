//! A batch's rows as columns that NumPy reads without a copy.

use std::collections::HashMap;

use dominokit_engine::arena::{
    Batch, DecisionRow, Decisions, GameRow, Outcome, RoundRow, SeatRow, WIN,
};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::values::convert::plain;

/// Columns by name, as little-endian numbers: 64 bits each, but for those of arrays.
struct Columns<'a, 'py, Row> {
    rows: &'a [Row],
    named: Bound<'py, PyDict>,
}

impl<Row> Columns<'_, '_, Row> {
    fn add(&self, name: &str, bytes: impl Fn(&Row) -> [u8; 8]) -> PyResult<()> {
        self.add_cells(name, self.rows, bytes)
    }

    fn add_cells<T, const N: usize>(
        &self,
        name: &str,
        cells: &[T],
        bytes: impl Fn(&T) -> [u8; N],
    ) -> PyResult<()> {
        let column = PyBytes::new_with(self.named.py(), cells.len() * N, |column| {
            column.as_chunks_mut().0.iter_mut().zip(cells).for_each(|(to, cell)| *to = bytes(cell));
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
    columns.whole("lead", |row| row.lead.map_or(256, |tile| i64::from(tile.number())))?;
    columns.whole("blocker", |row| row.blocker.map_or(-1, i64::from))?;
    let by_seat = |name, of: fn(&SeatRow) -> u32| {
        columns.per_seat(name, seats, |row, seat| of(&row.seats[seat]))
    };
    by_seat("doubles", |seat| seat.doubles.into())?;
    by_seat("longest_suit", |seat| seat.longest_suit.into())?;
    by_seat("dealt_pips", |seat| seat.pips.into())?;
    by_seat("passes", |seat| seat.passes.into())?;
    by_seat("draws", |seat| seat.draws.into())?;
    by_seat("bonuses", |seat| seat.bonuses)?;
    Ok(columns.named)
}

/// The columns, and the moves for which the numbers in the column `move` stand.
fn decision_columns<'py>(py: Python<'py>, kept: &Decisions) -> PyResult<LabelledColumns<'py>> {
    let (mut numbers, mut labels) = (HashMap::new(), Vec::new());
    let mut number_of = |row: &DecisionRow| {
        *numbers.entry(row.played).or_insert_with(|| {
            labels.push(row.played.to_string());
            labels.len() as i64 - 1
        })
    };
    let moves: Vec<i64> = kept.rows.iter().map(&mut number_of).collect();
    let columns = Columns { rows: &kept.rows, named: PyDict::new(py) };
    let outcome = |name: &str, of: fn(&DecisionRow) -> Outcome| {
        columns.whole(&format!("{name}_score"), |row| of(row).score)?;
        let share = |row: &DecisionRow| f64::from(of(row).win) / f64::from(WIN);
        columns.add(&format!("{name}_win"), |row| share(row).to_le_bytes())
    };
    columns.whole("seed", |row| row.seed)?;
    columns.whole("rotation", |row| row.rotation)?;
    columns.whole("round", |row| row.round)?;
    columns.whole("number", |row| row.number)?;
    columns.whole("seat", |row| row.seat)?;
    columns.whole("player", |row| row.entrant)?;
    columns.add_cells("move", &moves, |number| number.to_le_bytes())?;
    columns.whole("action", |row| row.action)?;
    outcome("round", |row| row.round_end)?;
    outcome("game", |row| row.game_end)?;
    columns.add_cells("observation", &kept.observations, |cell| cell.to_le_bytes())?;
    columns.add_cells("action_mask", &kept.masks, |cell| cell.to_le_bytes())?;
    columns.add_cells("values", &kept.values, |cell| cell.to_le_bytes())?;
    columns.add_cells("candidate_action", &kept.moves.actions, |cell| cell.to_le_bytes())?;
    columns.add_cells("candidate_numbers", &kept.moves.numbers, |cell| cell.to_le_bytes())?;
    let names = ["candidate_features", "candidate_nodes", "candidate_edges", "candidate_table"];
    for (name, cells) in names.into_iter().zip(&kept.moves.floats) {
        columns.add_cells(name, cells, |cell| cell.to_le_bytes())?;
    }
    Ok((columns.named, labels))
}

type Named<'py> = Bound<'py, PyDict>;
type LabelledColumns<'py> = (Named<'py>, Vec<String>);

/// The tally, the columns of the games and of the rounds if they were kept, each game's moves, and
/// the columns of the decisions.
pub type PyBatch<'py> =
    (Bound<'py, PyAny>, Named<'py>, Named<'py>, Vec<String>, Option<LabelledColumns<'py>>);

pub fn batch_to_python(
    py: Python<'_>,
    batch: Batch,
    seats: u8,
    has_decisions: bool,
) -> PyResult<PyBatch<'_>> {
    let Batch { tally, games, rounds, decisions, moves } = batch;
    let games = if games.is_empty() { PyDict::new(py) } else { game_columns(py, &games, seats)? };
    let rounds =
        if rounds.is_empty() { PyDict::new(py) } else { round_columns(py, &rounds, seats)? };
    let decisions = has_decisions.then(|| decision_columns(py, &decisions)).transpose()?;
    Ok((plain(py, &tally)?, games, rounds, moves, decisions))
}
