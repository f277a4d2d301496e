//! Solving many grids of any kind.

use std::time::Duration;

use engine::{Cancelled, Grid, Monitor, Outcome, Problem, Verdict};
use formats::read::Record;
use formats::write::Field;
use serde::{Deserialize, Serialize};

const OUT_OF_TIME: &str = "out of time";

/// What to find out about the solutions of each grid.
///
/// ```
/// use ninefold::judge::Solver;
/// use ninefold::{Grid, Monitor, Verdict};
///
/// let mut solver = Solver::default();
/// solver.limit = Some(1000);
/// let empty: Grid = "................".parse()?;
/// let solved = solver.solve(&[empty.into()], Monitor::NONE)?.remove(0);
/// assert_eq!((solved.verdict, solved.count, solved.more), (Some(Verdict::Multiple), Some(288), false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Solver {
    /// Counts the solutions, up to so many.
    pub limit: Option<u64>,
    /// For each grid of another size or with other rules, since only those can take long.
    pub max_time: Option<Duration>,
    /// Does not say why a grid is no puzzle, which takes longer than solving it.
    pub no_reasons: bool,
}

/// What a [`Solver`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// There is none if the time ran out first.
    pub verdict: Option<Verdict>,
    /// The solution, if it is the only one.
    pub solution: Option<Grid>,
    /// How often the search guessed. This measures the search, and may change between releases.
    pub guesses: Option<u64>,
    /// Why there is no single solution, in English.
    pub reason: Option<String>,
    /// The number of solutions, up to the limit.
    pub count: Option<u64>,
    /// There are more than that.
    pub more: bool,
}

impl Solver {
    /// The usual [`limit`](Self::limit) where solutions are counted.
    pub const COUNT_LIMIT: u64 = 1_000_000;
    /// The usual one where they are listed.
    pub const LIST_LIMIT: u64 = 1000;

    /// Solves the records in order on the calling thread, from their marks where they have some.
    /// Batches of a few dozen or more are fastest.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn solve(
        &self,
        records: &[Record],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Solved>, Cancelled> {
        let problems = records.iter().map(Record::problem);
        // The count goes to one past the limit, to tell whether there are more.
        let count = |limit: u64| {
            Problem::count_each(problems.clone(), limit.saturating_add(1), self.max_time, monitor)
        };
        let mut counts = self.limit.map(count);
        let outcomes = Problem::solve_each(problems.clone(), self.max_time, monitor);
        let each = |(problem, outcome): (Problem<'_>, &Option<Outcome>)| {
            let count = counts.as_mut().and_then(Iterator::next).flatten();
            let Some(outcome) = outcome else {
                return Solved { reason: Some(OUT_OF_TIME.into()), ..Solved::default() };
            };
            let solution = if let [only] = outcome.solutions() { Some(only.clone()) } else { None };
            let flaw =
                |monitor: Monitor<'_>| problem.flaw(outcome, monitor).map(|flaw| flaw.to_string());
            Solved {
                verdict: Some(outcome.verdict()),
                guesses: Some(outcome.guesses()),
                reason: if solution.is_some() || self.no_reasons {
                    None
                } else {
                    monitor.within(self.max_time, flaw)
                },
                solution,
                count: count.min(self.limit),
                more: count > self.limit,
            }
        };
        let all = problems.clone().zip(&outcomes).map(each).collect();
        monitor.check().map(|()| all)
    }

    /// The names of the [`fields`](Self::fields), for a [`Table`](formats::write::Table).
    pub fn columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["puzzle", "name", "verdict", "solution", "guesses", "reason"];
        columns.extend(self.limit.map(|_| ["count", "more"]).into_iter().flatten());
        columns
    }

    /// What it found for a record, with null for what is not known. A solution goes without its rules.
    pub fn fields<'a>(&self, solved: &'a Solved, record: &'a Record) -> Vec<Field<'a>> {
        let mut fields = vec![
            Field::Grid(&record.grid),
            Field::text(record.name.as_deref()),
            Field::Text(Verdict::name_of(solved.verdict)),
            Field::cells(solved.solution.as_ref()),
            Field::of(solved.guesses),
            Field::text(solved.reason.as_deref()),
        ];
        if self.limit.is_some() {
            fields.extend([Field::of(solved.count), Field::of(solved.count.map(|_| solved.more))]);
        }
        fields
    }
}
