//! Generate, solve and rate Sudoku puzzles, and hunt for the hardest.
//!
//! ```
//! use ninefold::{Generator, Recipe, Weights, score};
//!
//! let puzzle = Generator::new(Recipe::new("class-4b"))?.puzzle(1)?;
//! println!("{} scores {}", puzzle.givens(), score(&puzzle, Weights::default()).value);
//! # Ok::<(), ninefold::GenerateError>(())
//! ```

// Readers, writers and the like are not public, so only the program uses them.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod atomic_file;
mod canon;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod generate;
mod grid;
mod hunt;
mod logic;
#[cfg(feature = "pdf")]
mod print;
mod read;
#[cfg(test)]
mod samples;
mod score;
mod simd;
mod solve;
mod write;

pub use canon::canonical;
pub use generate::{GenerateError, Generator, ParseIdError, PuzzleId, Recipe};
pub use grid::{Candidate, Cell, Clash, Digit, Grid, House, ParseGridError, Symmetry};
pub use hunt::{Find, Hunt, Objective};
pub use logic::{Level, ParseSeError, Rating, Se, Technique, level, rate};
pub use score::{Score, Weights, score};
pub use solve::{
    NotAPuzzle, Outcome, Puzzle, Verdict, count_solutions, for_each_solution, has_solution_without,
    solve, solve_many,
};
