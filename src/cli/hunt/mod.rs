//! `ninefold hunt`

mod merge;
mod report;
mod run;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::input::Source;
use super::options::{self, named};
use super::words::counted;
use super::{Status, terminal};
use crate::grid::Grid;
use crate::hunt::folder::{self, Folder, LEADERBOARD, Loaded};
use crate::hunt::{Hunt, Method, Objective, Settings, State, digest};
use crate::score::Weights;

const DEFAULT_DIR: &str = "output/hunt";
/// Inputs are kept in the checkpoint until they are judged.
const MOST_INPUTS: usize = 500_000;

/// Search for the hardest puzzles; the same command resumes
#[derive(clap::Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  ninefold hunt --seed 1 --time 10s
  ninefold hunt --objective se --time 8h --dir output/night
  ninefold hunt --objective se --from mine.txt --dir output/mine

A hunt that is resumed keeps its seed, objective, weights and method."
)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// The folder for the leaderboard, hardest.txt, and the saved state
    #[arg(long, short, default_value = DEFAULT_DIR)]
    dir: PathBuf,

    /// Any text [default: a fresh number, which is shown]
    #[arg(long, short, allow_hyphen_values = true)]
    seed: Option<String>,

    /// Stop this run after so long, like 90s, 10m or 8h [default: at Ctrl-C]
    #[arg(long, short, value_parser = options::duration)]
    time: Option<Duration>,

    /// Stop when the hunt has done so many rounds in all; the result is then reproducible
    #[arg(long, value_name = "N")]
    rounds: Option<u64>,

    /// What to maximise: the score, or the Sudoku Explainer rating [default: score]
    #[arg(long, ignore_case = true, value_parser = named(Objective::NAMED))]
    objective: Option<Objective>,

    /// Which kind of single the score treats as easier [default: forced-first]
    #[arg(long, ignore_case = true, value_parser = named(Weights::NAMED))]
    weights: Option<Weights>,

    /// dig only removes clues from random grids; climb goes on to change the best [default: climb]
    #[arg(long, ignore_case = true, value_parser = named(Method::NAMED))]
    method: Option<Method>,

    /// Start from these puzzles; may be repeated
    #[arg(long, value_name = "INPUT")]
    from: Vec<OsString>,
}

#[derive(clap::Subcommand)]
enum Command {
    Report(report::Args),
    Merge(merge::Args),
}

pub fn run(args: Args) -> Result<Status> {
    match args.command {
        Some(Command::Report(args)) => return report::run(args),
        Some(Command::Merge(args)) => return merge::run(args),
        None => {}
    }
    let (inputs, status) = args.inputs()?;
    let digest = (!inputs.is_empty()).then(|| digest(&inputs));
    let (folder, loaded) = Folder::open(&args.dir)?;
    let hunt = match with_warning(loaded) {
        Some(state) => {
            args.check_against(&state.settings, digest)?;
            Hunt::from(state)
        }
        None => {
            let settings = Settings {
                seed: args.seed.clone().unwrap_or_else(options::fresh_seed),
                objective: args.objective.unwrap_or_default(),
                weights: args.weights.unwrap_or_default(),
                method: args.method.unwrap_or_default(),
                inputs: digest,
            };
            Hunt::with_settings(settings, inputs)
        }
    };
    run::until_stopped(hunt, folder, &args)?;
    Ok(status)
}

fn with_warning(Loaded { state, damage }: Loaded) -> Option<State> {
    if let Some(damage) = damage {
        terminal::say(format_args!(
            "warning: {damage}; using the previous checkpoint, and keeping this one"
        ));
    }
    state
}

/// A hunt that is only to be read.
fn load(dir: &Path) -> Result<State> {
    let dir = dir.parent().filter(|_| dir.ends_with(LEADERBOARD)).unwrap_or(dir);
    with_warning(folder::load(dir)?).with_context(|| format!("{} holds no hunt", dir.display()))
}

impl Args {
    fn inputs(&self) -> Result<(Vec<Grid>, Status)> {
        if self.from.is_empty() {
            return Ok((Vec::new(), Status::AllWell));
        }
        let (mut source, mut inputs) = (Source::of(&self.from)?, Vec::new());
        while let Some((entry, _)) = source.next_puzzle()? {
            inputs.push(entry.grid);
            if inputs.len() > MOST_INPUTS {
                bail!(
                    "--from takes {} at most; pick the hardest with rate",
                    counted(MOST_INPUTS as u64, "puzzle")
                );
            }
        }
        let status = source.finish(0);
        if inputs.is_empty() {
            bail!("--from gave no proper puzzle to start from");
        }
        Ok((inputs, status))
    }

    fn check_against(&self, saved: &Settings, inputs: Option<u64>) -> Result<()> {
        fn differs<T: PartialEq>(given: Option<T>, saved: T, name: &str) -> Option<String> {
            given.is_some_and(|given| given != saved).then(|| name.into())
        }
        let conflicts = [
            differs(self.seed.as_ref(), &saved.seed, &format!("--seed {}", saved.seed)),
            differs(
                self.objective,
                saved.objective,
                &format!("--objective {}", Objective::NAMED[saved.objective as usize].0),
            ),
            differs(self.weights, saved.weights, &format!("--weights {}", saved.weights)),
            differs(
                self.method,
                saved.method,
                &format!("--method {}", Method::NAMED[saved.method as usize].0),
            ),
            differs(
                inputs.map(Some),
                saved.inputs,
                saved.inputs.map_or("no --from", |_| "other puzzles in --from"),
            ),
        ];
        let conflicts: Vec<String> = conflicts.into_iter().flatten().collect();
        if !conflicts.is_empty() {
            let (dir, conflicts) = (self.dir.display(), conflicts.join(" and "));
            bail!(
                "the hunt in {dir} was started with {conflicts}; resume it as it was, or use another --dir"
            );
        }
        Ok(())
    }
}
