//! `ninefold generate`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use ninefold::print::flag::CHOOSING;
use ninefold::print::{Book, Folder, Label, PrintError, Pupils, Section, Series};
use ninefold::write::{Field, Format, Table, WriteError, Writer, titled};
use ninefold::{Monitor, Named, Puzzle, PuzzleId, Recipe, Stars, Weights, fresh_seed};
use rayon::prelude::*;

use crate::program::each::EachFile;
use crate::program::input::EncodingArg;
use crate::program::kind::KindArgs;
use crate::program::options::described;
use crate::program::printing::{AllowArg, DesignArgs, FileArgs, PrintJob, gather, is_printed};
use crate::program::sink::Sink;
use crate::program::{Status, output, terminal};

/// Make puzzles from a seed; the same seed gives the same puzzles for ever
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold generate --seed class-4b --stars 1 --count 6 --per-page 6 -o sheet.pdf
  ninefold generate --seed 2027 --stars 2:20,4:60 --title Winter --kdp --cover -o book.pdf
  ninefold generate --seed 7 --count 1000 --level hard,expert -o puzzles.csv
  ninefold generate --seed class-4b --count 2 --names 4b.csv --groups red:1,blue:3 -o class.pdf
  ninefold generate --seed class-1a --size 4 --symbols shapes --cut-and-stick -o sheet.pdf
  ninefold generate --seed 7 --count 10 --technique x-wing
  ninefold generate --seed 7 --variant killer,x --stars 3
  ninefold generate --id class-4b:medium:1")]
pub struct Args {
    /// Any text [default: a fresh number, which is shown]
    #[arg(long, short, allow_hyphen_values = true)]
    seed: Option<String>,

    /// How many puzzles, of each grade or level
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    #[command(flatten)]
    kind: KindArgs,

    /// Make the puzzle with this id again
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = KindArgs::ALL, help_heading = CHOOSING)]
    id: Option<PuzzleId>,

    /// Keep out the puzzles of this book file or list; may be repeated
    #[arg(long, value_name = "FILE", help_heading = CHOOSING)]
    except: Vec<String>,

    /// Give up on a rare puzzle after so many tries [default: 2000000; 20000000 with --technique, 20000 with --minutes, 200 with --pattern, 200000 with --size or --variant]
    #[arg(long, value_name = "N", help_heading = CHOOSING)]
    max_tries: Option<u64>,

    /// text, line, csv, json, or any format of convert [default: from the extension of --output]
    #[arg(long, short, ignore_case = true, hide_possible_values = true, value_parser = described::<Format>(), help_heading = "A list")]
    format: Option<Format>,

    /// A .pdf to print, a .png or .svg, or a list like .csv; '{id}.csv' gives a file for each puzzle
    #[arg(long, short, value_name = "FILE", help_heading = None)]
    output: Option<PathBuf>,

    /// A class set: a sheet of --count puzzles for each of so many pupils, and an answer key
    #[arg(long, value_name = "N", help_heading = "A class set")]
    pupils: Option<usize>,

    /// A class set for the pupils of a class list, or of a file with a name on each line
    #[arg(long, value_name = "FILE", conflicts_with = "pupils", help_heading = "A class set")]
    names: Option<PathBuf>,

    /// The column of the names in that list, by heading or number; several are joined, like 3,2
    #[arg(
        long,
        value_name = "COLUMN",
        value_delimiter = ',',
        requires = "names",
        help_heading = "A class set"
    )]
    name_column: Vec<String>,

    /// Give each group in that list its own puzzles, like red:1,blue:3 or red:4x4+easy; no sheet shows its grade
    #[arg(long, value_name = "KINDS", requires = "names", help_heading = "A class set")]
    groups: Option<String>,

    /// The column of the groups, by heading or number; groups named like 2 or hard need no --groups [default: Group, Level or the like]
    #[arg(long, value_name = "COLUMN", requires = "names", help_heading = "A class set")]
    group_column: Option<String>,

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
    let has_print_options = args.design.has_any() || args.files != FileArgs::default();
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
    let (book, folder, own) = args.book()?;
    let mut job =
        PrintJob::of_flags(book, &folder, &args.design, args.output.as_deref(), &args.files)?;
    job.check_sections()?;
    let (selection, files) = gather(&job.book, &folder)?;
    job.complete_and_print(selection.max_tries(args.max_tries), [own, files].concat())
}

fn list(args: &Args) -> Result<()> {
    let path = args.output.as_deref();
    let format = match args.format {
        None if path.is_none() && io::stdout().is_terminal() => Format::Text,
        None if output::extension(path) == "txt" => Format::Line,
        flag => output::format_for(flag, path, Format::Line)
            .map_err(|why| anyhow!("{why}, or print a .pdf, .svg or .png"))?,
    };
    let (book, folder, own) = args.book()?;
    let (selection, files) = gather(&book, &folder)?;
    let (series, total) = (Series::new(&book, selection.max_tries(args.max_tries))?, book.count());
    series.kinds().try_for_each(|kind| format.check(kind))?;
    let inputs = [own, files].concat();
    let each = EachFile::of(path, total, &inputs)?;
    if total > 1 && format.holds_one_puzzle() && each.is_none() {
        bail!(WriteError::SecondPuzzle(format));
    }
    terminal::start_counting(move || Some(total));
    let rows = Rows::new(format, book.sections[0].stars.is_some());
    if let Some(each) = each {
        return list_each(series, &rows, each);
    }
    let mut sink = Sink::open(path, &inputs)?.of_json(format == Format::Json);
    match rows.are_independent() {
        true => list_rows(series, &rows, &mut sink)?,
        false => list_for_other_programs(series, format, &mut sink)?,
    }
    sink.commit()
}

/// The formats in which a puzzle has its solution and its ratings with it, or is drawn.
struct Rows {
    format: Format,
    table: Option<Table>,
}

impl Rows {
    fn new(format: Format, has_stars: bool) -> Rows {
        let columns = ["id", "puzzle", "solution", "clues", "score", "level"];
        let columns = columns.into_iter().chain(has_stars.then_some("stars"));
        let table = match format {
            Format::Csv => Some(Table::csv(columns)),
            Format::Json => Some(Table::json_lines(columns)),
            _ => None,
        };
        Rows { format, table }
    }

    /// Whether the format is one of them, so that threads can each write their own share.
    fn are_independent(&self) -> bool {
        matches!(self.format, Format::Line | Format::Text | Format::Csv | Format::Json)
    }

    fn of(&self, recipe: &Recipe, batch: &[(u64, Puzzle)]) -> Vec<u8> {
        let mut out = Vec::new();
        for (number, made) in batch {
            let id = || recipe.id(*number).to_string();
            match &self.table {
                Some(table) => row(table, &id(), made, recipe.stars, &mut out),
                None if self.format == Format::Line => output::push_line(made.givens(), &mut out),
                None => out.extend((titled(made.givens(), Some(&id())) + "\n").bytes()),
            }
        }
        out
    }
}

fn list_rows(series: Series<'_>, rows: &Rows, sink: &mut Sink) -> Result<()> {
    sink.write(output::header(&rows.table))?;
    series.make(terminal::counting_monitor(), |recipe, batch| {
        let share = batch.len().div_ceil(4 * rayon::current_num_threads());
        sink.write_rows(
            batch
                .par_chunks(share.max(1))
                .map(|part| rows.of(recipe, part))
                .collect::<Vec<_>>()
                .concat(),
        )
    })
}

fn list_for_other_programs(series: Series<'_>, format: Format, sink: &mut Sink) -> Result<()> {
    let mut writer = Writer::new(Vec::new(), format);
    series.make(terminal::counting_monitor(), |recipe, batch| {
        for (number, made) in batch {
            writer.write(made.givens(), Some(&recipe.id(number).to_string()))?;
        }
        sink.write_rows(writer.get_mut().drain(..))
    })?;
    sink.write(writer.finish()?)
}

fn list_each(series: Series<'_>, rows: &Rows, mut each: EachFile) -> Result<()> {
    series.make(terminal::counting_monitor(), |recipe, batch| {
        for one in batch.chunks(1) {
            let (mut label, (number, made)) = (Label::default(), &one[0]);
            label.id = Some(recipe.id(*number).to_string());
            label.level = Some(ninefold::level(made));
            let contents = match rows.are_independent() {
                true => [output::header(&rows.table), rows.of(recipe, one)].concat(),
                false => {
                    let mut writer = Writer::new(Vec::new(), rows.format);
                    writer.write(made.givens(), label.id.as_deref())?;
                    writer.finish()?
                }
            };
            each.write(&label, &contents)?;
        }
        anyhow::Ok(())
    })?;
    each.finish();
    Ok(())
}

fn row(table: &Table, id: &str, puzzle: &Puzzle, stars: Option<Stars>, out: &mut Vec<u8>) {
    let (givens, score) = (puzzle.givens(), puzzle.score_within(Weights::default(), Monitor::NONE));
    let fields = [
        Field::Text(id),
        Field::Grid(givens),
        Field::Cells(puzzle.solution()),
        Field::of(givens.clues()),
        Field::of(score.map(|score| score.value)),
        Field::Text(ninefold::level(puzzle).name()),
    ];
    let stars = stars.map(|stars| Field::of(stars.count()));
    table.rows(out, [Vec::from_iter(fields.into_iter().chain(stars))]);
}

impl Args {
    /// With where its names count from, and the files that were read for it.
    fn book(&self) -> Result<(Book, Folder, Vec<PathBuf>)> {
        let (mut folder, mut pattern) = (self.allow.added_to(Folder::default(), self.text), None);
        let mut book = self.design.book(&mut folder);
        if let Some(id) = &self.id {
            book.sections = vec![Section::from(id.clone())];
            book.sections[0].count = Some(self.count);
        } else {
            (book.sections, pattern) = self.kind.sections(self.count, self.text.encoding)?;
            book.seed = Some(self.seed.clone().unwrap_or_else(|| {
                let seed = fresh_seed();
                terminal::say(format_args!("seed {seed}"));
                seed
            }));
        }
        book.except = self.except.clone();
        book.pupils = self.pupils.map(Pupils::Count);
        if let Some(file) = &self.names {
            let (encoding, names, column) =
                (self.text.encoding, &self.name_column, self.group_column.as_deref());
            if self.groups.is_some() || column.is_some() {
                book.pupils = Some(Pupils::grouped_from_file(file, encoding, names, column)?);
                book.divide_by_group(self.groups.as_deref().unwrap_or_default())?;
            } else {
                let (pupils, has_groups) = Pupils::from_file_noting_groups(file, encoding, names)?;
                book.pupils = Some(pupils);
                if has_groups {
                    terminal::say("note: the list has groups; --groups gives each its own puzzles");
                }
            }
        }
        Ok((book, folder, pattern.into_iter().chain(self.names.clone()).collect()))
    }
}
