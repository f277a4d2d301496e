//! The uniqueness checker.

mod board;
mod branches;
mod fallback;
mod guess;
mod probe;
mod puzzle;
mod search;
pub mod singles;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use board::Board;
pub use probe::probe;
pub use puzzle::{Position, Puzzle};
pub use search::{Inquiry, inquire};

use crate::classic::grid::Grid;
use crate::classic::simd::Simd;
use crate::monitor::Monitor;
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
        self.add(solution.solution())
    }

    fn count_guesses(&mut self, guesses: u64) {
        self.guesses += guesses;
    }
}

impl Outcome {
    fn pending(&givens: &Grid) -> Outcome {
        Outcome { givens, solutions: [Grid::EMPTY; 2], found: 0, guesses: 0, asked: false }
    }

    #[inline(always)]
    fn add(&mut self, solution: Grid) -> ControlFlow<()> {
        self.solutions[self.found] = solution;
        self.found += 1;
        stop_if(self.found == 2)
    }

    /// The grid that was solved.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.givens
    }

    /// The solutions that settle the verdict: none, the only one, or two of many.
    #[inline]
    pub fn solutions(&self) -> &[Grid] {
        &self.solutions[..self.found]
    }

    /// How often the checker guessed. This measures the checker, and may change between releases.
    #[inline]
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The grid as a proper puzzle, if it is one.
    pub fn puzzle(&self) -> Option<Puzzle> {
        (self.found == 1).then(|| Puzzle::proven(self.givens, self.solutions[0]))
    }
}

impl Puzzle {
    /// The puzzle, if `givens` has exactly one solution.
    pub fn new(givens: Grid) -> Option<Puzzle> {
        solve(&givens).puzzle()
    }
}

/// Solves a grid and checks whether the solution is the only one.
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

/// Solves a board that pencil marks have narrowed. `givens` are its cells with one candidate.
pub fn solve_within(givens: &Grid, board: Board) -> Outcome {
    let mut outcome = Outcome::pending(givens);
    let mut visit = |solution: Grid| outcome.add(solution);
    let mut visits = [Visit { board: Some(board), visit: &mut visit, guesses: 0 }];
    inquire(&mut visits);
    outcome.guesses = visits[0].guesses;
    outcome
}

/// Counts the solutions of each grid, stopping at `limit`.
pub(crate) fn count_solutions_many(grids: &[Grid], limit: u64) -> Vec<u64> {
    count_each(grids.iter().map(Board::new), limit)
}

/// Shows each solution of a board to `visit`, until there are no more or it breaks.
pub fn for_each_solution(board: Board, visit: &mut dyn FnMut(Grid) -> ControlFlow<()>) {
    inquire(&mut [Visit { board: Some(board), visit, guesses: 0 }]);
}

/// Counts the solutions of each board, stopping at `limit`.
pub fn count_each(boards: impl IntoIterator<Item = Board>, limit: u64) -> Vec<u64> {
    count_each_with(boards, limit, Monitor::NONE)
}

/// The counts are of no use if the monitor has cancelled.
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
    guesses: u64,
}

impl Inquiry for Visit<'_> {
    fn next_board(&mut self) -> Option<Board> {
        self.board.take()
    }

    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()> {
        (self.visit)(solution.solution())
    }

    fn count_guesses(&mut self, guesses: u64) {
        self.guesses += guesses;
    }
}

pub fn stop_if(done: bool) -> ControlFlow<()> {
    if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
