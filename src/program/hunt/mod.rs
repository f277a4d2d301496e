//! `ninefold hunt`

mod merge;
mod report;
mod run;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use ninefold::hunt::{HuntError, Known, Method, Request, SavedHunt, Until, Warning};
use ninefold::read::Record;
use ninefold::{Objective, Puzzle, Symmetry, Weights};

use crate::program::input::{EncodingArg, Source};
use crate::program::options::{self, Bar, named};
use crate::program::{Status, exclusion, terminal};

const DEFAULT_DIR: &str = "output/hunt";

/// Search for the hardest puzzles; the same command resumes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold hunt --seed 1 --time 10s
  ninefold hunt --objective se --time 8h --dir output/night
  ninefold hunt --objective se --from mine.txt --dir output/mine
  ninefold hunt --objective ed --pattern game.txt --minimal --keep 1.. --dir output/game
  ninefold hunt --objective depth --keep 3.. --known published.txt --dir output/deep

A hunt that is resumed keeps its options. Only --keep may change, and --known adds to what it has.")]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// The folder for the leaderboard, hardest.txt, and the saved state [default: output/hunt]
    #[arg(long, short)]
    dir: Option<PathBuf>,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(clap::Args, Default, PartialEq)]
struct SearchArgs {
    /// Any text [default: a fresh number, which is shown]
    #[arg(long, short, allow_hyphen_values = true)]
    seed: Option<String>,

    /// Stop this run after so long, like 90s, 10m or 8h [default: at Ctrl-C]
    #[arg(long, short, value_parser = ninefold::parse_time)]
    time: Option<Duration>,

    /// Stop when the hunt has done so many rounds in all; the result is then reproducible
    #[arg(long, value_name = "N")]
    rounds: Option<u64>,

    /// What to go for; se is the Sudoku Explainer rating, ep that of the first placement (pearls), and ed that of the first step (diamonds) [default: score]
    #[arg(long, ignore_case = true, value_parser = named::<Objective>())]
    objective: Option<Objective>,

    /// Which kind of single the score treats as easier [default: forced-first]
    #[arg(long, ignore_case = true, value_parser = named::<Weights>())]
    weights: Option<Weights>,

    /// dig only removes clues from random grids; climb goes on to change the best [default: climb]
    #[arg(long, ignore_case = true, value_parser = named::<Method>())]
    method: Option<Method>,

    /// Start from these puzzles; may be repeated
    #[arg(long, value_name = "INPUT")]
    from: Vec<OsString>,

    /// Write every find whose objective reaches A to finds.txt, like 11.7.. with --objective se, or ..18 with few-clues
    #[arg(long, value_name = "A..", value_parser = options::bar)]
    keep: Option<Bar>,

    /// Leave these puzzles out of the finds, with their isomorphs and twins; may be repeated
    #[arg(long, value_name = "FILE")]
    known: Vec<OsString>,

    /// Clues on exactly these cells: 81 characters with x for a clue, or a file with a drawing
    #[arg(long, allow_hyphen_values = true)]
    pattern: Option<String>,

    /// Symmetry of the clues; rotate is a half turn, mirror is left to right, flip top to bottom [default: none]
    #[arg(long, ignore_case = true, value_parser = named::<Symmetry>())]
    symmetry: Option<Symmetry>,

    /// With a pattern or a symmetry, find only puzzles that can spare no clue
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    text: EncodingArg,
}

#[derive(clap::Subcommand)]
enum Command {
    Report(report::Args),
    Merge(merge::Args),
}

pub fn run(Args { command, dir, search }: Args) -> Result<Status> {
    match command {
        None => hunt(&dir.unwrap_or(DEFAULT_DIR.into()), search),
        Some(_) if search != SearchArgs::default() => {
            bail!("report and merge take none of the options of a search")
        }
        Some(Command::Report(args)) => report::run(args, dir),
        Some(Command::Merge(args)) => merge::run(args, dir),
    }
}

fn hunt(dir: &Path, args: SearchArgs) -> Result<Status> {
    let (inputs, status) = read_inputs(&args.from, args.text)?;
    let mut request = Request::default();
    request.seed = args.seed;
    request.objective = args.objective;
    request.weights = args.weights;
    request.method = args.method;
    request.inputs = inputs;
    let pattern =
        args.pattern.map(|text| options::pattern(&text, args.text.encoding)).transpose()?;
    request.pattern = pattern.map(|(pattern, _)| pattern);
    request.symmetry = args.symmetry;
    request.minimal = args.minimal.then_some(true);
    request.keep = args.keep.map(|bar| checked(bar, args.objective)).transpose()?;
    request.known = read_known(&args.known, args.text)?;
    let saved = SavedHunt::open(dir, request, warn)?;
    let mut until = Until::default();
    (until.time, until.rounds) = (args.time, args.rounds);
    run::until_stopped(saved, dir, until)?;
    Ok(status)
}

fn checked(Bar { value, goes_down }: Bar, objective: Option<Objective>) -> Result<f64> {
    match (goes_down, objective.is_some_and(Objective::goes_down)) {
        (Some(true), false) => {
            bail!("--keep ..{value} needs --objective few-clues; others take {value}..")
        }
        (Some(false), true) => {
            bail!("with few-clues, write the most clues to keep: --keep ..{value}")
        }
        _ => Ok(value),
    }
}

fn warn(warning: Warning) {
    let kind = if matches!(warning, Warning::Skipped(_)) { "error" } else { "warning" };
    let advice = match warning {
        Warning::KnownFinds(_) => "; convert --except FILE lists the others",
        Warning::BarrenPattern(_) => " with --from",
        _ => "",
    };
    terminal::say(format_args!("{kind}: {warning}{advice}"));
}

fn read_known(lists: &[OsString], text: EncodingArg) -> Result<Known> {
    let mut known = Known::default();
    if !lists.is_empty() {
        exclusion::read(
            Source::of(lists, text)?,
            "--known",
            |grids| grids,
            |grids| known.add(&grids),
        )?;
        terminal::end_progress();
    }
    Ok(known)
}

fn read_inputs(from: &[OsString], text: EncodingArg) -> Result<(Vec<Puzzle>, Status)> {
    if from.is_empty() {
        return Ok((Vec::new(), Status::AllWell));
    }
    let (mut source, mut inputs) = (Source::of(from, text)?, Vec::new());
    while let Some((record, puzzle)) = source.next_puzzle(Record::prove_givens)? {
        inputs.push(source.classic(&record, puzzle)?);
        if inputs.len() > Request::MOST_INPUTS {
            bail!(HuntError::TooManyInputs);
        }
    }
    let status = source.finish(0);
    if inputs.is_empty() {
        bail!("--from gave no proper puzzle to start from");
    }
    Ok((inputs, status))
}
