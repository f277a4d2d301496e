//! `ninefold hint`

use std::ffi::OsString;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::explain::{step_record, step_text};
use super::input::{InputArgs, Source};
use super::output::{Format, OutputArgs, Sink};
use super::{Status, terminal};
use crate::explain::{Hint, hint, mistakes};
use crate::grid::Grid;
use crate::logic::Marks;

/// Find your mistake, or nudge you towards the next digit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold hint puzzle.sdk
  ninefold hint puzzle.sdk --entries so-far.txt --depth 3")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// What you have filled in, with or without the givens: a grid or a file
    #[arg(long, short, value_name = "GRID")]
    entries: Option<OsString>,

    /// 1 says where to look, 2 which technique, 3 the full step
    #[arg(long, short, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    depth: u8,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let format = args.output.format(Format::Text)?;
    if format == Format::Csv {
        bail!("a hint is no table; use --format text or json");
    }
    let mut source = Source::open(&args.input)?;
    let mut sink = Sink::beside(&source, args.output.output.as_deref())?;
    let found = source.the_puzzle();
    if source.has_read_any() && !matches!(found, Ok(Some(_))) {
        terminal::say(
            "note: give the puzzle as it was printed, and your own digits with --entries",
        );
    }
    let Some((_, puzzle)) = found? else { return Ok(Status::BadRecords) };
    let mut entries = Grid::EMPTY;
    if let Some(argument) = args.entries {
        let mut source = Source::of(&[argument])?;
        sink = Sink::beside(&source, args.output.output.as_deref())?;
        let Some(entry) = source.only_entry()? else {
            terminal::say("error: --entries must hold exactly one grid");
            return Ok(Status::BadRecords);
        };
        entries = entry.grid;
    }
    let mistakes = mistakes(&puzzle, &entries);
    let position = puzzle.solution().keeping(puzzle.givens().filled() | entries.filled());
    let hint = if mistakes.is_empty() { hint(&puzzle, &Marks::new(&position)) } else { None };
    let steps = hint.iter().filter(|_| args.depth == 3).flat_map(|Hint(steps)| steps);
    let technique = hint.as_ref().filter(|_| args.depth >= 2).map(Hint::which_technique);

    sink.write(if format == Format::Json {
        let cells = mistakes.iter().map(
            |m| json!({"row": m.cell.row() + 1, "column": m.cell.column() + 1, "text": m.text}),
        );
        let record = json!({
            "puzzle": puzzle.givens(),
            "mistakes": cells.collect::<Value>(),
            "solved": mistakes.is_empty() && hint.is_none(),
            "where": hint.as_ref().map(Hint::where_to_look),
            "technique": technique,
            "steps": steps.map(step_record).collect::<Value>(),
        });
        format!("{record}\n")
    } else if let Some(hint) = &hint {
        let mut text = format!(
            "{}\n{}",
            hint.where_to_look(),
            technique.map_or(String::new(), |line| line + "\n")
        );
        text.extend(
            (1..).zip(steps).map(|(number, step)| format!("\n{}", step_text(number, step))),
        );
        text.extend(
            (args.depth < 3).then(|| format!("For more, add --depth {}.\n", args.depth + 1)),
        );
        text
    } else if mistakes.is_empty() {
        "The puzzle is solved.\n".into()
    } else {
        mistakes.iter().map(|mistake| format!("Mistake: {}\n", mistake.text)).collect()
    })?;
    sink.commit()?;
    Ok(Status::AllWell)
}
