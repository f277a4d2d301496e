//! The puzzles that a book takes from files or keeps out. The caller opens the files.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use engine::{Monitor, PuzzleId};
use formats::read::{self, Encoding, ReadError, Reader, Record};

use crate::{Book, Entry, PrintError, Section, Selection};

/// No book file is larger.
const LARGEST_BOOK_FILE: u64 = 16 << 20;

/// Where the files that a book names come from.
pub trait Files {
    /// The one path by which to open a file, however it is named. `volume` is the first of the earlier
    /// volumes that led to it, if any did.
    ///
    /// # Errors
    ///
    /// If it may not be read.
    fn locate(&mut self, path: &Path, volume: Option<&Path>) -> Result<PathBuf, PrintError> {
        let _ = volume;
        Ok(path.into())
    }

    /// That of the lists of puzzles, unless it is UTF-8.
    fn encoding(&self) -> Option<Encoding> {
        None
    }

    /// The contents of a file. If it is [not found](io::ErrorKind::NotFound), its name may yet be a
    /// puzzle or an id.
    ///
    /// # Errors
    ///
    /// If there is no such file, or it may not be read.
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// Hears what the user should know of a file.
    fn tell(&mut self, remark: Remark);
}

/// About a record. It displays like `error: mine.txt, line 3: the puzzle has 80 cells, not 81`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// It, or a part of it, was left out.
    Note(String),
    /// It gives no puzzle, and so the gathering fails.
    Error(String),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Remark::Note(text) => write!(f, "note: {text}"),
            Remark::Error(text) => write!(f, "error: {text}"),
        }
    }
}

impl Selection {
    /// Keeps out the puzzles of [`Book::except`], and brings those of the sections' files. Names count
    /// from `folder`. An earlier volume's puzzles are made again.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or has records without a proper puzzle, or the monitor cancels it.
    pub fn gather(
        &mut self,
        book: &Book,
        folder: &Path,
        files: &mut dyn Files,
        monitor: Monitor<'_>,
    ) -> Result<(), PrintError> {
        let monitor = monitor.without_progress();
        Gathering { files, monitor, later_volumes: Vec::new(), made: HashMap::new() }
            .gather(self, book, folder)
    }
}

struct Gathering<'a> {
    files: &'a mut dyn Files,
    monitor: Monitor<'a>,
    /// The volumes that led here, each by naming the next as an exception.
    later_volumes: Vec<(PathBuf, Book)>,
    /// Each volume of a series names all before it, and is made only once.
    made: HashMap<(PathBuf, PathBuf), Selection>,
}

fn unreadable(path: &Path, cause: impl ToString) -> PrintError {
    PrintError::Unreadable(path.display().to_string(), cause.to_string())
}

impl Gathering<'_> {
    fn gather(
        &mut self,
        selection: &mut Selection,
        book: &Book,
        folder: &Path,
    ) -> Result<(), PrintError> {
        for name in &book.except {
            let path = folder.join(name);
            match path.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
                Some("toml") => self.exclude_volume(selection, &path)?,
                Some("pdf") => {
                    let advice =
                        "it is a PDF; name the book file of that volume, or a list of its puzzles";
                    return Err(unreadable(&path, advice));
                }
                _ => self.exclude_list(selection, folder, name)?,
            }
        }
        for (index, section) in book.sections.iter().enumerate() {
            for name in &section.files {
                self.bring_list(selection, (index, section), folder, name)?;
            }
        }
        Ok(())
    }

    fn locate(&mut self, path: &Path) -> Result<PathBuf, PrintError> {
        self.files.locate(path, self.later_volumes.first().map(|(path, _)| &**path))
    }

    fn exclude_volume(&mut self, selection: &mut Selection, path: &Path) -> Result<(), PrintError> {
        // Through a link, the names in a file count from another folder.
        let file = self.locate(path)?;
        let folder = self.files.locate(&path.with_file_name("."), Some(path))?;
        let key = (file, folder);
        if !self.made.contains_key(&key) {
            let volume = self.volume(path, &key.0)?;
            self.made.insert(key.clone(), volume);
        }
        selection.exclude_all(&self.made[&key]);
        Ok(())
    }

    fn volume(&mut self, path: &Path, file: &Path) -> Result<Selection, PrintError> {
        let mut text = Vec::new();
        let read = self
            .files
            .open(file)
            .and_then(|file| file.take(LARGEST_BOOK_FILE).read_to_end(&mut text));
        read.map_err(|cause| PrintError::of_file(path, &cause))?;
        let book = Book::from_toml(text).map_err(|cause| unreadable(path, cause))?;
        if self.later_volumes.iter().any(|(_, later)| *later == book) {
            let cause = "it keeps out its own puzzles; a volume can only except earlier ones";
            return Err(unreadable(path, cause));
        }
        let mut selection = Selection::default();
        self.later_volumes.push((path.into(), book.clone()));
        self.gather(&mut selection, &book, path.parent().unwrap_or(path))?;
        self.later_volumes.pop();
        selection.complete(&book, self.monitor).map_err(|cause| match cause {
            PrintError::Cancelled => cause,
            _ => unreadable(path, format!("its puzzles cannot be made: {cause}")),
        })?;
        Ok(selection)
    }

    /// An empty list is a fair start, but a damaged one would let known puzzles through.
    fn exclude_list(
        &mut self,
        selection: &mut Selection,
        folder: &Path,
        name: &str,
    ) -> Result<(), PrintError> {
        let exclude = |record: Record| {
            selection.exclude(&record.grid);
            Ok(Taken::Quietly)
        };
        match self.read(folder, name, None, exclude) {
            Err(PrintError::BadRecords(name)) => Err(PrintError::Unreadable(
                name,
                "it has records that cannot be read; mend or remove them".into(),
            )),
            outcome => outcome,
        }
    }

    fn bring_list(
        &mut self,
        selection: &mut Selection,
        (index, section): (usize, &Section),
        folder: &Path,
        name: &str,
    ) -> Result<(), PrintError> {
        let (wanted, monitor) =
            (section.count.unwrap_or(Book::MOST_PUZZLES as u64 + 1), self.monitor);
        if selection.count(index) == wanted {
            return Ok(());
        }
        let is_asked_for = self.later_volumes.is_empty();
        self.read(folder, name, Some(section), |record| {
            let entry = match record.prove_givens(monitor)? {
                Ok(puzzle) => Entry::new(puzzle).name(record.name),
                Err(flaw) => return Ok(Taken::Not(flaw.to_string())),
            };
            Ok(match selection.bring(index, entry) {
                true if selection.count(index) == wanted => Taken::AsTheLast,
                false if is_asked_for => Taken::Before,
                _ => Taken::Quietly,
            })
        })
    }

    /// Hands each record to `take`, and tells of all that is wrong before it fails.
    fn read(
        &mut self,
        folder: &Path,
        name: &str,
        section: Option<&Section>,
        mut take: impl FnMut(Record) -> Result<Taken, PrintError>,
    ) -> Result<(), PrintError> {
        let (path, monitor) = (folder.join(name), self.monitor);
        let (file, mut remarks) = (path.display(), Vec::new());
        let (located, encoding) = (self.locate(&path)?, self.files.encoding());
        let mut input = BufReader::new(match self.files.open(&located) {
            // A killer's line is too long for the name of a file.
            Err(cause)
                if matches!(
                    cause.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename
                ) =>
            {
                Box::new(Cursor::new(
                    typed(name, monitor)?.ok_or_else(|| PrintError::of_file(&path, &cause))?,
                ))
            }
            opened => opened.map_err(|cause| PrintError::of_file(&path, &cause))?,
        });
        if section.is_none() && input.fill_buf().is_ok_and(<[u8]>::is_empty) {
            return Ok(());
        }
        let rules = section.and_then(|section| section.variant.clone()).unwrap_or_default();
        let (mut reader, mut is_sound) =
            (Reader::new(input).rules(rules).encoding(encoding).prefer_givens(true), true);
        loop {
            monitor.check()?;
            let item = reader.next();
            let notes = reader.take_notes().into_iter();
            remarks
                .extend(notes.map(|note| {
                    Remark::Note(format!("{file}, {}: {}", note.place, note.left_out))
                }));
            let Some(item) = item else { break };
            let error = match item {
                Ok(record) => match (record.place.clone(), take(record)?) {
                    (_, Taken::Quietly) => continue,
                    (_, Taken::AsTheLast) => break,
                    (place, Taken::Before) => {
                        let why = "left out, since this book or an exception has it";
                        remarks.push(Remark::Note(format!("{file}, {place}: {why}")));
                        continue;
                    }
                    (place, Taken::Not(flaw)) => format!(", {place}: {flaw}"),
                },
                Err(ReadError::Io(cause)) => return Err(PrintError::of_file(&path, &cause)),
                Err(error @ ReadError::Record(..)) => format!(", {error}"),
                Err(error) => format!(": {error}"),
            };
            remarks.push(Remark::Error(format!("{file}{error}")));
            is_sound = false;
        }
        drop(reader);
        remarks.into_iter().for_each(|remark| self.files.tell(remark));
        if is_sound { Ok(()) } else { Err(PrintError::BadRecords(file.to_string())) }
    }
}

/// What became of a record.
enum Taken {
    Quietly,
    AsTheLast,
    /// The selection knows it already.
    Before,
    /// It is no proper puzzle, for this reason.
    Not(String),
}

/// What a name stands for if it is an id or a puzzle.
fn typed(name: &str, monitor: Monitor<'_>) -> Result<Option<String>, PrintError> {
    let Ok(id) = name.parse::<PuzzleId>() else {
        return Ok(read::resembles_a_puzzle(name).then(|| name.into()));
    };
    let line = id.named_line(monitor);
    monitor.check()?;
    line.map(Some).map_err(|cause| unreadable(Path::new(name), cause))
}
