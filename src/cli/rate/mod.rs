//! `ninefold rate`

mod judge;
mod rows;
mod summary;

use std::ffi::OsString;

use anyhow::Result;
use clap::ValueEnum;

use super::input::{InputArgs, Source};
use super::output::{Format, OutputArgs, Sink};
use super::{Status, pipeline, terminal};
use crate::read::Entry;
use judge::{Judge, Rated};
use rows::Rows;
use summary::Summary;

/// Rate puzzles: score, level and Sudoku Explainer (SE) rating
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold rate 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold rate puzzles.txt --sort se -o rated.csv
  ninefold rate puzzles.txt --se 7.0..8.0
  ninefold rate puzzles.txt --summary")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    judge: Judge,

    /// Put the hardest first, by se, score, level or clues [default: se, or that of --only]
    #[arg(long, value_name = "BY")]
    sort: Option<Option<OsString>>,

    /// Show counts and a histogram instead of rows; with --format or --output, as well
    #[arg(long)]
    summary: bool,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Measure {
    Score,
    Level,
    Se,
}

#[derive(Clone, Copy)]
enum SortKey {
    By(Measure),
    Clues,
}

/// What a thread makes of a batch.
#[derive(Default)]
struct Batch {
    text: Vec<u8>,
    /// For sorting: each row's key and length.
    rows: Vec<([f64; 2], usize)>,
    summary: Summary,
}

impl Args {
    /// Takes `--sort FILE` for what it was meant to be: no key, and an input.
    fn take_sort_key(&mut self) -> Option<SortKey> {
        let default = SortKey::By(self.judge.only.unwrap_or(Measure::Se));
        let Some(word) = self.sort.take()? else { return Some(default) };
        Some(match word.to_str().map(|word| (word, Measure::from_str(word, true))) {
            Some((_, Ok(measure))) => SortKey::By(measure),
            Some(("clues", _)) => SortKey::Clues,
            _ => {
                self.input.inputs.insert(0, word);
                default
            }
        })
    }
}

pub fn run(mut args: Args) -> Result<Status> {
    let sort_key = args.take_sort_key();
    if let Some(SortKey::By(measure)) = sort_key {
        args.judge.also = Some(measure);
    }
    let (judge, format) = (&args.judge, args.output.format(Format::Text)?);
    let mut source = Source::open(&args.input)?;
    let mut sink = Sink::beside(&source, args.output.output.as_deref())?;
    if format == Format::Text
        && !args.summary
        && !judge.has_filter()
        && let Some(entry) = source.only_entry()?
    {
        terminal::start_status();
        terminal::set_status("rating".into());
        let rated = judge.batch(std::slice::from_ref(&entry));
        sink.write(rows::describe(&rated[0], judge))?;
        sink.commit()?;
        return Ok(source.finish(rated[0].outcome.puzzle().is_err().into()));
    }

    let has_rows = !args.summary || format != Format::Text || args.output.output.is_some();
    let rows = Rows::new(format, judge);
    sink.write(if has_rows { rows.header() } else { String::new() })?;
    let work = |entries: Vec<Entry>| {
        let mut batch = Batch::default();
        for rated in judge.batch(&entries) {
            batch.summary.count(&rated);
            if rated.is_wanted && has_rows {
                let start = batch.text.len();
                rows.write(&rated, &mut batch.text);
                batch
                    .rows
                    .extend(sort_key.map(|key| (rank(&rated, key), batch.text.len() - start)));
            }
        }
        batch
    };
    let mut all = Batch::default();
    pipeline::run(&mut source, 1024, work, |batch| {
        all.summary.add(&batch.summary);
        if sort_key.is_none() {
            return sink.write(batch.text);
        }
        all.text.extend(batch.text);
        all.rows.extend(batch.rows);
        Ok(())
    })?;
    write_sorted(&all, &mut sink)?;
    sink.commit_if_read(&source)?;
    if args.summary && source.has_read_any() {
        terminal::end_progress();
        let summary = all.summary.text(judge);
        match has_rows && args.output.output.is_none() {
            true => summary.lines().for_each(terminal::say),
            false => Sink::open(None)?.write(summary)?,
        }
    }
    Ok(source.finish(all.summary.improper()))
}

/// Greater is harder. The score settles ties, and improper grids come last.
fn rank(rated: &Rated<'_>, key: SortKey) -> [f64; 2] {
    let score = rated.score.map(|score| score.value);
    let first = match key {
        _ if rated.outcome.puzzle().is_err() => None,
        SortKey::Clues => Some(-(rated.entry.grid.clues() as f64)),
        SortKey::By(Measure::Score) => score,
        SortKey::By(Measure::Level) => rated.level.map(|level| f64::from(level as u8)),
        SortKey::By(Measure::Se) => rated.rating.map(|(Ok(rating) | Err(rating))| rating.se.into()),
    };
    [first, score].map(|value| value.unwrap_or(f64::MIN))
}

fn write_sorted(all: &Batch, sink: &mut Sink) -> Result<()> {
    let mut rest = &all.text[..];
    let cut = |&(key, length): &([f64; 2], usize)| Some((key, rest.split_off(..length)?));
    let mut rows: Vec<([f64; 2], &[u8])> = all.rows.iter().filter_map(cut).collect();
    rows.sort_by(|(a, _), (b, _)| b[0].total_cmp(&a[0]).then(b[1].total_cmp(&a[1])));
    let joined =
        |rows: &[([f64; 2], &[u8])]| rows.iter().flat_map(|(_, row)| *row).copied().collect();
    rows.chunks(4096).map(joined).try_for_each(|text: Vec<u8>| sink.write(text))
}
