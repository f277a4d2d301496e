//! What a hunt is after.

use std::fmt;

use engine::{CluePattern, Symmetry, Weights, named};
use serde::{Deserialize, Serialize};

use crate::moves::Shape;

named! {
    /// What a hunt goes for.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Objective {
        /// The highest [`score`](engine::score()).
        #[default]
        Score,
        /// The highest Sudoku Explainer rating.
        Se,
        /// The greatest trial-and-error [`depth`](engine::depth()), and within a depth the rating.
        Depth,
        /// Pearls: the highest rating up to the first placement.
        Ep,
        /// Diamonds: the highest rating of the first step.
        Ed,
        /// The highest [BxB](engine::bxb()).
        Bxb,
        /// The fewest clues.
        FewClues,
        /// The most clues of which none can be spared.
        ManyClues,
    }
}

impl Objective {
    /// Whether a lower value is a better one.
    pub fn goes_down(self) -> bool {
        self == Objective::FewClues
    }

    /// The value with such a sign that more is better.
    pub(crate) fn merit(self, value: f64) -> f64 {
        if self.goes_down() { -value } else { value }
    }
}

named! {
    /// How a hunt comes by new puzzles.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Method {
        /// Changes a few clues of the best so far.
        #[default]
        Climb,
        /// Only removes clues from random grids.
        Dig,
    }
}

/// One thing that a hunt keeps for life. It displays as `objective se`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// Its seed.
    Seed(String),
    /// What it goes for.
    Objective(Objective),
    /// The weights of its score.
    Weights(Weights),
    /// How it comes by new puzzles.
    Method(Method),
    /// Whether it started from puzzles.
    Inputs(bool),
    /// The cells of its clues, if they are fixed.
    Pattern(Option<CluePattern>),
    /// The symmetry of those cells.
    Symmetry(Symmetry),
    /// Whether its finds have to be minimal although they have a pattern or a symmetry.
    Minimal(bool),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Setting::Seed(seed) => write!(f, "seed {seed}"),
            Setting::Objective(objective) => write!(f, "objective {objective}"),
            Setting::Weights(weights) => write!(f, "weights {weights}"),
            Setting::Method(method) => write!(f, "method {method}"),
            Setting::Inputs(true) => write!(f, "other puzzles"),
            Setting::Inputs(false) => write!(f, "no puzzles"),
            Setting::Pattern(Some(pattern)) => write!(f, "pattern {pattern}"),
            Setting::Pattern(None) => write!(f, "no pattern"),
            Setting::Symmetry(symmetry) => write!(f, "symmetry {symmetry}"),
            Setting::Minimal(true) => write!(f, "minimal"),
            Setting::Minimal(false) => write!(f, "clues to spare"),
        }
    }
}

/// It displays as all that a hunt keeps for life, which tells it from other hunts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub seed: String,
    pub objective: Objective,
    pub weights: Weights,
    pub method: Method,
    /// A digest of the puzzles that it started from.
    pub inputs: Option<u64>,
    pub pattern: Option<CluePattern>,
    pub symmetry: Option<Symmetry>,
    #[serde(default)]
    pub minimal: bool,
    pub keep: Option<f64>,
}

impl Settings {
    pub fn shape(&self) -> Shape {
        match (self.pattern, self.symmetry) {
            (Some(pattern), _) => Shape::Pattern(pattern.0),
            (None, Some(symmetry)) => Shape::Symmetric(symmetry),
            (None, None) => Shape::Free,
        }
    }

    pub fn keeps(&self, value: f64) -> bool {
        self.keep.is_some_and(|bar| self.objective.merit(value) >= self.objective.merit(bar))
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { seed, objective, weights, method, .. } = self;
        write!(f, "seed {seed}, objective {objective}, weights {weights}, method {method}")?;
        self.pattern.map_or(Ok(()), |pattern| write!(f, ", pattern {pattern}"))?;
        self.symmetry.map_or(Ok(()), |symmetry| write!(f, ", symmetry {symmetry}"))?;
        f.write_str(if self.minimal { ", minimal" } else { "" })?;
        self.inputs.map_or(Ok(()), |digest| write!(f, ", inputs {digest:012x}"))
    }
}
