//! The library's records as a dict of lists, with a last column for errors.
//!
//! Only one thread can make Python objects, so the others prepare all they can as [`Cells`].

use std::ops::Range;

use ninefold::write::Field;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use serde_json::Value;

use crate::batches::Rows;
use crate::given::Given;

/// A column of verdicts, levels or techniques has no more, and its rows share them.
const MOST_SHARED_TEXTS: usize = 64;

/// The fields of some records, row after row.
#[derive(Default)]
pub struct Cells {
    cells: Vec<Cell>,
    texts: Vec<u8>,
}

enum Cell {
    Missing,
    Truth(bool),
    Whole(u64),
    Number(f64),
    Grid(Range<usize>),
    Text(Range<usize>),
}

impl Cells {
    pub fn push(&mut self, fields: &[Field<'_>], error: Option<&str>) {
        for field in fields {
            self.push_field(field);
        }
        self.push_field(&Field::text(error));
    }

    #[inline]
    fn push_field(&mut self, field: &Field<'_>) {
        let cell = match field {
            Field::Grid(grid) => Cell::Grid(self.written(|out| grid.push_to(out))),
            Field::Cells(grid) => Cell::Grid(self.written(|out| grid.push_cells_to(out))),
            Field::Text(text) => Cell::Text(self.written(|out| out.extend(text.as_bytes()))),
            Field::Json(Value::String(text)) => {
                Cell::Text(self.written(|out| out.extend(text.as_bytes())))
            }
            Field::Json(Value::Bool(truth)) => Cell::Truth(*truth),
            Field::Json(Value::Number(number)) => {
                let whole = number.as_u64().map(Cell::Whole);
                whole.or(number.as_f64().map(Cell::Number)).unwrap_or(Cell::Missing)
            }
            _ => Cell::Missing,
        };
        self.cells.push(cell);
    }

    fn written(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Range<usize> {
        let start = self.texts.len();
        write(&mut self.texts);
        start..self.texts.len()
    }
}

pub struct Table<'py> {
    pub dict: Bound<'py, PyDict>,
    columns: Vec<Column<'py>>,
}

struct Column<'py> {
    values: Bound<'py, PyList>,
    texts: Vec<(String, Bound<'py, PyString>)>,
}

impl<'py> Table<'py> {
    pub fn new(py: Python<'py>, names: Vec<&str>) -> PyResult<Table<'py>> {
        let dict = PyDict::new(py);
        let column = |name: &str| {
            let values = PyList::empty(py);
            dict.set_item(name, &values).map(|()| Column { values, texts: Vec::new() })
        };
        let columns = names.into_iter().chain(["error"]).map(column).collect::<PyResult<_>>()?;
        Ok(Table { columns, dict })
    }

    /// The cells are those of the rows that have a record.
    pub fn extend(&mut self, rows: Rows<'_>, own: &Cells) -> PyResult<()> {
        let texts = str::from_utf8(&own.texts).expect("all were written from text");
        for (given, row) in rows.givens.iter().zip(rows.fill(own.cells.chunks(self.columns.len())))
        {
            match row {
                Ok(cells) => self.push(given, cells, texts)?,
                Err(why) => self.push_error(&why)?,
            }
        }
        Ok(())
    }

    /// The first cell is the puzzle, whose text may be there already.
    fn push(&mut self, given: &Given, cells: &[Cell], texts: &str) -> PyResult<()> {
        let mut cells = self.columns.iter_mut().zip(cells);
        if let Given::Line(line) = given
            && let Some((column, _)) = cells.next()
        {
            column.values.append(line)?;
        }
        cells.try_for_each(|(column, cell)| column.push(cell, texts))
    }

    fn push_error(&mut self, error: &str) -> PyResult<()> {
        let (errors, others) = self.columns.split_last().expect("it has that column");
        others.iter().try_for_each(|column| column.values.append(self.dict.py().None()))?;
        errors.values.append(error)
    }
}

impl<'py> Column<'py> {
    #[inline]
    fn push(&mut self, cell: &Cell, texts: &str) -> PyResult<()> {
        let py = self.values.py();
        let value = match cell {
            Cell::Missing => py.None().into_bound(py),
            Cell::Truth(truth) => truth.into_bound_py_any(py)?,
            Cell::Whole(whole) => whole.into_bound_py_any(py)?,
            Cell::Number(number) => number.into_bound_py_any(py)?,
            Cell::Grid(place) => PyString::new(py, &texts[place.clone()]).into_any(),
            Cell::Text(place) => self.shared(&texts[place.clone()]).into_any(),
        };
        self.values.append(value)
    }

    fn shared(&mut self, text: &str) -> Bound<'py, PyString> {
        let is_full = self.texts.len() == MOST_SHARED_TEXTS;
        if !is_full && let Some((_, known)) = self.texts.iter().find(|(known, _)| known == text) {
            return known.clone();
        }
        let new = PyString::new(self.values.py(), text);
        self.texts.extend((!is_full).then(|| (text.into(), new.clone())));
        new
    }
}
