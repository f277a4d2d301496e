//! Puzzles as text and as files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ninefold::files::AtomicFile;
use ninefold::print::{FileNames, Label};
use ninefold::read::Record;
use ninefold::write::{Format, JsonArray, Player, Writer, gzip};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::failure::Failure;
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
    fn text<T>(&self, givens: &[Given], work: &Work<'_, T>) -> Result<Vec<u8>, Failure> {
        let mut writer =
            Writer::new(Vec::new(), self.format.unwrap_or_default()).player(self.player.clone());
        each_record(givens, work, |record| match &record.marks {
            Some(marks) => Ok(writer.write_marks(marks, record.name.as_deref())?),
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

pub fn all_records<T>(givens: &[Given], work: &Work<'_, T>) -> Result<Vec<Record>, Failure> {
    let mut records = Vec::with_capacity(givens.len());
    let take = |record| {
        records.push(record);
        Ok(())
    };
    each_record(givens, work, take).and(Ok(records))
}

/// None is replaced until all are written, and any but the one that the user has `named` only if it is
/// ninefold's own.
pub fn save(
    files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>,
    named: &Path,
) -> Result<Vec<PathBuf>, Failure> {
    let blame = |path: &Path, cause: io::Error| {
        Failure::of_system(format!("cannot write {}: {cause}", path.display()), &cause)
    };
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        let bytes = if gzip::is_for(&path) { gzip::packed(&bytes) } else { bytes };
        if path != named {
            AtomicFile::check_unnamed(&path, Some(&bytes)).map_err(|cause| blame(&path, cause))?;
        }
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
    if let (None, Some(extension)) = (options.format, gzip::inner_name(&path).extension()) {
        let format = extension.to_string_lossy().parse();
        options.format = Some(
            format.map_err(|why| Failure::from(format!("the extension {why}; give a format")))?,
        );
    }
    let givens = Given::all(puzzles)?;
    run(puzzles.py(), ONE, move |work| {
        let Some(mut names) = FileNames::of(&path)? else {
            let (mut text, mut array) = (options.text(&givens, work)?, JsonArray::default());
            if options.format == Some(Format::Json) && JsonArray::is_for(&path) {
                text = [array.items(&text), array.end().into()].concat();
            }
            return save([(path.clone(), text)], &path).map(drop);
        };
        let file =
            |one: &[Given]| Ok((names.next(&label_of(&one[0], work)?)?, options.text(one, work)?));
        let files: Vec<_> = givens.chunks(1).map(file).collect::<Result<_, Failure>>()?;
        // A draft for each at once could be more files than a process may have open.
        files.into_iter().try_for_each(|file| save([file], &path).map(drop))
    })
}

#[pyfunction]
pub fn lines_and_names(puzzles: &Bound<'_, PyAny>) -> PyResult<(Vec<String>, Vec<Option<String>>)> {
    let (givens, row) = (Given::all(puzzles)?, |record: Record| (record.to_line(), record.name));
    run(puzzles.py(), ONE, move |work| Ok(all_records(&givens, work)?.into_iter().map(row).unzip()))
}

#[pyfunction]
pub fn save_bytes(py: Python<'_>, contents: Vec<u8>, path: PathBuf) -> PyResult<()> {
    run(py, ONE, move |_| save([(path.clone(), contents)], &path).map(drop))
}

fn label_of<T>(given: &Given, work: &Work<'_, T>) -> Result<Label, Failure> {
    let puzzle = given.puzzle(&Default::default(), work)?;
    let mut label =
        puzzle.entry(work.monitor).map_or_else(|_| Label::default(), |entry| (&entry).into());
    label.name = puzzle.record.name;
    Ok(label)
}
