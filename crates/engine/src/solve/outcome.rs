//! What a search found.

use std::ops::ControlFlow;

use super::flaw::{NotAPuzzle, Verdict};
use super::puzzle::Puzzle;
use crate::classic::{self, Board, Inquiry, stop_if};
use crate::grid::Grid;

/// What the checker found out about a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) givens: Grid,
    /// The first so many as were `found`.
    pub(super) solutions: [Grid; 2],
    pub(super) found: usize,
    pub(super) guesses: u64,
}

impl From<classic::Outcome> for Outcome {
    #[inline]
    fn from(outcome: classic::Outcome) -> Outcome {
        let solution =
            |n: usize| outcome.solutions().get(n).map_or(Grid::EMPTY, |&grid| grid.into());
        Outcome {
            givens: (*outcome.grid()).into(),
            solutions: [solution(0), solution(1)],
            found: outcome.solutions().len(),
            guesses: outcome.guesses(),
        }
    }
}

/// A classic grid's outcome while a lane of the checker works on it.
pub(super) struct InLane<'a> {
    /// Until it has been handed out.
    pub grid: Option<&'a classic::Grid>,
    pub outcome: &'a mut Outcome,
}

impl Inquiry for InLane<'_> {
    #[inline(always)]
    fn next_board(&mut self) -> Option<Board> {
        Some(Board::new(self.grid.take()?))
    }

    #[inline(always)]
    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()> {
        self.outcome.add(solution.solution().into())
    }

    #[inline(always)]
    fn count_guesses(&mut self, guesses: u64) {
        self.outcome.guesses += guesses;
    }
}

impl Outcome {
    #[inline(always)]
    pub(super) fn pending(givens: &Grid) -> Outcome {
        Outcome { givens: givens.clone(), solutions: [Grid::EMPTY; 2], found: 0, guesses: 0 }
    }

    /// Breaks once the verdict is settled.
    #[inline(always)]
    pub(super) fn add(&mut self, solution: Grid) -> ControlFlow<()> {
        self.solutions[self.found] = solution;
        self.found += 1;
        stop_if(self.found == 2)
    }

    /// The grid that was solved.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.givens
    }

    /// Whether there is one solution, several or none.
    #[inline]
    pub fn verdict(&self) -> Verdict {
        match self.found {
            0 if self.givens.has_clashes() => Verdict::Invalid,
            0 => Verdict::Unsolvable,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        }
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

    /// The grid as a proper puzzle.
    ///
    /// # Errors
    ///
    /// If it has no solution, or several.
    #[inline]
    pub fn puzzle(&self) -> Result<Puzzle, NotAPuzzle> {
        match self.solutions() {
            [only] => Ok(Puzzle { givens: self.givens.clone(), solution: only.clone() }),
            _ => Err(NotAPuzzle { verdict: self.verdict() }),
        }
    }
}
