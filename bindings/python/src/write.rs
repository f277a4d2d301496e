//! Puzzles as text, as files and as the values of an array.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ninefold::files::AtomicFile;
use ninefold::read::Record;
use ninefold::write::{Format, Player, Writer};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use serde::Deserialize;

use crate::failure::Failure;
use crate::given::Given;
use crate::options;
use crate::task::{Work, run};

#[derive(Deserialize)]
struct Writing {
    format: Option<Format>,
    #[serde(default)]
    player: Player,
}

impl Writing {
    fn text<T>(self, givens: &[Given], work: &Work<'_, T>) -> Result<Vec<u8>, Failure> {
        let mut writer =
            Writer::new(Vec::new(), self.format.unwrap_or_default()).player(self.player);
        each_record(givens, work, |record| writer.write(&record.grid, record.name.as_deref()))?;
        Ok(writer.finish()?)
    }
}

/// Stops at the first that is bad, and names its place.
fn each_record<T, E: ToString>(
    givens: &[Given],
    work: &Work<'_, T>,
    mut take: impl FnMut(Record) -> Result<(), E>,
) -> Result<(), Failure> {
    for (index, given) in givens.iter().enumerate() {
        work.check()?;
        let outcome =
            given.record(work).and_then(|record| take(record).map_err(|why| why.to_string()));
        outcome.map_err(|why| format!("puzzles[{index}]: {why}"))?;
    }
    Ok(())
}

/// None is replaced until all are written.
pub fn save(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> Result<Vec<PathBuf>, Failure> {
    let blame = |path: &Path, cause: io::Error| {
        Failure::of_system(format!("cannot write {}: {cause}", path.display()), &cause)
    };
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        let draft =
            AtomicFile::create(&path).and_then(|mut draft| draft.write_all(&bytes).map(|()| draft));
        drafts.push((draft.map_err(|cause| blame(&path, cause))?, path));
    }
    let commit = |(draft, path): (AtomicFile, PathBuf)| match draft.commit() {
        Ok(()) => Ok(path),
        Err(cause) => Err(blame(&path, cause)),
    };
    drafts.into_iter().map(commit).collect()
}

#[pyfunction]
pub fn write_list(puzzles: &Bound<'_, PyAny>, options: &str) -> PyResult<String> {
    let (options, givens) = (options::parse::<Writing>(options)?, Given::all(puzzles)?);
    run(puzzles.py(), None, move |work| Ok(String::from_utf8(options.text(&givens, work)?)?))
}

#[pyfunction]
pub fn save_list(puzzles: &Bound<'_, PyAny>, path: PathBuf, options: &str) -> PyResult<()> {
    let mut options: Writing = options::parse(options)?;
    if let (None, Some(extension)) = (options.format, path.extension()) {
        let format = extension.to_string_lossy().parse();
        options.format = Some(
            format.map_err(|why| Failure::from(format!("the extension {why}; give a format")))?,
        );
    }
    let givens = Given::all(puzzles)?;
    run(puzzles.py(), None, move |work| save([(path, options.text(&givens, work)?)]).map(drop))
}

/// The cells of all, and their one size.
#[pyfunction]
pub fn cell_values<'py>(puzzles: &Bound<'py, PyAny>) -> PyResult<(Bound<'py, PyByteArray>, usize)> {
    let givens = Given::all(puzzles)?;
    let (values, size) = run(puzzles.py(), None, move |work| {
        let (mut values, mut size) = (Vec::new(), None);
        each_record(&givens, work, |Record { grid, .. }| {
            values.extend(grid.values());
            match (grid.kind().size(), *size.get_or_insert(grid.kind().size())) {
                (own, first) if own == first => Ok(()),
                (own, first) => Err(format!("it is {own}x{own}, and the first is {first}x{first}")),
            }
        })?;
        Ok((values, size.unwrap_or(9)))
    })?;
    Ok((PyByteArray::new(puzzles.py(), &values), size))
}
