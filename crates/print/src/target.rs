//! Where a book goes, as the name of its file tells: into pages, one picture, or a picture a puzzle.

use std::path::{Path, PathBuf};

use engine::{Counting, Monitor};
use rayon::prelude::*;

use crate::{Book, Entry, FileNames, Label, Part, Picture, PictureFormat, PrintError, Printed};

/// The files that a book is printed as.
///
/// ```
/// use ninefold::print::{Book, Entry, Picture, PrintError, Target};
///
/// let entries = [1, 2].map(|number| Entry::new(ninefold::Recipe::new("7").id(number).puzzle().unwrap()));
/// let mut files = Vec::new();
/// let target = Target::new("out/{n}.svg".as_ref(), Picture::default())?;
/// target.print(&Book::default(), &entries, ninefold::Monitor::NONE, |path, printed| {
///     files.extend(printed.files_at(path));
///     Ok::<(), PrintError>(())
/// })?;
/// assert!(files[1].0.ends_with("2.svg") && files[1].1.starts_with(b"<svg"));
/// # Ok::<(), PrintError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Target {
    path: PathBuf,
    /// Unless it has pages.
    picture: Option<Picture>,
    pattern: Option<FileNames>,
}

impl Target {
    /// The extension of `path` takes the place of the picture's format. A name with `{n}`,
    /// `{id}`, `{name}`, `{level}` or `{date}` asks for a
    /// picture of each puzzle.
    ///
    /// # Errors
    ///
    /// If the name has no format's extension or an unknown place, or the options do not suit it.
    pub fn new(path: &Path, picture: Picture) -> Result<Target, PrintError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format =
            extension.parse().map_err(|_| PrintError::NoFormat(path.display().to_string()))?;
        let pattern = FileNames::of(path)?;
        let has_pages = format == PictureFormat::Pdf && pattern.is_none();
        if format != PictureFormat::Png && picture.dpi.or(picture.width).is_some() {
            return Err(PrintError::NoPixels);
        } else if picture.no_labels && has_pages {
            return Err(PrintError::PagesWithoutLabels);
        }
        let picture = (!has_pages).then_some(Picture { format, ..picture });
        Ok(Target { path: path.into(), picture, pattern })
    }

    /// Whether it is a PDF of pages.
    pub fn has_pages(&self) -> bool {
        self.picture.is_none()
    }

    /// Whether each puzzle gets a file of its own, by a pattern.
    pub fn is_pattern(&self) -> bool {
        self.pattern.is_some()
    }

    /// Refuses more puzzles than it holds.
    ///
    /// # Errors
    ///
    /// If they are too many for one file, or for a file each.
    pub fn check_count(&self, count: u64) -> Result<(), PrintError> {
        match (self.picture, &self.pattern) {
            (Some(picture), None) if count > 1 => {
                Err(PrintError::OnePicture(picture.format, count))
            }
            (Some(_), _) if count > FileNames::MOST => Err(PrintError::TooManyFiles),
            _ if count > Book::MOST_PUZZLES as u64 => Err(PrintError::TooManyPuzzles),
            _ => Ok(()),
        }
    }

    /// Refuses what the book's sections cannot give, before their puzzles are made.
    ///
    /// # Errors
    ///
    /// If the book's sections or its layout do not suit the target.
    pub fn check(&self, book: &Book) -> Result<(), PrintError> {
        self.check_count(book.count())?;
        match self.has_pages() {
            true => book.check(),
            false if book.pupils.is_some() => Err(PrintError::ClassWithoutPages),
            false if book.block.is_some() => book.check(),
            false => Ok(()),
        }
    }

    /// Hands each main file's path to `take`, with what is printed for it. Pictures are drawn on all
    /// threads of the current rayon pool, and only a few wait in memory.
    ///
    /// # Errors
    ///
    /// If the book cannot be printed, the monitor cancels it, or the caller's function fails.
    pub fn print<E: From<PrintError>>(
        &self,
        book: &Book,
        entries: &[Entry],
        monitor: Monitor<'_>,
        mut take: impl FnMut(&Path, Printed) -> Result<(), E>,
    ) -> Result<(), E> {
        self.check_count(entries.len() as u64)?;
        let (picture, pattern) = match (self.picture, &self.pattern, entries) {
            (Some(picture), Some(pattern), [_, ..]) => (picture, pattern),
            (Some(picture), None, [entry]) => {
                return take(&self.path, book.picture(entry, &picture, monitor)?);
            }
            _ => return take(&self.path, book.pdf(entries, monitor)?),
        };
        let entries = book.in_order(entries, monitor.without_progress())?;
        let mut pattern = pattern.clone();
        let name = |entry: &Entry| pattern.next(&book.label_of(entry));
        let names: Vec<PathBuf> = entries.iter().map(name).collect::<Result<_, _>>()?;
        let draw = |index: usize| {
            monitor.check()?;
            let picture = Picture { number: Some(index + 1), ..picture };
            book.picture(&entries[index], &picture, monitor.without_progress())
        };
        let at_once = 4 * rayon::current_num_threads();
        for start in (0..names.len()).step_by(at_once) {
            monitor.report(Counting::Puzzles, start as u64, names.len() as u64);
            let drawn: Vec<_> =
                (start..names.len().min(start + at_once)).into_par_iter().map(draw).collect();
            for (printed, name) in drawn.into_iter().zip(&names[start..]) {
                take(name, printed?)?;
            }
        }
        Ok(())
    }
}

impl From<&Entry> for Label {
    fn from(entry: &Entry) -> Label {
        let (id, level) =
            (entry.id.as_ref().map(ToString::to_string), Some(engine::level(&entry.puzzle)));
        Label { id, name: entry.name.clone(), level, date: entry.date }
    }
}

impl Part {
    /// Its file beside the main one, like `winter-cover.pdf` for `winter.pdf`.
    pub fn file_beside(self, main: &Path) -> PathBuf {
        if self == Part::Main {
            return main.into();
        }
        let extension = main.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut name = main.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{self}.{extension}"));
        main.with_file_name(name)
    }
}

impl Printed {
    /// Its files with their paths, if the main one goes to `path`.
    pub fn files_at(self, path: &Path) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
        let parts = [
            (Part::Main, Some(self.main)),
            (Part::Solutions, self.solutions),
            (Part::Cover, self.cover),
        ];
        parts.into_iter().filter_map(|(part, bytes)| Some((part.file_beside(path), bytes?)))
    }
}
