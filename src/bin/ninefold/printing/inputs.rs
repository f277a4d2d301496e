//! Reading the files that a book names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use ninefold::Monitor;
use ninefold::hunt::SavedHunt;
use ninefold::print::{Attachment, Book, Files, PrintError, Pupils, Selection};

use crate::terminal;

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
pub struct Gathering {
    pub selection: Selection,
    /// What no output may replace.
    pub files: Vec<PathBuf>,
}

impl Gathering {
    /// Names count from `folder`.
    pub fn of(book: &Book, folder: &Path) -> Result<Gathering, PrintError> {
        let (mut selection, mut opened) = (Selection::default(), Opened(Vec::new()));
        selection.gather(book, folder, &mut opened, Monitor::NONE)?;
        Ok(Gathering { selection, files: opened.0 })
    }
}

struct Opened(Vec<PathBuf>);

impl Files for Opened {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let leaderboard = SavedHunt::leaderboard_in(path);
        let path = if leaderboard.is_file() { &leaderboard } else { path };
        self.0.extend([path.into()].into_iter().chain(SavedHunt::files_in(path)));
        Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    fn tell(&mut self, remark: String) {
        terminal::say(remark);
    }
}
