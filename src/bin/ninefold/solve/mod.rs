//! `ninefold solve`

mod all;
mod solved;

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::read::Record;
use ninefold::variant::AnyGrid;
use ninefold::write::{Field, Table, boxed, name_column, titled};
use ninefold::{Grid, count_solutions_many, solve_many};

use crate::input::{InputArgs, MarksArg, Source, TimeArg};
use crate::output::{self, Format, OutputArgs};
use crate::sink::Sink;
use crate::words::{counted, facts};
use crate::{Status, pipeline, terminal};
use solved::{Found, Solved};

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

    #[command(flatten)]
    time: TimeArg,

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
    time: Option<Duration>,
}

pub fn run(args: Args) -> Result<Status> {
    let format = args.output.format(Format::Text)?;
    let mut source = Source::open(&args.input)?.with_marks(&args.marks);
    let mut sink = Sink::open(args.output.output.as_deref(), &source.files())?;
    let limit = (args.count || args.all)
        .then(|| args.limit.unwrap_or(if args.all { 1000 } else { 1_000_000 }));
    let mut columns = vec!["puzzle", "name", "verdict", "solution", "guesses", "reason"];
    columns.extend(limit.map(|_| ["count", "more"]).into_iter().flatten());
    let solver = Solver { format, table: format.table(columns), limit, time: args.time.max_time };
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
            pipeline::QUICK_BATCH,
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

/// A solution is written without its rules.
fn push_solution(solution: &AnyGrid, out: &mut Vec<u8>) {
    match solution {
        AnyGrid::Classic(_) => solution.push_to(out),
        AnyGrid::Variant(grid) => out.extend(grid.cells().bytes()),
    }
    out.push(b'\n');
}

impl Solver {
    /// Classic grids without marks share the lanes.
    fn solve<'a>(&self, records: &'a [Record]) -> impl Iterator<Item = Solved<'a>> {
        let plain = |record: &Record| {
            if record.marks.is_none() { record.grid.classic().copied() } else { None }
        };
        let mut grids: Vec<Grid> = Vec::with_capacity(records.len());
        grids.extend(records.iter().filter_map(plain));
        let mut counts =
            self.limit.map(|limit| count_solutions_many(&grids, limit + 1)).into_iter().flatten();
        let (mut outcomes, limit, time) = (solve_many(&grids).into_iter(), self.limit, self.time);
        records.iter().map(move |record| match plain(record).and_then(|_| outcomes.next()) {
            Some(outcome) => {
                Solved { record, found: Found::Classic(outcome), count: counts.next() }
            }
            None => Solved::alone(record, limit, time),
        })
    }

    /// The results, the number of grids and the number of improper ones.
    fn batch(&self, records: &[Record]) -> (Vec<u8>, u64, u64) {
        let (mut out, mut improper) = (Vec::with_capacity(82 * records.len()), 0);
        if let Some(table) = &self.table {
            out.reserve(256 * records.len());
            let all: Vec<(Option<AnyGrid>, Solved<'_>)> =
                self.solve(records).map(|solved| (solved.solution(), solved)).collect();
            table.rows(
                &mut out,
                all.iter().map(|(solution, solved)| self.fields(solved, solution.as_ref())),
            );
            let improper = all.iter().filter(|(solution, _)| solution.is_none()).count();
            return (out, records.len() as u64, improper as u64);
        }
        for solved in self.solve(records) {
            let solution = solved.solution();
            improper += u64::from(solution.is_none());
            match (self.format, solved.count, solution) {
                (Format::Text, ..) => out.extend(self.text_line(&solved).bytes()),
                (_, Some(count), _) => {
                    let more = if Some(count) > self.limit { "+" } else { "" };
                    out.extend(
                        format!("{}{more}\n", count.min(self.limit.unwrap_or(count))).bytes(),
                    );
                }
                (.., Some(solution)) => push_solution(&solution, &mut out),
                (.., None) => out.extend(format!("{}\n", solved.verdict()).bytes()),
            }
        }
        (out, records.len() as u64, improper)
    }

    fn fields<'a>(&self, solved: &Solved<'a>, solution: Option<&'a AnyGrid>) -> Vec<Field<'a>> {
        let solution = match solution {
            Some(AnyGrid::Variant(grid)) => Field::of(grid.cells()),
            classic => Field::grid(classic.and_then(AnyGrid::classic)),
        };
        let mut fields = vec![
            (&solved.record.grid).into(),
            Field::text(solved.record.name.as_deref()),
            Field::Text(solved.verdict()),
            solution,
            Field::of(solved.guesses()),
            Field::of(solved.reason()),
        ];
        if let Some(limit) = self.limit {
            fields.extend([
                Field::of(solved.count.map(|count| count.min(limit))),
                Field::of(solved.count.map(|count| count > limit)),
            ]);
        }
        fields
    }

    fn count_in_words(&self, solved: &Solved<'_>) -> Option<String> {
        let limit = self.limit?;
        let count = solved.count?;
        Some(match count > limit {
            true => format!("more than {} solutions (raise --limit to go on)", HumanCount(limit)),
            false => counted(count, "solution"),
        })
    }

    fn text_line(&self, solved: &Solved<'_>) -> String {
        let cells = |solution: AnyGrid| {
            solution.classic().map_or_else(|| solution.with_rules().cells(), Grid::to_string)
        };
        let result = solved.reason().or_else(|| solved.solution().map(cells)).unwrap_or_default();
        let count =
            self.count_in_words(solved).map(|count| format!("  {count}")).unwrap_or_default();
        let guesses = solved
            .guesses()
            .map(|guesses| format!("  {}", counted(guesses, "guess")))
            .unwrap_or_default();
        let Record { grid, name, .. } = solved.record;
        format!(
            "{grid}  {:10}  {result}{guesses}{count}{}\n",
            solved.verdict(),
            name_column(name.as_deref())
        )
    }

    /// The long form for one grid. Returns 1 if it is improper.
    fn describe(&self, record: &Record, sink: &mut Sink) -> Result<u64> {
        terminal::start_status();
        let started = Instant::now();
        let mut solved = Solved::alone(record, None, self.time);
        let time = started.elapsed();
        if self.limit.is_some() && solved.guesses().is_some() {
            terminal::set_status("counting solutions".into());
            solved.count = Solved::alone(record, self.limit, self.time).count;
        }

        let mut text = titled(&record.grid, record.name.as_deref());
        if let Some(solution) = solved.solution().filter(|solution| *solution != record.grid) {
            text += &format!("Solution\n{}", boxed(&solution));
        }
        text += &facts([
            ("verdict", Some(solved.verdict().into())),
            ("reason", solved.reason()),
            ("count", self.count_in_words(&solved)),
            ("guesses", solved.guesses().map(|guesses| HumanCount(guesses).to_string())),
            ("time", Some(format!("{time:.1?}"))),
        ]);
        sink.write(text)?;
        Ok(u64::from(solved.solution().is_none()))
    }
}
