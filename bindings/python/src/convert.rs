//! Canonical forms, other shapes, and puzzles that are alike.

use std::sync::Arc;

use ninefold::convert::{Conversion, Converted, Converter, Split};
use ninefold::read::Record;
use ninefold::{Likeness, Monitor};
use pyo3::prelude::*;
use pyo3::types::PyList;
use serde::Deserialize;

use crate::batches::each_batch;
use crate::failure::Error;
use crate::given::Given;
use crate::options::{self, Threads};
use crate::puzzle::Puzzle;
use crate::task::run;
use crate::write::all_records;

#[derive(Deserialize)]
struct Options {
    threads: Threads,
}

#[pyfunction]
pub fn convert<'py>(
    puzzles: &Bound<'py, PyAny>,
    conversion: &str,
    except_puzzles: Option<&Bound<'py, PyAny>>,
    options: &str,
) -> PyResult<Bound<'py, PyList>> {
    let (py, Options { threads }) = (puzzles.py(), options::parse(options)?);
    let conversion: Conversion = options::parse(conversion)?;
    let (by, mut converter) = (conversion.by, Converter::new(conversion));
    if let Some(except) = except_puzzles {
        let keys_of = move |records: Vec<Record>, _: Monitor<'_>| {
            Ok(records.iter().flat_map(|record| by.keys(&record.grid)).collect::<Vec<_>>())
        };
        each_batch(except, threads, keys_of, |rows, keys| {
            converter.except(keys);
            Ok(rows.refuse_errors("except_")?)
        })?;
    }
    let (converter, all) = (Arc::new(converter), PyList::empty(py));
    let shared = converter.clone();
    each_batch(
        puzzles,
        threads,
        move |records, _| Ok(shared.prepare(records)),
        |rows, prepared| {
            for (given, row) in rows.givens.iter().zip(rows.fill(converter.finish(prepared))) {
                let error = match (row, given) {
                    (Ok(Converted::Dropped), _) => continue,
                    (Ok(Converted::Kept(record)), given) => {
                        all.append(kept(py, record, given)?)?;
                        continue;
                    }
                    (Ok(Converted::Improper(_, flaw)), _) => flaw.to_string(),
                    (Ok(Converted::Refused(_, why)), _) => why.to_string(),
                    (Err(why), _) => why,
                };
                all.append(Error::new_err(error).into_value(py))?;
            }
            Ok(())
        },
    )?;
    Ok(all)
}

/// One that has not changed keeps its id. Another has that as its name.
fn kept(py: Python<'_>, record: Record, given: &Given) -> PyResult<Py<Puzzle>> {
    match given {
        Given::Puzzle(own) if own.get().record.grid == record.grid => Ok(own.clone_ref(py)),
        _ => {
            let mut own = Puzzle::from(record.grid);
            (own.record.name, own.record.marks) = (record.name, record.marks);
            Py::new(py, own)
        }
    }
}

#[derive(Deserialize)]
struct Grouping {
    by: Likeness,
    threads: Threads,
}

#[pyfunction]
pub fn group(puzzles: &Bound<'_, PyAny>, options: &str) -> PyResult<Vec<usize>> {
    let (Grouping { by, threads }, givens) = (options::parse(options)?, Given::all(puzzles)?);
    run(puzzles.py(), threads, move |work| {
        Ok(ninefold::convert::group(&all_records(&givens, work)?, by)?)
    })
}

#[derive(Deserialize)]
struct Splitting {
    parts: Split,
    threads: Threads,
}

#[pyfunction]
pub fn split(puzzles: &Bound<'_, PyAny>, options: &str) -> PyResult<Vec<String>> {
    let (Splitting { parts, threads }, givens) = (options::parse(options)?, Given::all(puzzles)?);
    run(puzzles.py(), threads, move |work| {
        Ok(parts.parts(&all_records(&givens, work)?)?.into_iter().map(String::from).collect())
    })
}
