//! `ninefold explain`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;
use serde_json::{Value, json};

use super::input::{InputArgs, Source};
use super::output::{Format, Sink, extension};
use super::table::{Field, Table};
use super::words::{counted, listed, title_line, wrapped};
use super::{Status, terminal};
use crate::explain::{Deduction, Explainer, effect, page::page, techniques_named};
use crate::grid::Candidate;
use crate::logic::Technique;
use crate::read::Entry;
use crate::solve::Puzzle;
use crate::write::boxed;

/// Solve a puzzle step by step, as a person would
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold explain 23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43
  ninefold explain puzzle.sdk --shortest -o walk.html
  ninefold explain puzzle.sdk --techniques hard,x-wing,wings")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Look for the few steps that crack the puzzle, rather than the gentlest
    #[arg(long)]
    shortest: bool,

    /// Use only singles and these techniques, groups or levels, and guess where they run out
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = techniques_named)]
    techniques: Vec<Named>,

    /// Form of the results [default: from the extension of --output, or text]
    #[arg(long, short, ignore_case = true)]
    format: Option<Form>,

    /// Write to this file, which is replaced only when all is done
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// What one name stands for. Behind an alias, clap does not take it for a list of values.
type Named = Vec<Technique>;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// A numbered log
    #[value(alias = "txt")]
    Text,
    /// One step a line
    Line,
    /// One step a record
    Csv,
    /// One object a puzzle
    #[value(aliases = ["jsonl", "ndjson"])]
    Json,
    /// A page that steps through the board
    #[value(alias = "htm")]
    Html,
}

pub fn run(args: Args) -> Result<Status> {
    let form = match (args.format, extension(args.output.as_deref()).as_str()) {
        (Some(form), _) => form,
        (_, "") => Form::Text,
        (_, other) => Form::from_str(other, true).or_else(|_| {
            bail!("explain writes no .{other} files; use .txt, .html, .csv or .json")
        })?,
    };
    let mut explainer = Explainer::new().shortest(args.shortest);
    if !args.techniques.is_empty() {
        explainer = explainer.techniques(args.techniques.concat());
    }
    let mut source = Source::open(&args.input)?;
    let mut sink = Sink::beside(&source, args.output.as_deref())?;
    let columns = ["puzzle", "name", "step", "technique", "effect", "text"];
    let table = Table::new(if form == Form::Csv { Format::Csv } else { Format::Text }, &columns);
    sink.write(Table::header(&table))?;
    source.show_progress();
    let mut count = 0;
    while let Some((entry, puzzle)) = source.next_puzzle()? {
        if form == Form::Html && count > 0 {
            bail!("a page holds one puzzle, and the input has more; give just the one");
        }
        let (steps, mut out) = (explainer.explain(&puzzle), Vec::new());
        let name = entry.name.as_deref();
        match form {
            Form::Text => out.extend(
                format!("{}{}", if count > 0 { "\n" } else { "" }, log(&entry, &puzzle, &steps))
                    .bytes(),
            ),
            Form::Line => out.extend(steps.iter().flat_map(|step| {
                format!("{}: {}\n", step.technique, effect_of(step)).into_bytes()
            })),
            Form::Html => {
                out = page(
                    name.unwrap_or("Sudoku, step by step"),
                    &entry.grid,
                    puzzle.solution(),
                    &steps,
                )
                .into()
            }
            Form::Json => {
                let steps: Vec<Value> = steps.iter().map(step_record).collect();
                let record = json!({"puzzle": entry.grid, "name": name, "solution": puzzle.solution(), "steps": steps});
                out = format!("{record}\n").into();
            }
            Form::Csv => {
                for ((number, step), table) in (1..).zip(&steps).zip(table.iter().cycle()) {
                    let (technique, effect) =
                        (Field::Text(step.technique.name()), Field::of(effect_of(step)));
                    table.write(
                        &[
                            Field::Grid(&entry.grid),
                            Field::text(name),
                            Field::of(number),
                            technique,
                            effect,
                            Field::Text(&step.text),
                        ],
                        &mut out,
                    );
                }
            }
        }
        sink.write(out)?;
        terminal::advance(1);
        count += 1;
    }
    if count > 0 {
        sink.commit()?;
    }
    Ok(source.finish(0))
}

fn effect_of(step: &Deduction) -> String {
    effect(step.place, step.eliminate.iter().copied())
}

pub fn step_record(step: &Deduction) -> Value {
    let triple = |c: &Candidate| json!([c.cell.row() + 1, c.cell.column() + 1, c.digit.get()]);
    json!({
        "technique": step.technique.name(),
        "text": step.text,
        "place": step.place.iter().map(triple).collect::<Value>(),
        "eliminate": step.eliminate.iter().map(triple).collect::<Value>(),
        "details": step.details,
        "eureka": step.eureka,
    })
}

/// A step in full, under its number.
pub fn step_text(number: usize, step: &Deduction) -> String {
    let mut text =
        wrapped(&format!("{number:3}. "), &format!("{}: {}", step.technique, effect_of(step)));
    text += &wrapped("     ", &step.text);
    text.extend(
        step.details
            .iter()
            .map(|line| wrapped(&" ".repeat(7 + line.len() - line.trim_start().len()), line)),
    );
    text.extend(step.eureka.iter().map(|chain| wrapped("     Eureka: ", chain)));
    text
}

fn log(entry: &Entry, puzzle: &Puzzle, steps: &[Deduction]) -> String {
    let mut text = title_line(entry.name.as_deref()) + &boxed(&entry.grid);
    let runs = steps.chunk_by(|a, b| a.technique.is_single() && b.technique.is_single());
    for (number, run) in (1..).zip(runs) {
        text += "\n";
        text += &match run {
            [step] => step_text(number, step),
            _ => wrapped(
                &format!("{number:3}. "),
                &format!(
                    "{}: {}",
                    counted(run.len() as u64, "single"),
                    listed(run.iter().map(effect_of), " ")
                ),
            ),
        };
    }
    let mut tally = BTreeMap::new();
    steps.iter().for_each(|step| {
        *tally.entry((step.technique.base(), step.technique.name())).or_insert(0) += 1
    });
    let beyond = steps.iter().filter(|step| !step.technique.is_single()).count();
    text += &format!(
        "\n{} beyond singles, of {} in all:\n",
        counted(beyond as u64, "step"),
        steps.len()
    );
    text.extend(tally.iter().map(|((_, name), count)| format!("{count:5}  {name}\n")));
    text + "\nSolution\n" + &boxed(puzzle.solution())
}
