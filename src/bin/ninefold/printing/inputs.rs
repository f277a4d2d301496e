//! Reading the files that a book names.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use ninefold::print::{Attachment, Book, Entry, Pupils, Selection};
use ninefold::{Monitor, read};

use crate::input::Source;
use crate::output::extension;
use crate::{Status, terminal};

/// No font, picture or text is larger.
const LARGEST_FILE: u64 = 256 << 20;

fn contents(path: &Path) -> Result<Vec<u8>> {
    let mut data = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut data))
        .with_context(|| format!("cannot read {}", path.display()))?;
    if data.len() as u64 > LARGEST_FILE {
        bail!("cannot read {}: it is over 256 MiB", path.display());
    }
    Ok(data)
}

/// Fills the book's attachments, and returns their files.
pub fn attach(book: &mut Book, locate: impl Fn(&str) -> PathBuf) -> Result<Vec<PathBuf>> {
    let fill = |attachment: &mut Attachment| {
        let path = locate(&attachment.name);
        attachment.data = contents(&path)?.into();
        Ok(path)
    };
    book.attachments_mut().map(fill).collect()
}

pub fn read_book(path: &Path) -> Result<Book> {
    Book::from_toml(contents(path)?).map_err(|error| anyhow!("{}, {error}", path.display()))
}

pub fn read_pupils(path: &Path) -> Result<Pupils> {
    Pupils::listed(contents(path)?).map_err(|error| anyhow!("{}, {error}", path.display()))
}

/// The puzzles that a book takes from files or keeps out.
#[derive(Default)]
pub struct Gathering {
    pub selection: Selection,
    /// What no output may replace.
    pub files: Vec<PathBuf>,
    /// The book files that led here, each by naming the next as an exception.
    later_volumes: Vec<PathBuf>,
}

impl Gathering {
    /// Names count from `folder`. A record that gives no puzzle is reported, and makes it `None`.
    pub fn of(book: &Book, folder: &Path) -> Result<Option<Gathering>> {
        Gathering::default().read(book, folder)
    }

    fn read(mut self, book: &Book, folder: &Path) -> Result<Option<Gathering>> {
        for name in &book.except {
            match extension(Some(Path::new(name))).as_str() {
                "toml" => self.exclude_volume(&folder.join(name))?,
                "pdf" => bail!(
                    "{name} is a PDF; name the book file of that volume, or a list of its puzzles"
                ),
                _ => self.exclude_list(argument(folder, name))?,
            }
        }
        for (index, section) in
            book.sections.iter().enumerate().filter(|(_, section)| !section.files.is_empty())
        {
            let arguments: Vec<OsString> =
                section.files.iter().map(|name| argument(folder, name)).collect();
            let mut source =
                Source::of(&arguments)?.with_rules(section.variant.clone().unwrap_or_default());
            self.files.extend(source.files());
            while self.selection.count(index)
                < section.count.unwrap_or(Book::MOST_PUZZLES as u64 + 1)
                && let Some((record, start)) = source.next_start()?
            {
                let entry =
                    start.into_puzzle().map(|puzzle| Entry::new(puzzle).name(record.name.clone()));
                if entry.is_some_and(|entry| !self.selection.bring(index, entry))
                    && self.later_volumes.is_empty()
                {
                    terminal::say(format_args!(
                        "note: {}: left out, since this book or an exception has it",
                        source.place(&record)
                    ));
                }
            }
            if source.finish(0) != Status::AllWell {
                return Ok(None);
            }
        }
        Ok(Some(self))
    }

    fn exclude_list(&mut self, argument: OsString) -> Result<()> {
        let mut source = Source::of(std::slice::from_ref(&argument))?;
        self.files.extend(source.files());
        while let Some(record) = source.next()? {
            self.selection.exclude(&record.grid);
        }
        // An empty list is a fair start, but a damaged one would let known puzzles through.
        let is_empty = fs::metadata(&argument).is_ok_and(|found| found.len() == 0);
        if !is_empty && source.finish(0) != Status::AllWell {
            bail!("{} has records that cannot be read; mend or remove them", argument.display());
        }
        Ok(())
    }

    /// Makes that volume's puzzles again.
    fn exclude_volume(&mut self, path: &Path) -> Result<()> {
        let (book, identity) = (read_book(path)?, fs::canonicalize(path)?);
        if self.later_volumes.contains(&identity) {
            bail!(
                "{} keeps out its own puzzles; a volume can only except earlier ones",
                path.display()
            );
        }
        let later_volumes = [self.later_volumes.clone(), vec![identity]].concat();
        let earlier = Gathering { later_volumes, ..Gathering::default() }
            .read(&book, path.parent().unwrap_or(path))?;
        let failure = || format!("cannot make the puzzles of {}", path.display());
        let mut earlier = earlier.with_context(failure)?;
        earlier.selection.complete(&book, Monitor::NONE).with_context(failure)?;
        self.selection.exclude_all(earlier.selection);
        self.files.extend(earlier.files.into_iter().chain([path.into()]));
        Ok(())
    }
}

/// A file in the folder, or else an id or a puzzle as it is typed.
fn argument(folder: &Path, name: &str) -> OsString {
    let path = folder.join(name);
    let is_typed = name.parse::<ninefold::PuzzleId>().is_ok() || read::resembles_a_puzzle(name);
    if is_typed && !path.exists() { name.into() } else { path.into() }
}
