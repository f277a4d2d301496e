//! `ninefold hint`

use anyhow::Result;
use engine::message;
use ninefold::read::Record;
use ninefold::{Advice, Deduction, Grid, Hint, Mistake, Monitor, Reach, Walkthrough};
use serde::Serialize;
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::program::input::{InputArgs, MarksArg, Source, TimeArg};
use crate::program::output::OutputArgs;
use crate::program::sink::Sink;
use crate::program::teaching::{TeachingArgs, details, entries_for, eureka, summary};
use crate::program::words::{OUT_OF_TIME, wrapped};
use crate::program::{Status, terminal};

/// A terminal has 24 lines, and the prompt takes one.
const MOST_LINES: usize = 23;

/// Find your mistake, or show the gentlest next step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold hint photo.jpg
  ninefold hint puzzle.sdk --entries so-far.txt
  ninefold hint puzzle.sdk --entries so-far.txt --depth 1
  ninefold hint puzzle.sdk --all --techniques hard,wings
  ninefold hint puzzle.sdk --language es -o hint.html")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    marks: MarksArg,

    #[command(flatten)]
    time: TimeArg,

    #[command(flatten)]
    teaching: TeachingArgs,

    /// 1 says only where to look, 2 also which technique, 3 the full step
    #[arg(long, short, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=3))]
    depth: u8,

    /// List every step that applies, easiest first
    #[arg(long)]
    all: bool,

    /// Go on until a step places a digit
    #[arg(long, conflicts_with = "all")]
    to_digit: bool,

    #[command(flatten)]
    output: OutputArgs<Form>,
}

#[derive(Clone, Copy, PartialEq, EnumMessage, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
enum Form {
    /// Sentences
    #[strum(to_string = "text", serialize = "txt", serialize = "line")]
    Text,
    /// One object
    #[strum(to_string = "json", serialize = "jsonl", serialize = "ndjson")]
    Json,
    /// A page with the step drawn on the board
    #[strum(to_string = "html", serialize = "htm")]
    Html,
}

pub fn run(args: Args) -> Result<Status> {
    let form = args.output.format(Form::Text)?;
    let language = args.teaching.language;
    let mut source = Source::open(&args.input)?
        .with_marks(true)
        .with_max_time(&args.time)
        .with_language(language);
    let own = args.teaching.open_entries(&args.input)?;
    let inputs: Vec<_> = [&source].into_iter().chain(&own).flat_map(Source::files).collect();
    let mut sink = Sink::open(args.output.output.as_deref(), &inputs)?.of_json(form == Form::Json);
    terminal::start_status();
    let from_givens =
        |record: &Record, monitor: Monitor<'_>| record.clone().prefer_givens().prove(monitor);
    let found = source.the_puzzle(if args.marks.marks { Record::prove } else { from_givens });
    if source.has_read_any() && !matches!(found, Ok(Some(_))) && !args.marks.marks {
        terminal::say(
            "note: give the puzzle as it was printed, and your own digits with --entries",
        );
    }
    let Some((record, puzzle)) = found? else { return Ok(Status::BadRecords) };
    // A saved game has the puzzle and the entries in one.
    let own = own.map_or_else(|| Ok(Some(record.clone())), |own| entries_for(&record, own))?;
    let Some(entries) = own.map(|own| own.entries()) else { return Ok(Status::BadRecords) };
    let explainer = args.teaching.explainer().reach(args.reach());
    let advise = |monitor: Monitor<'_>| explainer.hint(&puzzle, &entries, monitor);
    let Ok(advice) = terminal::monitor().within(args.time.max_time, advise) else {
        source.reject(&record, OUT_OF_TIME);
        return Ok(Status::BadRecords);
    };
    let shown = Shown::new(puzzle.givens(), &advice, args.depth);
    sink.write(match form {
        Form::Json => serde_json::to_string(&shown)? + "\n",
        Form::Text => shown.text(&args),
        Form::Html if shown.steps.is_empty() => {
            terminal::say(shown.text(&args) + "there is no step to draw, so no page was written");
            return Ok(Status::BadRecords);
        }
        Form::Html => {
            let title = record.name.unwrap_or_default();
            Walkthrough::of_hint(puzzle.givens(), shown.steps.to_vec())
                .language(language)
                .page(&title)
        }
    })?;
    sink.commit()?;
    Ok(Status::AllWell)
}

impl Args {
    fn reach(&self) -> Reach {
        match (self.all, self.to_digit) {
            (true, _) => Reach::All,
            (_, true) => Reach::Digit,
            _ => Reach::Step,
        }
    }
}

/// As much of the advice as the depth reveals.
#[derive(Serialize)]
struct Shown<'a> {
    /// With its rules, if it has any.
    puzzle: &'a Grid,
    mistakes: Vec<ShownMistake<'a>>,
    solved: bool,
    #[serde(rename = "where")]
    where_to_look: Option<String>,
    technique: Option<String>,
    steps: &'a [Deduction],
}

#[derive(Serialize)]
struct ShownMistake<'a> {
    row: usize,
    column: usize,
    text: &'a str,
}

impl<'a> Shown<'a> {
    fn new(puzzle: &'a Grid, advice: &'a Advice, depth: u8) -> Shown<'a> {
        let hint_from = |least: u8| match advice {
            Advice::Hint(hint) if depth >= least => Some(hint),
            _ => None,
        };
        let mistakes = if let Advice::Mistakes(mistakes) = advice { &mistakes[..] } else { &[] };
        let mistake = |Mistake { cell, text, .. }: &'a Mistake| ShownMistake {
            row: cell.row() + 1,
            column: cell.column() + 1,
            text,
        };
        Shown {
            puzzle,
            mistakes: mistakes.iter().map(mistake).collect(),
            solved: matches!(advice, Advice::Solved),
            where_to_look: hint_from(1).map(Hint::where_to_look),
            technique: hint_from(2).map(Hint::which_technique),
            steps: hint_from(3).map_or(&[], Hint::steps),
        }
    }

    fn text(&self, args: &Args) -> String {
        let tell = |message| wrapped("", &args.teaching.language.tell(message));
        let mistakes =
            self.mistakes.iter().map(|own| tell(message!("log-mistake", mistake = own.text)));
        let mut text: String =
            mistakes.chain(self.solved.then(|| tell(message!("log-solved")))).collect();
        // A step's heading names its technique.
        let technique = self.technique.iter().filter(|_| self.steps.is_empty());
        text.extend(self.where_to_look.iter().chain(technique).map(|line| wrapped("", line)));
        if self.where_to_look.is_some() && args.depth < 3 {
            text += &tell(message!("log-more", depth = usize::from(args.depth) + 1));
        }
        let practise = match self.steps {
            [step] if step.technique.has_lessons() => {
                let command = format!("ninefold play --technique {}", step.technique.slug());
                tell(message!("log-practise", command))
            }
            _ => String::new(),
        };
        for (number, step) in (1..).zip(self.steps) {
            text += &format!("\n{}", summary(number, step));
            let room = MOST_LINES.saturating_sub(text.lines().count() + practise.lines().count());
            let fits = |proof: &String| proof.lines().count() <= room;
            text += &match args.reach() {
                Reach::Step => [details(step) + &eureka(step), details(step)]
                    .into_iter()
                    .find(fits)
                    .unwrap_or_else(|| {
                        tell(message!("log-long-proof", count = step.details.len()))
                    }),
                Reach::All => eureka(step),
                _ => details(step) + &eureka(step),
            };
        }
        text + &practise
    }
}
