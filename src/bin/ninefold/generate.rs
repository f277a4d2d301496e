//! `ninefold generate`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use ninefold::print::{Book, PrintError, Pupils, Section, Series};
use ninefold::variant::AnyPuzzle;
use ninefold::write::{Field, Format, Table, Writer, titled};
use ninefold::{Monitor, Named, PuzzleId, Weights, fresh_seed};
use rayon::prelude::*;

use crate::kind::{CHOOSING, KindArgs};
use crate::options::described;
use crate::output;
use crate::printing::{DesignArgs, PictureArgs, PrintJob, gather, is_printed};
use crate::sink::Sink;
use crate::{Status, terminal};

/// Make puzzles from a seed; the same seed gives the same puzzles for ever
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold generate --seed class-4b
  ninefold generate --seed class-4b --level easy --count 6 --per-page 6 -o sheet.pdf
  ninefold generate --seed 2027 --level easy:20,hard:60 --title Winter --kdp --cover -o book.pdf
  ninefold generate --seed class-4b --level easy --count 2 --pupils 28 -o class.pdf
  ninefold generate --seed 7 --count 1000 --level hard,expert -o puzzles.csv
  ninefold generate --seed 7 --count 10 --technique x-wing
  ninefold generate --seed class-1a --size 4 --symbols shapes --count 6 --per-page 6 -o sheet.pdf
  ninefold generate --seed 7 --variant killer,x --level hard
  ninefold generate --id class-4b:medium:1")]
pub struct Args {
    /// Any text [default: a fresh number, which is shown]
    #[arg(long, short, allow_hyphen_values = true)]
    seed: Option<String>,

    /// How many puzzles, of each level
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// The first puzzle's place in the seed's series
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..), help_heading = CHOOSING)]
    start: u64,

    #[command(flatten)]
    kind: KindArgs,

    /// Make the puzzle with this id again
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["seed", "start", "KindArgs"], help_heading = CHOOSING)]
    id: Option<PuzzleId>,

    /// Keep out the puzzles of this book file or list; may be repeated
    #[arg(long, value_name = "FILE", help_heading = CHOOSING)]
    except: Vec<String>,

    /// Give up on a rare puzzle after so many tries [default: 2000000; 20000 with --minutes, 200 with --pattern, 200000 with --size or --variant]
    #[arg(long, value_name = "N", help_heading = CHOOSING)]
    max_tries: Option<u64>,

    /// text, line, csv, json, or any format of convert [default: from the extension of --output]
    #[arg(long, short, ignore_case = true, hide_possible_values = true, value_parser = described::<Format>(), help_heading = "A list")]
    format: Option<Format>,

    /// A .pdf to print, a .png or .svg, or a list like .csv
    #[arg(long, short, value_name = "FILE", help_heading = None)]
    output: Option<PathBuf>,

    /// A class set: a sheet of --count puzzles for each of so many pupils, and an answer key
    #[arg(long, value_name = "N", help_heading = "A class set")]
    pupils: Option<usize>,

    /// The same for the pupils that a file names, one on each line
    #[arg(long, value_name = "FILE", conflicts_with = "pupils", help_heading = "A class set")]
    names: Option<PathBuf>,

    #[command(flatten)]
    design: DesignArgs,

    #[command(flatten)]
    pictures: PictureArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let has_print_options =
        args.design != DesignArgs::default() || args.pictures != PictureArgs::default();
    let is_for_a_class = args.pupils.is_some() || args.names.is_some();
    let outcome = match has_print_options || is_for_a_class || is_printed(args.output.as_deref()) {
        true => print(&args),
        false => list(&args),
    };
    // Who gives flags knows of no sections.
    outcome.map(|()| Status::AllWell).map_err(|error| match error.downcast_ref() {
        Some(PrintError::Section(_, cause)) if error.chain().count() == 1 => cause.clone().into(),
        _ => error,
    })
}

fn print(args: &Args) -> Result<()> {
    if args.format.is_some() {
        bail!("--format is for lists of puzzles, and printing writes a .pdf, .svg or .png file");
    }
    let mut job =
        PrintJob::of_flags(args.book()?, &args.design, args.output.as_deref(), &args.pictures)?;
    job.check_sections()?;
    let (selection, files) = gather(&job.book, Path::new(""))?;
    let inputs = files.into_iter().chain(args.names.clone()).collect();
    job.complete_and_print(selection.max_tries(args.max_tries), inputs)
}

fn list(args: &Args) -> Result<()> {
    let path = args.output.as_deref();
    let format = match args.format {
        None if path.is_none() && io::stdout().is_terminal() => Format::Text,
        None if output::extension(path) == "txt" => Format::Line,
        flag => output::format_for(flag, path, Format::Line)
            .map_err(|why| anyhow!("{why}, or print a .pdf, .svg or .png"))?,
    };
    let book = args.book()?;
    let (selection, files) = gather(&book, Path::new(""))?;
    let (series, total) = (Series::new(&book, selection.max_tries(args.max_tries))?, book.count());
    if total > 1 && matches!(format, Format::Lp | Format::Cnf) {
        bail!("a model holds one puzzle, not {total}");
    }
    series.kinds().try_for_each(|kind| format.check(kind))?;
    let mut sink = Sink::open(path, &files)?;
    output::warn_if_meant_for_one(format, total);
    terminal::start_counting(move || Some(total));
    match format {
        Format::Line | Format::Text | Format::Csv | Format::Json => {
            list_rows(series, format, &mut sink)?
        }
        _ => list_for_other_programs(series, format, &mut sink)?,
    }
    sink.commit()
}

fn list_rows(series: Series<'_>, format: Format, sink: &mut Sink) -> Result<()> {
    let columns = ["id", "puzzle", "solution", "clues", "score", "level"];
    let table = match format {
        Format::Csv => Some(Table::csv(columns)),
        Format::Json => Some(Table::json_lines(columns)),
        _ => None,
    };
    sink.write(output::header(&table))?;
    series.make(terminal::counting_monitor(), |recipe, batch| {
        let render = |batch: &[(u64, AnyPuzzle)]| {
            let mut out = Vec::new();
            for (number, made) in batch {
                let id = || recipe.id(*number).to_string();
                match &table {
                    Some(table) => row(table, &id(), made, &mut out),
                    None if format == Format::Line => output::push_line(&made.givens(), &mut out),
                    None => out.extend((titled(&made.givens(), Some(&id())) + "\n").bytes()),
                }
            }
            out
        };
        let share = batch.len().div_ceil(4 * rayon::current_num_threads());
        sink.write_rows(batch.par_chunks(share.max(1)).map(render).collect::<Vec<_>>().concat())
    })
}

fn list_for_other_programs(series: Series<'_>, format: Format, sink: &mut Sink) -> Result<()> {
    let mut writer = Writer::new(Vec::new(), format);
    series.make(terminal::counting_monitor(), |recipe, batch| {
        for (number, made) in batch {
            writer.write(&made.givens(), Some(&recipe.id(number).to_string()))?;
        }
        sink.write_rows(writer.get_mut().drain(..))
    })?;
    sink.write(writer.finish()?)
}

fn row(table: &Table, id: &str, puzzle: &AnyPuzzle, out: &mut Vec<u8>) {
    let (givens, solution) = (puzzle.givens(), puzzle.solution().cells());
    let puzzle = puzzle.clone().into_variant().expect("a new puzzle has no pencil marks");
    let score = puzzle.score(Weights::default(), Monitor::NONE).unwrap_or_default();
    let fields = [
        Field::Text(id),
        (&givens).into(),
        Field::Text(&solution),
        Field::of(givens.clues()),
        Field::of(score.map(|score| score.value)),
        Field::Text(puzzle.level().name()),
    ];
    table.rows(out, [fields]);
}

impl Args {
    fn book(&self) -> Result<Book> {
        let mut book = self.design.book();
        if let Some(id) = &self.id {
            book.sections = vec![Section::from(id.clone())];
            book.sections[0].count = Some(self.count);
        } else {
            book.sections = self.kind.sections(self.start, self.count)?;
            book.seed = Some(self.seed.clone().unwrap_or_else(|| {
                let seed = fresh_seed();
                terminal::say(format_args!("seed {seed}"));
                seed
            }));
        }
        book.except = self.except.clone();
        book.pupils = self
            .names
            .as_deref()
            .map(Pupils::from_file)
            .transpose()?
            .or(self.pupils.map(Pupils::Count));
        Ok(book)
    }
}
