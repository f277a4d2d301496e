//! The uniqueness checker.

mod board;
mod branches;
#[cfg(test)]
pub(crate) mod dancing_links;
mod fallback;
mod flaw;
mod guess;
mod marks;
mod position;
mod probe;
mod puzzle;
pub(crate) mod reasons;
mod search;
#[doc(hidden)]
pub mod singles;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use board::Board;
pub use flaw::Flaw;
pub use position::Position;
pub use probe::probe;
pub use puzzle::{NotAPuzzle, ParsePuzzleError, Puzzle, Verdict};
pub use search::Inquiry;
pub use search::inquire;

use crate::grid::{Cell, Digit, Grid};
use crate::monitor::Monitor;
use crate::simd::Simd;
use branches::{Branches, Searched};

/// What the checker found out about a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    givens: Grid,
    solutions: [Grid; 2],
    found: usize,
    guesses: u64,
    asked: bool,
}

impl Inquiry for Outcome {
    #[inline(always)]
    fn next_board(&mut self) -> Option<Board> {
        (!std::mem::replace(&mut self.asked, true)).then(|| Board::new(&self.givens))
    }

    #[inline(always)]
    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()> {
        self.solutions[self.found] = solution.solution();
        self.found += 1;
        stop_if(self.found == 2)
    }

    fn count_guesses(&mut self, guesses: u64) {
        self.guesses += guesses;
    }
}

impl Outcome {
    fn pending(&givens: &Grid) -> Outcome {
        Outcome { givens, solutions: [Grid::EMPTY; 2], found: 0, guesses: 0, asked: false }
    }

    /// The grid that was solved.
    pub fn grid(&self) -> &Grid {
        &self.givens
    }

    /// Whether there is one solution, several or none.
    pub fn verdict(&self) -> Verdict {
        match self.found {
            0 if self.givens.clashes().is_empty() => Verdict::Unsolvable,
            0 => Verdict::Invalid,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        }
    }

    /// The solutions that settle the verdict: none, the only one, or two of many.
    pub fn solutions(&self) -> &[Grid] {
        &self.solutions[..self.found]
    }

    /// How often the checker guessed. This measures the checker, and may change between releases.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The grid as a proper puzzle, if it is one.
    pub fn puzzle(&self) -> Result<Puzzle, NotAPuzzle> {
        match self.verdict() {
            Verdict::Unique => Ok(Puzzle::proven(self.givens, self.solutions[0])),
            verdict => Err(NotAPuzzle { verdict }),
        }
    }
}

/// Solves a grid and checks whether the solution is the only one.
///
/// ```
/// use ninefold::{Verdict, solve};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let outcome = solve(&grid.parse()?);
/// assert_eq!(outcome.verdict(), Verdict::Unique);
/// assert_eq!(outcome.solutions()[0].clues(), 81);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve(grid: &Grid) -> Outcome {
    solve_alone(Simd::best(), search::GUESS_LIMIT, grid)
}

fn solve_alone(simd: Simd, guess_limit: u64, grid: &Grid) -> Outcome {
    let mut outcome = [Outcome::pending(grid)];
    match simd.run(Branches { board: &Board::new(grid), guess_limit }) {
        Some(Searched { solution, guesses }) => {
            let _ = solution.map(|solution| outcome[0].on_solution(&solution));
            (outcome[0].guesses, outcome[0].asked) = (guesses, true);
        }
        // Which two solutions are shown depends on the order of the search.
        None => search::inquire_with(simd, guess_limit, &mut outcome),
    }
    outcome[0]
}

/// Does what [`solve`] does for each grid, faster than a loop: each SIMD lane takes a grid.
pub fn solve_many(grids: &[Grid]) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = grids.iter().map(Outcome::pending).collect();
    inquire(&mut outcomes);
    outcomes
}

/// Counts the solutions of a grid, stopping at `limit`.
///
/// ```
/// assert_eq!(ninefold::count_solutions(&ninefold::Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    count_each([Board::new(grid)], limit)[0]
}

/// Does what [`count_solutions`] does for each grid, and is faster as [`solve_many`] is.
pub(crate) fn count_solutions_many(grids: &[Grid], limit: u64) -> Vec<u64> {
    count_each(grids.iter().map(Board::new), limit)
}

/// Shows each solution of a grid to `visit`, until there are no more or it breaks.
pub fn for_each_solution(grid: &Grid, mut visit: impl FnMut(Grid) -> ControlFlow<()>) {
    // With no type parameter, the search is compiled once, and here rather than in each caller's crate.
    fn search(grid: &Grid, visit: &mut dyn FnMut(Grid) -> ControlFlow<()>) {
        inquire(&mut [Visit { board: Some(Board::new(grid)), visit }]);
    }
    search(grid, &mut visit);
}

/// Whether the grid has a solution with something other than `digit` in `cell`.
pub fn has_solution_without(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let mut board = Board::new(grid);
    board.set(cell, board.candidates(cell).without(digit));
    count_each([board], 1)[0] > 0
}

/// Counts the solutions of each board, stopping at `limit`.
#[doc(hidden)]
pub fn count_each(boards: impl IntoIterator<Item = Board>, limit: u64) -> Vec<u64> {
    count_each_with(boards, limit, Monitor::NONE)
}

/// The counts are of no use if the monitor has cancelled.
#[doc(hidden)]
pub fn count_each_with(
    boards: impl IntoIterator<Item = Board>,
    limit: u64,
    monitor: Monitor<'_>,
) -> Vec<u64> {
    let start = |board| Count { board: (limit > 0).then_some(board), count: 0, limit, monitor };
    finish_counts(boards.into_iter().map(start).collect())
}

fn finish_counts(mut counts: Vec<Count<'_>>) -> Vec<u64> {
    inquire(&mut counts);
    counts.iter().map(|counted| counted.count).collect()
}

struct Count<'a> {
    board: Option<Board>,
    count: u64,
    limit: u64,
    monitor: Monitor<'a>,
}

impl Inquiry for Count<'_> {
    fn next_board(&mut self) -> Option<Board> {
        self.board.take()
    }

    fn on_solution(&mut self, _solution: &Board) -> ControlFlow<()> {
        const BETWEEN_CHECKS: u64 = 1024;
        self.count += 1;
        let is_check_due = self.count.is_multiple_of(BETWEEN_CHECKS);
        stop_if(self.count == self.limit || is_check_due && self.monitor.is_cancelled())
    }
}

struct Visit<'a> {
    board: Option<Board>,
    visit: &'a mut dyn FnMut(Grid) -> ControlFlow<()>,
}

impl Inquiry for Visit<'_> {
    fn next_board(&mut self) -> Option<Board> {
        self.board.take()
    }

    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()> {
        (self.visit)(solution.solution())
    }
}

#[doc(hidden)]
pub fn stop_if(done: bool) -> ControlFlow<()> {
    if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
