//! `ninefold daily`

use anyhow::{Context, Result, bail};
use ninefold::daily::{self, Date, Day};
use ninefold::print::{Entry, Folder, Solutions};
use ninefold::write::{Field, Table, titled};
use ninefold::{Named, level};

use crate::program::each::EachFile;
use crate::program::input::EncodingArg;
use crate::program::output::{self, Format, OutputArgs};
use crate::program::printing::{DesignArgs, PictureArgs, PrintJob, is_printed};
use crate::program::sink::Sink;
use crate::program::words::listed;
use crate::program::{Status, terminal};

/// A puzzle for each date, rising in solving time from Monday to Sunday
#[derive(clap::Args)]
#[command(after_help = "\
A .pdf has a page a day, with the solution of the day before. With --title or --solutions it is laid
out like any other. Ids give the seed away, and with it all later puzzles, so only --ids shows them.

Examples:
  ninefold daily --seed gazette
  ninefold daily --seed gazette --from 2027-01-01 --days 365 -o year.json
  ninefold daily --seed gazette --from 2027-01-04 --days 7 -o 'week/{date}.png' --solutions separate
  ninefold daily --seed gazette --from 2027-01-04 --days 7 --heading 'The Gazette' -o week.pdf")]
pub struct Args {
    /// Any text; with it, a date gives the same puzzle for ever
    #[arg(long, short, allow_hyphen_values = true)]
    seed: String,

    /// The first day, like 2027-01-04 [default: today]
    #[arg(long, alias = "date", value_name = "DATE")]
    from: Option<Date>,

    /// How many days
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=36_600))]
    days: u16,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    text: EncodingArg,

    #[command(flatten)]
    design: DesignArgs,

    #[command(flatten)]
    pictures: PictureArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let first =
        args.from.map_or_else(|| jiff::ZonedDateTime::now().date().to_string().parse(), Ok)?;
    let dates =
        first.and_following(args.days.into()).context("the calendar ends with the year 9999")?;
    let has_print_options = args.design.needs_printing() || args.pictures != PictureArgs::default();
    match has_print_options || is_printed(args.output.output.as_deref()) {
        true => print(&args, dates)?,
        false => list(&args, dates)?,
    }
    Ok(Status::AllWell)
}

/// Hands the days to `take` in batches.
fn make(seed: &str, dates: &[Date], mut take: impl FnMut(Vec<Day>) -> Result<()>) -> Result<()> {
    let total = dates.len() as u64;
    terminal::start_counting(move || Some(total));
    for dates in dates.chunks(256) {
        take(daily::days(seed, dates.into(), terminal::monitor())?)?;
        terminal::advance(dates.len());
    }
    Ok(())
}

fn list(args: &Args, dates: Vec<Date>) -> Result<()> {
    let format = args.output.format(Format::Text)?;
    let table = format.table(["date", "id", "puzzle", "solution", "level", "minutes"]);
    let (path, header) = (args.output.output.as_deref(), output::header(&table));
    let row = |day: &Day| row(day, &args.design, format, table.as_ref());
    if let Some(mut each) = EachFile::of(path, dates.len() as u64, &[])? {
        let book = args.design.book(&mut Folder::default());
        let mut write = |day: &Day| {
            each.write(&book.label_of(&Entry::from(day)), &[header.clone(), row(day)].concat())
        };
        make(&args.seed, &dates, |days| days.iter().try_for_each(&mut write))?;
        each.finish();
        return Ok(());
    }
    let mut sink = Sink::open(path, &[])?.of_json(format == Format::Json);
    sink.write(&header)?;
    make(&args.seed, &dates, |days| {
        sink.write_rows(days.iter().flat_map(row).collect::<Vec<u8>>())
    })?;
    sink.commit()
}

fn row(
    Day { date, id, puzzle, .. }: &Day,
    design: &DesignArgs,
    format: Format,
    table: Option<&Table>,
) -> Vec<u8> {
    let (date, id, givens) =
        (date.to_string(), design.ids.then(|| id.to_string()), puzzle.givens());
    let mut out = Vec::new();
    match table {
        Some(table) => {
            let fields = [
                Field::Text(&date),
                Field::text(id.as_deref()),
                Field::cells(Some(puzzle.givens())),
                Field::cells(Some(puzzle.solution())),
                Field::Text(level(puzzle).name()),
                Field::of((design.pace.minutes(puzzle) * 100.0).round() / 100.0),
            ];
            table.rows(&mut out, [fields])
        }
        None if format == Format::Line => output::push_line(givens, &mut out),
        None => out.extend(
            (titled(givens, Some(&listed([date].into_iter().chain(id), "  "))) + "\n").bytes(),
        ),
    }
    out
}

fn print(args: &Args, mut dates: Vec<Date>) -> Result<()> {
    if args.output.format.is_some() {
        bail!("--format is for lists of puzzles, and printing writes a .pdf, .svg or .png file");
    } else if args.design.book(&mut Folder::default()).ramp {
        bail!("--ramp would take the days out of their order");
    }
    let mut folder = Folder::default().encoding(args.text.encoding);
    let mut book = args.design.book(&mut folder);
    book.keep_order = true;
    let output = args.output.output.as_deref();
    let mut job = PrintJob::of_flags(book, &folder, &args.design, output, &args.pictures)?;
    job.target.check_count(dates.len() as u64)?;
    let is_plain = job.book.title.is_none()
        && !job.book.kdp
        && job.book.per_page.is_none_or(|count| count == 1);
    let carries_yesterday = job.target.has_pages() && is_plain && args.design.solutions.is_none();
    if carries_yesterday {
        job.book.solutions = Solutions::None;
        dates.insert(0, dates[0].yesterday().context("the calendar starts with the year 1000")?);
    }
    let (files, mut days) = (job.open(Vec::new())?, Vec::new());
    make(&args.seed, &dates, |batch| {
        days.extend(batch);
        Ok(())
    })?;
    let entries: Vec<Entry> = match carries_yesterday {
        true => days
            .windows(2)
            .map(|pair| Entry::from(&pair[1]).yesterday(pair[0].puzzle.clone()))
            .collect(),
        false => days.iter().map(Entry::from).collect(),
    };
    job.print(&entries, files)
}
