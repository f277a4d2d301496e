//! Solving and rating.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::slice;

use ninefold::judge::{Judge, Judgement, Measure, Solved, Solver};
use ninefold::read::Record;
use ninefold::{Monitor, Verdict, Weights};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use serde::Deserialize;

use crate::batches::each_batch;
use crate::failure::{Failure, OUT_OF_TIME, guarded};
use crate::options::{self, Threads, Time};
use crate::puzzle::Puzzle;
use crate::table::Table;
use crate::task::{Task, run};

#[derive(Deserialize)]
struct Solving {
    limit: Option<NonZeroU64>,
    max_time: Option<Time>,
    threads: Threads,
}

impl Solving {
    fn solver(&self) -> Solver {
        let mut solver = Solver::default();
        (solver.limit, solver.max_time) =
            (self.limit.map(Into::into), options::limit(self.max_time));
        solver
    }
}

/// The verdict, the solution, the guesses, the reason, the count, and whether there are more.
type Outcome = (&'static str, Option<Puzzle>, Option<u64>, Option<String>, Option<u64>, bool);

#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: &Puzzle, options: &str) -> PyResult<Outcome> {
    let (solver, record) = (options::parse::<Solving>(options)?.solver(), puzzle.record.clone());
    // Handing it to another thread would take longer.
    let is_quick = solver.limit.is_none() && record.grid.classic().is_some();
    let solve =
        move |monitor: Monitor<'_>| Ok(solver.solve(slice::from_ref(&record), monitor)?.remove(0));
    let Solved { verdict, solution, guesses, reason, count, more, .. } = match is_quick {
        true => guarded(|| solve(Monitor::NONE))?,
        false => run(py, None, move |work| solve(work.monitor))?,
    };
    Ok((Verdict::name_of(verdict), solution.map(Into::into), guesses, reason, count, more))
}

#[pyfunction]
pub fn solve_many<'py>(puzzles: &Bound<'py, PyAny>, options: &str) -> PyResult<Bound<'py, PyDict>> {
    let options: Solving = options::parse(options)?;
    let (solver, shared) = (options.solver(), options.solver());
    let mut table = Table::new(puzzles.py(), solver.columns())?;
    let work = move |records: Vec<Record>, monitor: Monitor<'_>| {
        Ok((shared.solve(&records, monitor)?, records))
    };
    each_batch(puzzles, options.threads, work, |rows, (all, records)| {
        rows.fill(all.iter().zip(&records)).try_for_each(|row| match row {
            Ok((solved, record)) => table.push(&solver.fields(solved, record), None),
            Err(why) => table.push_error(&why),
        })
    })?;
    Ok(table.dict)
}

#[pyfunction]
pub fn solutions<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    options: &str,
) -> PyResult<Bound<'py, PyList>> {
    const AT_A_TIME: usize = 1024;
    let (solver, record) = (options::parse::<Solving>(options)?.solver(), puzzle.record.clone());
    let task = Task::start(py, None, move |work| {
        let (mut found, mut count) = (Vec::new(), 0);
        let visit = |solution| {
            found.push(solution);
            count += 1;
            if found.len() == AT_A_TIME {
                work.send(std::mem::take(&mut found));
            }
            let is_done = Some(count) == solver.limit || work.check().is_err();
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        work.monitor
            .within(solver.max_time, |monitor| record.for_each_solution(monitor, visit))
            .or(Err(OUT_OF_TIME))?;
        work.send(found);
        Ok(())
    })?;
    let all = PyList::empty(py);
    task.for_each(|found| found.into_iter().try_for_each(|grid| all.append(Puzzle::from(grid))))?;
    Ok(all)
}

#[derive(Deserialize)]
struct Rating {
    only: Option<Vec<Measure>>,
    #[serde(default)]
    with_: Vec<Measure>,
    #[serde(default)]
    weights: Weights,
    max_time: Option<Time>,
    threads: Threads,
}

#[pyfunction]
pub fn rate_many<'py>(puzzles: &Bound<'py, PyAny>, options: &str) -> PyResult<Bound<'py, PyDict>> {
    let (options, mut judge) = (options::parse::<Rating>(options)?, Judge::default());
    judge.measures = [options.only.unwrap_or(judge.measures), options.with_].concat();
    (judge.weights, judge.max_time) = (options.weights, options::limit(options.max_time));
    let (mut table, shared) = (Table::new(puzzles.py(), judge.columns())?, judge.clone());
    let work = move |records: Vec<Record>, monitor: Monitor<'_>| {
        let all = shared.judge_records(&records, monitor)?;
        let errors =
            all.iter().zip(&records).map(|(judged, record)| error_of(judged, record, monitor));
        Ok((errors.collect::<Result<Vec<_>, Failure>>()?, all, records))
    };
    each_batch(puzzles, options.threads, work, |rows, (errors, all, records)| {
        rows.fill(all.iter().zip(&records).zip(&errors)).try_for_each(|row| match row {
            Ok(((judged, record), error)) => {
                table.push(&judge.fields(judged, record.name.as_deref()), error.as_deref())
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
