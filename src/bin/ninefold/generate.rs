//! `ninefold generate`

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ninefold::print::Entry;
use ninefold::variant::{self, AnyGrid, Generator};
use ninefold::write::{Field, Format, Table, Writer, titled};
use ninefold::{Counting, Monitor, Named, Progress, PuzzleId, Recipe, Weights, fresh_seed};
use rayon::prelude::*;

use crate::kind::KindArgs;
use crate::options::described;
use crate::output;
use crate::printing::PrintArgs;
use crate::sink::Sink;
use crate::{Status, terminal};

/// Make puzzles from a seed; the same seed gives the same puzzles for ever
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold generate --seed class-4b
  ninefold generate --seed class-4b --level easy --count 6 --per-page 6 -o sheet.pdf
  ninefold generate --seed 2027 --level easy,hard --count 50 --paper 6x9 --title Winter -o book.pdf
  ninefold generate --seed 7 --count 1000 --level hard,expert -o puzzles.csv
  ninefold generate --seed 7 --count 10 --technique x-wing
  ninefold generate --seed class-1a --size 4 --symbols shapes --count 6 --per-page 6 -o sheet.pdf
  ninefold generate --seed 7 --variant killer,x --level hard
  ninefold generate --id class-4b:medium:1")]
pub struct Args {
    /// Any text [default: a fresh number, which is shown]
    #[arg(long, short, allow_hyphen_values = true)]
    seed: Option<String>,

    /// How many puzzles
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// The first puzzle's place in the seed's series
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    start: u64,

    #[command(flatten)]
    kind: KindArgs,

    /// Make the puzzle with this id again
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["seed", "start", "KindArgs"])]
    id: Option<PuzzleId>,

    /// Give up on a rare puzzle after so many tries [default: 2000000; 20000 with --minutes, 200 with --pattern, 200000 with --size or --variant]
    #[arg(long, value_name = "N")]
    max_tries: Option<u64>,

    /// text, line, csv, json, or any format of convert [default: from the extension of --output]
    #[arg(long, short, ignore_case = true, hide_possible_values = true, display_order = 800, value_parser = described::<Format>())]
    format: Option<Format>,

    /// Write to this file, which is replaced only when all is done
    #[arg(long, short, value_name = "FILE", display_order = 801)]
    output: Option<PathBuf>,

    #[command(flatten)]
    printing: PrintArgs,
}

pub fn run(args: Args) -> Result<Status> {
    match args.printing.is_wanted(args.output.as_deref()) {
        true => print(&args)?,
        false => list(&args)?,
    }
    Ok(Status::AllWell)
}

fn print(args: &Args) -> Result<()> {
    if args.format.is_some() {
        bail!("--format is for lists of puzzles, and printing writes a .pdf or .svg file");
    }
    let job = args.printing.job(args.output.as_deref())?;
    let series = args.series()?;
    job.check_count(args.count.saturating_mul(series.len() as u64))?;
    let numbers = args.numbers()?;
    let ids = series.iter().flat_map(|generator| numbers.clone().map(|n| generator.recipe().id(n)));
    job.check_layout(&ids.collect::<Vec<_>>())?;
    let (files, mut entries) = (job.open(Vec::new())?, Vec::new());
    let made = args.make(&series, |recipe, batch| {
        entries.extend(
            batch
                .into_iter()
                .map(|(number, made)| Entry::new(made.into_puzzle()).id(recipe.id(number))),
        );
        Ok(())
    });
    if made.is_err() && !entries.is_empty() {
        job.print_as_partial(&entries, files);
        return made;
    }
    made.and_then(|()| job.print(&entries, files))
}

fn list(args: &Args) -> Result<()> {
    let path = args.output.as_deref();
    let format = match args.format {
        None if path.is_none() && io::stdout().is_terminal() => Format::Text,
        None if output::extension(path) == "txt" => Format::Line,
        flag => output::format_for(flag, path, Format::Line)?,
    };
    let series = args.series()?;
    let total = args.count.saturating_mul(series.len() as u64);
    if total > 1 && matches!(format, Format::Lp | Format::Cnf) {
        bail!("a model holds one puzzle, not {total}");
    }
    series.iter().try_for_each(|generator| format.check(generator.kind()))?;
    let mut sink = Sink::open(path, &[])?;
    output::warn_if_meant_for_one(format, total);
    match format {
        Format::Line | Format::Text | Format::Csv | Format::Json => {
            list_rows(args, &series, format, &mut sink)?
        }
        _ => list_for_other_programs(args, &series, format, &mut sink)?,
    }
    sink.commit()
}

fn list_rows(args: &Args, series: &[Generator], format: Format, sink: &mut Sink) -> Result<()> {
    let columns = ["id", "puzzle", "solution", "clues", "score", "level"];
    let table = match format {
        Format::Csv => Some(Table::csv(columns)),
        Format::Json => Some(Table::json_lines(columns)),
        _ => None,
    };
    sink.write(output::header(&table))?;
    args.make(series, |recipe, batch| {
        let render = |batch: &[(u64, Made)]| {
            let mut out = Vec::new();
            for (number, made) in batch {
                let id = || recipe.id(*number).to_string();
                match &table {
                    Some(table) => row(table, &id(), &made.clone().into_puzzle(), &mut out),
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

fn list_for_other_programs(
    args: &Args,
    series: &[Generator],
    format: Format,
    sink: &mut Sink,
) -> Result<()> {
    let mut writer = Writer::new(Vec::new(), format);
    args.make(series, |recipe, batch| {
        for (number, made) in batch {
            writer.write(&made.givens(), Some(&recipe.id(number).to_string()))?;
        }
        sink.write_rows(writer.get_mut().drain(..))
    })?;
    sink.write(writer.finish()?)
}

fn row(table: &Table, id: &str, puzzle: &variant::Puzzle, out: &mut Vec<u8>) {
    let (givens, solution) = (AnyGrid::from(puzzle.givens().clone()), puzzle.solution().cells());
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

/// Classic puzzles stay in their light form, since there may be millions.
#[derive(Clone)]
enum Made {
    Classic(ninefold::Puzzle),
    Variant(variant::Puzzle),
}

impl Made {
    fn givens(&self) -> AnyGrid {
        match self {
            Made::Classic(puzzle) => (*puzzle.givens()).into(),
            Made::Variant(puzzle) => puzzle.givens().clone().into(),
        }
    }

    fn into_puzzle(self) -> variant::Puzzle {
        match self {
            Made::Classic(puzzle) => puzzle.into(),
            Made::Variant(puzzle) => puzzle,
        }
    }
}

impl Args {
    /// Refuses what is impossible before anything is written.
    fn series(&self) -> Result<Vec<Generator>> {
        let recipes = match &self.id {
            Some(id) => vec![id.recipe.clone()],
            None => {
                let seed = self.seed.clone().unwrap_or_else(|| {
                    let seed = fresh_seed();
                    terminal::say(format_args!("seed {seed}"));
                    seed
                });
                self.kind.recipes(seed)?
            }
        };
        let prepare = |recipe: Recipe| {
            Ok(self.max_tries.into_iter().fold(Generator::new(recipe)?, Generator::max_tries))
        };
        recipes.into_iter().map(prepare).collect()
    }

    fn numbers(&self) -> Result<RangeInclusive<u64>> {
        let start = self.id.as_ref().map_or(self.start, |id| id.number);
        let end = start.checked_add(self.count - 1);
        Ok(start..=end.context("--start and --count go past the last puzzle")?)
    }

    /// Hands the puzzles to `take` in batches, each with its number.
    fn make(
        &self,
        series: &[Generator],
        mut take: impl FnMut(&Recipe, Vec<(u64, Made)>) -> Result<()>,
    ) -> Result<()> {
        let numbers = self.numbers()?;
        let total = self.count.saturating_mul(series.len() as u64);
        terminal::start_counting(move || Some(total));
        for (earlier, generator) in (0..).zip(series) {
            let show = |progress: Progress| match progress.counting {
                Counting::Puzzles => terminal::set_count(earlier * self.count + progress.done),
                _ => terminal::show(progress),
            };
            let (monitor, recipe) = (Monitor::NONE.on_progress(&show), generator.recipe());
            if let Some(classic) = generator.classic() {
                let mut numbers = numbers.clone();
                for batch in classic.batches(numbers.clone(), monitor) {
                    take(
                        recipe,
                        batch?
                            .into_iter()
                            .zip(&mut numbers)
                            .map(|(puzzle, number)| (number, Made::Classic(puzzle)))
                            .collect(),
                    )?;
                }
            } else {
                for batch in generator.batches(*numbers.start(), self.count, monitor) {
                    take(
                        recipe,
                        batch?
                            .into_iter()
                            .map(|(number, puzzle)| (number, Made::Variant(puzzle)))
                            .collect(),
                    )?;
                }
            }
        }
        Ok(())
    }
}
