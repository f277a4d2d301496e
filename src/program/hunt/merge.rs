//! `ninefold hunt merge`

use std::path::PathBuf;

use anyhow::Result;
use ninefold::hunt::{SavedHunt, Warning};

use super::run::{best, say_kept};
use super::warn;
use crate::program::words::counted;
use crate::program::{Status, terminal};

/// Combine the finds of several hunts, in any order and without duplicates
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ninefold hunt merge output/laptop output/desktop --dir output/all"
)]
pub struct Args {
    /// Hunt folders; one that cannot be read is skipped, with exit code 1
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,

    /// The folder for the result; a hunt that is there takes part [default: output/merged]
    #[arg(long, short)]
    dir: Option<PathBuf>,
}

pub fn run(args: Args, dir: Option<PathBuf>) -> Result<Status> {
    let dir = args.dir.or(dir).unwrap_or("output/merged".into());
    let mut skipped = 0;
    let merged = SavedHunt::merge(&dir, &args.folders, |warning| {
        skipped += usize::from(matches!(warning, Warning::Skipped(_)));
        warn(warning);
    })?;
    let count = counted((args.folders.len() - skipped) as u64, "hunt");
    let path = SavedHunt::leaderboard_in(&dir);
    terminal::say(format_args!("merged {count} into {}, {}", path.display(), best(merged.hunt())));
    say_kept(merged.hunt(), &dir);
    Ok(if skipped == 0 { Status::AllWell } else { Status::BadRecords })
}
