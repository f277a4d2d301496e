//! `ninefold hunt`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::options::{self, named};
use super::{Status, terminal};
use crate::atomic_file::AtomicFile;
use crate::hunt::{Hunt, Method};
use crate::score::Weights;

/// Search for the hardest puzzles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold hunt --seed 1 --time 10s")]
pub struct Args {
    /// The folder for hardest.txt
    #[arg(long, default_value = "output/hunt")]
    dir: PathBuf,

    /// Any text [default: a fresh number, which is shown]
    #[arg(long, short)]
    seed: Option<String>,

    /// Stop after this long
    #[arg(long, default_value = "1m", value_parser = options::duration)]
    time: Duration,

    /// What to maximise
    #[arg(long, default_value = "score", value_parser = ["score"])]
    objective: String,

    /// Which kind of single the score treats as easier
    #[arg(long, default_value_t, value_parser = named(Weights::NAMED))]
    weights: Weights,

    /// dig only removes clues from random grids; climb goes on to change the best puzzles
    #[arg(long, default_value = "climb", value_parser = named(Method::NAMED))]
    method: Method,
}

pub fn run(args: Args) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(options::fresh_seed);
    terminal::say(format_args!("seed {seed}"));
    terminal::start_status();
    let (mut hunt, started) = (Hunt::new(&seed, args.method, args.weights), Instant::now());
    let mut status = String::new();
    while started.elapsed() < args.time {
        hunt.round();
        let (seconds, best) =
            (started.elapsed().as_secs_f64(), hunt.pool.first().map_or(0.0, |f| f.score));
        status = format!(
            "{seconds:.0} s, {:.0} judged a second, best {best:.1}",
            hunt.judged as f64 / seconds
        );
        terminal::set_status(status.clone());
    }
    terminal::say(status);
    let board: String =
        hunt.pool.iter().take(100).map(|f| format!("{} {:.2}\n", f.puzzle, f.score)).collect();
    let path = args.dir.join("hardest.txt");
    AtomicFile::replace(&path, board.as_bytes())
        .context(format!("cannot write {}", path.display()))?;
    Ok(Status::AllWell)
}
