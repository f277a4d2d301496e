//! Sudoku itself: grids, solving, rating, generating and explaining. It knows no file, font or format.
//!
//! The crate `ninefold` has the API. What is hidden from its documentation is for its other parts.

mod canon;
pub mod daily;
mod explain;
mod generate;
mod grid;
#[doc(hidden)]
pub mod listing;
mod logic;
mod minutes;
mod monitor;
mod names;
mod range;
mod reshape;
#[doc(hidden)]
pub mod samples;
mod score;
mod simd;
mod solve;
mod stopwatch;
mod trials;
pub mod variant;

pub use canon::{IsomorphKey, canonical};
pub use explain::{
    Advice, ChainLink, Deduction, Explainer, Hint, Mistake, Picture, ProofLine, hint,
};
#[cfg(feature = "files")]
pub use generate::fresh_seed;
pub use generate::{CluePattern, GenerateError, Generator, ParseIdError, PuzzleId, Recipe};
pub use grid::{Candidate, Cell, Clash, Digit, Grid, House, ParseGridError, PencilMarks, Symmetry};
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

// For the other parts.
pub use generate::{ClueFloor, ClueRemoval, Random, digits, fill};
pub use grid::{CandidateSet, CellSet, DigitSet};
pub use logic::{Marks, Tridagon, level_of, patterns};
pub use minutes::{in_minutes, times};
pub use reshape::after_singles;
pub use score::upper_bound;
pub use simd::Simd;
pub use solve::{Board, Inquiry, count_each, count_each_with, inquire, probe, singles, stop_if};
pub use stopwatch::Stopwatch;
pub use trials::after_trials;
