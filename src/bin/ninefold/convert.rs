//! `ninefold convert`

use std::path::PathBuf;

use anyhow::Result;
use ninefold::IsomorphKey;
use ninefold::read::Record;
use ninefold::write::{Format, Player, Writer};
use rustc_hash::FxHashSet;

use crate::input::{InputArgs, Source};
use crate::options::{described, named};
use crate::output::{self, format_for};
use crate::sink::Sink;
use crate::words::counted;
use crate::{Status, pipeline, terminal};

/// Write puzzles in another form, in canonical form, or without duplicates
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert forum-post.txt -o puzzles.csv
  ninefold convert a.sdm b.json --canonical --dedupe
  ninefold convert puzzle.sdk -o model.cnf")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Write each puzzle's minlex form, which all its isomorphs share
    #[arg(long)]
    canonical: bool,

    /// Drop puzzles that are isomorphs of an earlier one
    #[arg(long)]
    dedupe: bool,

    /// The site for --format link
    #[arg(long, default_value_t, ignore_case = true, value_parser = named::<Player>())]
    player: Player,

    /// Form of the results [default: from the extension of --output, or line]
    #[arg(long, short, ignore_case = true, value_parser = described::<Format>())]
    format: Option<Format>,

    /// Write to this file, which is replaced only when all is done
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let format = format_for(args.format, args.output.as_deref(), Format::Line)?;
    let mut source = Source::open(&args.input)?;
    let mut sink = Sink::open(args.output.as_deref(), &source.files())?;
    let mut writer = Writer::new(Vec::new(), format).player(args.player);

    let with_key = |mut record: Record| {
        let key = (args.canonical || args.dedupe).then(|| IsomorphKey::of(&record.grid));
        if let (true, Some(key)) = (args.canonical, key) {
            record.grid = key.form();
        }
        (record, key)
    };
    let with_keys = |records: Vec<Record>| records.into_iter().map(with_key).collect::<Vec<_>>();
    let (mut seen, mut written, mut dropped) = (FxHashSet::default(), 0, 0);
    pipeline::run(&mut source, 2048, with_keys, |records| {
        for (record, key) in records {
            if args.dedupe && key.is_some_and(|key| !seen.insert(key)) {
                dropped += 1;
            } else {
                writer.write(&record.grid, record.name.as_deref())?;
                written += 1;
            }
        }
        sink.write(writer.get_mut().drain(..))
    })?;
    sink.write(writer.finish()?)?;
    sink.commit_if_read(&source)?;
    output::warn_if_meant_for_one(format, written);
    if args.dedupe {
        let (kept, dropped) = (counted(written, "puzzle"), counted(dropped, "isomorph"));
        terminal::say(format_args!("kept {kept}, dropped {dropped}"));
    }
    Ok(source.finish(0))
}
