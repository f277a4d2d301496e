//! Books. A description goes both ways as JSON, in the serde form of the library's `Book`.

use std::path::{Path, PathBuf};

use ninefold::daily::Date;
use ninefold::print::{Book, Entry, Folder, Picture, Pupils, Target};
use ninefold::read::Encoding;
use ninefold::write::Player;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use rayon::prelude::*;
use serde::Deserialize;

use crate::failure::Failure;
use crate::generate::gather;
use crate::given::Given;
use crate::options::{self, ONE, Threads};
use crate::puzzle::Puzzle;
use crate::task::{Work, run};
use crate::write::save;

/// The attributes of the Python half's `Book`.
#[derive(FromPyObject)]
pub struct Order {
    #[pyo3(attribute("_description"))]
    description: String,
    /// In place of sections.
    #[pyo3(attribute("_puzzles"))]
    puzzles: Vec<Py<Puzzle>>,
    #[pyo3(attribute("_except"), from_py_with = Given::all)]
    except: Vec<Given>,
    /// Where the names of files count from.
    #[pyo3(attribute("_folder"))]
    folder: PathBuf,
    /// What else a book file may read, if that is where the names are from.
    #[pyo3(attribute("_allowed"))]
    allowed: Option<Vec<PathBuf>>,
    #[pyo3(attribute("_encoding"))]
    encoding: Option<String>,
}

#[derive(Deserialize)]
struct Making {
    max_tries: Option<u64>,
    threads: Threads,
    /// A daily series starts then, unless it names a day.
    today: Date,
}

impl Order {
    /// Hands the book and its puzzles to `then`. What the `target` cannot hold is refused before they are made.
    fn make<T: Send + 'static>(
        self,
        py: Python<'_>,
        options: &str,
        target: Option<Target>,
        then: impl FnOnce(&Book, &[Entry], &Work<'_, T>) -> Result<T, Failure> + Send + 'static,
    ) -> PyResult<T> {
        let Making { max_tries, threads, today } = options::parse(options)?;
        run(py, threads, move |work| {
            let mut book: Book = options::parse(&self.description)?;
            if let Some(daily) = &mut book.daily {
                daily.from.get_or_insert(today);
            }
            let folder = self.folder()?;
            book.attach(&folder).map_err(Failure::of_printing)?;
            if let (Some(target), []) = (target, &self.puzzles[..]) {
                target.check(&book)?;
            }
            let mut selection = gather(&book, &folder, &self.except, work)?.max_tries(max_tries);
            selection.complete(&book, work.monitor)?;
            let mut entries = self.entries(work)?;
            entries.retain(|entry| !selection.knows(&entry.puzzle));
            entries.extend_from_slice(selection.entries());
            then(&book, &entries, work)
        })
    }

    fn folder(&self) -> Result<Folder, Failure> {
        let folder = match &self.allowed {
            Some(allowed) => allowed
                .iter()
                .fold(Folder::of_book_file(&self.folder.join("book.toml")), Folder::allowing),
            None => Folder::of_the_user(&self.folder),
        };
        let encoding = self.encoding.as_deref().map(str::parse).transpose();
        Ok(folder.encoding(encoding.map_err(|why| format!("encoding: {why}"))?))
    }

    fn entries<T: Send>(&self, work: &Work<'_, T>) -> Result<Vec<Entry>, Failure> {
        let entry = |(index, puzzle): (usize, &Py<Puzzle>)| {
            work.check()?;
            puzzle
                .get()
                .entry(work.monitor)
                .map_err(|failure| failure.about(format!("puzzles[{index}]")))
        };
        // The first error in order, whichever thread meets one first.
        self.puzzles.par_iter().enumerate().map(entry).collect::<Vec<_>>().into_iter().collect()
    }
}

/// The keywords that stand for keys of a book.
#[derive(Deserialize)]
struct Shorthands {
    /// Codes for the usual player.
    qr: bool,
    groups: Option<String>,
}

/// Checks the keywords, and spells them one way.
#[pyfunction]
pub fn describe_book(keywords: &str, shorthands: &str) -> Result<String, Failure> {
    let (mut book, Shorthands { qr, groups }) =
        (options::parse::<Book>(keywords)?, options::parse(shorthands)?);
    book.qr = book.qr.or(qr.then(Player::default));
    if let Some(groups) = groups {
        book.divide_by_group(&groups).map_err(|why| format!("groups: {why}"))?;
    }
    Ok(serde_json::to_string(&book)?)
}

#[pyfunction]
pub fn read_book(py: Python<'_>, path: PathBuf) -> PyResult<String> {
    run(py, ONE, move |_| {
        Ok(serde_json::to_string(&Book::from_file(&path).map_err(Failure::of_printing)?)?)
    })
}

#[derive(Deserialize)]
struct ClassList {
    encoding: Option<Encoding>,
    name_column: Vec<String>,
    has_groups: bool,
    group_column: Option<String>,
}

#[pyfunction]
pub fn read_names(py: Python<'_>, path: PathBuf, options: &str) -> PyResult<String> {
    let ClassList { encoding, name_column, has_groups, group_column } = options::parse(options)?;
    run(py, ONE, move |_| {
        let pupils = match has_groups {
            true => {
                Pupils::grouped_from_file(&path, encoding, &name_column, group_column.as_deref())
            }
            false => Pupils::from_file(&path, encoding, &name_column),
        };
        Ok(serde_json::to_string(&pupils.map_err(Failure::of_printing)?)?)
    })
}

#[pyfunction]
pub fn book_toml(description: &str) -> Result<String, Failure> {
    Ok(options::parse::<Book>(description)?.to_toml()?)
}

#[pyfunction]
pub fn book_puzzles(py: Python<'_>, book: Order, options: &str) -> PyResult<Vec<Puzzle>> {
    book.make(py, options, None, |book, entries, work| {
        Ok(book.in_order(entries, work.monitor)?.into_iter().map(Into::into).collect())
    })
}

#[pyfunction]
pub fn book_pdf<'py>(py: Python<'py>, book: Order, options: &str) -> PyResult<Bound<'py, PyBytes>> {
    let pages = Target::new(Path::new("book.pdf"), Picture::default()).map_err(Failure::from)?;
    let pdf = book.make(py, options, Some(pages), |book, entries, work| {
        Ok(book.pdf(entries, work.monitor)?.main)
    })?;
    Ok(PyBytes::new(py, &pdf))
}

#[pyfunction]
pub fn save_book(
    py: Python<'_>,
    book: Order,
    path: PathBuf,
    picture: &str,
    options: &str,
) -> PyResult<Vec<PathBuf>> {
    let target = Target::new(&path, options::parse(picture)?).map_err(Failure::from)?;
    book.make(py, options, Some(target.clone()), move |book, entries, work| {
        let mut written = Vec::new();
        target.print(book, entries, work.monitor, |main, printed| {
            work.check()?;
            save(printed.files_at(main), &path).map(|paths| written.extend(paths))
        })?;
        Ok(written)
    })
}

/// As JSON, in words and as CSV.
#[pyfunction]
pub fn book_report(py: Python<'_>, book: Order, options: &str) -> PyResult<[String; 3]> {
    book.make(py, options, None, |book, entries, work| {
        let report = book.report(entries, work.monitor)?;
        let list = String::from_utf8_lossy(&report.csv()).into();
        Ok([serde_json::to_string(&report)?, report.to_string(), list])
    })
}

#[pyfunction]
pub fn save_site(
    py: Python<'_>,
    book: Order,
    folder: PathBuf,
    options: &str,
) -> PyResult<Vec<PathBuf>> {
    book.make(py, options, None, move |book, entries, _| {
        // A draft for each at once could be more files than a process may have open.
        let saved = book.site_in(&folder, entries)?.into_iter().map(|file| save([file], &folder));
        Ok(saved.collect::<Result<Vec<_>, _>>()?.concat())
    })
}

/// The description of a book that was pickled when book files had version 1.
#[pyfunction]
pub fn upgrade_book(description: &str) -> Result<String, Failure> {
    let mut book = serde_json::from_str(description)?;
    Book::upgrade_from_version_1(&mut book);
    Ok(book.to_string())
}
