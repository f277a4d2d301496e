//! The questions that can be put to the checker. Which engine answers them is decided in `board`.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::time::Duration;

use super::outcome::{InLane, Outcome};
use super::puzzle::Position;
use crate::board::Candidate;
use crate::classic::{self, Board, DigitSet, stop_if};
use crate::general::{Order, Start};
use crate::grid::{Grid, PencilMarks};
use crate::monitor::{Cancelled, Monitor};

/// For a question on the side, which is left open rather than take longer.
const FEW_GUESSES: usize = 1000;

/// A grid to solve, perhaps with pencil marks. Those take the place of its digits, and its rules stay.
///
/// ```
/// use ninefold::{Grid, Monitor, Problem};
///
/// let empty: Grid = "................".parse()?;
/// assert_eq!(Problem::from(&empty).count_solutions(1000, Monitor::NONE)?, 288);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Problem<'a> {
    pub(super) grid: &'a Grid,
    pub(super) marks: Option<&'a PencilMarks>,
    pub(super) may_have_more_rules: bool,
}

impl<'a> From<&'a Grid> for Problem<'a> {
    #[inline]
    fn from(grid: &'a Grid) -> Problem<'a> {
        Problem::new(grid, None)
    }
}

impl<'a> Problem<'a> {
    /// The marks if there are any, and else the grid's digits.
    #[inline]
    pub fn new(grid: &'a Grid, marks: Option<&'a PencilMarks>) -> Problem<'a> {
        Problem { grid, marks, may_have_more_rules: false }
    }

    /// Says whether it came with drawings or prose, which its [`flaw`](Self::flaw) then points to.
    #[inline]
    pub fn may_have_more_rules(self, may_have_more_rules: bool) -> Problem<'a> {
        Problem { may_have_more_rules, ..self }
    }

    /// The grid, whose rules apply.
    #[inline]
    pub fn grid(self) -> &'a Grid {
        self.grid
    }

    /// Whether it is always solved within moments, so that it needs no monitor.
    #[inline]
    pub fn is_quick(self) -> bool {
        self.grid.classic().is_some()
    }

    /// The classic engine's board, if that engine takes it.
    fn board(self) -> Option<Board> {
        let mut board = Board::new(self.grid.classic()?);
        if let Some(marks) = self.marks {
            let digits = |cell: classic::Cell| {
                DigitSet::from_bits(marks.bits(cell.into()) as u16) & DigitSet::ALL
            };
            classic::Cell::all().for_each(|cell| board.set(cell, digits(cell)));
        }
        Some(board)
    }

    /// The cells that are filled at the start.
    fn givens(self) -> Cow<'a, Grid> {
        self.marks
            .map_or(Cow::Borrowed(self.grid), |marks| Cow::Owned(marks.singles_under(self.grid)))
    }

    /// The candidates that those givens allow, and the marks do not.
    fn struck(self, givens: &Grid) -> Vec<Candidate> {
        let Some(marks) = self.marks else { return Vec::new() };
        givens.candidates().into_iter().filter(|&candidate| !marks.contains(candidate)).collect()
    }

    /// Shows the solutions that the general engine finds, and gives the number of its guesses.
    fn search(
        self,
        monitor: Monitor<'_>,
        visit: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> Result<u64, Cancelled> {
        let givens = self.givens();
        let start = Start { values: givens.values(), struck: &self.struck(&givens) };
        givens.setting().engine().solve(start, monitor, &mut |values| visit(givens.holding(values)))
    }

    /// Solves it, and checks whether the solution is the only one.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn solve(self, monitor: Monitor<'_>) -> Result<Outcome, Cancelled> {
        let givens = self.givens();
        if let Some(grid) = givens.classic() {
            let board = self.marks.and_then(|_| self.board());
            return Ok(board
                .map_or_else(|| classic::solve(grid), |board| classic::solve_within(grid, board))
                .into());
        }
        let mut outcome = Outcome::pending(&givens);
        outcome.guesses = self.search(monitor, &mut |solution| outcome.add(solution))?;
        Ok(outcome)
    }

    /// Counts its solutions, stopping at `limit`.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn count_solutions(self, limit: u64, monitor: Monitor<'_>) -> Result<u64, Cancelled> {
        let mut count = 0;
        match self.board() {
            Some(board) => count = classic::count_each_with([board], limit, monitor)[0],
            None if limit == 0 => {}
            None => self.for_each_solution(monitor, |_| {
                count += 1;
                stop_if(count == limit)
            })?,
        }
        monitor.check().map(|()| count)
    }

    /// Shows its solutions in no fixed order, until there are no more or `visit` breaks.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it. A classic grid's solutions come so quickly that it is not asked.
    pub fn for_each_solution(
        self,
        monitor: Monitor<'_>,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        let Some(board) = self.board() else { return self.search(monitor, &mut visit).map(drop) };
        classic::for_each_solution(board, &mut |solution| visit(solution.into()));
        Ok(())
    }

    /// Where rating and explaining start, if its `outcome` has exactly one solution.
    #[inline]
    pub fn position(self, outcome: &Outcome) -> Option<Position> {
        Some(Position { puzzle: outcome.puzzle().ok()?, struck: self.struck(outcome.grid()) })
    }

    /// Solves each in turn, on the calling thread. Classic grids share the SIMD lanes, so batches of a few
    /// dozen or more are fastest. There is no outcome for one that took longer than `max_time`, or was cancelled.
    pub fn solve_each(
        problems: impl ExactSizeIterator<Item = Problem<'a>> + Clone,
        max_time: Option<Duration>,
        monitor: Monitor<'_>,
    ) -> Vec<Option<Outcome>> {
        let count = problems.len();
        let for_a_lane = move |problem: Problem<'a>| {
            problem.grid.classic().filter(|_| problem.marks.is_none() && count > 1)
        };
        // They are filled in where they lie, since moving one about costs a tenth of an easy puzzle's time.
        let mut outcomes =
            Vec::from_iter(problems.clone().map(|own| Some(Outcome::pending(own.grid))));
        let mut in_lanes = Vec::with_capacity(count);
        for (problem, slot) in problems.zip(&mut outcomes) {
            match (for_a_lane(problem), slot) {
                (Some(grid), Some(outcome)) => in_lanes.push(InLane { grid: Some(grid), outcome }),
                (_, slot) => {
                    *slot = monitor.within(max_time, |monitor| problem.solve(monitor)).ok()
                }
            }
        }
        classic::inquire(&mut in_lanes);
        outcomes
    }

    /// Counts the solutions of each up to `limit`, in the way that [`solve_each`](Self::solve_each) solves them.
    /// The counts are of no use once the monitor has cancelled.
    pub fn count_each(
        problems: impl Iterator<Item = Problem<'a>> + Clone,
        limit: u64,
        max_time: Option<Duration>,
        monitor: Monitor<'_>,
    ) -> impl Iterator<Item = Option<u64>> {
        let boards = problems.clone().filter_map(Problem::board);
        let mut counts = classic::count_each_with(boards, limit, monitor).into_iter();
        problems.map(move |problem| match problem.is_quick() {
            true => counts.next(),
            false => {
                monitor.within(max_time, |monitor| problem.count_solutions(limit, monitor)).ok()
            }
        })
    }

    /// Whether each has a solution, unless that takes long to tell for any of them. All have the same rules.
    pub(super) fn are_solvable(
        problems: impl Iterator<Item = Problem<'a>> + Clone,
    ) -> Option<Vec<bool>> {
        let counts = match problems.clone().map(Problem::board).collect::<Option<Vec<Board>>>() {
            Some(boards) => classic::count_each(boards, 1),
            None => problems.map(|problem| problem.count_briefly(1)).collect::<Option<_>>()?,
        };
        Some(counts.into_iter().map(|count| count > 0).collect())
    }

    /// Its solutions up to `limit` by the general engine, if a few guesses tell.
    pub(super) fn count_briefly(self, limit: usize) -> Option<u64> {
        let givens = self.givens();
        let start = Start { values: givens.values(), struck: &self.struck(&givens) };
        Some(
            givens.setting().engine().search(start, limit, FEW_GUESSES, Order::Least).count? as u64,
        )
    }
}
