//! Columns as lines of CSV or JSON. Python would take ten times as long to write a row as the
//! engine takes to play its game.

use std::io::Write;

use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyBytes;

/// Little-endian 64-bit numbers, or text that is already quoted.
#[derive(FromPyObject)]
pub enum Column {
    Whole(PyBackedBytes),
    /// Each number stands for the label at that index.
    Labelled(PyBackedBytes, Vec<PyBackedStr>),
    Text(Vec<PyBackedStr>),
    Fractions {
        #[pyo3(item)]
        floats: PyBackedBytes,
    },
}

impl Column {
    fn write(&self, row: usize, line: &mut Vec<u8>) -> Option<()> {
        let cell = |bytes: &[u8]| bytes.get(row * 8..)?.first_chunk::<8>().copied();
        match self {
            Self::Whole(bytes) => {
                line.extend(
                    itoa::Buffer::new().format(i64::from_le_bytes(cell(bytes)?)).as_bytes(),
                );
            }
            Self::Labelled(bytes, labels) => {
                line.extend(labels.get(u64::from_le_bytes(cell(bytes)?) as usize)?.as_bytes());
            }
            Self::Text(cells) => line.extend(cells.get(row)?.as_bytes()),
            Self::Fractions { floats } => match f64::from_le_bytes(cell(floats)?) {
                0.0 => line.extend(b"0.0"),
                1.0 => line.extend(b"1.0"),
                share => write!(line, "{share}").ok()?,
            },
        }
        Some(())
    }
}

/// One line a row: each cell after its column's prefix, and then `ending`.
#[pyfunction]
pub fn text_rows<'py>(
    py: Python<'py>,
    columns: Vec<(String, Column)>,
    ending: &str,
) -> Bound<'py, PyBytes> {
    let text = py.detach(|| {
        let mut text = Vec::new();
        for row in (0..).take_while(|_| !columns.is_empty()) {
            let start = text.len();
            let written = columns.iter().try_for_each(|(prefix, column)| {
                text.extend(prefix.as_bytes());
                column.write(row, &mut text)
            });
            if written.is_none() {
                text.truncate(start);
                break;
            }
            text.extend(ending.as_bytes());
        }
        text
    });
    PyBytes::new(py, &text)
}
