//! `ninefold hunt merge`

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::run::best;
use super::{load, with_warning};
use crate::cli::words::counted;
use crate::cli::{Status, terminal};
use crate::hunt::folder::{Folder, LEADERBOARD};
use crate::hunt::{Hunt, Settings};

/// Combine the leaderboards of several hunts, in any order and without duplicates
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ninefold hunt merge output/laptop output/desktop --dir output/all"
)]
pub struct Args {
    /// Hunt folders; one that cannot be read is skipped, with exit code 1
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,

    /// The folder for the result; a hunt that is there takes part
    #[arg(long, short, default_value = "output/merged")]
    dir: PathBuf,
}

pub fn run(args: Args) -> Result<Status> {
    let (mut hunts, mut status) = (Vec::new(), Status::AllWell);
    for dir in &args.folders {
        match load(dir) {
            Ok(hunt) => hunts.push((dir, hunt.without_islands())),
            Err(error) => {
                terminal::say(format_args!("error: {error:#}; merging the others"));
                status = Status::BadRecords;
            }
        }
    }
    let Some((first_dir, first)) = hunts.first() else { bail!("there is no hunt to merge") };
    let (mut folder, loaded) = Folder::open(&args.dir)?;
    let (dir, mut merged) =
        with_warning(loaded).map(|hunt| (&args.dir, hunt)).unwrap_or_else(|| {
            let settings = Settings {
                seed: "merged".into(),
                method: Default::default(),
                inputs: None,
                ..first.settings
            };
            (first_dir, Hunt::with_settings(settings, Vec::new()).state)
        });
    for (other_dir, hunt) in &hunts {
        if !merged.absorb(hunt) {
            bail!(
                "{} and {} differ in objective or weights ({}; {}); leave one out, or use another --dir",
                dir.display(),
                other_dir.display(),
                merged.description(),
                hunt.description()
            );
        }
    }
    folder.save(&merged)?;
    let (count, path) = (counted(hunts.len() as u64, "hunt"), args.dir.join(LEADERBOARD));
    terminal::say(format_args!("merged {count} into {}, {}", path.display(), best(&merged)));
    Ok(status)
}
