//! The scales on which both engines measure: techniques, levels, stars, paces, Sudoku Explainer's values and the score.

mod level;
mod pace;
mod score;
mod se;
mod stars;
mod technique;
mod technique_names;

pub use level::Level;
pub use pace::Pace;
pub(crate) use score::Round;
#[cfg(test)]
pub(crate) use score::powers;
pub use score::{Score, Weights};
pub use se::{ParseSeError, Se};
pub use stars::Stars;
pub use technique::Technique;
pub(crate) use technique::Use;
pub(crate) use technique_names::slugs;
