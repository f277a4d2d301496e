//! What Python sees of the class `Puzzle`.

use crate::failure::{Error, Failure, guarded};
use crate::given::Given;
use crate::options::ONE;
use crate::puzzle::Puzzle;
use crate::read_options::ReadOptions;
use crate::task::run;
use ninefold::daily::Date;
use ninefold::print::{Book, Picture};
use ninefold::variant::Rule;
use ninefold::write::{Format, Writer};
use ninefold::{Grid, Monitor};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};
use std::time::Duration;

/// What a pickle holds after its version: the grid, the name, the id, the date, the marks and the line.
type Stored = (String, Option<String>, Option<String>, Option<String>, Option<String>, u64);
const STORED_VERSION: u32 = 1;

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (puzzle, *, name=None, variant=None, marks=false))]
    fn new(
        puzzle: &Bound<'_, PyAny>,
        name: Option<String>,
        variant: Option<&str>,
        marks: bool,
    ) -> PyResult<Puzzle> {
        let rules = Rule::list(variant.unwrap_or_default())
            .map_err(|why| Failure::from(why).about("variant"))?;
        let mut own = match Given::of(puzzle)? {
            Given::Puzzle(own) if rules.is_empty() => own.get().clone(),
            Given::Grid(grid) if rules.is_empty() => grid.into(),
            Given::Line(line) if rules.is_empty() => {
                line.parse::<Grid>().map_err(Failure::from)?.into()
            }
            given => run(puzzle.py(), ONE, move |work| {
                Ok(given.puzzle(
                    &ReadOptions { rules, keeps_marks: marks, ..ReadOptions::default() },
                    work,
                )?)
            })?,
        };
        own.record.name = name.or(own.record.name);
        Ok(own)
    }

    /// The text that came with it.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.record.name.as_deref()
    }

    /// What makes it again, if it was generated.
    #[getter]
    fn id(&self) -> Option<String> {
        self.puzzle_id().map(|id| id.to_string())
    }

    /// Its day, if it comes from `daily`.
    #[getter]
    fn date<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let in_python = |date: Date| {
            py.import("datetime")?
                .getattr("date")?
                .call_method1("fromisoformat", (date.to_string(),))
        };
        self.date.map(in_python).transpose()
    }

    /// Where it starts in its file, from 1, if it comes from `read`.
    #[getter]
    fn line(&self) -> Option<u64> {
        Some(self.record.place.line).filter(|&line| line != crate::read_options::NO_LINE)
    }

    /// The cells of a row.
    #[getter]
    fn size(&self) -> usize {
        self.record.grid.kind().size()
    }

    /// Its extra rules, like "x+killer", if it has any.
    #[getter]
    fn variant(&self) -> Option<String> {
        self.record.grid.kind().variant()
    }

    /// How many cells are filled.
    #[getter]
    fn clues(&self) -> usize {
        self.record.grid.clues()
    }

    /// A character a cell: 1 to 9, then A to P, and a dot for a blank.
    #[getter]
    fn cells(&self) -> String {
        self.record.grid.cells()
    }

    /// The digits, with 0 for a blank.
    #[getter]
    fn rows(&self) -> Vec<Vec<u32>> {
        self.in_rows(self.record.grid.values().iter().map(|&value| value.into()))
    }

    /// For each cell the number of its box or region, from 1, in rows.
    #[getter]
    fn regions(&self) -> Vec<Vec<u32>> {
        self.in_rows(self.record.grid.regions().iter().map(|&region| u32::from(region) + 1))
    }

    /// A killer's cages, as dicts with `sum` and `cells`. A cell is (row, column), from 1.
    #[getter]
    fn cages<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let cages = PyList::empty(py);
        for cage in self.record.grid.cages() {
            let (own, place) =
                (PyDict::new(py), |cell: &ninefold::Cell| (cell.row() + 1, cell.column() + 1));
            own.set_item("sum", cage.sum)?;
            own.set_item("cells", cage.cells.iter().map(place).collect::<Vec<_>>())?;
            cages.append(own)?;
        }
        Ok(cages)
    }

    /// Its pencil marks, if they were kept: nine characters a cell, each digit in its own place.
    #[getter]
    fn marks(&self) -> Option<String> {
        self.record.marks.as_ref().map(ToString::to_string)
    }

    /// The full grid. It raises Error unless there is exactly one.
    #[getter]
    fn solution(&self, py: Python<'_>) -> PyResult<Puzzle> {
        let solution =
            |own: &Puzzle, monitor: Monitor<'_>| Ok(own.proper(monitor)?.solution().clone().into());
        if self.record.problem().is_quick() {
            return Ok(guarded(|| solution(self, Monitor::NONE))?);
        }
        let own = self.clone();
        run(py, ONE, move |work| solution(&own, work.monitor))
    }

    /// As text in one of the formats of `write`. By default it is drawn.
    #[pyo3(signature = (format="grid"))]
    fn text(&self, format: &str) -> PyResult<String> {
        Ok(guarded(|| {
            let format = format.parse::<Format>().map_err(|why| format!("format: {why}"))?;
            let mut writer = Writer::new(Vec::new(), format);
            writer.write(&self.record.grid, self.named_record().name.as_deref())?;
            Ok(String::from_utf8(writer.finish()?)?)
        })?)
    }

    fn __repr__(&self) -> String {
        match &self.record.marks {
            Some(marks) => format!("Puzzle('{marks}', marks=True)"),
            None => format!("Puzzle('{self}')"),
        }
    }

    /// A notebook draws a proper puzzle, and shows the text of any other.
    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        const TIME_TO_PROVE: Option<Duration> = Some(Duration::from_secs(2));
        let own = self.clone();
        run(py, ONE, move |work| {
            let Ok(entry) = work.monitor.within(TIME_TO_PROVE, |monitor| own.entry(monitor)) else {
                return Ok(None);
            };
            let mut picture = Picture::default();
            picture.no_labels = true;
            let printed = Book::default().picture(&entry.name(None), &picture, work.monitor)?;
            Ok(Some(String::from_utf8(printed.main)?))
        })
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(Error::new_err(
                "a puzzle cannot be changed, so its array is always a copy",
            ));
        }
        let numpy = py.import("numpy")?;
        numpy
            .call_method1("array", (self.rows(), dtype.map_or_else(|| numpy.getattr("uint8"), Ok)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (u32, Stored))> {
        let (name, date) = (self.record.name.clone(), self.date.map(|date| date.to_string()));
        let stored =
            (self.to_string(), name, self.id(), date, self.marks(), self.record.place.line);
        Ok((py.get_type::<Puzzle>().getattr("_restore")?, (STORED_VERSION, stored)))
    }

    #[classmethod]
    fn _restore(
        _: &Bound<'_, PyType>,
        version: u32,
        stored: &Bound<'_, PyAny>,
    ) -> PyResult<Puzzle> {
        if version != STORED_VERSION {
            return Err(Error::new_err(format!(
                "a pickle of version {version} needs a newer ninefold"
            )));
        }
        let (grid, name, id, date, marks, line): Stored = stored.extract()?;
        Ok(guarded(|| {
            let grid: Grid = grid.parse()?;
            let mut own =
                <Puzzle as From<Grid>>::from(grid).with_id(id.map(|id| id.parse()).transpose()?);
            own.date = date.map(|date| date.parse()).transpose()?;
            own.record.marks = marks.map(|marks| marks.parse().map(Box::new)).transpose()?;
            (own.record.name, own.record.place.line) = (name, line);
            Ok(own)
        })?)
    }
}
