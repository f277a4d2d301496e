//! The files of a book, on this machine's disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Attachment, Book, Files, LineError, PrintError, Pupils, Remark, Selection};
use crate::hunt::SavedHunt;
use crate::monitor::Monitor;

/// No font, picture or text is larger.
const LARGEST_FILE: u64 = 256 << 20;

fn contents(path: &Path) -> Result<Vec<u8>, PrintError> {
    let mut data = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut data));
    if read.map_err(|cause| PrintError::of_file(path, &cause))? as u64 > LARGEST_FILE {
        let cause = format!("it is over {} MiB", LARGEST_FILE >> 20);
        return Err(PrintError::Unreadable(path.display().to_string(), cause));
    }
    Ok(data)
}

fn parsed<T>(path: &Path, parse: fn(Vec<u8>) -> Result<T, LineError>) -> Result<T, PrintError> {
    parse(contents(path)?).map_err(|slip| PrintError::Line(path.display().to_string(), slip))
}

impl Book {
    /// As [`from_toml`](Self::from_toml). The names in it count from the file's folder.
    pub fn from_file(path: &Path) -> Result<Book, PrintError> {
        parsed(path, Book::from_toml)
    }

    /// Fills each attachment from the file that `locate` gives for its name. Returns those files.
    pub fn attach(&mut self, locate: impl Fn(&str) -> PathBuf) -> Result<Vec<PathBuf>, PrintError> {
        let fill = |attachment: &mut Attachment| {
            let path = locate(&attachment.name);
            attachment.data = contents(&path)?.into();
            Ok(path)
        };
        self.attachments_mut().map(fill).collect()
    }
}

impl Pupils {
    /// As [`listed`](Self::listed).
    pub fn from_file(path: &Path) -> Result<Pupils, PrintError> {
        parsed(path, Pupils::listed)
    }
}

impl Selection {
    /// As [`gather`](Self::gather), where a hunt's folder stands for its leaderboard and `-` for
    /// standard input. Returns the files that no output should replace.
    pub fn gather_from_disk(
        &mut self,
        book: &Book,
        folder: &Path,
        monitor: Monitor<'_>,
        tell: impl FnMut(Remark),
    ) -> Result<Vec<PathBuf>, PrintError> {
        let mut disk = Disk { opened: Vec::new(), tell };
        self.gather(book, folder, &mut disk, monitor).map(|()| disk.opened)
    }
}

struct Disk<T> {
    opened: Vec<PathBuf>,
    tell: T,
}

impl<T: FnMut(Remark)> Files for Disk<T> {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let path = &*SavedHunt::list_at(path);
        self.opened.extend([path.into()].into_iter().chain(SavedHunt::files_in(path)));
        Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    fn tell(&mut self, remark: Remark) {
        (self.tell)(remark);
    }
}
