//! Solving many grids of any kind, each by the engine that takes it.

use std::time::Duration;

use engine::variant::{self, AnyGrid};
use engine::{
    Board, Cancelled, Grid, Monitor, Outcome, PencilMarks, Verdict, count_each_with, solve,
    solve_many, stop_if,
};
use formats::read::Record;
use formats::write::Field;
use serde::{Deserialize, Serialize};

const OUT_OF_TIME: &str = "out of time";

/// What to find out about the solutions of each grid.
///
/// ```
/// use ninefold::judge::Solver;
/// use ninefold::variant::AnyGrid;
/// use ninefold::{Monitor, Verdict};
///
/// let mut solver = Solver::default();
/// solver.limit = Some(1000);
/// let empty: AnyGrid = "................".parse()?;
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
    /// Does not say why a classic grid is no puzzle, which takes longer than solving it.
    pub no_reasons: bool,
}

/// What a [`Solver`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// There is none if the time ran out first.
    pub verdict: Option<Verdict>,
    /// The solution, if it is the only one.
    pub solution: Option<AnyGrid>,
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
    pub fn solve(
        &self,
        records: &[Record],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Solved>, Cancelled> {
        let shares_lanes = |record: &Record| match (&record.grid, &record.marks) {
            (AnyGrid::Classic(grid), None) if records.len() > 1 => Some(*grid),
            _ => None,
        };
        let mut grids: Vec<Grid> = Vec::with_capacity(records.len());
        grids.extend(records.iter().filter_map(shares_lanes));
        let mut counts = self.count(grids.iter().map(Board::new), monitor).into_iter();
        let outcomes = solve_many(&grids);
        let mut outcomes = outcomes.iter();
        let each = |record: &Record| match shares_lanes(record).and_then(|_| outcomes.next()) {
            Some(outcome) => self.of_classic(record, outcome, counts.next()),
            None => self.alone(record, monitor),
        };
        let all = records.iter().map(each).collect();
        monitor.check().map(|()| all)
    }

    /// To one past the limit, to tell whether there are more.
    fn most_counted(&self) -> Option<u64> {
        self.limit.map(|limit| limit.saturating_add(1))
    }

    fn count(&self, boards: impl IntoIterator<Item = Board>, monitor: Monitor<'_>) -> Vec<u64> {
        self.most_counted().map_or(Vec::new(), |most| count_each_with(boards, most, monitor))
    }

    fn alone(&self, record: &Record, monitor: Monitor<'_>) -> Solved {
        match (&record.grid, record.marks.as_deref()) {
            (AnyGrid::Variant(grid), _) => {
                monitor.within(self.max_time, |monitor| self.of_variant(grid, monitor))
            }
            (AnyGrid::Classic(grid), marks) => {
                let board = marks.map_or_else(|| Board::new(grid), PencilMarks::board);
                let outcome = marks.map_or_else(|| solve(grid), PencilMarks::solve);
                self.of_classic(record, &outcome, self.count([board], monitor).pop())
            }
        }
    }

    #[inline]
    fn of_classic(&self, record: &Record, outcome: &Outcome, count: Option<u64>) -> Solved {
        let mut solved = self.counted(count);
        (solved.verdict, solved.guesses) = (Some(outcome.verdict()), Some(outcome.guesses()));
        match (outcome.solutions(), record.marks.as_ref().zip(record.grid.classic())) {
            ([only], _) => solved.solution = Some((*only).into()),
            _ if self.no_reasons => {}
            (_, Some((marks, givens))) => {
                solved.reason = marks.position(givens).err().map(|flaw| flaw.to_string())
            }
            (_, None) => solved.reason = outcome.flaw().map(|flaw| flaw.to_string()),
        }
        solved
    }

    fn of_variant(&self, grid: &variant::Grid, monitor: Monitor<'_>) -> Solved {
        let Ok(outcome) = grid.solve(monitor) else {
            return Solved { reason: Some(OUT_OF_TIME.into()), ..Solved::default() };
        };
        let count = |most: u64| {
            let mut count = 0;
            let visit = |_| {
                count += 1;
                stop_if(count == most)
            };
            grid.for_each_solution(monitor, visit).ok().map(|()| count)
        };
        Solved {
            verdict: Some(outcome.verdict()),
            guesses: Some(outcome.guesses),
            reason: outcome.puzzle.as_ref().err().map(ToString::to_string),
            solution: outcome.puzzle.ok().map(|puzzle| puzzle.solution().clone().into()),
            ..self.counted(self.most_counted().and_then(count))
        }
    }

    #[inline]
    fn counted(&self, count: Option<u64>) -> Solved {
        Solved { count: count.min(self.limit), more: count > self.limit, ..Solved::default() }
    }

    /// The names of the [`fields`](Self::fields), for a [`Table`](formats::write::Table).
    pub fn columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["puzzle", "name", "verdict", "solution", "guesses", "reason"];
        columns.extend(self.limit.map(|_| ["count", "more"]).into_iter().flatten());
        columns
    }

    /// What it found for a record, with null for what is not known. A solution goes without its rules.
    pub fn fields<'a>(&self, solved: &'a Solved, record: &'a Record) -> Vec<Field<'a>> {
        let solution = match &solved.solution {
            Some(AnyGrid::Variant(grid)) => Field::of(grid.cells()),
            classic => Field::grid(classic.as_ref().and_then(AnyGrid::classic)),
        };
        let mut fields = vec![
            (&record.grid).into(),
            Field::text(record.name.as_deref()),
            Field::Text(Verdict::name_of(solved.verdict)),
            solution,
            Field::of(solved.guesses),
            Field::text(solved.reason.as_deref()),
        ];
        if self.limit.is_some() {
            fields.extend([Field::of(solved.count), Field::of(solved.count.map(|_| solved.more))]);
        }
        fields
    }
}
