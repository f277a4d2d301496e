//! `ninefold solve`

use std::time::Instant;

use anyhow::Result;
use indicatif::HumanCount;

use super::input::{InputArgs, Source};
use super::output::{Format, OutputArgs, Sink};
use super::table::{Field, Table};
use super::words::{counted, facts, name_column, reason, title_line};
use super::{Status, pipeline, terminal};
use crate::grid::Grid;
use crate::read::Entry;
use crate::solve::{
    Board, Outcome, Verdict, count_each, for_each_solution, solve, solve_many, stop_if,
};
use crate::write::{boxed, push_line};

/// Solve puzzles, and say why a grid has no solution or several
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold solve 23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43
  ninefold solve puzzles.txt -o solutions.csv
  ninefold solve draft.txt --count --limit 5000")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Count the solutions, up to --limit
    #[arg(long, group = "many")]
    count: bool,

    /// List the solutions, up to --limit
    #[arg(long, group = "many")]
    all: bool,

    /// Where to stop [default: 1000000 for --count, 1000 for --all]
    #[arg(long, value_name = "N", requires = "many", value_parser = clap::value_parser!(u64).range(1..u64::MAX))]
    limit: Option<u64>,

    #[command(flatten)]
    output: OutputArgs,
}

struct Solver {
    format: Format,
    table: Option<Table>,
    /// Set if solutions are to be counted.
    limit: Option<u64>,
}

struct Solved<'a> {
    entry: &'a Entry,
    outcome: Outcome,
    /// Counted to one past the limit, to tell whether that was reached.
    count: Option<u64>,
}

pub fn run(args: Args) -> Result<Status> {
    let format = args.output.format(Format::Text)?;
    let mut source = Source::open(&args.input)?;
    let mut sink = Sink::beside(&source, args.output.output.as_deref())?;
    let limit = (args.count || args.all)
        .then(|| args.limit.unwrap_or(if args.all { 1000 } else { 1_000_000 }));
    let mut columns = vec!["puzzle", "name", "verdict", "solution", "guesses", "reason"];
    columns.extend(limit.map(|_| ["count", "more"]).into_iter().flatten());
    columns.extend((args.all && format == Format::Json).then_some("solutions"));
    let solver = Solver { format, table: Table::new(format, &columns), limit };
    sink.write(Table::header(&solver.table))?;

    let started = Instant::now();
    let improper = if args.all {
        solver.list_all(&mut source, &mut sink)?
    } else if format == Format::Text
        && let Some(entry) = source.only_entry()?
    {
        solver.describe(&entry, &mut sink)?
    } else {
        let (mut grids, mut improper) = (0, 0);
        pipeline::run(
            &mut source,
            2048,
            |entries| solver.batch(&entries),
            |(text, count, bad)| {
                (grids, improper) = (grids + count, improper + bad);
                sink.write(text)
            },
        )?;
        if format == Format::Text && grids > 0 {
            sink.write(format!("# {} in {:.1?}\n", counted(grids, "grid"), started.elapsed()))?;
        }
        improper
    };
    sink.commit_if_read(&source)?;
    Ok(source.finish(improper))
}

impl Solver {
    fn solve<'a>(&self, entries: &'a [Entry]) -> impl Iterator<Item = Solved<'a>> {
        let grids: Vec<Grid> = entries.iter().map(|entry| entry.grid).collect();
        let counts = self.limit.map(|limit| count_each(grids.iter().map(Board::new), limit + 1));
        let solved = entries.iter().zip(solve_many(&grids)).enumerate();
        solved.map(move |(n, (entry, outcome))| Solved {
            entry,
            outcome,
            count: counts.as_ref().map(|c| c[n]),
        })
    }

    /// The results, the number of grids and the number of improper ones.
    fn batch(&self, entries: &[Entry]) -> (Vec<u8>, u64, u64) {
        let (mut out, mut improper) = (Vec::with_capacity(82 * entries.len()), 0);
        for solved in self.solve(entries) {
            improper += u64::from(solved.solution().is_none());
            match (&self.table, self.format, solved.count, solved.solution()) {
                (Some(table), .., solution) => {
                    table.write(&self.fields(&solved, solution), &mut out)
                }
                (_, Format::Text, ..) => out.extend(self.text_line(&solved).bytes()),
                (_, _, Some(count), _) => {
                    let more = if Some(count) > self.limit { "+" } else { "" };
                    out.extend(
                        format!("{}{more}\n", count.min(self.limit.unwrap_or(count))).bytes(),
                    );
                }
                (.., Some(solution)) => push_line(solution, &mut out),
                (.., None) => out.extend(format!("{}\n", solved.outcome.verdict()).bytes()),
            }
        }
        (out, entries.len() as u64, improper)
    }

    fn fields<'a>(&self, solved: &Solved<'a>, solution: Option<&'a Grid>) -> Vec<Field<'a>> {
        let Solved { entry, outcome, count } = solved;
        let mut fields = vec![
            Field::Grid(&entry.grid),
            Field::text(entry.name.as_deref()),
            Field::Text(outcome.verdict().name()),
            Field::grid(solution),
            Field::of(outcome.guesses()),
            Field::of(reason(&entry.grid, outcome)),
        ];
        if let Some((count, limit)) = count.zip(self.limit) {
            fields.extend([Field::of(count.min(limit)), Field::of(count > limit)]);
        }
        fields
    }

    fn count_in_words(&self, solved: &Solved<'_>) -> Option<String> {
        let (count, limit) = solved.count.zip(self.limit)?;
        Some(match count > limit {
            true => format!("more than {} solutions (raise --limit to go on)", HumanCount(limit)),
            false => counted(count, "solution"),
        })
    }

    fn text_line(&self, solved: &Solved<'_>) -> String {
        let Solved { entry, outcome, .. } = solved;
        let result =
            reason(&entry.grid, outcome).unwrap_or_else(|| outcome.solutions()[0].to_string());
        let count =
            self.count_in_words(solved).map(|count| format!("  {count}")).unwrap_or_default();
        let (guesses, name) =
            (counted(outcome.guesses(), "guess"), name_column(entry.name.as_deref()));
        format!("{}  {:10}  {result}  {guesses}{count}{name}\n", entry.grid, outcome.verdict())
    }

    /// The long form for one grid. Returns 1 if it is improper.
    fn describe(&self, entry: &Entry, sink: &mut Sink) -> Result<u64> {
        let started = Instant::now();
        let outcome = solve(&entry.grid);
        let time = started.elapsed();
        terminal::start_status();
        terminal::set_status("counting solutions".into());
        let count = self.limit.map(|limit| count_each([Board::new(&entry.grid)], limit + 1)[0]);
        let solved = Solved { entry, outcome, count };

        let mut text = title_line(entry.name.as_deref()) + &boxed(&entry.grid);
        if let Some(solution) = solved.solution().filter(|&solution| *solution != entry.grid) {
            text += &format!("Solution\n{}", boxed(solution));
        }
        text += &facts([
            ("verdict", Some(outcome.verdict().to_string())),
            ("reason", reason(&entry.grid, &outcome)),
            ("count", self.count_in_words(&solved)),
            ("guesses", Some(HumanCount(outcome.guesses()).to_string())),
            ("time", Some(format!("{time:.1?}"))),
        ]);
        sink.write(text)?;
        Ok(u64::from(solved.solution().is_none()))
    }

    /// Writes solutions as they are found, since there may be more than memory holds.
    fn list_all(&self, source: &mut Source, sink: &mut Sink) -> Result<u64> {
        let mut improper = 0;
        while let Some(entry) = source.next()? {
            for solved in self.solve(std::slice::from_ref(&entry)) {
                improper += u64::from(solved.solution().is_none());
                self.list(&solved, sink)?;
                if self.format == Format::Line && solved.count > self.limit {
                    let count = self.count_in_words(&solved).unwrap_or_default();
                    terminal::say(format_args!("note: {}: {count}", source.place(&entry)));
                }
            }
        }
        Ok(improper)
    }

    fn list(&self, solved: &Solved<'_>, sink: &mut Sink) -> Result<()> {
        let (mut out, mut for_json, mut written) = (Vec::new(), Vec::new(), Ok(()));
        if self.format == Format::Text {
            out.extend(self.text_line(solved).bytes());
        }
        let mut left = self.limit.unwrap_or(1);
        for_each_solution(&solved.entry.grid, |solution| {
            match &self.table {
                Some(_) if self.format == Format::Json => for_json.push(solution.to_string()),
                Some(table) => table.write(&self.fields(solved, Some(&solution)), &mut out),
                None => push_line(&solution, &mut out),
            }
            if out.len() > 1 << 16 {
                written = sink.write(std::mem::take(&mut out));
            }
            left -= 1;
            stop_if(left == 0 || written.is_err())
        });
        let mut fields = self.fields(solved, solved.solution());
        match (&self.table, self.format) {
            (Some(table), Format::Json) => {
                fields.push(Field::of(for_json));
                table.write(&fields, &mut out);
            }
            _ if solved.count != Some(0) => {}
            (Some(table), _) => table.write(&fields, &mut out),
            (_, Format::Line) => out.extend(format!("{}\n", solved.outcome.verdict()).bytes()),
            _ => {}
        }
        written.and_then(|()| sink.write(out))
    }
}

impl Solved<'_> {
    fn solution(&self) -> Option<&Grid> {
        self.outcome.solutions().first().filter(|_| self.outcome.verdict() == Verdict::Unique)
    }
}
