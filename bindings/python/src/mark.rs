//! Marking answers.

use ninefold::judge::{Judge, Measure};
use ninefold::mark::{Mark, Unmarked};
use ninefold::read::{self, Record};
use ninefold::{Grid, Monitor};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Deserialize;

use crate::batches::each_batch;
use crate::failure::Error;
use crate::given::Given;
use crate::options::{self, Threads, Time};
use crate::rate::judged_with_errors;
use crate::table::{Cells, Table};

#[derive(Deserialize)]
struct Marking {
    by: Measure,
    max_time: Option<Time>,
    threads: Threads,
}

#[pyfunction]
pub fn mark<'py>(
    puzzles: &Bound<'py, PyAny>,
    answers: &Bound<'py, PyAny>,
    options: &str,
) -> PyResult<Bound<'py, PyDict>> {
    let (Marking { by, max_time, threads }, mut judge) =
        (options::parse(options)?, Judge::default());
    (judge.measures, judge.max_time) = (vec![by], options::limit(max_time));
    let mut table = Table::new(puzzles.py(), [judge.columns(), Mark::COLUMNS.into()].concat())?;
    let (mut answers, shared) = (answers.try_iter()?, judge.clone());
    let work = move |records: Vec<Record>, monitor: Monitor<'_>| {
        judged_with_errors(&shared, records, monitor)
    };
    let uneven = |side: &str| Error::new_err(format!("answers: there are {side} than puzzles"));
    each_batch(puzzles, threads, work, |rows, all| {
        let (mut cells, mut all) = (Cells::default(), all.into_iter().peekable());
        for has_a_record in rows.have_records() {
            let answer = Given::of(&answers.next().ok_or_else(|| uneven("fewer"))??)?;
            let Some((record, judged, flaw)) = all.next_if(|_| has_a_record) else { continue };
            let marked = grid_of(&answer, &record.grid).and_then(|own| Mark::of(&own, &judged));
            let mut fields = judge.fields(&judged, record.name.as_deref());
            fields.extend(Mark::fields(&marked, &judged));
            cells.push(&fields, flaw.or(marked.err().map(|why| why.to_string())).as_deref());
        }
        table.extend(rows, &cells)
    })?;
    answers.next().map_or(Ok(table.dict), |_| Err(uneven("more")))
}

fn grid_of(answer: &Given, puzzle: &Grid) -> Result<Grid, Unmarked> {
    match answer {
        Given::Puzzle(own) => Ok(own.get().record.grid.clone()),
        Given::Grid(grid) => Ok(grid.clone()),
        Given::Line(line) => Ok(read::answer(line, puzzle)?),
        Given::Text(text) => Ok(read::answer(&String::from_utf8_lossy(text), puzzle)?),
        Given::Unfit(why) => Err(Unmarked::Unreadable(why.replace("the puzzle", "it"))),
    }
}
