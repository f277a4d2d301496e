//! `ninefold mark`

use std::io::Write;

use anyhow::{Result, anyhow};
use indicatif::HumanCount;
use ninefold::judge::{Judge, Judgement, Measure};
use ninefold::mark::{AnswerColumn, ColumnError, Mark, Results, Tally};
use ninefold::read::Record;
use ninefold::write::{Field, name_column, printable};

use crate::program::columns::KeptColumns;
use crate::program::input::{InputArgs, Source, TimeArg};
use crate::program::options::named;
use crate::program::output::{self, Format, OutputArgs};
use crate::program::sink::Sink;
use crate::program::words::counted;
use crate::program::{Status, pipeline, rate, terminal};

/// Mark a table of answers: right or not, wrong cells and blanks, with a summary by difficulty
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold mark predictions.csv --summary
  ninefold mark predictions.jsonl --answer model_b --by se
  ninefold mark predictions.csv --keep-columns -o marked.csv")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The column of the answers [default: one like prediction, output or answer]
    #[arg(long, short, value_name = "COLUMN")]
    answer: Option<String>,

    /// The measure of difficulty for the summary
    #[arg(long, value_name = "MEASURE", default_value_t = Measure::Level, ignore_case = true, value_parser = named::<Measure>())]
    by: Measure,

    /// Show the summary without the rows
    #[arg(long, conflicts_with_all = ["format", "output", "keep_columns"])]
    summary: bool,

    /// Pass the table's other columns through, after ninefold's own
    #[arg(long)]
    keep_columns: bool,

    #[command(flatten)]
    time: TimeArg,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let format = args.output.table_format(args.keep_columns.then_some("--keep-columns"))?;
    let mut source = Source::open(&args.input)?.with_answers();
    let path = args.output.output.as_deref();
    let mut sink = Sink::open(path, &source.files())?.of_json(format == Format::Json);
    let opening = source.opening()?;
    if opening.is_empty() {
        return Ok(source.finish(0));
    }
    let column = AnswerColumn::among(&opening, args.answer.as_deref()).map_err(with_advice)?;
    let mut judge = Judge::default();
    (judge.measures, judge.max_time) = (vec![args.by], args.time.max_time);
    let kept = KeptColumns::of(&mut source, args.keep_columns)?;
    let own = judge.columns().into_iter().chain(Mark::COLUMNS).chain(["error"]);
    let table = format.table(kept.after(own));
    sink.write(output::header(&table))?;

    let work = |records: Vec<Record>| -> Result<_> {
        let all = judge.judge_records(&records, terminal::guess_monitor())?;
        let (mut out, mut marks) = (Vec::new(), Vec::new());
        for (record, judged) in records.iter().zip(all) {
            let answer = column.answer(record).map_err(with_advice)?;
            let marked = answer.and_then(|answer| Mark::of(&answer, &judged));
            let error =
                rate::reason(&judged, record).or(marked.as_ref().err().map(ToString::to_string));
            let (mark, name) = (marked.as_ref().ok().copied(), record.name.as_deref());
            if let Some(table) = &table {
                let mut fields = judge.fields(&judged, name);
                fields.extend(Mark::fields(&marked, &judged));
                fields.push(Field::text(error.as_deref()));
                fields.extend(kept.fields(record)?);
                table.rows(&mut out, [fields]);
            } else if format == Format::Line {
                writeln!(out, "{}", word(mark, &judged))?;
            } else if !args.summary {
                let words = mark.map(in_words).or(error).unwrap_or_default();
                writeln!(out, "{}  {}{}", record.grid, printable(&words), name_column(name))?;
            }
            marks.push((mark, judged));
        }
        Ok((out, marks))
    };
    let (mut results, mut improper) = (Results::by(args.by), 0);
    pipeline::run(&mut source, pipeline::QUICK_BATCH, work, |batch| {
        let (rows, marks) = batch?;
        for (mark, judged) in &marks {
            results.count(*mark, judged);
            improper += u64::from(!judged.is_proper());
        }
        sink.write_rows(rows)
    })?;
    sink.commit()?;
    output::summarise(
        &summary(&results, args.by, column.heading()),
        !args.summary && path.is_none(),
    )?;
    let status = source.finish(improper);
    Ok(if results.all().unreadable > 0 { Status::BadRecords } else { status })
}

fn with_advice(error: ColumnError) -> anyhow::Error {
    match error {
        ColumnError::Unclear(_) => anyhow!("{error}; choose one with --answer"),
        _ => error.into(),
    }
}

fn word(mark: Option<Mark>, judged: &Judgement) -> &'static str {
    match mark {
        Some(mark) if mark.is_right() => "right",
        Some(_) => "wrong",
        None if judged.is_proper() => "unreadable",
        None => ninefold::Verdict::name_of(judged.verdict),
    }
}

fn in_words(mark: Mark) -> String {
    match mark.is_right() {
        true => "right".into(),
        false => format!("{} wrong, {} blank", counted(mark.wrong as u64, "cell"), mark.blank),
    }
}

fn summary(results: &Results, by: Measure, column: &str) -> String {
    let all = results.all();
    let mut text = format!("{} in the column {column:?}", counted(all.answers, "answer"));
    if all.unreadable > 0 {
        text += &format!("; {} unreadable, which count as not right", HumanCount(all.unreadable));
    }
    text +=
        &format!("\n\n{:14}    answers      right         wrong cells  blank cells\n", by.title());
    let line = |(label, tally): (String, Tally)| {
        let [answers, right] = [tally.answers, tally.right].map(|n| HumanCount(n).to_string());
        let share = 100.0 * tally.right as f64 / tally.answers.max(1) as f64;
        let [wrong, blank] =
            [tally.wrong, tally.blank].map(|cells| match tally.answers - tally.unreadable {
                0 => "-".into(),
                readable => format!("{:.2} each", cells as f64 / readable as f64),
            });
        format!("{label:14} {answers:>10} {right:>10} {share:5.1}%  {wrong:>11}  {blank:>11}\n")
    };
    text + &results.classes().chain([("all".into(), all)]).map(line).collect::<String>()
}
