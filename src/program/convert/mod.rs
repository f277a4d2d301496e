//! `ninefold convert`

mod output;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use indicatif::HumanCount;
use ninefold::convert::{self, Conversion, ConvertError, Converted, Converter, Split};
use ninefold::read::Record;
use ninefold::write::{Field, Format, Player, Writer};
use ninefold::{Grid, Likeness};

use crate::program::columns::KeptColumns;
use crate::program::each::EachFile;
use crate::program::input::{InputArgs, Source};
use crate::program::options::{described, named};
use crate::program::output::format_for;
use crate::program::sink::Sink;
use crate::program::words::{counted, listed};
use crate::program::{Status, exclusion, pipeline, terminal};
use output::{Output, Row};

/// Write puzzles in another form or shape, without duplicates, in groups or split
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert forum-post.txt -o puzzles.csv
  ninefold convert a.sdm b.json --canonical --dedupe
  ninefold convert finds.txt --dedupe --except known.txt --by twin
  ninefold convert set.csv --split train:80,test:20 --keep-columns -o parts.csv
  ninefold convert puzzle.sdk -o model.cnf")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Write each puzzle's minlex form, which all its isomorphs share
    #[arg(long)]
    canonical: bool,

    /// Drop puzzles that are like an earlier one
    #[arg(long)]
    dedupe: bool,

    /// Drop puzzles that are like one here; may be repeated
    #[arg(long, value_name = "FILE")]
    except: Vec<OsString>,

    /// Put puzzles that are alike together, and number them in a column
    #[arg(long)]
    group: bool,

    /// What makes puzzles alike for --dedupe, --except and --group [default: isomorph]
    #[arg(long, value_name = "LIKENESS", ignore_case = true, value_parser = named::<Likeness>())]
    by: Option<Likeness>,

    /// Add a column of parts, like train:80,test:20; twins and puzzles with one solution stay together
    #[arg(long, value_name = "PARTS")]
    split: Option<Split>,

    /// Pass the other columns of a table through, after ninefold's own
    #[arg(long)]
    keep_columns: bool,

    /// Add the digits that singles give
    #[arg(long)]
    expand: bool,

    /// Remove the clues that can be spared, in reading order and after --expand
    #[arg(long, alias = "minimize")]
    minimise: bool,

    /// Write a random isomorph of each puzzle
    #[arg(long, value_name = "SEED", conflicts_with = "canonical", allow_hyphen_values = true)]
    shuffle: Option<String>,

    /// For --format link: sudokuexchange, sudokuwiki, sudokucoach, sudokupad, or the address of your copy of the browser app
    #[arg(long, default_value_t)]
    player: Player,

    /// Form of the results [default: from the extension of --output, or line]
    #[arg(long, short, ignore_case = true, value_parser = described::<Format>())]
    format: Option<Format>,

    /// Write to this file, which is replaced only when all is done; '{name}.sdk' gives one for each puzzle
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let (by, drops) = (args.by.unwrap_or_default(), args.dedupe || !args.except.is_empty());
    ensure!(
        args.by.is_none() || drops || args.group,
        "--by goes with --dedupe, --except or --group"
    );
    let mut source = Source::open(&args.input)?.with_columns(args.keep_columns);
    let except =
        (!args.except.is_empty()).then(|| Source::of(&args.except, args.input.text)).transpose()?;
    let inputs: Vec<PathBuf> = except.iter().chain([&source]).flat_map(Source::files).collect();
    let mut output = args.open_output(&mut source, &inputs)?;
    let mut converter = Converter::new(args.conversion());
    if let Some(except) = except {
        converter.except([]);
        let keys_of =
            |grids: Vec<Grid>| Vec::from_iter(grids.iter().flat_map(|grid| by.keys(grid)));
        exclusion::read(except, "--except", keys_of, |keys| converter.except(keys))?;
    }

    // Any later puzzle may join two families, so groups and parts are known only at the end.
    let mut held = (args.group || args.split.is_some()).then(Vec::new);
    let (mut kept, mut dropped, mut improper) = (0, 0, 0);
    let prepare = |records| converter.prepare(records);
    pipeline::run(&mut source, pipeline::QUICK_BATCH, prepare, |prepared| {
        let batch = converter.finish(prepared);
        let mut wanted = Vec::with_capacity(batch.len());
        for converted in &batch {
            match converted {
                Converted::Kept(record) => wanted.push((record, Vec::new())),
                Converted::Dropped => dropped += 1,
                Converted::Improper(place, flaw) => {
                    terminal::say(format_args!("error: {place}: {flaw}"));
                    improper += 1;
                }
                Converted::Refused(place, why) => bail!("{place}: {}", with_its_flag(why)),
            }
        }
        kept += wanted.len() as u64;
        let Some(held) = &mut held else { return output.write(&wanted) };
        held.extend(wanted.into_iter().map(|(record, _)| record.clone()));
        Ok(())
    })?;
    let counts = held.map(|held| write_families(&held, &args, &mut output)).transpose()?;
    output.finish(&source)?;
    if drops {
        let noun = if by == Likeness::Solution { "relative".into() } else { by.to_string() };
        let (kept, dropped) = (counted(kept, "puzzle"), counted(dropped, &noun));
        terminal::say(format_args!("kept {kept}, dropped {dropped}"));
    }
    counts.into_iter().flatten().for_each(terminal::say);
    Ok(source.finish(improper))
}

fn with_its_flag(why: &ConvertError) -> anyhow::Error {
    anyhow!("{}{why}", if matches!(why, ConvertError::ClassicOnly(..)) { "--" } else { "" })
}

/// Returns the lines that count them.
fn write_families(records: &[Record], args: &Args, output: &mut Output) -> Result<Vec<String>> {
    let groups = args.group.then(|| convert::group(records, args.by.unwrap_or_default()));
    let groups = groups.transpose().map_err(|why| with_its_flag(&why))?.unwrap_or_default();
    let parts = args.split.as_ref().map(|split| split.parts(records));
    let parts = parts.transpose().map_err(|why| with_its_flag(&why))?.unwrap_or_default();

    let mut order = Vec::from_iter(0..records.len());
    order.sort_by_key(|&n| groups.get(n));
    for some in order.chunks(pipeline::QUICK_BATCH) {
        let row = |&n: &usize| -> Row<'_> {
            let added =
                [groups.get(n).copied().map(Field::of), parts.get(n).copied().map(Field::Text)];
            (&records[n], added.into_iter().flatten().collect())
        };
        output.write(&some.iter().map(row).collect::<Vec<_>>())?;
    }
    let puzzles = counted(records.len() as u64, "puzzle");
    let in_groups = |&most: &usize| format!("{puzzles} in {}", counted(most as u64, "group"));
    let size = |name: &str| {
        format!("{name} {}", HumanCount(parts.iter().filter(|&&part| part == name).count() as u64))
    };
    let sizes = args.split.as_ref().map(|split| listed(split.names().map(size), ", "));
    Ok(groups.iter().max().map(in_groups).into_iter().chain(sizes).collect())
}

impl Args {
    fn conversion(&self) -> Conversion {
        let mut conversion = Conversion::default();
        (conversion.expand, conversion.minimise) = (self.expand, self.minimise);
        (conversion.canonical, conversion.dedupe) = (self.canonical, self.dedupe);
        (conversion.shuffle, conversion.by) = (self.shuffle.clone(), self.by.unwrap_or_default());
        conversion
    }

    fn open_output(&self, source: &mut Source, inputs: &[PathBuf]) -> Result<Output> {
        let added = [self.group.then_some("group"), self.split.as_ref().map(|_| "split")];
        let added: Vec<&str> = added.into_iter().flatten().collect();
        let flag = added.first().copied().or(self.keep_columns.then_some("keep-columns"));
        let path = self.output.as_deref();
        let format = format_for(self.format, path, flag.map_or(Format::Line, |_| Format::Csv))?;
        let sink = || Sink::open(path, inputs).map(|sink| sink.of_json(format == Format::Json));
        if let Some(flag) = flag {
            ensure!(
                matches!(format, Format::Csv | Format::Json),
                "--{flag} needs --format csv or json"
            );
            let sink = sink()?;
            return Output::table(
                sink,
                format,
                &added,
                KeptColumns::of(source, self.keep_columns)?,
            );
        }
        Ok(match EachFile::of(path, 0, inputs)? {
            Some(each) => Output::Each(each, format, self.player.clone()),
            None => {
                Output::One(sink()?, Writer::new(Vec::new(), format).player(self.player.clone()))
            }
        })
    }
}
