//! The engine for the classic game, tuned for 81 cells. Its types are small and `Copy`.
//!
//! | Part | Job |
//! |---|---|
//! | `grid/`, `simd/` | The board and its bit sets; a vector trait, with all of the library's `unsafe` |
//! | `solve/`, `canon/` | The uniqueness checker, with a board in each SIMD lane; the minlex form |
//! | `score/`, `minutes/`, `trials/` | The score; a person's solving time; depth and BxB |
//! | `unit`, `marks`, `step` | Pencil marks in every view that techniques read, and what a technique finds |
//! | `techniques/`, `chains/`, `lookout` | One file for each pattern; proofs that are followed link by link; the way to both |
//! | `level/`, `rating`, `lesson` | What sets of techniques solve; Sudoku Explainer's rating |
//! | `explain/`, `generate/` | The choice of steps for a person; filling grids and removing clues |
//!
//! The hunt works on these types directly. They are no part of the API.
#![allow(missing_docs, clippy::missing_errors_doc)]

mod canon;
mod chains;
mod explain;
mod generate;
mod grid;
mod lesson;
mod level;
mod lookout;
mod marks;
mod minutes;
mod rating;
pub mod samples;
mod score;
pub(crate) mod simd;
mod solve;
mod step;
pub mod techniques;
#[cfg(test)]
mod tests;
mod trials;
mod unit;

pub use canon::canonical;
pub(crate) use explain::{explain, techniques_used};
pub use generate::{ClueFloor, ClueRemoval, digits, fill};
pub use grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, House};
pub use level::{after_singles, level};
pub use marks::Marks;
pub use minutes::{Effort, efforts};
pub(crate) use minutes::{PER_MINUTE, in_minutes, possible_search_times, search_times};
pub use rating::{Rater, Rating};
pub use score::{score, upper_bound};
pub use simd::Simd;
pub use solve::{
    Board, Inquiry, Outcome, Position, Puzzle, count_each, count_each_with, for_each_solution,
    inquire, probe, singles, solve, solve_many, solve_within, stop_if,
};
pub use trials::{after_short_trials, after_trials, bxb, depth};

pub use crate::board::Digit;
