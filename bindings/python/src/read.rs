//! Reading files.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ninefold::PuzzleId;
use ninefold::hunt::SavedHunt;
use ninefold::read::{self, Cause, Encoding, LeftOut, ReadError, Reader, Record};
use ninefold::variant::Rule;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};
use serde::Deserialize;

use crate::failure::{ENCODING, Error, Failure, guarded};
use crate::options::{self, ONE};
use crate::puzzle::Puzzle;
use crate::read_options::ReadOptions;
use crate::task::{Task, Work, run};

const AT_A_TIME: usize = 512;

type Input = Box<dyn Read + Send>;
type Item = Result<Record, String>;

#[derive(Deserialize)]
struct Options {
    name: String,
    #[serde(default)]
    variant: String,
    #[serde(default)]
    marks: bool,
    #[serde(default)]
    may_be_empty: bool,
    encoding: Option<Encoding>,
}

/// An input on its way. What cannot be read takes its place among the puzzles as an `Error`.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Reading(Arc<Mutex<State>>);

struct State {
    reader: Reader<Input>,
    options: Options,
    has_begun: bool,
}

fn open(path: &Path) -> Result<File, Failure> {
    File::open(SavedHunt::list_at(path)).map_err(|cause| {
        Failure::of_system(format!("cannot read {}: {cause}", path.display()), &cause)
    })
}

#[pymethods]
impl Reading {
    /// From bytes, or else from a path.
    #[new]
    fn new(source: &Bound<'_, PyAny>, options: &str) -> PyResult<Reading> {
        let options: Options = options::parse(options)?;
        let input: Input = match source.cast::<PyBytes>() {
            Ok(bytes) => Box::new(Cursor::new(bytes.as_bytes().to_vec())),
            Err(_) => {
                // Opening a named pipe waits for its other end.
                let path: PathBuf = source.extract()?;
                Box::new(run(source.py(), ONE, move |_| open(&path))?)
            }
        };
        let rules =
            Rule::list(&options.variant).map_err(|why| Failure::from(format!("variant: {why}")))?;
        let how = ReadOptions {
            rules,
            keeps_marks: options.marks,
            size: None,
            encoding: options.encoding,
        };
        let state = State { reader: how.reader(input), options, has_begun: false };
        Ok(Reading(Arc::new(state.into())))
    }

    /// The next so many, and the errors among them.
    fn batch<'py>(
        &self,
        py: Python<'py>,
        size: usize,
    ) -> PyResult<(Bound<'py, PyList>, Bound<'py, PyList>)> {
        let state = self.0.clone();
        let task = Task::start(py, ONE, move |work| {
            state.lock().unwrap_or_else(PoisonError::into_inner).send(size, work)
        })?;
        let (all, errors) = (PyList::empty(py), PyList::empty(py));
        let append = |item: Item| match item {
            Ok(record) => all.append(Puzzle::from(record)),
            Err(why) => {
                let error = Error::new_err(why).into_value(py);
                all.append(&error).and(errors.append(&error))
            }
        };
        task.for_each(|items| items.into_iter().try_for_each(append))?;
        Ok((all, errors))
    }
}

impl State {
    fn send(&mut self, mut left: usize, work: &Work<'_, Vec<Item>>) -> Result<(), Failure> {
        while left > 0 {
            work.check()?;
            let (wanted, mut items) = (left.min(AT_A_TIME), Vec::with_capacity(AT_A_TIME));
            while items.len() < wanted
                && let Some(item) = self.next()?
            {
                items.push(item);
            }
            for note in self.reader.take_notes() {
                let advice = if note.left_out == LeftOut::Letters { ENCODING } else { "" };
                work.note(format!(
                    "{}, {}: {}{advice}",
                    self.options.name, note.place, note.left_out
                ));
            }
            left = if items.len() < wanted { 0 } else { left - wanted };
            work.send(items);
        }
        Ok(())
    }

    #[inline]
    fn next(&mut self) -> Result<Option<Item>, Failure> {
        let (name, is_first) = (&self.options.name, !std::mem::replace(&mut self.has_begun, true));
        Ok(match self.reader.next() {
            None => None,
            Some(Ok(record)) => Some(Ok(record)),
            Some(Err(ReadError::Io(cause))) => {
                return Err(Failure::of_system(format!("cannot read {name}: {cause}"), &cause));
            }
            Some(Err(error @ ReadError::Record(..))) => Some(Err(format!("{name}, {error}"))),
            Some(Err(ReadError::Input(Cause::Empty | Cause::NoPuzzle)))
                if self.options.may_be_empty =>
            {
                None
            }
            Some(Err(error)) if is_first => return Err(format!("{name}: {error}").into()),
            Some(Err(error)) => Some(Err(format!("{name}: {error}"))),
        })
    }
}

/// Whether a text is meant as a puzzle or an id, rather than as the name of a file.
#[pyfunction]
pub fn is_typed(text: &str) -> PyResult<bool> {
    Ok(guarded(|| Ok(read::resembles_a_puzzle(text) || text.parse::<PuzzleId>().is_ok()))?)
}

#[pyfunction]
pub fn read_text(py: Python<'_>, path: PathBuf) -> PyResult<String> {
    run(py, ONE, move |_| {
        Ok(read::text(open(&path)?, None).map_err(|why| format!("{}: {why}", path.display()))?)
    })
}
