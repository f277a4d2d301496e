//! Generate, solve, rate and explain Sudoku puzzles, and hunt for the hardest.
//!
//! A [`Grid`] is any 81 cells. A [`Puzzle`] is a grid with its proven single solution.
//!
//! | To | Use |
//! |---|---|
//! | generate by seed | [`Recipe`], [`Generator`] |
//! | make a puzzle a day | [`daily`] |
//! | solve | [`solve()`], [`solve_many`], [`count_solutions`] |
//! | rate one puzzle | [`score()`], [`level`], [`rate`], [`Rater`], [`minutes()`], [`depth`], [`bxb`] |
//! | start from pencil marks | [`PencilMarks`], [`Position`] |
//! | solve, rate, filter and sort many of any kind | [`judge`] |
//! | explain and hint | [`Explainer`], [`Walkthrough`], [`hint`] |
//! | take other sizes and rules | [`variant`] |
//! | play | [`play`] |
//! | read and write | [`read`], [`mod@write`] |
//! | print | `print`, with that feature |
//! | hunt | [`Hunt`], [`hunt`] |
//! | tell and make isomorphs | [`canonical`], [`IsomorphKey`], [`Shuffler`], [`convert`] |
//! | cancel and follow long work | [`Monitor`] |
//!
//! ```
//! use ninefold::{Generator, Level, Recipe, Weights};
//!
//! let puzzle = Generator::new(Recipe::new("class-4b").level(Level::Hard))?.puzzle(1)?;
//! let (score, rating) = (ninefold::score(&puzzle, Weights::default()), ninefold::rate(&puzzle));
//! println!("{} scores {:.1} and rates {}", puzzle.givens(), score.value, rating.se);
//! # Ok::<(), ninefold::GenerateError>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `print` | Books and covers as PDF, and grids as SVG and PNG |
//! | `system-fonts` | Installed fonts, for the scripts that the built-in one lacks |
//! | `files` | What needs an operating system: hunts and games on disk, and fresh seeds |
//! | `typescript` | Declarations of the serde forms for `bindings/wasm`. They may change in any release. |
//! | `cli` | The program, with the first three. It is the default. |
//!
//! With `print` alone the library builds for `wasm32-unknown-unknown`, and needs no clock, thread
//! or file there.

mod canon;
pub mod convert;
pub mod daily;
mod explain;
#[cfg(feature = "files")]
pub mod files;
mod generate;
mod grid;
pub mod hunt;
pub mod judge;
mod listing;
mod logic;
mod minutes;
mod monitor;
mod names;
pub mod play;
#[cfg(feature = "print")]
pub mod print;
mod range;
pub mod read;
mod reshape;
#[cfg(test)]
mod samples;
mod score;
#[cfg(any(feature = "print", feature = "files"))]
mod seal;
mod simd;
mod solve;
mod stopwatch;
mod trials;
pub mod variant;
pub mod write;

pub use canon::{IsomorphKey, canonical};
pub use explain::{
    Advice, ChainLink, Deduction, Explainer, Hint, Mistake, Picture, ProofLine, Walkthrough, hint,
};
#[cfg(feature = "files")]
pub use generate::fresh_seed;
pub use generate::{CluePattern, GenerateError, Generator, ParseIdError, PuzzleId, Recipe};
pub use grid::{Candidate, Cell, Clash, Digit, Grid, House, ParseGridError, PencilMarks, Symmetry};
pub use hunt::{Find, Hunt, Objective};
pub use logic::{Level, ParseSeError, Rater, Rating, Se, Technique, level, rate};
pub use minutes::minutes;
pub use monitor::{Cancelled, Counting, Measured, Monitor, Progress};
pub use names::{Named, ParseNameError};
pub use range::{ParseRangeError, parse_range, parse_time};
pub use reshape::Shuffler;
pub use score::{Score, Weights, score};
pub use solve::{
    Flaw, NotAPuzzle, Outcome, ParsePuzzleError, Position, Puzzle, Verdict, count_solutions,
    for_each_solution, has_solution_without, solve, solve_many,
};
pub use trials::{bxb, depth};
