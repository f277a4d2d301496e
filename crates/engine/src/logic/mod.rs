//! The techniques that people use, as steps with proofs; levels; the Sudoku Explainer rating.

pub(crate) mod chains;
mod lesson;
mod level;
mod marks;
#[doc(hidden)]
pub mod patterns;
mod proof;
mod rating;
mod se;
mod step;
mod technique;
#[cfg(test)]
pub(crate) mod tests;

pub use level::level_of;
pub use level::{Level, level};
pub use marks::Marks;
pub use rating::{Rater, Rating, rate};
pub use se::{ParseSeError, Se};
pub use step::Tridagon;
pub(crate) use step::*;
pub use technique::Technique;
