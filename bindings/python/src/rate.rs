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
use crate::table::Table;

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
    let (mut table, shared) = (Table::new(puzzles.py(), judge.columns())?, judge.clone());
    let work = move |records: Vec<Record>, monitor: Monitor<'_>| {
        let all = shared.judge_records(&records, monitor)?;
        let errors =
            all.iter().zip(&records).map(|(judged, record)| error_of(judged, record, monitor));
        Ok((errors.collect::<Result<Vec<_>, Failure>>()?, all, records))
    };
    each_batch(puzzles, options.threads, work, |rows, (errors, all, records)| {
        let judged = all.iter().zip(&records).zip(&errors);
        rows.givens.iter().zip(rows.fill(judged)).try_for_each(|(given, row)| match row {
            Ok(((judged, record), error)) => {
                table.push(given, &judge.fields(judged, record.name.as_deref()), error.as_deref())
            }
            Err(why) => table.push_error(&why),
        })
    })?;
    Ok(table.dict)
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
