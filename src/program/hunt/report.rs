//! `ninefold hunt report`

use std::path::PathBuf;

use anyhow::{Result, bail};
use ninefold::Hunt;
use ninefold::hunt::SavedHunt;

use super::{DEFAULT_DIR, warn};
use crate::program::sink::Sink;
use crate::program::{Status, output, terminal};

/// Write a page of HTML about a hunt, which may be running
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold hunt report --dir output/night")]
pub struct Args {
    /// The hunt's folder [default: output/hunt]
    #[arg(long, short)]
    dir: Option<PathBuf>,

    /// The hunt's folder, in place of --dir
    #[arg(conflicts_with = "dir")]
    folder: Option<PathBuf>,

    /// The page to write [default: report.html in the folder]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args, dir: Option<PathBuf>) -> Result<Status> {
    let dir = args.dir.or(args.folder).or(dir).unwrap_or(DEFAULT_DIR.into());
    if !["", "html", "htm"].contains(&output::extension(args.output.as_deref()).as_str()) {
        bail!("a report is a web page; end its name with .html");
    }
    let page = Hunt::load(&dir, warn)?.report();
    let (path, inputs) =
        (args.output.clone().unwrap_or(dir.join("report.html")), SavedHunt::files_in(&dir));
    let mut sink = match args.output {
        Some(_) => Sink::open(Some(&path), &inputs)?,
        None => Sink::open_unnamed(&path, &inputs, None)?,
    };
    sink.write(page)?;
    sink.commit()?;
    terminal::say(format_args!("wrote {}", path.display()));
    Ok(Status::AllWell)
}
