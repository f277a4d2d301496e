//! `ninefold rate`

mod measures;
mod rows;
mod summary;

use std::cmp::Reverse;
use std::ffi::OsString;

use anyhow::{Result, bail};
use ninefold::judge::{Hardness, Judgement, Measure, Summary};
use ninefold::read::Record;

use crate::program::input::{InputArgs, MarksArg, Source};
use crate::program::output::{Format, OutputArgs};
use crate::program::sink::Sink;
use crate::program::{Status, pipeline, terminal};
use measures::MeasureArgs;
use rows::Rows;

/// Rate puzzles: stars, minutes, level, score, Sudoku Explainer (SE) rating, depth and BxB
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold rate 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold rate puzzles.txt --sort se -o rated.csv
  ninefold rate puzzles.txt --se 7.0..8.0
  ninefold rate puzzles.txt --with depth,bxb --max-time 10s
  ninefold rate puzzles.txt --summary")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    measures: MeasureArgs,

    /// Put the hardest first, by a measure or by clues [default: se, or that of --only]
    #[arg(long, value_name = "BY")]
    sort: Option<Option<OsString>>,

    /// Show counts and a histogram instead of rows; with --format or --output, as well
    #[arg(long)]
    summary: bool,

    /// Pass the other columns of a table through, after ninefold's own
    #[arg(long)]
    keep_columns: bool,

    #[command(flatten)]
    marks: MarksArg,

    #[command(flatten)]
    output: OutputArgs,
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
    rows: Vec<(Hardness, usize)>,
    summary: Summary,
    /// A row has no room for the cells in which marks have gone wrong.
    flaws: Vec<String>,
}

impl Args {
    /// Takes `--sort FILE` for what it was meant to be: no key, and an input.
    fn take_sort_key(&mut self) -> Option<SortKey> {
        let default = SortKey::By(self.measures.only.first().copied().unwrap_or(Measure::Se));
        let Some(word) = self.sort.take()? else { return Some(default) };
        Some(match word.to_str().map(|word| (word, word.parse())) {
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
    let format = args.output.format(if args.keep_columns { Format::Csv } else { Format::Text })?;
    if args.keep_columns && !matches!(format, Format::Csv | Format::Json) {
        bail!("--keep-columns needs --format csv or json");
    }
    let mut judge = args.measures.judge(format);
    if let Some(SortKey::By(measure)) = sort_key {
        judge.measures.push(measure);
    }
    let mut source =
        Source::open(&args.input)?.with_marks(args.marks.marks).with_columns(args.keep_columns);
    let mut sink =
        Sink::open(args.output.output.as_deref(), &source.files())?.of_json(format == Format::Json);
    if format == Format::Text
        && !args.summary
        && !judge.has_filter()
        && let Some(record) = source.only_record()?
    {
        terminal::start_status();
        terminal::set_status("rating".into());
        let judged =
            judge.judge_records(std::slice::from_ref(&record), terminal::monitor())?.remove(0);
        sink.write(rows::describe(&judged, &record, &judge))?;
        sink.commit()?;
        return Ok(source.finish((!judged.is_proper()).into()));
    }

    let has_rows = !args.summary || format != Format::Text || args.output.output.is_some();
    let rows =
        Rows::new(format, &judge, if args.keep_columns { source.first_record()? } else { None });
    sink.write(if has_rows { rows.header() } else { Vec::new() })?;
    let work = |records: Vec<Record>| -> Result<Batch> {
        let mut batch = Batch::default();
        for (record, judged) in
            records.iter().zip(&judge.judge_records(&records, terminal::guess_monitor())?)
        {
            batch.summary.count(judged);
            if !judged.is_proper() && record.marks.is_some() {
                batch.flaws.extend(
                    rows::reason(judged, record).map(|flaw| format!("{}: {flaw}", record.place)),
                );
            }
            if judged.is_wanted && has_rows {
                let start = batch.text.len();
                rows.write(judged, record, &mut batch.text)?;
                let length = batch.text.len() - start;
                batch.rows.extend(sort_key.map(|key| (key.hardness(judged), length)));
            }
        }
        Ok(batch)
    };
    let mut all = Batch::default();
    pipeline::run(&mut source, 1024, work, |batch| {
        let batch = batch?;
        all.summary.add(&batch.summary);
        batch.flaws.iter().for_each(|flaw| terminal::say(format_args!("error: {flaw}")));
        if sort_key.is_none() {
            return sink.write_rows(batch.text);
        }
        all.text.extend(&batch.text);
        all.rows.extend(batch.rows);
        sink.write_rows_for_now(&batch.text)
    })?;
    write_sorted(&all, &mut sink)?;
    sink.commit_if_read(&source)?;
    if args.summary && source.has_read_any() {
        terminal::end_progress();
        let summary = summary::text(&all.summary, &judge);
        match has_rows && args.output.output.is_none() {
            true => summary.lines().for_each(terminal::say),
            false => Sink::open(None, &[])?.write(summary)?,
        }
    }
    Ok(source.finish(summary::improper(&all.summary)))
}

impl SortKey {
    fn hardness(self, judged: &Judgement) -> Hardness {
        match self {
            SortKey::By(measure) => judged.hardness(measure),
            SortKey::Clues => judged.hardness_by_clues(),
        }
    }
}

fn write_sorted(all: &Batch, sink: &mut Sink) -> Result<()> {
    let mut rest = &all.text[..];
    let cut = |&(key, length): &(Hardness, usize)| Some((key, rest.split_off(..length)?));
    let mut rows: Vec<(Hardness, &[u8])> = all.rows.iter().filter_map(cut).collect();
    rows.sort_by_key(|&(hardness, _)| Reverse(hardness));
    let joined =
        |rows: &[(Hardness, &[u8])]| rows.iter().flat_map(|(_, row)| *row).copied().collect();
    rows.chunks(4096).map(joined).try_for_each(|text: Vec<u8>| sink.write(text))
}
