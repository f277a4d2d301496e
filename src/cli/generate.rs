//! `ninefold generate`

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, bail};
use indicatif::HumanCount;
use rayon::prelude::*;

use super::options::{self, named};
use super::output::{Format, OutputArgs, Sink};
use super::press::PressArgs;
use super::table::{Field, Table};
use super::{Status, terminal};
use crate::generate::{GenerateError, Generator, PuzzleId, Recipe};
use crate::grid::Symmetry;
use crate::logic::{Level, Se, level};
use crate::score::{Weights, score};
use crate::solve::Puzzle;
use crate::write::{boxed, push_line};

/// Make puzzles from a seed; the same seed gives the same puzzles for ever
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold generate --seed class-4b
  ninefold generate --seed class-4b --level easy --count 6 --per-page 6 -o sheet.pdf
  ninefold generate --seed 2027 --level easy,hard --count 50 --paper 6x9 --title Winter -o book.pdf
  ninefold generate --seed 7 --count 1000 --level hard,expert -o puzzles.csv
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

    /// How hard; a list gives --count puzzles of each [default: medium, or any with --se]
    #[arg(long, short, value_delimiter = ',', ignore_case = true, value_parser = named(LEVELS))]
    level: Vec<Option<Level>>,

    /// Only puzzles with this Sudoku Explainer rating
    #[arg(long, value_name = "A..B", value_parser = options::se_range)]
    se: Option<RangeInclusive<Se>>,

    /// Symmetry of the clues; rotate is a half turn, mirror is left to right, flip top to bottom
    #[arg(long, default_value_t, ignore_case = true, value_parser = named(Symmetry::NAMED))]
    symmetry: Symmetry,

    /// Only puzzles with this many clues
    #[arg(long, value_name = "A..B", value_parser = |text: &str| options::range(text, 0..=81usize))]
    clues: Option<RangeInclusive<usize>>,

    /// Make the puzzle with this id again
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["seed", "start", "level", "se", "symmetry", "clues"])]
    id: Option<PuzzleId>,

    /// Give up on a rare puzzle after so many tries
    #[arg(long, value_name = "N", default_value_t = Generator::DEFAULT_MAX_TRIES)]
    max_tries: u64,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    press: PressArgs,
}

const LEVELS: [(&str, Option<Level>); 6] = {
    let mut levels = [("any", None); 6];
    let mut n = 0;
    while n < 5 {
        levels[n] = (Level::NAMED[n].0, Some(Level::NAMED[n].1));
        n += 1;
    }
    levels
};

/// Puzzles are made and written this many at a time.
const BLOCK: u64 = 8192;

pub fn run(args: Args) -> Result<Status> {
    match args.press.is_wanted(args.output.output.as_deref()) {
        true => print(&args)?,
        false => list(&args)?,
    }
    Ok(Status::AllWell)
}

fn print(args: &Args) -> Result<()> {
    if args.output.format.is_some() {
        bail!("--format is for lists of puzzles, and printing writes a .pdf or .svg file");
    }
    let press = args.press.open(args.output.output.as_deref())?;
    let series = args.series()?;
    press.check_count(args.count.saturating_mul(series.len() as u64))?;
    let mut all = Vec::new();
    args.make(&series, |recipe, first, puzzles| {
        let ids = (0..).map(|n| Some(recipe.id(first + n).to_string()));
        all.extend(puzzles.into_iter().zip(ids).map(|(puzzle, id)| (puzzle, None, id)));
        Ok(())
    })?;
    press.print(all)
}

fn list(args: &Args) -> Result<()> {
    let on_screen = args.output.output.is_none() && io::stdout().is_terminal();
    let format = args.output.format(if on_screen { Format::Text } else { Format::Line })?;
    let table = Table::new(format, &["id", "puzzle", "solution", "clues", "score", "level"]);
    let series = args.series()?;
    let mut sink = Sink::open(args.output.output.as_deref())?;
    sink.write(Table::header(&table))?;
    args.make(&series, |recipe, first, puzzles| {
        let render = |(chunk, puzzles): (usize, &[Puzzle])| {
            let mut out = Vec::new();
            for (n, puzzle) in puzzles.iter().enumerate() {
                let id = || recipe.id(first + (256 * chunk + n) as u64).to_string();
                match &table {
                    Some(table) => table.write(&fields(&id(), puzzle), &mut out),
                    None if format == Format::Line => push_line(puzzle.givens(), &mut out),
                    None => out.extend(format!("# {}\n{}\n", id(), boxed(puzzle.givens())).bytes()),
                }
            }
            out
        };
        sink.write(puzzles.par_chunks(256).enumerate().map(render).collect::<Vec<_>>().concat())
    })?;
    sink.commit()
}

fn fields<'a>(id: &'a str, puzzle: &'a Puzzle) -> [Field<'a>; 6] {
    [
        Field::Text(id),
        Field::Grid(puzzle.givens()),
        Field::Grid(puzzle.solution()),
        Field::of(puzzle.givens().clues()),
        Field::of(score(puzzle, Weights::default()).value),
        Field::Text(level(puzzle).name()),
    ]
}

impl Args {
    /// Refuses what is impossible before anything is written.
    fn series(&self) -> Result<Vec<(Recipe, Generator)>> {
        let recipes = match &self.id {
            Some(id) => vec![id.recipe.clone()],
            None => {
                let seed = self.seed.clone().unwrap_or_else(|| {
                    let seed = options::fresh_seed();
                    terminal::say(format_args!("seed {seed}"));
                    seed
                });
                let mut recipe = Recipe::new(seed).symmetry(self.symmetry);
                recipe = self.clues.clone().into_iter().fold(recipe, Recipe::clues);
                recipe = self.se.clone().into_iter().fold(recipe, |r, se| r.se(se).level(None));
                if (1..self.level.len()).any(|n| self.level[..n].contains(&self.level[n])) {
                    bail!("a level is listed twice, which would give the same puzzles twice");
                }
                match &self.level[..] {
                    [] => vec![recipe],
                    levels => levels.iter().map(|&level| recipe.clone().level(level)).collect(),
                }
            }
        };
        let prepare = |recipe: Recipe| {
            Ok((recipe.clone(), Generator::new(recipe)?.max_tries(self.max_tries)))
        };
        recipes.into_iter().map(prepare).collect()
    }

    /// Hands the puzzles to `take` in blocks, each with its recipe and the number of its first.
    fn make(
        &self,
        series: &[(Recipe, Generator)],
        mut take: impl FnMut(&Recipe, u64, Vec<Puzzle>) -> Result<()>,
    ) -> Result<()> {
        let start = self.id.as_ref().map_or(self.start, |id| id.number);
        let end = start
            .checked_add(self.count - 1)
            .context("--start and --count go past the last puzzle")?;
        let total = self.count.saturating_mul(series.len() as u64);
        terminal::start_counting(move || Some(total));
        for (recipe, generator) in series {
            for first in (start..=end).step_by(BLOCK as usize) {
                let mut shown = 0;
                let progress = |found: usize, tries: u64| {
                    terminal::advance(found - std::mem::replace(&mut shown, found));
                    if tries > 1000 {
                        let (tries, budget) = (HumanCount(tries), HumanCount(self.max_tries));
                        terminal::set_status(format!("rare: {tries} of {budget} tries"));
                    }
                };
                let numbers = first..=end.min(first.saturating_add(BLOCK - 1));
                take(
                    recipe,
                    first,
                    generator.puzzles_with_progress(numbers, progress).map_err(advise)?,
                )?;
            }
        }
        Ok(())
    }
}

fn advise(error: GenerateError) -> anyhow::Error {
    anyhow!("{error}; ask for something less rare, or raise --max-tries")
}
