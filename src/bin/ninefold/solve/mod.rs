//! `ninefold solve`

mod all;

use std::time::Instant;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::read::Record;
use ninefold::write::{Field, Table, boxed, name_column, titled};
use ninefold::{Grid, Named, Outcome, count_solutions_many, solve, solve_many};

use crate::input::{InputArgs, MarksArg, Source};
use crate::output::{self, Format, OutputArgs, push_line};
use crate::sink::Sink;
use crate::words::{counted, facts};
use crate::{Status, pipeline, terminal};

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

    #[command(flatten)]
    marks: MarksArg,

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
    record: &'a Record,
    outcome: Outcome,
    /// Counted to one past the limit, to tell whether that was reached.
    count: Option<u64>,
}

pub fn run(args: Args) -> Result<Status> {
    let format = args.output.format(Format::Text)?;
    let mut source = Source::open(&args.input)?.with_marks(&args.marks);
    let mut sink = Sink::open(args.output.output.as_deref(), &source.files())?;
    let limit = (args.count || args.all)
        .then(|| args.limit.unwrap_or(if args.all { 1000 } else { 1_000_000 }));
    let mut columns = vec!["puzzle", "name", "verdict", "solution", "guesses", "reason"];
    columns.extend(limit.map(|_| ["count", "more"]).into_iter().flatten());
    let solver = Solver { format, table: format.table(columns), limit };
    sink.write(output::header(&solver.table))?;

    let started = Instant::now();
    let improper = if args.all {
        solver.list_all(&mut source, &mut sink)?
    } else if format == Format::Text
        && let Some(record) = source.only_record()?
    {
        solver.describe(&record, &mut sink)?
    } else {
        let (mut grids, mut improper) = (0, 0);
        pipeline::run(
            &mut source,
            2048,
            |records| solver.batch(&records),
            |(text, count, bad)| {
                (grids, improper) = (grids + count, improper + bad);
                sink.write_rows(text)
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
    fn solve<'a>(&self, records: &'a [Record]) -> impl Iterator<Item = Solved<'a>> {
        let grids: Vec<Grid> = records.iter().map(|record| record.grid).collect();
        let counts = self.limit.map(|limit| count_solutions_many(&grids, limit + 1));
        let solved = records.iter().zip(solve_many(&grids)).enumerate();
        let limit = self.limit;
        solved.map(move |(n, (record, outcome))| match record.marks {
            Some(_) => Solved::alone(record, limit),
            None => Solved { record, outcome, count: counts.as_ref().map(|counts| counts[n]) },
        })
    }

    /// The results, the number of grids and the number of improper ones.
    fn batch(&self, records: &[Record]) -> (Vec<u8>, u64, u64) {
        let (mut out, mut improper) = (Vec::with_capacity(82 * records.len()), 0);
        if let Some(table) = &self.table {
            let all: Vec<Solved<'_>> = self.solve(records).collect();
            table.rows(&mut out, all.iter().map(|solved| self.fields(solved, solved.solution())));
            let improper = all.iter().filter(|solved| solved.solution().is_none()).count();
            return (out, records.len() as u64, improper as u64);
        }
        for solved in self.solve(records) {
            improper += u64::from(solved.solution().is_none());
            match (self.format, solved.count, solved.solution()) {
                (Format::Text, ..) => out.extend(self.text_line(&solved).bytes()),
                (_, Some(count), _) => {
                    let more = if Some(count) > self.limit { "+" } else { "" };
                    out.extend(
                        format!("{}{more}\n", count.min(self.limit.unwrap_or(count))).bytes(),
                    );
                }
                (.., Some(solution)) => push_line(solution, &mut out),
                (.., None) => out.extend(format!("{}\n", solved.outcome.verdict()).bytes()),
            }
        }
        (out, records.len() as u64, improper)
    }

    fn fields<'a>(&self, solved: &Solved<'a>, solution: Option<&'a Grid>) -> Vec<Field<'a>> {
        let Solved { record, outcome, count } = solved;
        let mut fields = vec![
            Field::Grid(&record.grid),
            Field::text(record.name.as_deref()),
            Field::Text(outcome.verdict().name()),
            Field::grid(solution),
            Field::of(outcome.guesses()),
            Field::of(solved.reason()),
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
        let Solved { record, outcome, .. } = solved;
        let result = solved.reason().unwrap_or_else(|| outcome.solutions()[0].to_string());
        let count =
            self.count_in_words(solved).map(|count| format!("  {count}")).unwrap_or_default();
        let (guesses, name) =
            (counted(outcome.guesses(), "guess"), name_column(record.name.as_deref()));
        format!("{}  {:10}  {result}  {guesses}{count}{name}\n", record.grid, outcome.verdict())
    }

    /// The long form for one grid. Returns 1 if it is improper.
    fn describe(&self, record: &Record, sink: &mut Sink) -> Result<u64> {
        let started = Instant::now();
        let outcome = Solved::alone(record, None).outcome;
        let time = started.elapsed();
        terminal::start_status();
        terminal::set_status("counting solutions".into());
        let solved = Solved::alone(record, self.limit);

        let mut text = titled(&record.grid, record.name.as_deref());
        if let Some(solution) = solved.solution().filter(|&solution| *solution != record.grid) {
            text += &format!("Solution\n{}", boxed(solution));
        }
        text += &facts([
            ("verdict", Some(outcome.verdict().to_string())),
            ("reason", solved.reason()),
            ("count", self.count_in_words(&solved)),
            ("guesses", Some(HumanCount(outcome.guesses()).to_string())),
            ("time", Some(format!("{time:.1?}"))),
        ]);
        sink.write(text)?;
        Ok(u64::from(solved.solution().is_none()))
    }
}

impl<'a> Solved<'a> {
    fn alone(record: &'a Record, limit: Option<u64>) -> Solved<'a> {
        let outcome =
            record.marks.as_ref().map_or_else(|| solve(&record.grid), |marks| marks.solve());
        Solved {
            record,
            outcome,
            count: limit.map(|limit| record.candidates().count_solutions(limit + 1)),
        }
    }

    fn solution(&self) -> Option<&Grid> {
        if let [only] = self.outcome.solutions() { Some(only) } else { None }
    }

    fn reason(&self) -> Option<String> {
        let flaw = match self.record.marks {
            Some(_) if self.solution().is_none() => self.record.position().err(),
            _ => self.outcome.flaw(),
        };
        flaw.map(|flaw| flaw.to_string())
    }
}
