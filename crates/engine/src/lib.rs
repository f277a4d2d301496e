//! Sudoku itself: grids, solving, rating, generating and explaining. It knows no file, font or format.
//!
//! The crate `ninefold` has the API, and takes from here what is part of that. Each module uses only
//! those that are listed above it.

mod names;
mod stopwatch;

mod monitor;
mod random;
pub mod words;

pub mod board;
mod scales;

#[doc(hidden)]
pub mod range;

mod deduction;

pub mod classic;
mod general;

mod rules;

mod grid;

mod solve;

mod explain;
mod generate;
mod measure;
mod reshape;

mod likeness;

pub mod daily;
#[doc(hidden)]
pub mod samples;

#[cfg(test)]
mod dancing_links;
#[cfg(test)]
mod mixes;
#[cfg(test)]
mod tests;

pub use board::{Cage, Candidate, Cell, Clash, Digit, Symmetry};
pub use classic::Rating;
pub use deduction::{ChainLink, Deduction, Picture, ProofLine, Reach};
pub use explain::{Advice, Entries, Explainer, Hint, Mistake, hint};
pub use generate::{CluePattern, GenerateError, Generator, ParseIdError, PuzzleId, Recipe};
#[cfg(feature = "files")]
pub use generate::{fresh_seed, secret_seed};
pub use grid::{Grid, LINE_START, PencilMarks, RuleExample};
pub use likeness::Likeness;
pub use measure::{Rater, bxb, depth, efforts, level, minutes, rate, score, search_time, stars};
pub use monitor::{Cancelled, Counting, Measured, Monitor, Progress};
pub use names::{Named, ParseNameError};
pub use random::Random;
pub use reshape::{IsomorphKey, Shuffler, canonical};
pub use rules::{GridError, Group, Kind, Rule};
pub use scales::{Level, Pace, ParseSeError, Score, Se, Stars, Technique, Weights};
pub use solve::{
    Flaw, NotAPuzzle, Outcome, ParsePuzzleError, Position, Problem, Puzzle, Verdict,
    count_solutions, for_each_solution, has_solution_without, solve, solve_many,
};
pub use stopwatch::Stopwatch;
