//! What a hunt is after.

use serde::{Deserialize, Serialize};

use crate::score::Weights;

/// What a hunt maximises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Objective {
    /// The [`score`](crate::score()).
    #[default]
    Score,
    /// The Sudoku Explainer rating.
    Se,
}

impl Objective {
    pub(crate) const NAMED: [(&'static str, Objective); 2] =
        [("score", Objective::Score), ("se", Objective::Se)];
}

/// How a hunt comes by new puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Method {
    /// Changes a few clues of the best so far.
    #[default]
    Climb,
    /// Only removes clues from random grids.
    Dig,
}

impl Method {
    pub const NAMED: [(&'static str, Method); 2] = [("climb", Method::Climb), ("dig", Method::Dig)];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub seed: String,
    pub objective: Objective,
    pub weights: Weights,
    pub method: Method,
    /// A digest of the puzzles that it started from.
    pub inputs: Option<u64>,
}
