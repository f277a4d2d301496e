//! The scales on which both engines measure: techniques, levels, Sudoku Explainer's values and the score.

mod level;
mod score;
mod se;
mod technique;
mod technique_names;

pub use level::Level;
pub(crate) use score::Round;
#[cfg(test)]
pub(crate) use score::powers;
pub use score::{Score, Weights};
pub use se::{ParseSeError, Se};
pub use technique::Technique;
pub(crate) use technique::Use;
pub(crate) use technique_names::slugs;
