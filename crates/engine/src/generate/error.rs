//! Why there is no puzzle.

use crate::monitor::Cancelled;

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the recipe, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// The budget ran out.
    #[error("puzzle {number} was not found in {tries} tries")]
    #[non_exhaustive]
    TooRare {
        /// The puzzle's place in the series.
        number: u64,
        /// The budget.
        tries: u64,
    },
    /// A small size has no more puzzles that differ from the earlier ones.
    #[error("there are too few such puzzles: they ran out after {0}")]
    RanOut(u64),
    /// The [`Monitor`] stopped the work.
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for GenerateError {
    fn from(Cancelled: Cancelled) -> GenerateError {
        GenerateError::Cancelled
    }
}
