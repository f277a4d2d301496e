//! The printing options that `generate` and `print` share, and the writing of the files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use rayon::prelude::*;

use super::options::named;
use super::output::{Sink, extension};
use super::terminal;
use super::words::counted;
use crate::logic::{Level, level, rate};
use crate::print::{self, Design, Item, Language, Paper, Solutions};
use crate::score::{Weights, score};
use crate::solve::Puzzle;
use crate::write::Player;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Printing")]
pub struct PressArgs {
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
    #[arg(long, value_name = "N", value_parser = named([("1", 1usize), ("2", 2), ("4", 4), ("6", 6)]))]
    per_page: Option<usize>,

    /// Where solutions go; separate writes NAME-solutions beside the output [default: back]
    #[arg(long, alias = "answers", value_name = "WHERE", ignore_case = true, value_parser = named(Solutions::NAMED))]
    solutions: Option<Solutions>,

    /// Larger grids, labels and solutions
    #[arg(long)]
    large_print: bool,

    /// Print the candidates in each empty cell
    #[arg(long)]
    pencil_marks: bool,

    /// Add these to each label
    #[arg(long, value_name = "WHAT", value_delimiter = ',', ignore_case = true)]
    show: Vec<Extra>,

    /// Add a QR code that opens the puzzle in a web player
    #[arg(long)]
    qr: bool,

    /// The site for --qr [default: sudokuexchange]
    #[arg(long, requires = "qr", ignore_case = true, value_parser = named(Player::NAMED))]
    player: Option<Player>,

    /// Language of the printed words [default: en]
    #[arg(long, ignore_case = true, value_parser = named(Language::NAMED))]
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Extra {
    Score,
    Se,
}

/// A puzzle with its name and its id.
pub type Labelled = (Puzzle, Option<String>, Option<String>);

pub struct Press<'a> {
    args: &'a PressArgs,
    design: Design,
    pub path: PathBuf,
    is_svg: bool,
}

impl PressArgs {
    pub fn is_wanted(&self, output: Option<&Path>) -> bool {
        *self != PressArgs::default() || matches!(extension(output).as_str(), "pdf" | "svg")
    }

    /// Checks what can be checked before there are puzzles.
    pub fn open(&self, output: Option<&Path>) -> Result<Press<'_>> {
        let path = output.unwrap_or(Path::new("output/book.pdf"));
        let is_svg = match extension(Some(path)).as_str() {
            "pdf" => false,
            "svg" => true,
            _ => bail!("printing writes a .pdf or .svg file, and {} is neither", path.display()),
        };
        if is_svg
            && (self.kdp
                || self.per_page > Some(1)
                || self.paper.is_some()
                || self.solutions == Some(Solutions::Back))
        {
            bail!(
                "an SVG is one grid and has no pages; write a .pdf, or leave out the page options"
            );
        }
        let read = |file: &PathBuf| {
            let data = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
            Ok((file.display().to_string(), data))
        };
        let design = Design {
            paper: self.paper.unwrap_or(if self.kdp {
                Paper::SIX_BY_NINE
            } else {
                Paper::default()
            }),
            per_page: self.per_page,
            title: self.title.clone().filter(|title| !title.trim().is_empty()),
            subtitle: self.subtitle.clone(),
            author: self.author.clone(),
            heading: self.heading.clone(),
            solutions: self.solutions.unwrap_or_default(),
            large_print: self.large_print,
            pencil_marks: self.pencil_marks,
            qr: self.qr.then(|| self.player.unwrap_or_default()),
            language: self.lang.unwrap_or_default(),
            kdp: self.kdp,
            fonts: self.font.iter().map(read).collect::<Result<_>>()?,
        };
        Ok(Press { args: self, design, path: path.into(), is_svg })
    }
}

impl Press<'_> {
    pub fn check_count(&self, count: u64) -> Result<()> {
        const MOST: u64 = 200_000;
        match count {
            2.. if self.is_svg => bail!("an SVG holds one puzzle, not {count}; write a .pdf"),
            ..=MOST => Ok(()),
            _ => bail!("one PDF holds {} at most; make several", counted(MOST, "puzzle")),
        }
    }

    pub fn print(&self, puzzles: Vec<Labelled>) -> Result<()> {
        self.check_count(puzzles.len() as u64)?;
        let mut sink = Sink::open(Some(&self.path))?;
        terminal::set_status("rating".into());
        let mut items: Vec<Item> =
            puzzles.into_par_iter().map(|puzzle| self.item(puzzle)).collect();
        let mut levels: Vec<Level> = items.iter().map(|item| item.level).collect();
        levels.dedup();
        let is_mixed = (1..levels.len()).any(|n| levels[..n].contains(&levels[n]));
        if is_mixed && self.design.title.is_some() && !self.args.keep_order {
            items.sort_by_key(|item| item.level);
        }
        let printed = match &items[..] {
            [item] if self.is_svg => print::svg(&self.design, item)?,
            _ => print::pdf(&self.design, &items, |page, pages| {
                terminal::set_status(format!("page {page} of {pages}"))
            })?,
        };
        sink.write(printed.main)?;
        let mut written = self.path.display().to_string();
        if let Some(solutions) = printed.solutions {
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(if self.is_svg { "-solutions.svg" } else { "-solutions.pdf" });
            let path = self.path.with_file_name(name);
            let mut sink = Sink::open(Some(&path))?;
            sink.write(solutions)?;
            sink.commit()?;
            written += &format!(" and {}", path.display());
        }
        sink.commit()?;
        terminal::end_progress();
        let pages = if self.is_svg {
            String::new()
        } else {
            format!(" on {}", counted(printed.pages as u64, "page"))
        };
        terminal::say(format_args!(
            "wrote {written}: {}{pages}",
            counted(items.len() as u64, "puzzle")
        ));
        Ok(())
    }

    fn item(&self, (puzzle, name, id): Labelled) -> Item {
        let shows = |extra: Extra| self.args.show.contains(&extra);
        let score = shows(Extra::Score).then(|| score(&puzzle, Weights::default()).value);
        let se = shows(Extra::Se).then(|| rate(&puzzle).se);
        Item { puzzle, level: level(&puzzle), name, id, score, se }
    }
}
