//! A Python value that stands for a puzzle. What is quick is done under the GIL, and the rest later.

use std::num::NonZeroUsize;
use std::sync::Arc;

use ninefold::read::Record;
use ninefold::variant::Kind;
use ninefold::{Grid, PuzzleId};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBool, PyBytes, PyDict, PyInt, PyList, PyString, PyTuple};

use crate::failure::Error;
use crate::puzzle::Puzzle;
use crate::read_options::ReadOptions;
use crate::task::Work;

const LARGEST_SIZE: usize = Kind::SIZES[Kind::SIZES.len() - 1];

pub enum Given {
    Puzzle(Py<Puzzle>),
    Grid(Grid),
    /// Text that is as a classic grid is written, so that a table can share it.
    Line(PyBackedStr),
    /// An id, or any form that the reader takes.
    Text(Box<[u8]>),
    /// It is no puzzle, for this reason.
    Unfit(String),
}

/// Many rows of an array, a byte a cell. Making an object of each would hold up the threads that solve them.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Block {
    values: PyBackedBytes,
    cells: NonZeroUsize,
}

#[pymethods]
impl Block {
    #[new]
    fn new(values: PyBackedBytes, cells: NonZeroUsize) -> Block {
        Block { values, cells }
    }
}

impl Given {
    pub fn of(value: &Bound<'_, PyAny>) -> PyResult<Given> {
        if let Ok(puzzle) = value.cast::<Puzzle>() {
            Ok(Given::Puzzle(puzzle.clone().unbind()))
        } else if let Ok(text) = value.cast::<PyString>() {
            Ok(match PyBackedStr::try_from(text.clone()) {
                Ok(own) if is_a_line(&own) && text.is_exact_instance_of::<PyString>() => {
                    Given::Line(own)
                }
                Ok(own) => Given::of_text(&own),
                Err(_) => Given::of_text(&text.to_string_lossy()),
            })
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Ok(Given::of_bytes(bytes.as_bytes()))
        } else if value.is_instance_of::<Error>() {
            Ok(Given::Unfit(value.to_string()))
        } else {
            Given::of_cells(&without_arrays(value, 2)?)
        }
    }

    /// The next so many of an iterator, or up to a [`Block`] more.
    pub fn some<'py>(
        mut values: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
        count: usize,
    ) -> PyResult<Vec<Given>> {
        const BETWEEN_CHECKS: usize = 256;
        let mut givens = Vec::new();
        while givens.len() < count
            && let Some(value) = values.next().transpose()?
        {
            if givens.len() % BETWEEN_CHECKS == 0 {
                value.py().check_signals()?;
            }
            match value.cast_exact::<Block>().map(Bound::get) {
                Ok(Block { values, cells }) => {
                    givens.extend(values.chunks(cells.get()).map(Given::of_values))
                }
                Err(_) => givens.push(Given::of(&value)?),
            }
        }
        Ok(givens)
    }

    pub fn all(values: &Bound<'_, PyAny>) -> PyResult<Vec<Given>> {
        Given::some(values.try_iter()?, usize::MAX)
    }

    fn of_text(text: &str) -> Given {
        Grid::from_usual_line(text.as_bytes())
            .map_or_else(|| Given::Text(text.as_bytes().into()), Given::Grid)
    }

    /// A row of an array, if no byte could be a character of a cell.
    fn of_bytes(bytes: &[u8]) -> Given {
        match usize::from(bytes.iter().fold(0, |most, &byte| byte.max(most))) {
            ..=LARGEST_SIZE => Given::of_values(bytes),
            _ => Given::Text(bytes.into()),
        }
    }

    fn of_values(values: &[u8]) -> Given {
        Grid::of_a_square(values).map_or_else(|why| Given::Unfit(why.to_string()), Given::Grid)
    }

    /// NaN, 0 and -1 are blanks.
    fn of_numbers(numbers: &[f64]) -> Given {
        let values: Vec<u8> = numbers.iter().map(|&number| number as u8).collect();
        let is_unfit = |&at: &usize| {
            let number = numbers[at];
            !number.is_nan() && number != -1.0 && number != f64::from(values[at])
        };
        let size = numbers.len().isqrt();
        match (0..numbers.len()).find(is_unfit) {
            Some(at) if size * size == numbers.len() => Given::Unfit(format!(
                "r{}c{} holds {}, which is not a digit or a blank",
                at / size + 1,
                at % size + 1,
                numbers[at]
            )),
            None if numbers.contains(&-1.0) && numbers.contains(&0.0) => Given::Unfit(
                "it has both -1 and 0; if its digits start at 0, add 1 to every cell".into(),
            ),
            _ => Given::of_values(&values),
        }
    }

    /// Whatever is not plainly a grid of numbers goes to the reader as JSON, which says what is wrong.
    fn of_cells(value: &Bound<'_, PyAny>) -> PyResult<Given> {
        if let Some(numbers) = value.cast::<PyList>().ok().and_then(numbers_in) {
            return Ok(Given::of_numbers(&numbers));
        }
        if value.is_instance_of::<PyList>() || value.is_instance_of::<PyDict>() {
            let json = value.py().import("json")?.call_method1("dumps", (value,));
            if let Ok(json) = json {
                return Ok(Given::Text(json.to_string().into_bytes().into()));
            }
        }
        Ok(Given::Unfit(match value {
            _ if is_missing(value) => "the puzzle is missing".into(),
            _ if value.is_instance_of::<PyInt>() => "a number is no puzzle, since it loses \
                the blanks at its start; read the puzzles as text"
                .into(),
            _ => format!("this {} is no puzzle", value.get_type().name()?),
        }))
    }

    pub fn puzzle<T>(&self, how: &ReadOptions, work: &Work<'_, T>) -> Result<Puzzle, String> {
        let text = match self {
            Given::Puzzle(puzzle) => return puzzle.get().clone().with_rules(&how.rules),
            Given::Grid(grid) => return Puzzle::from(grid.clone()).with_rules(&how.rules),
            Given::Line(line) => return Given::of_text(line).puzzle(how, work),
            Given::Unfit(why) => return Err(why.clone()),
            Given::Text(text) => text,
        };
        match str::from_utf8(text).map(|text| text.trim().parse::<PuzzleId>()) {
            Ok(Ok(id)) => {
                let made = id.puzzle_with(work.monitor).map_err(|why| why.to_string())?;
                Ok(Puzzle::made(made.givens().clone(), Arc::new(id.recipe), id.number))
            }
            _ => how.only_record(text, work).map(Puzzle::from),
        }
    }

    /// Its name is its id, if it has no other.
    #[inline]
    pub fn record<T>(&self, work: &Work<'_, T>) -> Result<Record, String> {
        match self {
            Given::Grid(grid) => Ok(grid.clone().into()),
            Given::Line(line) => Given::of_text(line).record(work),
            Given::Puzzle(puzzle) => Ok(puzzle.get().named_record()),
            _ => Ok(self.puzzle(&ReadOptions::default(), work)?.named_record()),
        }
    }
}

fn is_a_line(text: &str) -> bool {
    // Without an early exit, the check runs on vectors.
    text.len() == 81
        && text.bytes().fold(true, |all, byte| all & matches!(byte, b'.' | b'1'..=b'9'))
}

/// Arrays, tensors and tuples as lists, down to this depth.
fn without_arrays<'py>(value: &Bound<'py, PyAny>, depth: u8) -> PyResult<Bound<'py, PyAny>> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let Some(deeper) = depth.checked_sub(1) else { return Ok(value.clone()) };
        let items = value.try_iter()?.map(|item| without_arrays(&item?, deeper));
        Ok(PyList::new(value.py(), items.collect::<PyResult<Vec<_>>>()?)?.into_any())
    } else if value.is_instance_of::<PyInt>() || value.is_none() {
        Ok(value.clone())
    } else if value.hasattr("tolist")? {
        value.call_method0("tolist")
    } else if value.hasattr("__array__")? {
        value.call_method0("__array__")?.call_method0("tolist")
    } else if depth == 0 && is_missing(value) {
        Ok(value.py().None().into_bound(value.py()))
    } else {
        Ok(value.clone())
    }
}

/// None, NaN, or the NA of pandas.
fn is_missing(value: &Bound<'_, PyAny>) -> bool {
    value.is_none()
        || value.extract::<f64>().is_ok_and(f64::is_nan)
        || value.get_type().name().is_ok_and(|name| name == "NAType")
}

/// The cells of a flat or a square list of numbers, with NaN for those that are missing.
fn numbers_in(list: &Bound<'_, PyList>) -> Option<Vec<f64>> {
    let number = |cell: Bound<'_, PyAny>| match cell {
        _ if cell.is_none() => Some(f64::NAN),
        _ if cell.is_instance_of::<PyBool>() => None,
        _ => cell.extract().ok().or_else(|| is_missing(&cell).then_some(f64::NAN)),
    };
    let row = |row: Bound<'_, PyAny>| {
        let row = row.cast_into::<PyList>().ok().filter(|row| row.len() == list.len())?;
        row.iter().map(number).collect::<Option<Vec<_>>>()
    };
    let rows: Option<Vec<_>> = list.iter().map(row).collect();
    rows.map(|rows| rows.concat()).or_else(|| list.iter().map(number).collect())
}
