//! `ninefold daily`

mod list;
mod site;

use std::path::PathBuf;

use anyhow::{Result, bail};
use ninefold::daily::Date;
use ninefold::print::{Book, Daily, Folder, Section, Selection, Yesterday};
use ninefold::secret_seed;

use crate::program::Status;
use crate::program::input::EncodingArg;
use crate::program::options::named;
use crate::program::output::OutputArgs;
use crate::program::printing::{
    AllowArg, DesignArgs, FileArgs, PrintJob, is_printed, start_file, today,
};

/// A puzzle for each date, by a schedule of your own or rising from Monday to Sunday
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold daily --init gazette.toml
  ninefold daily gazette.toml --days 7 -o 'week/{date}.pdf'
  ninefold daily gazette.toml --site public/sudoku
  ninefold daily --seed gazette --week 1,2,2,3,3,4,5 --from 2027-01-01 --days 365 -o year.json
  ninefold daily --seed gazette --days 7 --heading 'The Gazette' -o week.pdf")]
pub struct Args {
    /// The file of the series, with its seed, its schedule and its look [default: daily.toml]
    #[arg(conflicts_with_all = ["seed", "week"])]
    file: Option<PathBuf>,

    /// Write that file, with a secret seed and a schedule to edit
    #[arg(long, conflicts_with_all = ["seed", "week", "days", "site", "output", "format"])]
    init: bool,

    /// In place of a file, any text; with it, a date gives the same puzzle for ever
    #[arg(long, short, allow_hyphen_values = true)]
    seed: Option<String>,

    /// The stars of each day from Monday on, like 1,2,2,3,3,4+killer,- [default: levels that rise]
    #[arg(long, allow_hyphen_values = true, requires = "seed")]
    week: Option<String>,

    /// The first day, like 2027-01-04 [default: today]
    #[arg(long, alias = "date", value_name = "DATE")]
    from: Option<Date>,

    /// How many days [default: 1]
    #[arg(long, short = 'n', value_name = "N", value_parser = clap::value_parser!(u32).range(1..=Daily::MOST_DAYS.into()))]
    days: Option<u32>,

    /// Where the solution of the day before goes [default: beside a block, below on a plain page]
    #[arg(long, value_name = "WHERE", ignore_case = true, value_parser = named::<Yesterday>())]
    yesterday: Option<Yesterday>,

    /// Write a page that plays the day's puzzle into this folder, and a file for each day
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output", "format", "FileArgs"])]
    site: Option<PathBuf>,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    allow: AllowArg,

    #[command(flatten)]
    text: EncodingArg,

    #[command(flatten)]
    design: DesignArgs,

    #[command(flatten)]
    files: FileArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let file = args.file.clone().unwrap_or("daily.toml".into());
    if args.seed.is_none() && args.design.has_more_than_ids() {
        bail!(
            "the look of a series is in its file, {}; put it there, or give --seed",
            file.display()
        );
    } else if args.init {
        let first_day = args.from.map_or_else(today, Ok)?;
        return start_file(&file, &Book::starting_series(&secret_seed(), first_day), "daily");
    } else if args.seed.is_none() && args.file.is_none() && !file.exists() {
        bail!(
            "name the file of a series, or give --seed; ninefold daily --init writes such a file"
        );
    }
    let (mut book, folder, inputs) = match args.seed {
        Some(_) => args.of_flags()?,
        None => args.of_file(file)?,
    };
    let daily = book.daily.get_or_insert_default();
    daily.from = Some(args.from.or(daily.from).map_or_else(today, Ok)?);
    (daily.days, daily.yesterday) = (args.days.or(daily.days), args.yesterday.or(daily.yesterday));
    let (output, has_print_options) = (
        args.output.output.as_deref(),
        args.design.needs_printing() || args.files != FileArgs::default(),
    );
    if args.site.is_some() || !has_print_options && !is_printed(output) {
        daily.yesterday = Some(Yesterday::None);
        match &args.site {
            Some(site) => site::write(&book, site, &inputs)?,
            None => list::write(&book, &args.output, &inputs)?,
        }
    } else if args.output.format.is_some() {
        bail!("--format is for lists of puzzles, and printing writes a .pdf, .svg or .png file");
    } else {
        let mut job = PrintJob::of_flags(book, &folder, &args.design, output, &args.files)?;
        job.check_sections()?;
        job.complete_and_print(Selection::default(), inputs)?;
    }
    Ok(Status::AllWell)
}

/// With where its names count from, and the files that were read for it.
type Series = (Book, Folder, Vec<PathBuf>);

impl Args {
    fn of_flags(&self) -> Result<Series> {
        let mut folder = self.allow.added_to(Folder::default(), self.text);
        let (mut book, mut daily) = (self.design.book(&mut folder), Daily::default());
        book.seed = self.seed.clone();
        book.sections =
            self.week.as_deref().map(Section::for_week).transpose()?.unwrap_or_default();
        // Solutions that are asked for go where those of any worksheet do.
        daily.yesterday =
            self.design.solutions.filter(|_| book.block.is_none()).map(|_| Yesterday::None);
        book.daily = Some(daily);
        Ok((book, folder, Vec::new()))
    }

    fn of_file(&self, file: PathBuf) -> Result<Series> {
        let mut book = Book::from_file(&file)?;
        if book.daily.is_none() {
            bail!("{} has no [daily], and so is a book; run ninefold book on it", file.display());
        }
        book.ids = self.design.book(&mut Folder::default()).ids.or(book.ids);
        Ok((book, self.allow.added_to(Folder::of_book_file(&file), self.text), vec![file]))
    }
}
