//! Hunts in folders. What is known of one goes to Python as JSON.

use std::path::PathBuf;
use std::time::Duration;

use ninefold::files::FileError;
use ninefold::hunt::{HuntError, Known, Request, SavedHunt, Until};
use ninefold::read::Record;
use ninefold::{Grid, Hunt, Monitor, Puzzle};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::batches::each_batch;
use crate::failure::{Error, Failure};
use crate::given::Given;
use crate::options::{self, ONE, Threads, Time};
use crate::task::{Polled, Task, run};

/// An interrupted hunt saves before the call ends, even on a slow disk.
const TIME_TO_SAVE: Duration = Duration::from_secs(30);
/// A fraction of a second's work.
const KNOWN_AT_A_TIME: usize = 8192;

#[derive(Deserialize)]
struct Hunting {
    time: Option<Time>,
    rounds: Option<u64>,
    threads: Threads,
}

fn snapshot(hunt: &Hunt) -> String {
    let (settings, kept) = (hunt.to_string(), hunt.kept_count());
    serde_json::json!({ "settings": settings, "tally": hunt.tally(), "kept": kept, "finds": hunt.finds() }).to_string()
}

fn failure(error: impl Into<HuntError>) -> Failure {
    let error = error.into();
    match &error {
        HuntError::File(FileError::Read { cause, .. } | FileError::Write { cause, .. }) => {
            Failure::of_system(&error, cause)
        }
        _ => error.into(),
    }
}

/// Calls `watch` with a snapshot after each round, and with None while it waits. It ends
/// the hunt by returning true.
#[pyfunction]
pub fn hunt(
    dir: PathBuf,
    request: &str,
    options: &str,
    inputs: Option<&Bound<'_, PyAny>>,
    known: &Bound<'_, PyAny>,
    watch: &Bound<'_, PyAny>,
) -> PyResult<String> {
    let (py, Hunting { time, rounds, threads }) = (watch.py(), options::parse(options)?);
    let mut request: Request = options::parse(request)?;
    request.inputs = inputs.map_or(Ok(Vec::new()), |inputs| inputs_in(inputs, threads))?;
    request.known = known_in(known, threads)?;
    let mut saved = run(py, threads, move |work| {
        SavedHunt::open(&dir, request, |warning| work.note(warning)).map_err(failure)
    })?;
    let mut latest = snapshot(saved.hunt());
    let mut task = Task::start(py, threads, move |work| {
        let mut until = Until::default();
        (until.time, until.rounds) = (options::limit(time), rounds);
        let show = |hunt: &Hunt| work.send(snapshot(hunt));
        saved.run(until, work.monitor, show, |warning| work.note(warning)).map_err(failure)
    })?;
    task.patience = TIME_TO_SAVE;
    loop {
        let news = match task.poll()? {
            Polled::Item(snapshot) => Some(snapshot),
            Polled::Waiting => None,
            Polled::Done => return Ok(latest),
        };
        if watch.call1((&news,))?.is_truthy()? {
            task.cancel();
        }
        latest = news.unwrap_or(latest);
    }
}

fn inputs_in(puzzles: &Bound<'_, PyAny>, threads: Threads) -> PyResult<Vec<Puzzle>> {
    let prove = |records: Vec<Record>, monitor: Monitor<'_>| {
        let one = |Record { grid, .. }: &Record| {
            grid.prove(monitor)?.map_err(|flaw| format!("from_: {flaw}: {grid}").into())
        };
        records.iter().map(one).collect::<Result<Vec<Puzzle>, Failure>>()
    };
    let mut inputs = Vec::new();
    each_batch(puzzles, threads, prove, |rows, proven| {
        rows.refuse_errors("from_")?;
        inputs.extend(proven);
        if inputs.len() > Request::MOST_INPUTS {
            Err(failure(HuntError::TooManyInputs).into())
        } else {
            Ok(())
        }
    })?;
    if inputs.is_empty() {
        Err(Error::new_err("from_ has no puzzle to start from"))
    } else {
        Ok(inputs)
    }
}

fn known_in(puzzles: &Bound<'_, PyAny>, threads: Threads) -> PyResult<Known> {
    let (mut known, mut puzzles) = (Known::default(), puzzles.try_iter()?);
    loop {
        let givens = Given::some(&mut puzzles, KNOWN_AT_A_TIME)?;
        if givens.is_empty() {
            return Ok(known);
        }
        known = run(puzzles.py(), threads, move |work| {
            let mut grids: Vec<Grid> = Vec::new();
            for given in &givens {
                grids.push(given.record(work).map_err(|why| format!("known: {why}"))?.grid);
            }
            known.add(&grids);
            Ok(known)
        })?;
    }
}

#[pyfunction]
pub fn read_hunt(py: Python<'_>, dir: PathBuf) -> PyResult<String> {
    run(py, ONE, move |work| {
        Ok(snapshot(&Hunt::load(&dir, |warning| work.note(warning)).map_err(failure)?))
    })
}

#[pyfunction]
pub fn hunt_report(py: Python<'_>, dir: PathBuf, named: Option<PathBuf>) -> PyResult<PathBuf> {
    run(py, ONE, move |work| {
        let page = Hunt::load(&dir, |warning| work.note(warning)).map_err(failure)?.report();
        let path = named.clone().unwrap_or(dir.join("report.html"));
        crate::write::save([(path.clone(), page.into())], &named.unwrap_or_default()).and(Ok(path))
    })
}

#[pyfunction]
pub fn merge_hunts(py: Python<'_>, folders: Vec<PathBuf>, dir: PathBuf) -> PyResult<String> {
    run(py, None, move |work| {
        Ok(snapshot(
            SavedHunt::merge(&dir, &folders, |warning| work.note(warning)).map_err(failure)?.hunt(),
        ))
    })
}
