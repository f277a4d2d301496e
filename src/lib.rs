//! Generate, solve, rate and explain Sudoku puzzles, and hunt for the hardest.
//!
//! A [`Grid`] is any 81 cells. A [`Puzzle`] is a grid with its proven single solution.
//!
//! | To | Use |
//! |---|---|
//! | generate by seed | [`Recipe`], [`Generator`] |
//! | solve | [`solve`], [`solve_many`], [`count_solutions`] |
//! | rate | [`score`], [`level`], [`rate`] |
//! | explain | [`Explainer`] |
//! | hunt | [`Hunt`] |
//! | tell isomorphs | [`canonical`] |
//!
//! ```
//! use ninefold::{Generator, Level, Recipe, Weights};
//!
//! let puzzle = Generator::new(Recipe::new("class-4b").level(Level::Hard))?.puzzle(1)?;
//! let (score, rating) = (ninefold::score(&puzzle, Weights::default()), ninefold::rate(&puzzle));
//! println!("{} scores {:.1} and rates {}", puzzle.givens(), score.value, rating.se);
//! # Ok::<(), ninefold::GenerateError>(())
//! ```

// Readers, writers and the like are not public, so only the program uses them.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod atomic_file;
mod canon;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod explain;
mod generate;
mod grid;
mod hunt;
mod logic;
mod play;
#[cfg(feature = "cli")]
mod print;
mod read;
#[cfg(test)]
mod samples;
mod score;
mod simd;
mod solve;
mod write;

pub use canon::canonical;
pub use explain::{Deduction, Explainer};
pub use generate::{GenerateError, Generator, ParseIdError, PuzzleId, Recipe};
pub use grid::{Candidate, Cell, Clash, Digit, Grid, House, ParseGridError, Symmetry};
pub use hunt::{Find, Hunt, Objective};
pub use logic::{Level, ParseSeError, Rating, Se, Technique, level, rate};
pub use score::{Score, Weights, score};
pub use solve::{
    NotAPuzzle, Outcome, Puzzle, Verdict, count_solutions, for_each_solution, has_solution_without,
    solve, solve_many,
};
