//! `ninefold explain`

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use engine::message;
use ninefold::read::Record;
use ninefold::write::{Field, Table, boxed, rule_members, titled};
use ninefold::{Deduction, Explainer, Grid, Language, Mistake, Monitor, Position, Walkthrough};
use rayon::prelude::*;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::program::input::{InputArgs, MarksArg, Source, TimeArg};
use crate::program::output::{self, OutputArgs};
use crate::program::sink::Sink;
use crate::program::teaching::{TeachingArgs, details, entries_for, eureka, summary};
use crate::program::words::{OUT_OF_TIME, listed, wrapped};
use crate::program::{Status, terminal};

/// Explanations are large, and wait in memory for their turn.
const PUZZLES_A_THREAD: usize = 32;
const CSV_FIELDS: [&str; 3] = ["technique", "effect", "text"];

/// Solve a puzzle step by step, as a person would
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold explain 23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43
  ninefold explain puzzle.sdk --shortest -o walk.html
  ninefold explain puzzle.sdk --techniques hard,x-wing,wings
  ninefold explain puzzle.sdk --entries so-far.txt --language de
  ninefold explain puzzles.txt --fields technique,effect -o traces.jsonl.gz")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    marks: MarksArg,

    #[command(flatten)]
    time: TimeArg,

    /// Look for the few steps that crack a classic puzzle, rather than the gentlest
    #[arg(long)]
    shortest: bool,

    /// Of each step, write only these to JSON or CSV
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = Deduction::FIELDS)]
    fields: Vec<String>,

    #[command(flatten)]
    teaching: TeachingArgs,

    #[command(flatten)]
    output: OutputArgs<Form>,
}

#[derive(Clone, Copy, PartialEq, EnumMessage, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
enum Form {
    /// A numbered log
    #[strum(to_string = "text", serialize = "txt")]
    Text,
    /// One step a line
    Line,
    /// One step a record
    Csv,
    /// One object a puzzle
    #[strum(to_string = "json", serialize = "jsonl", serialize = "ndjson")]
    Json,
    /// A page that steps through the board
    #[strum(to_string = "html", serialize = "htm")]
    Html,
}

struct Explained<'a> {
    puzzle: &'a Grid,
    name: Option<&'a str>,
    solution: &'a Grid,
    steps: Vec<Deduction>,
    language: Language,
    /// Those of a step that are written, unless all are.
    fields: &'a [String],
}

impl Serialize for Explained<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("puzzle", &Field::Grid(self.puzzle))?;
        object.serialize_entry("name", &self.name)?;
        object.serialize_entry("solution", &Field::Cells(self.solution))?;
        match self.fields {
            [] => object.serialize_entry("steps", &self.steps)?,
            fields => {
                let steps = self.steps.iter().map(|step| step.only(fields));
                object.serialize_entry("steps", &steps.collect::<Vec<_>>())?;
            }
        }
        let rules = rule_members(self.puzzle);
        rules.iter().try_for_each(|(key, value)| object.serialize_entry(key, value))?;
        object.end()
    }
}

impl Explained<'_> {
    fn write(self, form: Form, table: &Table) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        match form {
            Form::Text => out.extend(log(&self).bytes()),
            Form::Line => {
                out.extend(self.steps.iter().flat_map(|step| format!("{step}\n").into_bytes()))
            }
            Form::Html => {
                let walkthrough = Walkthrough::new(self.puzzle, self.solution, self.steps);
                out.extend(
                    walkthrough.language(self.language).page(self.name.unwrap_or_default()).bytes(),
                )
            }
            Form::Json => out.extend((serde_json::to_string(&self)? + "\n").bytes()),
            Form::Csv => table.rows(&mut out, rows(&self)),
        }
        Ok(out)
    }
}

pub fn run(mut args: Args) -> Result<Status> {
    let form = args.output.format(if args.fields.is_empty() { Form::Text } else { Form::Json })?;
    let is_data = matches!(form, Form::Csv | Form::Json);
    ensure!(is_data || args.fields.is_empty(), "--fields needs --format csv or json");
    if form == Form::Csv && args.fields.is_empty() {
        args.fields = CSV_FIELDS.map(String::from).into();
    }
    let (explainer, language) =
        (args.teaching.explainer().shortest(args.shortest), args.teaching.language);
    let mut source = Source::open(&args.input)?
        .with_marks(args.marks.marks)
        .with_max_time(&args.time)
        .with_language(language);
    let mut own = args.teaching.open_entries(&args.input)?;
    let has_entries = own.is_some();
    let inputs: Vec<_> = [&source].into_iter().chain(&own).flat_map(Source::files).collect();
    let mut sink = Sink::open(args.output.output.as_deref(), &inputs)?.of_json(form == Form::Json);
    let table = Table::csv(Table::joined_columns(["puzzle", "name", "step"], &args.fields));
    sink.write(output::header(&Some(table.clone()).filter(|_| form == Form::Csv)))?;
    source.show_progress();

    let explain = |Task { name, proper, start, .. }: &Task| {
        let explain = |monitor: Monitor<'_>| explainer.explain_with(start, monitor);
        let steps = terminal::monitor().within(args.time.max_time, explain).ok()?;
        let (puzzle, solution, fields) = (proper.givens(), proper.solution(), &args.fields);
        let name = name.as_deref();
        Some(Explained { puzzle, name, solution, steps, language, fields }.write(form, &table))
    };
    let (mut tasks, mut taken, mut written) = (Vec::new(), 0, 0);
    loop {
        let next = source.next_puzzle(Record::prove)?;
        let is_last = next.is_none();
        if let Some((record, proper)) = next {
            taken += 1;
            if form == Form::Html && taken > 1 {
                bail!("a page holds one puzzle, and the input has more; give just the one");
            } else if has_entries && taken > 1 {
                bail!(
                    "--entries are those of one puzzle, and the input has more; give just the one"
                );
            }
            let start = match own.take() {
                Some(own) => resumed(&explainer, &proper, entries_for(&record, own)?, language),
                None => Some(proper.clone()),
            };
            let Some(start) = start else { return Ok(Status::BadRecords) };
            tasks.push(Task { place: source.place(&record), name: record.name, proper, start });
        }
        // A person reads the log as it comes.
        let at_a_time = if is_data { PUZZLES_A_THREAD * rayon::current_num_threads() } else { 1 };
        if is_last || tasks.len() == at_a_time || source.may_wait() {
            let texts: Vec<_> = tasks.par_iter().with_max_len(1).map(explain).collect();
            for (task, text) in tasks.drain(..).zip(texts) {
                let Some(text) = text else {
                    source.reject_at(&task.place, OUT_OF_TIME);
                    continue;
                };
                sink.write(if form == Form::Text && written > 0 { "\n" } else { "" })?;
                sink.write(text?)?;
                terminal::advance(1);
                written += 1;
            }
        }
        if is_last {
            break;
        }
    }
    if written > 0 {
        sink.commit()?;
    }
    Ok(source.finish(0))
}

struct Task {
    place: String,
    name: Option<String>,
    proper: Position,
    start: Position,
}

/// Where a player's entries end. If they are missing or wrong, that has been said.
fn resumed(
    explainer: &Explainer,
    proper: &Position,
    own: Option<Record>,
    language: Language,
) -> Option<Position> {
    let told = |own: &Mistake| language.tell(message!("log-mistake", mistake = own.text.clone()));
    let tell = |mistakes: &Vec<Mistake>| mistakes.iter().map(told).for_each(terminal::say);
    explainer.resume(proper, &own?.entries()).inspect_err(tell).ok()
}

fn rows<'a>(explained: &'a Explained<'_>) -> impl Iterator<Item = Vec<Field<'a>>> {
    (1..).zip(&explained.steps).map(|(number, step)| {
        let start = [Field::Grid(explained.puzzle), Field::text(explained.name), Field::of(number)];
        let own = step.only(explained.fields);
        let field = |name: &String| Field::of(own.get(name).cloned().unwrap_or(Value::Null));
        start.into_iter().chain(explained.fields.iter().map(field)).collect()
    })
}

fn log(Explained { puzzle, name, solution, steps, language, .. }: &Explained<'_>) -> String {
    // After a player's entries, the log starts where those end.
    let start = steps.first().and_then(|step| Grid::from_cells(&step.picture.grid).ok());
    let mut text = titled(&puzzle.holding(start.as_ref().unwrap_or(solution).values()), *name);
    let runs = steps.chunk_by(|a, b| a.technique.is_single() && b.technique.is_single());
    for (number, run) in (1..).zip(runs) {
        text += "\n";
        text += &match run {
            [step] => [summary(number, step), details(step), eureka(step)].concat(),
            _ => {
                let effects = listed(run.iter().map(|step| &step.effect), " ");
                let singles = language.tell(message!("log-singles", effects, count = run.len()));
                wrapped(&format!("{number:3}. "), &singles)
            }
        };
    }
    let mut tally = BTreeMap::new();
    steps
        .iter()
        .for_each(|step| *tally.entry((step.technique.base(), &step.name)).or_insert(0) += 1);
    let count = steps.iter().filter(|step| !step.technique.is_single()).count();
    text += &format!("\n{}\n", language.tell(message!("log-tally", count, all = steps.len())));
    text.extend(tally.iter().map(|((_, name), count)| format!("{count:5}  {name}\n")));
    format!("{text}\n{}\n{}", language.word("print-solution"), boxed(solution))
}
