//! Proper puzzles, and what a grid is when it is not one.

use std::fmt;
use std::str::FromStr;

use super::solve;
use crate::grid::{Grid, ParseGridError};
use crate::names::{named, serde_as_text};

/// A grid with its proven single solution. Only the checker makes one. It displays and is stored
/// as its givens, and is proven again when it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Proven by McGuire, Tugemann and Civario in 2012.
    #[doc(hidden)]
    pub const FEWEST_CLUES: usize = 17;

    /// Checks that `givens` has exactly one solution.
    pub fn new(givens: Grid) -> Result<Puzzle, NotAPuzzle> {
        solve(&givens).puzzle()
    }

    /// For callers whose questions to the checker have already shown that the solution is unique.
    #[doc(hidden)]
    pub fn proven(givens: Grid, solution: Grid) -> Puzzle {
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

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens.fmt(f)
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, ParsePuzzleError> {
        Ok(Puzzle::new(text.parse()?)?)
    }
}

serde_as_text!(Puzzle);

/// Why a text is not a proper puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePuzzleError {
    /// It is not a line of 81 cells.
    #[error(transparent)]
    Grid(#[from] ParseGridError),
    /// It does not have exactly one solution.
    #[error(transparent)]
    Improper(#[from] NotAPuzzle),
}

named! {
    /// How many solutions a grid has. It displays in lower case.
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
}

impl Verdict {
    /// Its name, or `unknown` where a time limit has left none.
    pub fn name_of(verdict: Option<Verdict>) -> &'static str {
        verdict.map_or("unknown", Verdict::into)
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
