//! Solving, and counting and listing solutions.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::slice;

use ninefold::judge::{Solved, Solver};
use ninefold::read::Record;
use ninefold::{Monitor, Verdict};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use serde::Deserialize;

use crate::batches::each_batch;
use crate::failure::{OUT_OF_TIME, guarded};
use crate::options::{self, ONE, Threads, Time};
use crate::puzzle::Puzzle;
use crate::table::{Cells, Table};
use crate::task::{Task, run};

#[derive(Deserialize)]
pub struct Solving {
    #[serde(default)]
    count: bool,
    limit: Option<NonZeroU64>,
    max_time: Option<Time>,
    pub threads: Threads,
}

impl Solving {
    pub fn solver(&self) -> Solver {
        let mut solver = Solver::default();
        solver.limit = self.limit.map(Into::into).or(self.count.then_some(Solver::COUNT_LIMIT));
        solver.max_time = options::limit(self.max_time);
        solver
    }
}

/// The verdict, the solution, the guesses, the reason, the count, and whether there are more.
type Outcome = (&'static str, Option<Puzzle>, Option<u64>, Option<String>, Option<u64>, bool);

#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: &Puzzle, options: &str) -> PyResult<Outcome> {
    let (solver, record) = (options::parse::<Solving>(options)?.solver(), puzzle.record.clone());
    // Handing it to another thread would take longer.
    let is_quick = solver.limit.is_none() && record.problem().is_quick();
    let solve =
        move |monitor: Monitor<'_>| Ok(solver.solve(slice::from_ref(&record), monitor)?.remove(0));
    let Solved { verdict, solution, guesses, reason, count, more, .. } = match is_quick {
        true => guarded(|| solve(Monitor::NONE))?,
        false => run(py, ONE, move |work| solve(work.monitor))?,
    };
    Ok((Verdict::name_of(verdict), solution.map(Into::into), guesses, reason, count, more))
}

#[pyfunction]
pub fn solve_many<'py>(puzzles: &Bound<'py, PyAny>, options: &str) -> PyResult<Bound<'py, PyDict>> {
    let options: Solving = options::parse(options)?;
    let solver = options.solver();
    let mut table = Table::new(puzzles.py(), solver.columns())?;
    let work = move |records: Vec<Record>, monitor: Monitor<'_>| {
        let mut cells = Cells::default();
        for (solved, record) in solver.solve(&records, monitor)?.iter().zip(&records) {
            cells.push(&solver.fields(solved, record), None);
        }
        Ok(cells)
    };
    each_batch(puzzles, options.threads, work, |rows, cells| table.extend(rows, &cells))?;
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
    let task = Task::start(py, ONE, move |work| {
        let (mut found, mut count) = (Vec::new(), 0);
        let visit = |solution| {
            found.push(solution);
            count += 1;
            if found.len() == AT_A_TIME {
                work.send(std::mem::take(&mut found));
            }
            let is_done =
                count == solver.limit.unwrap_or(Solver::LIST_LIMIT) || work.check().is_err();
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        work.monitor
            .within(solver.max_time, |monitor| record.problem().for_each_solution(monitor, visit))
            .or(Err(OUT_OF_TIME))?;
        work.send(found);
        Ok(())
    })?;
    let all = PyList::empty(py);
    task.for_each(|found| found.into_iter().try_for_each(|grid| all.append(Puzzle::from(grid))))?;
    Ok(all)
}
