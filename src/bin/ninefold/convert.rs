//! `ninefold convert`

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ninefold::read::Record;
use ninefold::variant::AnyGrid;
use ninefold::write::{Format, Player, Writer};
use ninefold::{Grid, IsomorphKey, Shuffler, solve};
use rustc_hash::FxHashSet;

use crate::input::{InputArgs, Source};
use crate::options::described;
use crate::output::{self, format_for};
use crate::sink::Sink;
use crate::words::counted;
use crate::{Status, exclusion, pipeline, terminal};

/// Write puzzles in another form or shape, or without duplicates
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert forum-post.txt -o puzzles.csv
  ninefold convert a.sdm b.json --canonical --dedupe
  ninefold convert finds.txt --expand --except known.txt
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

    /// Drop puzzles that are isomorphs of one here; may be repeated
    #[arg(long, value_name = "FILE")]
    except: Vec<OsString>,

    /// Add the digits that singles give
    #[arg(long)]
    expand: bool,

    /// Remove the clues that can be spared, in reading order and after --expand
    #[arg(long, alias = "minimize")]
    minimise: bool,

    /// Write a random isomorph of each puzzle
    #[arg(long, value_name = "SEED", conflicts_with = "canonical", allow_hyphen_values = true)]
    shuffle: Option<String>,

    /// For --format link: sudokuexchange, sudokuwiki, sudokucoach, or the address of your copy of the browser app
    #[arg(long, default_value_t)]
    player: Player,

    /// Form of the results [default: from the extension of --output, or line]
    #[arg(long, short, ignore_case = true, value_parser = described::<Format>())]
    format: Option<Format>,

    /// Write to this file, which is replaced only when all is done
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// What a thread makes of a record.
enum Prepared {
    Wanted(Record, Option<IsomorphKey>),
    Known,
    Improper(String),
    ClassicOnly(String),
}

pub fn run(args: Args) -> Result<Status> {
    let format = format_for(args.format, args.output.as_deref(), Format::Line)?;
    let mut source = Source::open(&args.input)?;
    let except = (!args.except.is_empty()).then(|| Source::of(&args.except)).transpose()?;
    let inputs: Vec<PathBuf> = except.iter().chain([&source]).flat_map(Source::files).collect();
    let mut sink = Sink::open(args.output.as_deref(), &inputs)?;
    let known = except.map_or(Ok(FxHashSet::default()), keys_of)?;

    let mut writer = Writer::new(Vec::new(), format).player(args.player.clone());
    let mut shuffler = args.shuffle.as_deref().map(Shuffler::new);
    let prepare = |records: Vec<Record>| {
        records.into_iter().map(|record| args.prepare(record, &known)).collect::<Vec<_>>()
    };
    let (mut seen, mut written, mut dropped, mut improper) = (FxHashSet::default(), 0, 0, 0);
    pipeline::run(&mut source, pipeline::QUICK_BATCH, prepare, |mut batch| {
        let mut wanted = Vec::with_capacity(batch.len());
        for prepared in &mut batch {
            match prepared {
                Prepared::Wanted(record, key)
                    if !args.dedupe || key.is_some_and(|key| seen.insert(key)) =>
                {
                    if let Some(shuffler) = &mut shuffler {
                        record.grid = shuffled(record, shuffler)?;
                    }
                    wanted.push((&record.grid, record.name.as_deref()));
                }
                Prepared::Wanted(..) | Prepared::Known => dropped += 1,
                Prepared::ClassicOnly(error) => bail!("{error}"),
                Prepared::Improper(message) => {
                    terminal::say(format_args!("error: {message}"));
                    improper += 1;
                }
            }
        }
        written += wanted.len() as u64;
        writer.write_all(wanted)?;
        sink.write(writer.get_mut().drain(..))
    })?;
    sink.write(writer.finish()?)?;
    sink.commit_if_read(&source)?;
    output::warn_if_meant_for_one(format, written);
    if args.dedupe || !args.except.is_empty() {
        let (kept, dropped) = (counted(written, "puzzle"), counted(dropped, "isomorph"));
        terminal::say(format_args!("kept {kept}, dropped {dropped}"));
    }
    Ok(source.finish(improper))
}

fn shuffled(record: &Record, shuffler: &mut Shuffler) -> Result<AnyGrid> {
    let why =
        || format!("{}: a shuffle would spoil the rules of a {}", record.place, record.grid.kind());
    Ok(match &record.grid {
        AnyGrid::Classic(grid) => shuffler.shuffle(grid).into(),
        AnyGrid::Variant(grid) => shuffler.shuffle_variant(grid).with_context(why)?.into(),
    })
}

fn keys_of(source: Source) -> Result<FxHashSet<IsomorphKey>> {
    let mut keys = FxHashSet::default();
    let of_batch = |grids: Vec<Grid>| grids.iter().map(IsomorphKey::of).collect::<Vec<_>>();
    exclusion::read(source, "--except", of_batch, |more| keys.extend(more))?;
    Ok(keys)
}

impl Args {
    /// A puzzle is known if it is so before or after it is reshaped.
    fn prepare(&self, mut record: Record, known: &FxHashSet<IsomorphKey>) -> Prepared {
        let Some(mut grid) = record.grid.classic().copied() else {
            return self.prepare_variant(record);
        };
        if self.expand || self.minimise {
            if !known.is_empty() && known.contains(&IsomorphKey::of(&grid)) {
                return Prepared::Known;
            }
            let outcome = solve(&grid);
            let Ok(puzzle) = outcome.puzzle() else {
                let flaw = outcome.flaw().map(|flaw| flaw.to_string()).unwrap_or_default();
                return Prepared::Improper(format!("{}: {flaw}", record.place));
            };
            let puzzle = if self.expand { puzzle.expanded() } else { puzzle };
            grid = *if self.minimise { puzzle.minimised() } else { puzzle }.givens();
            record.grid = grid.into();
        }
        let key =
            (self.canonical || self.dedupe || !known.is_empty()).then(|| IsomorphKey::of(&grid));
        match key {
            Some(key) if known.contains(&key) => return Prepared::Known,
            Some(key) if self.canonical => record.grid = key.form().into(),
            _ => {}
        }
        Prepared::Wanted(record, key)
    }

    fn prepare_variant(&self, record: Record) -> Prepared {
        let flags = [
            ("canonical", self.canonical),
            ("dedupe", self.dedupe),
            ("except", !self.except.is_empty()),
            ("expand", self.expand),
            ("minimise", self.minimise),
        ];
        match flags.into_iter().find(|&(_, is_set)| is_set) {
            Some((flag, _)) => Prepared::ClassicOnly(format!(
                "{}: --{flag} is for the classic 9x9 game, not for a {}",
                record.place,
                record.grid.kind()
            )),
            None => Prepared::Wanted(record, None),
        }
    }
}
