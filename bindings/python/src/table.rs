//! The library's records as a dict of lists, with a last column for errors.

use ninefold::write::Field;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use serde_json::Value;

use crate::given::Given;

/// A column of verdicts, levels or techniques has no more, and its rows share them.
const MOST_SHARED_TEXTS: usize = 64;

pub struct Table<'py> {
    pub dict: Bound<'py, PyDict>,
    columns: Vec<Column<'py>>,
    errors: Bound<'py, PyList>,
}

struct Column<'py> {
    values: Bound<'py, PyList>,
    texts: Vec<(String, Bound<'py, PyString>)>,
}

impl<'py> Table<'py> {
    pub fn new(py: Python<'py>, names: Vec<&str>) -> PyResult<Table<'py>> {
        let dict = PyDict::new(py);
        let list = |name: &str| {
            let values = PyList::empty(py);
            dict.set_item(name, &values).map(|()| values)
        };
        let column = |name: &str| Ok(Column { values: list(name)?, texts: Vec::new() });
        let columns = names.into_iter().map(column).collect::<PyResult<_>>()?;
        Ok(Table { columns, errors: list("error")?, dict })
    }

    /// The first field is the puzzle. Making its text anew would take as long as solving it.
    pub fn push(
        &mut self,
        given: &Given,
        fields: &[Field<'_>],
        error: Option<&str>,
    ) -> PyResult<()> {
        let mut cells = self.columns.iter_mut().zip(fields);
        if let Given::Line(line) = given
            && let Some((column, _)) = cells.next()
        {
            column.values.append(line)?;
        }
        cells.try_for_each(|(column, field)| column.push(field))?;
        self.errors.append(error)
    }

    /// A row that has nothing else.
    pub fn push_error(&mut self, error: &str) -> PyResult<()> {
        self.columns.iter().try_for_each(|column| column.values.append(self.dict.py().None()))?;
        self.errors.append(error)
    }
}

impl<'py> Column<'py> {
    fn push(&mut self, field: &Field<'_>) -> PyResult<()> {
        let py = self.values.py();
        let value = match field {
            Field::Grid(grid) => grid.to_string().into_bound_py_any(py)?,
            Field::Cells(grid) => grid.cells().into_bound_py_any(py)?,
            Field::Text(text) => self.shared(text).into_any(),
            Field::Json(Value::String(text)) => text.into_bound_py_any(py)?,
            Field::Json(Value::Bool(truth)) => truth.into_bound_py_any(py)?,
            Field::Json(Value::Number(number)) => match number.as_u64() {
                Some(whole) => whole.into_bound_py_any(py)?,
                None => number.as_f64().into_bound_py_any(py)?,
            },
            _ => py.None().into_bound(py),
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
