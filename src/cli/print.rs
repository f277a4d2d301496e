//! `ninefold print`

use std::path::PathBuf;

use anyhow::Result;

use super::input::{InputArgs, Source};
use super::press::PressArgs;
use super::{Status, terminal};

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

    /// A .pdf or .svg file, which is replaced only when all is done [default: output/book.pdf]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    press: PressArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let press = args.press.open(args.output.as_deref())?;
    let mut source = Source::open(&args.input)?;
    let mut puzzles = Vec::new();
    while args.count != Some(puzzles.len() as u64)
        && let Some((entry, puzzle)) = source.next_puzzle()?
    {
        puzzles.push((puzzle, entry.name, None));
        press.check_count(puzzles.len() as u64)?;
    }
    let status = source.finish(0);
    if status == Status::AllWell {
        terminal::start_status();
        press.print(puzzles)?;
    } else {
        terminal::say(format_args!("{} was not written", press.path.display()));
    }
    Ok(status)
}
