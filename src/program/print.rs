//! `ninefold print`

use std::path::PathBuf;

use anyhow::Result;
use ninefold::print::{Entry, Folder, Selection};
use ninefold::read::Record;

use crate::program::input::{InputArgs, Source, TimeArg};
use crate::program::printing::{AllowArg, DesignArgs, FileArgs, PrintJob, gather};
use crate::program::{Status, terminal};

/// Print puzzles that you have, as a PDF book or worksheet, or as pictures
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold print output/hunt/hardest.txt --count 10 --show score,se -o monsters.pdf
  ninefold print puzzles.csv --title 'Our Favourites' --paper a5 -o book.pdf
  ninefold print puzzles.csv -o 'pictures/{name}.png' --width 800")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Print only the first so many
    #[arg(long, short = 'n', value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,

    /// Keep out the puzzles of this book file or list; may be repeated
    #[arg(long, value_name = "FILE")]
    except: Vec<String>,

    #[command(flatten)]
    allow: AllowArg,

    #[command(flatten)]
    time: TimeArg,

    /// A .pdf, .svg or .png file, which is replaced only when all is done [default: output/book.pdf, or the next free name]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    design: DesignArgs,

    #[command(flatten)]
    files: FileArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let mut folder = args.allow.added_to(Folder::default(), args.input.text);
    let mut book = args.design.book(&mut folder);
    book.except = args.except;
    let mut job =
        PrintJob::of_flags(book, &folder, &args.design, args.output.as_deref(), &args.files)?;
    let mut source = Source::open(&args.input)?.with_max_time(&args.time);
    let (excepted, files) = gather(&job.book, &folder)?;
    terminal::start_status();
    let (files, mut entries) = (job.open([files, source.files()].concat())?, Vec::new());
    let mut seen = Selection::default();
    while args.count != Some(entries.len() as u64)
        && let Some((record, puzzle)) = source.next_puzzle(Record::prove_givens)?
    {
        if excepted.knows(&puzzle) {
            terminal::say(format_args!(
                "note: {}: left out, since --except has it",
                source.place(&record)
            ));
            continue;
        } else if !seen.exclude(&record.grid) {
            let advice = "convert --dedupe drops such repeats";
            terminal::say(format_args!(
                "note: {}: an earlier puzzle is the same; {advice}",
                source.place(&record)
            ));
        }
        entries.push(Entry::new(puzzle).name(record.name));
        job.target.check_count(entries.len() as u64)?;
    }
    let status = source.finish(0);
    if status == Status::AllWell {
        job.print(&entries, files)?;
    } else {
        terminal::say(format_args!("{} was not written", job.path.display()));
    }
    Ok(status)
}
