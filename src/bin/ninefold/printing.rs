//! The printing options that `generate` and `print` share, and the writing of the files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::PuzzleId;
use ninefold::print::{Book, Entry, Extra, Font, Language, Paper, PrintError, Solutions, Symbols};
use ninefold::write::Player;

use crate::options::named;
use crate::output::extension;
use crate::sink::Sink;
use crate::terminal;
use crate::words::counted;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Printing")]
pub struct PrintArgs {
    /// Makes it a book, with a title page and a section for each level
    #[arg(long, allow_hyphen_values = true, value_name = "TEXT")]
    title: Option<String>,

    /// For the title page
    #[arg(long, requires = "title", value_name = "TEXT")]
    subtitle: Option<String>,

    /// For the title page
    #[arg(long, requires = "title", value_name = "TEXT")]
    author: Option<String>,

    /// A line at the top of each page of puzzles, as on a worksheet
    #[arg(long, value_name = "TEXT")]
    heading: Option<String>,

    /// a4, a5, letter, inches like 6x9, or millimetres like 170x240mm [default: a4; 6x9 with --kdp]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,

    /// Puzzles to a page [default: 2 on large paper, else 1]
    #[arg(long, value_name = "N", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|n| n.parse::<usize>()))]
    per_page: Option<usize>,

    /// Where solutions go; separate writes NAME-solutions beside the output [default: back]
    #[arg(long, alias = "answers", value_name = "WHERE", ignore_case = true, value_parser = named::<Solutions>())]
    solutions: Option<Solutions>,

    /// Larger grids, labels and solutions
    #[arg(long)]
    large_print: bool,

    /// Print the candidates in each empty cell
    #[arg(long)]
    pencil_marks: bool,

    /// In place of digits: letters, shapes, or a word whose letters all differ
    #[arg(long, value_name = "WHAT")]
    symbols: Option<Symbols>,

    /// Add these to each label
    #[arg(long, value_name = "WHAT", value_delimiter = ',', ignore_case = true, value_parser = named::<Extra>())]
    show: Vec<Extra>,

    /// Add a QR code that opens the puzzle in a web player
    #[arg(long)]
    qr: bool,

    /// The site for --qr [default: sudokuexchange]
    #[arg(long, requires = "qr", ignore_case = true, value_parser = named::<Player>())]
    player: Option<Player>,

    /// Language of the printed words [default: en]
    #[arg(long, ignore_case = true, value_parser = named::<Language>())]
    lang: Option<Language>,

    /// Meet the rules of Amazon's print on demand
    #[arg(long)]
    kdp: bool,

    /// A TrueType or OpenType font for titles and names; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,

    /// Do not gather a book's puzzles by level
    #[arg(long)]
    keep_order: bool,
}

/// A book and where it goes.
pub struct PrintJob {
    book: Book,
    pub path: PathBuf,
    is_svg: bool,
    font_files: Vec<PathBuf>,
}

impl PrintArgs {
    pub fn is_wanted(&self, output: Option<&Path>) -> bool {
        *self != PrintArgs::default() || matches!(extension(output).as_str(), "pdf" | "svg")
    }

    /// Checks what can be checked before there are puzzles.
    pub fn job(&self, output: Option<&Path>) -> Result<PrintJob> {
        let path = output.unwrap_or(Path::new("output/book.pdf"));
        let is_svg = match extension(Some(path)).as_str() {
            "pdf" => false,
            "svg" => true,
            _ => bail!("printing writes a .pdf or .svg file, and {} is neither", path.display()),
        };
        let has_page_options = self.kdp
            || self.per_page > Some(1)
            || self.paper.is_some()
            || self.solutions == Some(Solutions::Back);
        if is_svg && has_page_options {
            bail!(
                "an SVG is one grid and has no pages; write a .pdf, or leave out the page options"
            );
        }
        Ok(PrintJob {
            book: self.book()?,
            path: path.into(),
            is_svg,
            font_files: self.font.clone(),
        })
    }

    fn book(&self) -> Result<Book> {
        let read = |file: &PathBuf| {
            let name = file.display().to_string();
            Ok(Font { data: fs::read(file).with_context(|| format!("cannot read {name}"))?, name })
        };
        let mut book = Book::default();
        book.title = self.title.clone();
        book.subtitle = self.subtitle.clone();
        book.author = self.author.clone();
        book.heading = self.heading.clone();
        book.paper = self.paper;
        book.per_page = self.per_page;
        book.solutions = self.solutions.unwrap_or_default();
        book.large_print = self.large_print;
        book.pencil_marks = self.pencil_marks;
        book.symbols = self.symbols.clone().unwrap_or_default();
        book.show = self.show.clone();
        book.qr = self.qr.then(|| self.player.unwrap_or_default());
        book.language = self.lang.unwrap_or_default();
        book.kdp = self.kdp;
        book.fonts = self.font.iter().map(read).collect::<Result<_>>()?;
        book.keep_order = self.keep_order;
        Ok(book)
    }
}

impl PrintJob {
    pub fn check_count(&self, count: u64) -> Result<()> {
        match count {
            2.. if self.is_svg => bail!("an SVG holds one puzzle, not {count}; write a .pdf"),
            _ if count > Book::MOST_PUZZLES as u64 => Err(PrintError::TooManyPuzzles.into()),
            _ => Ok(()),
        }
    }

    pub fn check_layout(&self, ids: &[PuzzleId]) -> Result<()> {
        if self.is_svg { Ok(()) } else { Ok(self.book.check(ids)?) }
    }

    /// Opens the files, so that one that cannot be written is refused before the work.
    pub fn open(&self, mut inputs: Vec<PathBuf>) -> Result<PrintFiles> {
        inputs.extend(self.font_files.iter().cloned());
        let main = Sink::open(Some(&self.path), &inputs)?;
        let solutions = (self.book.solutions == Solutions::Separate)
            .then(|| Sink::open(Some(&self.solutions_path()), &inputs));
        Ok(PrintFiles { main, solutions: solutions.transpose()? })
    }

    fn solutions_path(&self) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(if self.is_svg { "-solutions.svg" } else { "-solutions.pdf" });
        self.path.with_file_name(name)
    }

    /// Keeps a book of what was found before a failure, if so few can be printed.
    pub fn print_as_partial(&self, entries: &[Entry], mut files: PrintFiles) {
        // The failure that led here is the one to report.
        if let Ok(printed) = self.book.pdf(entries, terminal::monitor()) {
            let _ = files.main.write_rows(printed.main);
            let _ = files
                .solutions
                .zip(printed.solutions)
                .map(|(mut sink, bytes)| sink.write_rows(bytes));
        }
    }

    pub fn print(&self, entries: &[Entry], mut files: PrintFiles) -> Result<()> {
        self.check_count(entries.len() as u64)?;
        terminal::set_status("rating".into());
        let printed = match entries {
            [entry] if self.is_svg => self.book.svg(entry, terminal::monitor())?,
            _ => self.book.pdf(entries, terminal::monitor())?,
        };
        files.main.write(printed.main)?;
        let mut written = self.path.display().to_string();
        if let Some((mut sink, solutions)) = files.solutions.zip(printed.solutions) {
            sink.write(solutions)?;
            sink.commit()?;
            written += &format!(" and {}", self.solutions_path().display());
        }
        files.main.commit()?;
        terminal::end_progress();
        let mut contents = counted(entries.len() as u64, "puzzle");
        if !self.is_svg {
            contents += &format!(" on {}", counted(printed.pages as u64, "page"));
        }
        terminal::say(format_args!("wrote {written}: {contents}"));
        Ok(())
    }
}

pub struct PrintFiles {
    main: Sink,
    solutions: Option<Sink>,
}
