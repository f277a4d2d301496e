//! `ninefold print`

use std::path::PathBuf;

use anyhow::Result;
use ninefold::print::Entry;

use crate::input::{InputArgs, Source, Start, TimeArg};
use crate::printing::PrintArgs;
use crate::{Status, terminal};

/// Print puzzles that you have, as a PDF book or worksheet, or one as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold print output/hunt/hardest.txt --count 10 --show score,se -o monsters.pdf
  ninefold print puzzles.csv --title 'Our Favourites' --paper a5 -o book.pdf")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Print only the first so many
    #[arg(long, short = 'n', value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,

    #[command(flatten)]
    time: TimeArg,

    /// A .pdf or .svg file, which is replaced only when all is done [default: output/book.pdf]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    printing: PrintArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let job = args.printing.job(args.output.as_deref())?;
    let mut source = Source::open(&args.input)?.with_time_limit(&args.time);
    terminal::start_status();
    let (files, mut entries) = (job.open(source.files())?, Vec::new());
    while args.count != Some(entries.len() as u64)
        && let Some((record, start)) = source.next_start()?
    {
        let puzzle = match start {
            Start::Classic(position) => position.puzzle().map(Into::into),
            Start::Variant(puzzle) => Some(puzzle),
        };
        entries.extend(puzzle.map(|puzzle| Entry::new(puzzle).name(record.name)));
        job.check_count(entries.len() as u64)?;
    }
    let status = source.finish(0);
    if status == Status::AllWell {
        job.print(&entries, files)?;
    } else {
        terminal::say(format_args!("{} was not written", job.path.display()));
    }
    Ok(status)
}
