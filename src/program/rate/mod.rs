//! `ninefold rate`

mod measures;
mod rows;
mod summary;

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use ninefold::judge::{Hardness, Judge, Judgement, Measure, Order, Quota, Summary};
use ninefold::read::Record;
use ninefold::write::Template;

use crate::program::columns::KeptColumns;
use crate::program::input::{InputArgs, MarksArg, Source};
use crate::program::output::{self, Format, OutputArgs};
use crate::program::sink::Sink;
use crate::program::words::counted;
use crate::program::{Status, pipeline, terminal};
use measures::MeasureArgs;
use rows::Rows;
pub use rows::reason;

/// Rate puzzles: stars, minutes, level, score, Sudoku Explainer (SE) rating, depth and BxB
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold rate 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold rate puzzles.txt --sort se -o rated.csv
  ninefold rate puzzles.txt --se 7.0..8.0
  ninefold rate puzzles.txt --with depth,bxb --max-time 10s
  ninefold rate finds.txt --minimal --distinct --sort ed --template forum
  ninefold rate puzzles.txt --with techniques -o counts.csv.gz
  ninefold rate puzzles.txt --summary -o plot.svg")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    measures: MeasureArgs,

    /// Put the hardest first, by a measure, ep, ed or clues [default: se, or that of --only]
    #[arg(long, value_name = "BY")]
    sort: Option<Option<OsString>>,

    /// Keep only the first puzzle of each ER/EP/ED
    #[arg(long)]
    distinct: bool,

    /// Keep only the first so many puzzles of each level
    #[arg(long, value_name = "N")]
    per_level: Option<u64>,

    /// A line of your own for each puzzle, like '{puzzle} {se} {score:.1}'; forum gives ED=11.7/1.2/1.2
    #[arg(long, value_name = "TEXT", conflicts_with = "format", allow_hyphen_values = true)]
    template: Option<Template>,

    /// Show counts and histograms instead of rows; with --format or --output, as well; -o plot.svg draws them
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

/// A quota goes by the order of the input, so under one the rows are made in turn.
enum Done {
    Rows(Box<Batch>),
    Judged(Vec<Record>, Vec<Judgement>),
}

impl Args {
    /// Takes `--sort FILE` for what it was meant to be: no key, and an input.
    fn take_order(&mut self) -> Result<Option<Order>> {
        let default = Order::By(self.measures.only.first().copied().unwrap_or(Measure::Se));
        let Some(word) = self.sort.take() else { return Ok(None) };
        let Some(word) = word else { return Ok(Some(default)) };
        let is_a_word = |text: &str| text.chars().all(char::is_alphabetic);
        match word.to_str().filter(|text| is_a_word(text)).map(str::parse) {
            Some(Ok(order)) => return Ok(Some(order)),
            Some(Err(why)) if !Path::new(&word).exists() => {
                bail!("--sort: {why}, nor is it a file")
            }
            _ => self.input.inputs.insert(0, word),
        }
        Ok(Some(default))
    }

    fn is_plot(&self) -> bool {
        self.output.format.is_none() && output::extension(self.output.output.as_deref()) == "svg"
    }

    fn format(&self) -> Result<Format> {
        ensure!(self.summary || !self.is_plot(), "a picture is of the histograms; add --summary");
        match (&self.template, self.is_plot()) {
            (_, true) => Ok(Format::Text),
            (Some(_), _) => Ok(Format::Line),
            (None, _) => self.output.table_format(self.keep_columns.then_some("--keep-columns")),
        }
    }

    fn judge(&self, format: Format, order: Option<Order>) -> Judge {
        let mut judge = self.measures.judge(format);
        if let Some(template) = &self.template {
            judge.measures = template.columns().filter_map(Measure::of_column).collect();
        }
        judge.measures.extend(order.and_then(Order::measure));
        judge.measures.extend(self.quota().measures());
        judge
    }

    fn quota(&self) -> Quota {
        Quota::default().distinct(self.distinct).per_level(self.per_level)
    }
}

pub fn run(mut args: Args) -> Result<Status> {
    let (order, format) = (args.take_order()?, args.format()?);
    let (judge, path) = (args.judge(format, order), args.output.output.as_deref());
    let mut source =
        Source::open(&args.input)?.with_marks(args.marks.marks).with_columns(args.keep_columns);
    let mut sink = Sink::open(path, &source.files())?.of_json(format == Format::Json);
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

    let has_rows = !args.summary || !args.is_plot() && (format != Format::Text || path.is_some());
    let kept = KeptColumns::of(&mut source, args.keep_columns)?;
    let rows = Rows::new(format, args.template.clone(), &judge, kept)?;
    sink.write(if has_rows { rows.header() } else { Vec::new() })?;
    let batch_of = |records: &[Record], all: &[Judgement]| -> Result<Batch> {
        let mut batch = Batch::default();
        for (record, judged) in records.iter().zip(all) {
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
                batch.rows.extend(order.map(|order| (order.hardness(judged), length)));
            }
        }
        Ok(batch)
    };
    let (mut all, mut quota) = (Batch::default(), args.quota());
    let has_quota = quota != Quota::default();
    let work = |records: Vec<Record>| -> Result<Done> {
        let judged = judge.judge_records(&records, terminal::guess_monitor())?;
        Ok(match has_quota {
            true => Done::Judged(records, judged),
            false => Done::Rows(batch_of(&records, &judged)?.into()),
        })
    };
    pipeline::run(&mut source, 1024, work, |done| {
        let batch = match done? {
            Done::Rows(batch) => *batch,
            Done::Judged(records, mut judged) => {
                judged
                    .iter_mut()
                    .for_each(|own| own.is_wanted = own.is_wanted && quota.admits(own));
                batch_of(&records, &judged)?
            }
        };
        all.summary.add(&batch.summary);
        batch.flaws.iter().for_each(|flaw| terminal::say(format_args!("error: {flaw}")));
        if order.is_none() {
            return sink.write_rows(batch.text);
        }
        all.text.extend(&batch.text);
        all.rows.extend(batch.rows);
        sink.write_rows_for_now(&batch.text)
    })?;
    write_sorted(&all, &mut sink)?;
    if args.is_plot() {
        sink.write(all.summary.plot(&summary::taken(&judge)))?;
    }
    sink.commit_if_read(&source)?;
    for (level, count) in quota.short_levels().filter(|_| judge.levels.is_empty()) {
        terminal::say(format_args!("warning: level {level} has only {}", counted(count, "puzzle")));
    }
    if args.summary && source.has_read_any() {
        output::summarise(&summary::text(&all.summary, &judge), has_rows && path.is_none())?;
    }
    Ok(source.finish(summary::improper(&all.summary)))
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
