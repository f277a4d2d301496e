//! Proper puzzles, and where rating and explaining start.

use std::fmt;

use super::board::Board;
use crate::classic::grid::{CandidateSet, DigitSet, Grid};

/// A grid with its proven single solution. It displays as its givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Proven by McGuire, Tugemann and Civario in 2012.
    pub const FEWEST_CLUES: usize = 17;

    /// For callers whose questions to the checker have already shown that the solution is unique.
    pub fn proven(givens: Grid, solution: Grid) -> Puzzle {
        Puzzle { givens, solution }
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens.fmt(f)
    }
}

/// A puzzle with pencil marks, which exactly one solution fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Its givens alone may have other solutions.
    pub(crate) puzzle: Puzzle,
    /// The candidates that the givens would allow, and the marks do not.
    pub(crate) struck: CandidateSet,
}

impl From<&Puzzle> for Position {
    fn from(&puzzle: &Puzzle) -> Position {
        Position { puzzle, struck: CandidateSet::EMPTY }
    }
}

impl Position {
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    pub fn solution(&self) -> &Grid {
        self.puzzle.solution()
    }

    pub(crate) fn board(&self) -> Board {
        let mut board = Board::new(self.givens());
        for cell in self.struck.cells() {
            board.set(cell, DigitSet::ALL - self.struck.digits(cell));
        }
        board
    }
}
