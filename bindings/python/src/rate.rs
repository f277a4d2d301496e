//! The measures of difficulty.

use ninefold::judge::{Judge, Judgement, Measure};
use ninefold::read::Record;
use ninefold::{Monitor, Pace, Verdict, Weights};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Deserialize;

use crate::batches::each_batch;
use crate::failure::{Failure, OUT_OF_TIME};
use crate::options::{self, Threads, Time};
use crate::table::{Cells, Table};

#[derive(Deserialize)]
struct Rating {
    only: Option<Vec<Measure>>,
    #[serde(default)]
    with_: Vec<Measure>,
    #[serde(default)]
    weights: Weights,
    #[serde(default)]
    pace: Pace,
    max_time: Option<Time>,
    threads: Threads,
}

#[pyfunction]
pub fn rate_many<'py>(puzzles: &Bound<'py, PyAny>, options: &str) -> PyResult<Bound<'py, PyDict>> {
    let (options, mut judge) = (options::parse::<Rating>(options)?, Judge::default());
    judge.measures = [options.only.unwrap_or(judge.measures), options.with_].concat();
    judge.pace = options.pace;
    (judge.weights, judge.max_time) = (options.weights, options::limit(options.max_time));
    let mut table = Table::new(puzzles.py(), judge.columns())?;
    let work = move |records: Vec<Record>, monitor: Monitor<'_>| {
        let mut cells = Cells::default();
        for (record, judged, error) in judged_with_errors(&judge, records, monitor)? {
            cells.push(&judge.fields(&judged, record.name.as_deref()), error.as_deref());
        }
        Ok(cells)
    };
    each_batch(puzzles, options.threads, work, |rows, cells| table.extend(rows, &cells))?;
    Ok(table.dict)
}

/// Each record with its judgement, and with why it is no proper puzzle.
pub fn judged_with_errors(
    judge: &Judge,
    records: Vec<Record>,
    monitor: Monitor<'_>,
) -> Result<Vec<(Record, Judgement, Option<String>)>, Failure> {
    let all = judge.judge_records(&records, monitor)?;
    let row = |(record, judged): (Record, Judgement)| {
        error_of(&judged, &record, monitor).map(|error| (record, judged, error))
    };
    records.into_iter().zip(all).map(row).collect()
}

fn error_of(
    judged: &Judgement,
    record: &Record,
    monitor: Monitor<'_>,
) -> Result<Option<String>, Failure> {
    Ok(match judged.verdict {
        Some(Verdict::Unique) => None,
        Some(_) => record.prove(monitor)?.err().map(|flaw| flaw.to_string()),
        None => Some(OUT_OF_TIME.into()),
    })
}
