//! Proper puzzles, and what a grid is when it is not one.

use std::fmt;

use super::solve;
use crate::grid::Grid;

/// A grid with its proven single solution. Only the checker makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Checks that `givens` has exactly one solution.
    pub fn new(givens: Grid) -> Result<Puzzle, NotAPuzzle> {
        solve(&givens).puzzle()
    }

    /// For callers whose questions to the checker have already shown that the solution is unique.
    pub(crate) fn proven(givens: Grid, solution: Grid) -> Puzzle {
        Puzzle { givens, solution }
    }

    /// The clues.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

/// How many solutions a grid has. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Exactly one.
    Unique,
    /// More than one.
    Multiple,
    /// None, although no givens clash.
    Unsolvable,
    /// None, because givens clash.
    Invalid,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        ["unique", "multiple", "unsolvable", "invalid"][self as usize]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The error for a grid that does not have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match .verdict {
    Verdict::Invalid => "the givens clash",
    Verdict::Unsolvable => "the grid has no solution",
    _ => "the grid has several solutions",
})]
#[non_exhaustive]
pub struct NotAPuzzle {
    /// What the grid is instead.
    pub verdict: Verdict,
}
