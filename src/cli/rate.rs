//! `ninefold rate`

use anyhow::Result;

use super::input::{InputArgs, Source};
use super::options::named;
use super::output::{Format, OutputArgs, Sink};
use super::table::{Field, Table};
use super::words::{name_column, reason, title_line};
use super::{Status, pipeline};
use crate::grid::Grid;
use crate::read::Entry;
use crate::score::{Weights, score};
use crate::solve::{solve, solve_many};
use crate::write::boxed;

/// Rate puzzles by their score
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold rate puzzles.txt --sort")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Compute just this
    #[arg(long, value_parser = ["score"])]
    only: Option<String>,

    /// Which kind of single the score treats as easier
    #[arg(long, default_value_t, value_parser = named(Weights::NAMED))]
    weights: Weights,

    /// Put the hardest first
    #[arg(long)]
    sort: bool,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let format = args.output.format(Format::Text)?;
    let mut source = Source::open(&args.input)?;
    let mut sink = Sink::beside(&source, args.output.output.as_deref())?;
    if format == Format::Text
        && let Some(entry) = source.only_entry()?
    {
        let outcome = solve(&entry.grid);
        let facts = match outcome.puzzle().map(|puzzle| score(&puzzle, args.weights)) {
            Ok(score) => format!(
                "score {:.2}: {} forced singles, {} hidden singles, {} guesses, {} dead ends",
                score.value,
                score.forced_singles,
                score.hidden_singles,
                score.guesses,
                score.dead_ends
            ),
            Err(_) => reason(&entry.grid, &outcome).unwrap_or_default(),
        };
        sink.write(format!(
            "{}{}{facts}\n",
            title_line(entry.name.as_deref()),
            boxed(&entry.grid)
        ))?;
        sink.commit()?;
        return Ok(source.finish(outcome.puzzle().is_err().into()));
    }
    let table = Table::new(format, &["puzzle", "name", "verdict", "clues", "score"]);
    sink.write(Table::header(&table))?;
    let rate = |entries: Vec<Entry>| -> Vec<(Option<f64>, Vec<u8>)> {
        let grids: Vec<Grid> = entries.iter().map(|entry| entry.grid).collect();
        let rated = entries.iter().zip(solve_many(&grids)).map(|(entry, outcome)| {
            let score = outcome.puzzle().ok().map(|puzzle| score(&puzzle, args.weights).value);
            let (grid, name, verdict) =
                (&entry.grid, entry.name.as_deref(), outcome.verdict().name());
            let mut row = Vec::new();
            if let Some(table) = &table {
                let fields = [
                    Field::Grid(grid),
                    Field::text(name),
                    Field::Text(verdict),
                    Field::of(grid.clues()),
                    Field::of(score),
                ];
                table.write(&fields, &mut row);
            } else {
                let shown = score.map_or(verdict.into(), |score| format!("{score:.2}"));
                row = format!("{grid} {shown}{}\n", name_column(name)).into();
            }
            (score, row)
        });
        rated.collect()
    };
    let (mut held, mut improper) = (Vec::new(), 0);
    pipeline::run(&mut source, 1024, rate, |rows| {
        improper += rows.iter().filter(|(score, _)| score.is_none()).count() as u64;
        held.extend(rows);
        if args.sort {
            Ok(())
        } else {
            sink.write(held.drain(..).flat_map(|(_, row)| row).collect::<Vec<u8>>())
        }
    })?;
    held.sort_by(|a, b| b.0.unwrap_or(0.0).total_cmp(&a.0.unwrap_or(0.0)));
    sink.write(held.into_iter().flat_map(|(_, row)| row).collect::<Vec<u8>>())?;
    sink.commit_if_read(&source)?;
    Ok(source.finish(improper))
}
