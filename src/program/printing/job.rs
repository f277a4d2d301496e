//! A book on its way into files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use ninefold::print::{
    Book, Entry, Folder, Part, Picture, PictureFormat, Printed, Selection, Solutions, Target,
};

use super::DesignArgs;
use super::files::{FileArgs, Width};
use crate::program::output::extension;
use crate::program::sink::Sink;
use crate::program::terminal;
use crate::program::words::{counted, listed};

/// Whether the name says that it is no list.
pub fn is_printed(output: Option<&Path>) -> bool {
    extension(output).parse::<PictureFormat>().is_ok()
}

pub struct PrintJob {
    pub book: Book,
    pub path: PathBuf,
    pub target: Target,
    naming: Naming,
    /// What no output may replace.
    inputs: Vec<PathBuf>,
    list: Option<PathBuf>,
    has_report: bool,
}

/// Who has named the main file.
#[derive(Clone, Copy, PartialEq)]
enum Naming {
    User,
    /// It is named after the book file, and so replaces only that book's last print.
    BookFile,
    /// It takes the first name like `output/book-2.pdf` that is free.
    Nobody,
}

/// The main file, and beside it those for the solutions and the cover.
pub struct PrintFiles {
    parts: Vec<(PathBuf, Sink)>,
    list: Option<Sink>,
}

impl PrintJob {
    /// Checks what can be checked before there are puzzles.
    pub fn new(
        mut book: Book,
        output: Option<&Path>,
        book_file: Option<&Path>,
        files: &FileArgs,
    ) -> Result<PrintJob> {
        let (path, naming) = match (output, book_file) {
            (Some(path), _) => (path.into(), Naming::User),
            (None, Some(file)) => (file.with_extension("pdf"), Naming::BookFile),
            (None, None) => (free_name(None), Naming::Nobody),
        };
        let mut picture = Picture::default();
        (picture.dpi, picture.no_labels) = (files.dpi, files.no_labels);
        match files.width {
            Some(Width::Pixels(_)) if files.dpi.is_some() => {
                bail!("--width in pixels takes the place of --dpi; give one of them")
            }
            Some(Width::Pixels(pixels)) => picture.width = Some(pixels),
            Some(Width::OfABlock(width)) => book.block.get_or_insert_default().width = Some(width),
            None => {}
        }
        let target = if naming == Naming::User {
            Target::new(&path, picture)?
        } else {
            Target::new("book.pdf".as_ref(), picture)?
        };
        let (list, has_report) = (files.list.clone(), files.report);
        if (list.is_some() || has_report) && !target.has_pages() {
            bail!("--list and --report are about pages; write one .pdf with no {{ }} in its name");
        } else if list.is_some() && extension(list.as_deref()) != "csv" {
            bail!("--list writes a .csv file");
        }
        Ok(PrintJob { book, path, target, naming, inputs: Vec::new(), list, has_report })
    }

    /// For a book that flags describe. It reads the attachments, and refuses options that a picture
    /// would drop.
    pub fn of_flags(
        mut book: Book,
        folder: &Folder,
        design: &DesignArgs,
        output: Option<&Path>,
        files: &FileArgs,
    ) -> Result<PrintJob> {
        let inputs = book.attach(folder)?;
        let job = PrintJob { inputs, ..PrintJob::new(book, output, None, files)? };
        if design.needs_pages() && !job.target.has_pages() {
            bail!(
                "a picture is one grid and has no pages; write one .pdf with no {{ }} in its name, or leave out the page options"
            );
        }
        Ok(job)
    }

    /// Refuses what the book's sections cannot give, before the puzzles are made.
    pub fn check_sections(&self) -> Result<()> {
        Ok(self.target.check(&self.book)?)
    }

    /// Opens the files, so that one that cannot be written is refused before the work.
    pub fn open(&mut self, inputs: Vec<PathBuf>) -> Result<PrintFiles> {
        self.inputs.extend(inputs);
        let parts =
            if self.target.is_pattern() { Vec::new() } else { self.files_at(&self.path)?.parts };
        let list =
            self.list.as_deref().map(|path| Sink::open(Some(path), &self.inputs)).transpose()?;
        Ok(PrintFiles { parts, list })
    }

    fn files_at(&self, main: &Path) -> Result<PrintFiles> {
        let parts = [
            Some(Part::Main),
            (self.book.solutions == Solutions::Separate).then_some(Part::Solutions),
            (self.book.cover.is_some() && self.target.has_pages()).then_some(Part::Cover),
        ];
        let open = |part: Part| {
            let path = part.file_beside(main);
            let sink = match part == Part::Main
                && self.naming == Naming::User
                && !self.target.is_pattern()
            {
                true => Sink::open(Some(&path), &self.inputs)?,
                false => Sink::open_unnamed(&path, &self.inputs, None)?,
            };
            Ok((path, sink))
        };
        parts
            .into_iter()
            .flatten()
            .map(open)
            .collect::<Result<_>>()
            .map(|parts| PrintFiles { parts, list: None })
    }

    /// Makes the puzzles that are still missing. After a failure it keeps those that were found, if
    /// so few can be printed.
    pub fn complete_and_print(
        &mut self,
        mut selection: Selection,
        inputs: Vec<PathBuf>,
    ) -> Result<()> {
        let mut files = self.open(inputs)?;
        terminal::start_status();
        let Err(failure) = selection.complete(&self.book, terminal::monitor()) else {
            return self.print(selection.entries(), files);
        };
        // The failure that led here is the one to report.
        if self.target.is_pattern() {
            let _ = self.print(selection.entries(), files);
        } else if let Ok(printed) = self.book.pdf(selection.entries(), terminal::monitor()) {
            files.with(printed).for_each(|(sink, bytes)| drop(sink.write_rows(bytes)));
        }
        Err(failure.into())
    }

    pub fn print(&self, entries: &[Entry], mut files: PrintFiles) -> Result<()> {
        terminal::set_status("rating".into());
        let (list, monitor) = (files.list.take(), terminal::monitor());
        let report = (list.is_some() || self.has_report)
            .then(|| self.book.report(entries, monitor))
            .transpose()?;
        let (mut files, mut names, mut pages) = (Some(files), Vec::new(), 0);
        self.target.print(&self.book, entries, terminal::monitor(), |path, printed| {
            pages = printed.pages;
            match files.take() {
                // Another run may have taken the name since.
                _ if self.naming == Naming::Nobody => {
                    names = self.files_at(&free_name(Some(&printed)))?.commit(printed)?
                }
                Some(files) if !self.target.is_pattern() => names = files.commit(printed)?,
                _ => names.extend(self.files_at(path)?.commit(printed)?.drain(..1)),
            }
            anyhow::Ok(())
        })?;
        if let (Some(mut sink), Some(report), Some(path)) = (list, &report, &self.list) {
            sink.write(report.csv())?;
            sink.commit()?;
            names.push(path.display().to_string());
        }
        terminal::end_progress();
        terminal::say(format_args!(
            "wrote {}: {}",
            self.in_words(&names),
            self.contents(entries, pages)
        ));
        if let Some(report) = report.filter(|_| self.has_report) {
            Sink::open(None, &[])?.write(report.to_string())?;
        }
        Ok(())
    }

    fn in_words(&self, names: &[String]) -> String {
        let solutions =
            if self.book.solutions == Solutions::Separate { ", with solutions" } else { "" };
        match names {
            [first @ .., last] if !self.target.is_pattern() && !first.is_empty() => {
                format!("{} and {last}", listed(first, ", "))
            }
            _ if !self.target.is_pattern() => names.concat(),
            [first, .., last] => format!("{first} to {last}{solutions}"),
            one => one.concat() + solutions,
        }
    }

    fn contents(&self, entries: &[Entry], pages: usize) -> String {
        let mut contents = counted(entries.len() as u64, "puzzle");
        if let (Some(_), Some(last)) = (&self.book.pupils, entries.last()) {
            contents += &format!(" for {}", counted(last.pupil as u64 + 1, "pupil"));
        }
        if self.target.has_pages() {
            contents += &format!(" on {}", counted(pages as u64, "page"));
        }
        contents
    }
}

/// The first of `output/book.pdf`, `output/book-2.pdf` and so on at which no other book's part stands.
fn free_name(printed: Option<&Printed>) -> PathBuf {
    let name = |number: u64| {
        PathBuf::from(if number == 1 {
            "output/book.pdf".into()
        } else {
            format!("output/book-{number}.pdf")
        })
    };
    let is_free = |main: &PathBuf| {
        let own = |part: Part| match part {
            Part::Solutions => printed?.solutions.as_ref(),
            Part::Cover => printed?.cover.as_ref(),
            _ => Some(&printed?.main),
        };
        let is_free = |part: Part| {
            let path = part.file_beside(main);
            fs::symlink_metadata(&path).map_or(true, |old| {
                old.is_file()
                    && own(part).is_some_and(|own| fs::read(&path).is_ok_and(|old| old == *own))
            })
        };
        [Part::Main, Part::Solutions, Part::Cover].into_iter().all(is_free)
    };
    (1..).map(name).find(is_free).expect("there is no last number")
}

impl PrintFiles {
    fn with(&mut self, printed: Printed) -> impl Iterator<Item = (&mut Sink, Vec<u8>)> {
        let contents = [Some(printed.main), printed.solutions, printed.cover];
        self.parts.iter_mut().map(|(_, sink)| sink).zip(contents.into_iter().flatten())
    }

    /// None is replaced until all are written. Returns their names.
    fn commit(mut self, printed: Printed) -> Result<Vec<String>> {
        self.with(printed).try_for_each(|(sink, bytes)| sink.write(bytes))?;
        let commit =
            |(path, sink): (PathBuf, Sink)| sink.commit().map(|()| path.display().to_string());
        self.parts.into_iter().map(commit).collect()
    }
}
