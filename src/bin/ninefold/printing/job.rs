//! A book on its way into files.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use ninefold::Monitor;
use ninefold::print::{
    Book, Entry, NamePattern, Picture, PictureFormat, PrintError, Printed, Selection, Solutions,
};
use rayon::prelude::*;

use super::{DesignArgs, attach};
use crate::output::extension;
use crate::sink::Sink;
use crate::terminal;
use crate::words::{counted, listed};

/// A folder of more is slow to fill, and of little use.
const MOST_PICTURES: u64 = 10_000;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Pictures (-o x.png or x.svg; -o 'out/{n}.png' gives one a puzzle)")]
pub struct PictureArgs {
    /// Of a PNG [default: 300]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,

    /// Of a PNG, in place of --dpi
    #[arg(long, value_name = "PIXELS", conflicts_with = "dpi")]
    width: Option<u32>,

    /// The grid alone, for pages of your own
    #[arg(long)]
    no_labels: bool,
}

/// Whether the name says that it is no list.
pub fn is_printed(output: Option<&Path>) -> bool {
    extension(output).parse::<PictureFormat>().is_ok()
}

pub struct PrintJob {
    pub book: Book,
    pub path: PathBuf,
    /// Unless it makes pages.
    picture: Option<Picture>,
    pattern: Option<NamePattern>,
    /// What no output may replace.
    inputs: Vec<PathBuf>,
}

/// The main file, and beside it those for the solutions and the cover.
pub struct PrintFiles(Vec<Option<(PathBuf, Sink)>>);

impl PrintJob {
    /// Checks what can be checked before there are puzzles.
    pub fn new(book: Book, output: Option<&Path>, pictures: &PictureArgs) -> Result<PrintJob> {
        let path = output.unwrap_or(Path::new("output/book.pdf"));
        let Ok(format) = extension(Some(path)).parse() else {
            bail!("printing writes a .pdf or .svg or .png file, and {} is none", path.display());
        };
        let pattern = path.to_str().and_then(NamePattern::new);
        let is_picture = format != PictureFormat::Pdf || pattern.is_some();
        if format != PictureFormat::Png && pictures.dpi.or(pictures.width).is_some() {
            bail!("--dpi and --width are for a .png file");
        } else if pictures.no_labels && !is_picture {
            bail!("--no-labels is for pictures, like -o 'out/{{n}}.png'");
        }
        let mut picture = Picture::default();
        (picture.format, picture.no_labels) = (format, pictures.no_labels);
        (picture.dpi, picture.width) = (pictures.dpi, pictures.width);
        Ok(PrintJob {
            book,
            path: path.into(),
            picture: is_picture.then_some(picture),
            pattern,
            inputs: Vec::new(),
        })
    }

    /// For a book that flags describe. It reads the attachments, and refuses options that a picture
    /// would drop.
    pub fn of_flags(
        mut book: Book,
        design: &DesignArgs,
        output: Option<&Path>,
        pictures: &PictureArgs,
    ) -> Result<PrintJob> {
        let inputs = attach(&mut book, |name| design.file_named(name))?;
        let job = PrintJob { inputs, ..PrintJob::new(book, output, pictures)? };
        if (design.needs_pages() || job.book.pupils.is_some()) && !job.has_pages() {
            bail!(
                "a picture is one grid and has no pages; write one .pdf with no {{ }} in its name, or leave out the page options"
            );
        }
        Ok(job)
    }

    pub fn has_pages(&self) -> bool {
        self.picture.is_none()
    }

    pub fn check_count(&self, count: u64) -> Result<()> {
        match (self.picture.map(|picture| picture.format), &self.pattern) {
            (Some(format), None) if count > 1 => {
                let one = if format == PictureFormat::Svg { "an SVG" } else { "a PNG" };
                bail!(
                    "{one} holds one puzzle, not {count}; write a .pdf, or a file for each with -o 'out/{{n}}.{format}'"
                )
            }
            (Some(_), _) if count > MOST_PICTURES => {
                bail!("one run writes {} at most", counted(MOST_PICTURES, "picture"))
            }
            _ if count > Book::MOST_PUZZLES as u64 => Err(PrintError::TooManyPuzzles.into()),
            _ => Ok(()),
        }
    }

    /// Refuses what the book's sections cannot give, before the puzzles are made.
    pub fn check_sections(&self) -> Result<()> {
        self.check_count(self.book.count())?;
        if self.has_pages() { Ok(self.book.check()?) } else { Ok(()) }
    }

    /// Opens the files, so that one that cannot be written is refused before the work.
    pub fn open(&mut self, inputs: Vec<PathBuf>) -> Result<PrintFiles> {
        self.inputs.extend(inputs);
        if self.pattern.is_some() { Ok(PrintFiles(Vec::new())) } else { self.files_at(&self.path) }
    }

    fn files_at(&self, path: &Path) -> Result<PrintFiles> {
        let beside = |suffix: &str| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{suffix}.{}", extension(Some(path))));
            path.with_file_name(name)
        };
        let paths = [
            Some(path.into()),
            (self.book.solutions == Solutions::Separate).then(|| beside("solutions")),
            (self.book.cover.is_some() && self.has_pages()).then(|| beside("cover")),
        ];
        let open = |path: PathBuf| Sink::open(Some(&path), &self.inputs).map(|sink| (path, sink));
        Ok(PrintFiles(
            paths.into_iter().map(|path| path.map(open).transpose()).collect::<Result<_>>()?,
        ))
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
        if self.pattern.is_some() {
            let _ = self.print(selection.entries(), files);
        } else if let Ok(printed) = self.book.pdf(selection.entries(), terminal::monitor()) {
            files.with(printed).for_each(|(sink, bytes)| drop(sink.write_rows(bytes)));
        }
        Err(failure.into())
    }

    pub fn print(&self, entries: &[Entry], files: PrintFiles) -> Result<()> {
        self.check_count(entries.len() as u64)?;
        terminal::set_status("rating".into());
        let mut contents = counted(entries.len() as u64, "puzzle");
        let written = match (&self.picture, &self.pattern, entries) {
            (Some(picture), Some(pattern), [_, ..]) => {
                self.print_each(entries, picture, pattern)?
            }
            (Some(picture), None, [entry]) => listed(
                files.commit(self.book.picture(entry, picture, terminal::monitor())?)?,
                " and ",
            ),
            _ => {
                let printed = self.book.pdf(entries, terminal::monitor())?;
                if let (Some(_), Some(last)) = (&self.book.pupils, entries.last()) {
                    contents += &format!(" for {}", counted(last.pupil as u64 + 1, "pupil"));
                }
                contents += &format!(" on {}", counted(printed.pages as u64, "page"));
                listed(files.commit(printed)?, " and ")
            }
        };
        terminal::end_progress();
        terminal::say(format_args!("wrote {written}: {contents}"));
        Ok(())
    }

    /// Returns words for the files.
    fn print_each(
        &self,
        entries: &[Entry],
        picture: &Picture,
        pattern: &NamePattern,
    ) -> Result<String> {
        let entries = self.book.in_order(entries, Monitor::NONE)?;
        let names = pattern.names(&entries);
        let draw = |index: usize| {
            let mut picture = *picture;
            picture.number = Some(index + 1);
            self.book.picture(&entries[index], &picture, Monitor::NONE)
        };
        let at_once = 4 * rayon::current_num_threads();
        for start in (0..names.len()).step_by(at_once) {
            terminal::set_status(format!("picture {} of {}", start + 1, names.len()));
            let drawn: Vec<_> =
                (start..names.len().min(start + at_once)).into_par_iter().map(draw).collect();
            for (printed, name) in drawn.into_iter().zip(&names[start..]) {
                let printed = printed?;
                self.files_at(Path::new(name))?.commit(printed)?;
            }
        }
        let solutions =
            if self.book.solutions == Solutions::Separate { ", with solutions" } else { "" };
        Ok(match &names[..] {
            [first, .., last] => format!("{first} to {last}{solutions}"),
            one => one.concat() + solutions,
        })
    }
}

impl PrintFiles {
    fn with(&mut self, printed: Printed) -> impl Iterator<Item = (&mut Sink, Vec<u8>)> {
        let contents = [Some(printed.main), printed.solutions, printed.cover];
        self.0
            .iter_mut()
            .zip(contents)
            .filter_map(|(file, bytes)| Some((&mut file.as_mut()?.1, bytes?)))
    }

    /// None is replaced until all are written. Returns their names.
    fn commit(mut self, printed: Printed) -> Result<Vec<String>> {
        self.with(printed).try_for_each(|(sink, bytes)| sink.write(bytes))?;
        let commit =
            |(path, sink): (PathBuf, Sink)| sink.commit().map(|()| path.display().to_string());
        self.0.into_iter().flatten().map(commit).collect()
    }
}
