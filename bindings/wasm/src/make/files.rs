//! Jobs on the files around a book: those that it names, its own, and those that it is printed as.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use ninefold::print::{
    Book, Files, Language, Part, Picture, PictureFormat, PrintError, Remark, Selection, Target,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{FULL, Order};
use crate::{Failure, Job, host};

/// They all wait in memory.
const MOST_PICTURES: usize = 2000;
const MOST_REMARKS: usize = 20;

struct Remarks(Vec<Remark>);

impl Files for Remarks {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn io::Read + '_>> {
        Ok(Box::new(Cursor::new(host::read(&path.to_string_lossy())?)))
    }

    fn tell(&mut self, remark: Remark) {
        self.0.push(remark);
    }
}

pub(super) fn gather(book: &Book) -> Result<(Selection, Vec<String>), PrintError> {
    let (mut selection, mut remarks) = (Selection::default(), Remarks(Vec::new()));
    let outcome = selection.gather(book, Path::new(""), &mut remarks, host::monitor());
    let Remarks(remarks) = remarks;
    if let Err(PrintError::BadRecords(name) | PrintError::Unreadable(name, _)) = &outcome
        && let Some(Remark::Error(first)) =
            remarks.iter().find(|one| matches!(one, Remark::Error(_)))
    {
        return Err(PrintError::Unreadable(format!("all of {name}"), first.clone()));
    }
    outcome
        .map(|()| (selection, remarks.iter().take(MOST_REMARKS).map(Remark::to_string).collect()))
}

/// Writes one of a book's PDF files.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Print {
    order: Order,
    part: Part,
}

impl Job for Print {
    type Answer = ();

    fn run(self) -> Result<(), Failure> {
        let file = self.order.print(true, FULL, |book, made| {
            book.pdf_of(self.part, made.selection.entries(), host::monitor())
        })?;
        let name = if self.part == Part::Main { ".pdf" } else { &format!("-{}.pdf", self.part) };
        host::write(name, &file.ok_or("the book has no such part")?);
        Ok(())
    }
}

/// Writes a picture of each puzzle, in an archive if there are several.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Draw {
    order: Order,
    format: PictureFormat,
    no_labels: bool,
}

impl Job for Draw {
    type Answer = ();

    fn run(self) -> Result<(), Failure> {
        let (format, mut picture) = (self.format, Picture::default());
        picture.no_labels = self.no_labels;
        let files = self.order.print(false, FULL, |book, made| {
            let (entries, mut files) = (made.selection.entries(), Vec::new());
            if entries.len() > MOST_PICTURES {
                let limit = format!("one download holds {MOST_PICTURES} pictures at most");
                return Err(PrintError::Encoding(limit));
            }
            let each = if book.daily.is_some() { "{date}" } else { "{n}" };
            let name = format!("{}.{format}", if entries.len() > 1 { each } else { "1" });
            let target = Target::new(name.as_ref(), picture)?;
            target.print(book, entries, host::monitor(), |path, printed| {
                files.extend(printed.files_at(path));
                Ok::<(), PrintError>(())
            })?;
            Ok(files)
        })?;
        match &files[..] {
            [(_, only)] => host::write(&format!(".{format}"), only),
            files => host::write(&format!("-{format}.zip"), &archive(files)?),
        }
        Ok(())
    }
}

/// Gives the lines of a book's report.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Report {
    order: Order,
    language: Language,
}

impl Job for Report {
    type Answer = Vec<[String; 2]>;

    fn run(self) -> Result<Vec<[String; 2]>, Failure> {
        self.order.print(true, FULL, |book, made| {
            Ok(book.report(made.selection.entries(), host::monitor())?.lines(self.language))
        })
    }
}

/// Writes the list of what is on which page.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct List {
    order: Order,
}

impl Job for List {
    type Answer = ();

    fn run(self) -> Result<(), Failure> {
        let report = self.order.print(true, FULL, |book, made| {
            book.report(made.selection.entries(), host::monitor())
        })?;
        host::write("-pages.csv", &report.csv());
        Ok(())
    }
}

/// Writes the website of a daily series, as an archive.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Site {
    order: Order,
}

impl Job for Site {
    type Answer = ();

    fn run(self) -> Result<(), Failure> {
        let files = self
            .order
            .print(false, FULL, |book, made| book.site(made.selection.entries(), None))?;
        host::write("-site.zip", &archive(&files)?);
        Ok(())
    }
}

fn archive(files: &[(PathBuf, Vec<u8>)]) -> Result<Vec<u8>, Failure> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name.to_string_lossy(), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpenBook {
    file: String,
}

/// A book that may have mistakes.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BookDraft(#[cfg_attr(feature = "typescript", ts(type = "Draft<Book>"))] Value);

impl Job for OpenBook {
    type Answer = BookDraft;

    fn run(self) -> Result<BookDraft, Failure> {
        let draft = Book::draft_from_toml(&host::read(&self.file)?);
        Ok(BookDraft(draft.map_err(|error| format!("{}, {error}", self.file))?))
    }
}

/// Writes the book file.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SaveBook {
    book: BookDraft,
}

impl Job for SaveBook {
    type Answer = ();

    fn run(self) -> Result<(), Failure> {
        host::write(".toml", Book::draft_to_toml(&self.book.0)?.as_bytes());
        Ok(())
    }
}
