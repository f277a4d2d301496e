//! Solving: how many solutions a grid has, and why it is no proper puzzle.

mod diagnosis;
mod flaw;
mod outcome;
mod problem;
mod puzzle;

use std::ops::ControlFlow;

#[cfg(test)]
pub(crate) use diagnosis::OFTEN_LEFT_OUT;
pub use flaw::{Flaw, NotAPuzzle, Verdict};
pub use outcome::Outcome;
pub use problem::Problem;
pub use puzzle::{Position, Puzzle};

use crate::board::{Candidate, Cell, Digit};
use crate::grid::{Grid, PencilMarks};
use crate::monitor::{Cancelled, Monitor};
use crate::names::serde_as_text;
use crate::rules::GridError;

/// Runs work that nothing can cancel.
pub(crate) fn to_the_end<T>(work: impl FnOnce(Monitor<'_>) -> Result<T, Cancelled>) -> T {
    work(Monitor::NONE).expect("nothing cancels it")
}

/// Solves a grid and checks whether the solution is the only one. A large grid with few givens may take
/// long, and a [`Problem`] can be cancelled.
///
/// ```
/// use ninefold::{Verdict, solve};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let outcome = solve(&grid.parse()?);
/// assert_eq!(outcome.verdict(), Verdict::Unique);
/// assert_eq!(outcome.solutions()[0].clues(), 81);
///
/// assert_eq!(solve(&".1....2..3....3.".parse()?).solutions()[0].cells(), "2143342143121234");
/// # Ok::<(), ninefold::GridError>(())
/// ```
pub fn solve(grid: &Grid) -> Outcome {
    to_the_end(|monitor| Problem::from(grid).solve(monitor))
}

/// Does what [`solve`] does for each grid, faster than a loop: each SIMD lane takes a classic one.
pub fn solve_many(grids: &[Grid]) -> Vec<Outcome> {
    Problem::solve_each(grids.iter().map(Problem::from), None, Monitor::NONE)
        .into_iter()
        .flatten()
        .collect()
}

/// Counts the solutions of a grid, stopping at `limit`.
///
/// ```
/// assert_eq!(ninefold::count_solutions(&ninefold::Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    to_the_end(|monitor| Problem::from(grid).count_solutions(limit, monitor))
}

/// Shows each solution of a grid to `visit`, until there are no more or it breaks.
pub fn for_each_solution(grid: &Grid, visit: impl FnMut(Grid) -> ControlFlow<()>) {
    to_the_end(|monitor| Problem::from(grid).for_each_solution(monitor, visit));
}

/// Whether the grid has a solution with something other than `digit` in `cell`.
pub fn has_solution_without(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let others = PencilMarks::from(grid);
    let others = PencilMarks::on(
        grid.shape(),
        others.iter().filter(|&mark| mark != Candidate { cell, digit }),
    );
    to_the_end(|monitor| Problem::new(grid, Some(&others)).count_solutions(1, monitor)) > 0
}

impl PencilMarks {
    /// Solves the marks with no extra rule. The outcome's grid is the cells with one candidate.
    pub fn solve(&self) -> Outcome {
        to_the_end(|monitor| Problem::new(&self.singles(), Some(self)).solve(monitor))
    }

    /// Checks that exactly one solution fits the marks, under the rules of the `givens` that they were made for.
    ///
    /// # Errors
    ///
    /// If none does, or several. The givens help to tell which cells are at fault.
    pub fn position(&self, givens: &Grid) -> Result<Position, Flaw> {
        to_the_end(|monitor| Problem::new(givens, Some(self)).prove(monitor))
    }
}

impl Grid {
    /// The grid with its one solution, or why it has none or several.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn prove(&self, monitor: Monitor<'_>) -> Result<Result<Puzzle, Flaw>, Cancelled> {
        Ok(Problem::from(self).prove(monitor)?.map(|position| position.puzzle))
    }
}

impl Puzzle {
    /// Checks that `givens` has exactly one solution.
    ///
    /// # Errors
    ///
    /// If it has none or several. [`Grid::prove`] takes longer, and says why.
    pub fn new(givens: Grid) -> Result<Puzzle, NotAPuzzle> {
        solve(&givens).puzzle()
    }
}

/// Why a text is not a proper puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePuzzleError {
    /// It is no grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// It does not have exactly one solution.
    #[error(transparent)]
    Improper(#[from] Flaw),
}

impl std::str::FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, ParsePuzzleError> {
        let grid: Grid = text.parse()?;
        Ok(to_the_end(|monitor| grid.prove(monitor))?)
    }
}

serde_as_text!(Puzzle);
