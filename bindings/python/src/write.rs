//! Puzzles as text and as files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ninefold::files::AtomicFile;
use ninefold::read::Record;
use ninefold::write::{Format, Player, Writer};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::failure::{Failure, WOULD_LOSE_MARKS};
use crate::given::Given;
use crate::options::{self, ONE};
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
        each_record(givens, work, |record| match record.marks {
            Some(_) => Err(WOULD_LOSE_MARKS.into()),
            None => Ok(writer.write(&record.grid, record.name.as_deref())?),
        })?;
        Ok(writer.finish()?)
    }
}

/// Stops at the first that is bad, and names its place.
pub fn each_record<T>(
    givens: &[Given],
    work: &Work<'_, T>,
    mut take: impl FnMut(Record) -> Result<(), Failure>,
) -> Result<(), Failure> {
    for (index, given) in givens.iter().enumerate() {
        work.check()?;
        let outcome = given.record(work).map_err(Failure::from).and_then(&mut take);
        outcome.map_err(|failure| failure.about(format!("puzzles[{index}]")))?;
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
    run(puzzles.py(), ONE, move |work| Ok(String::from_utf8(options.text(&givens, work)?)?))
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
    run(puzzles.py(), ONE, move |work| save([(path, options.text(&givens, work)?)]).map(drop))
}
