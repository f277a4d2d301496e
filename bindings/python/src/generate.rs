//! Puzzles by seed and by date.

use std::num::NonZeroU64;
use std::sync::Arc;

use ninefold::daily::Date;
use ninefold::print::{
    Book, Daily, Folder, PrintError, Remark, Section, Selection, Series, Yesterday,
};
use ninefold::{GenerateError, PuzzleId, fresh_seed};
use pyo3::prelude::*;
use pyo3::types::PyList;
use serde::Deserialize;

use crate::failure::Failure;
use crate::given::Given;
use crate::options::{self, Threads};
use crate::puzzle::Puzzle;
use crate::task::{Task, Work, run};

#[derive(Deserialize)]
struct Generating {
    seed: Option<String>,
    id: Option<PuzzleId>,
    stars: Option<String>,
    level: Option<String>,
    count: NonZeroU64,
    start: Option<NonZeroU64>,
    except_files: Vec<String>,
    max_tries: Option<u64>,
    threads: Threads,
}

impl Generating {
    fn book(&self, mut section: Section) -> Result<Book, Failure> {
        section.start = self.start.map(Into::into);
        if let Some(id) = &self.id {
            let has_grade = self.stars.is_some() || self.level.is_some();
            if self.seed.is_some() || has_grade || section != Section::default() {
                return Err(
                    "an id says which puzzle it is, and takes no seed, level or the like".into()
                );
            }
            section = id.clone().into();
        }
        section.count = Some(self.count.into());
        let mut book = Book::default();
        book.seed = Some(self.seed.clone().unwrap_or_else(fresh_seed));
        book.except = self.except_files.clone();
        book.sections = match (&self.stars, &self.level) {
            (Some(_), Some(_)) => {
                return Err("stars take the place of a level; give one of them".into());
            }
            (Some(list), _) => section.for_stars(list).map_err(|why| format!("stars: {why}"))?,
            (_, Some(list)) => section.for_levels(list).map_err(|why| format!("level: {why}"))?,
            _ => vec![section],
        };
        Ok(book)
    }
}

/// What a book takes from files, and what it keeps out: those of `except`, and of the files that it names.
pub fn gather<T>(
    book: &Book,
    folder: &Folder,
    except: &[Given],
    work: &Work<'_, T>,
) -> Result<Selection, Failure> {
    let mut selection = Selection::default();
    for given in except {
        work.check()?;
        selection.exclude(&given.record(work).map_err(|why| format!("except_: {why}"))?.grid);
    }
    let tell = |remark| match remark {
        Remark::Note(text) | Remark::Error(text) => work.note(text),
        other => work.note(other),
    };
    selection.gather_from_disk(book, folder, work.monitor, tell).map_err(Failure::of_printing)?;
    Ok(selection)
}

/// Who gives keywords knows of no sections.
struct Refusal(String);

impl From<PrintError> for Refusal {
    fn from(error: PrintError) -> Refusal {
        Refusal(match error {
            PrintError::Section(_, cause @ GenerateError::TooRare { .. }) => {
                format!("{cause}; ask for something less rare, or raise max_tries")
            }
            PrintError::Section(_, cause) => cause.to_string(),
            error => error.to_string(),
        })
    }
}

#[pyfunction]
pub fn generate<'py>(
    section: &str,
    options: &str,
    except_puzzles: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, options) = (except_puzzles.py(), options::parse::<Generating>(options)?);
    let (book, except) = (options.book(options::parse(section)?)?, Given::all(except_puzzles)?);
    let task = Task::start(py, options.threads, move |work| {
        let selection =
            gather(&book, &Folder::default(), &except, work)?.max_tries(options.max_tries);
        let made = Series::new(&book, selection)?.make(work.monitor, |recipe, batch| {
            work.send((Arc::new(recipe.clone()), batch));
            Ok(())
        });
        made.map_err(|Refusal(why)| why.into())
    })?;
    let all = PyList::empty(py);
    task.for_each(|(recipe, batch)| {
        batch.iter().try_for_each(|(number, made)| {
            all.append(Puzzle::made(made.givens().clone(), recipe.clone(), *number))
        })
    })?;
    Ok(all)
}

#[derive(Deserialize)]
struct Days {
    seed: String,
    from_: Date,
    days: u32,
    week: Option<String>,
    threads: Threads,
}

#[pyfunction]
pub fn daily(py: Python<'_>, options: &str) -> PyResult<Vec<Puzzle>> {
    let Days { seed, from_, days, week, threads } = options::parse(options)?;
    run(py, threads, move |work| {
        let (mut book, mut daily, mut all) = (Book::default(), Daily::default(), Vec::new());
        (daily.from, daily.days, daily.yesterday) =
            (Some(from_), Some(days), Some(Yesterday::None));
        (book.seed, book.daily) = (Some(seed), Some(daily));
        let week = week.as_deref().map(Section::for_week).transpose();
        book.sections = week.map_err(|why| format!("week: {why}"))?.unwrap_or_default();
        Selection::default().make_days(&book, work.monitor, |batch| {
            all.extend(batch.into_iter().map(Puzzle::from));
            Ok::<(), PrintError>(())
        })?;
        Ok(all)
    })
}
