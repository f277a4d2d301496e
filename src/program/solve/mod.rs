//! `ninefold solve`

mod all;

use std::slice;
use std::time::Instant;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::judge::{Solved, Solver};
use ninefold::read::Record;
use ninefold::write::{Table, boxed, name_column, titled};
use ninefold::{Grid, Verdict};

use crate::program::input::{InputArgs, MarksArg, Source, TimeArg};
use crate::program::output::{self, Format, OutputArgs};
use crate::program::sink::Sink;
use crate::program::words::{OUT_OF_TIME, counted, facts};
use crate::program::{Status, pipeline, terminal};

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

/// Solves records and writes their results.
struct Report {
    solver: Solver,
    format: Format,
    table: Option<Table>,
}

pub fn run(args: Args) -> Result<Status> {
    let format = args.output.format(Format::Text)?;
    let mut source = Source::open(&args.input)?.with_marks(args.marks.marks);
    let mut sink =
        Sink::open(args.output.output.as_deref(), &source.files())?.of_json(format == Format::Json);
    let limit = (args.count || args.all).then(|| {
        args.limit.unwrap_or(if args.all { Solver::LIST_LIMIT } else { Solver::COUNT_LIMIT })
    });
    let mut solver = Solver { limit, ..Solver::default() };
    (solver.max_time, solver.no_reasons) = (args.time.max_time, format == Format::Line);
    let report = Report { table: format.table(solver.columns()), solver, format };
    sink.write(output::header(&report.table))?;

    let started = Instant::now();
    let improper = if args.all {
        report.list_all(&mut source, &mut sink)?
    } else if format == Format::Text
        && let Some(record) = source.only_record()?
    {
        report.describe(&record, &mut sink)?
    } else {
        let (mut grids, mut improper) = (0, 0);
        pipeline::run(
            &mut source,
            pipeline::QUICK_BATCH,
            |records| report.batch(&records),
            |batch| {
                let (text, count, bad) = batch?;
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
fn push_solution(solution: &Grid, out: &mut Vec<u8>) {
    solution.push_cells_to(out);
    out.push(b'\n');
}

fn solve(solver: &Solver, records: &[Record]) -> Result<Vec<Solved>> {
    let mut all = solver.solve(records, terminal::guess_monitor())?;
    for solved in all.iter_mut().filter(|solved| solved.verdict.is_none()) {
        solved.reason = Some(OUT_OF_TIME.into());
    }
    Ok(all)
}

impl Report {
    /// With another limit than that of the rest.
    fn solve_one(&self, record: &Record, limit: Option<u64>) -> Result<Solved> {
        let mut solver = self.solver.clone();
        solver.limit = limit;
        Ok(solve(&solver, slice::from_ref(record))?.remove(0))
    }

    /// The results, the number of grids and the number of improper ones.
    fn batch(&self, records: &[Record]) -> Result<(Vec<u8>, u64, u64)> {
        let all = solve(&self.solver, records)?;
        let room_for_a_row = if self.table.is_some() { 256 } else { 82 };
        let mut out = Vec::with_capacity(room_for_a_row * records.len());
        for (solved, record) in all.iter().zip(records) {
            match (&self.table, solved.count, &solved.solution) {
                (Some(table), ..) => table.rows(&mut out, [self.solver.fields(solved, record)]),
                _ if self.format == Format::Text => out.extend(text_line(solved, record).bytes()),
                (_, Some(count), _) => {
                    out.extend(format!("{count}{}\n", if solved.more { "+" } else { "" }).bytes())
                }
                (.., Some(solution)) => push_solution(solution, &mut out),
                (.., None) => push_verdict(solved, &mut out),
            }
        }
        let improper = all.iter().filter(|solved| solved.solution.is_none()).count();
        Ok((out, records.len() as u64, improper as u64))
    }

    /// The long form for one grid. Returns 1 if it is improper.
    fn describe(&self, record: &Record, sink: &mut Sink) -> Result<u64> {
        terminal::start_status();
        let started = Instant::now();
        let mut solved = self.solve_one(record, None)?;
        let time = started.elapsed();
        if self.solver.limit.is_some() && solved.verdict.is_some() {
            terminal::set_status("counting solutions".into());
            let counted = self.solve_one(record, self.solver.limit)?;
            (solved.count, solved.more) = (counted.count, counted.more);
        }

        let mut text = titled(&record.grid, record.name.as_deref());
        if let Some(solution) = solved.solution.as_ref().filter(|&grid| *grid != record.grid) {
            text += &format!("Solution\n{}", boxed(solution));
        }
        text += &facts([
            ("verdict", Some(Verdict::name_of(solved.verdict).into())),
            ("reason", solved.reason.clone()),
            ("count", count_in_words(&solved)),
            ("guesses", solved.guesses.map(|guesses| HumanCount(guesses).to_string())),
            ("time", Some(format!("{time:.1?}"))),
        ]);
        sink.write(text)?;
        Ok(u64::from(solved.solution.is_none()))
    }
}

fn push_verdict(solved: &Solved, out: &mut Vec<u8>) {
    out.extend(Verdict::name_of(solved.verdict).bytes().chain([b'\n']));
}

fn count_in_words(solved: &Solved) -> Option<String> {
    let count = solved.count?;
    Some(match solved.more {
        true => format!("more than {} solutions (raise --limit to go on)", HumanCount(count)),
        false => counted(count, "solution"),
    })
}

fn text_line(solved: &Solved, Record { grid, name, .. }: &Record) -> String {
    let result = solved.reason.clone().or_else(|| solved.solution.as_ref().map(Grid::cells));
    let more = [solved.guesses.map(|guesses| counted(guesses, "guess")), count_in_words(solved)];
    let more: String = more.into_iter().flatten().map(|words| format!("  {words}")).collect();
    let (verdict, name) = (Verdict::name_of(solved.verdict), name_column(name.as_deref()));
    format!("{grid}  {verdict:10}  {}{more}{name}\n", result.unwrap_or_default())
}
