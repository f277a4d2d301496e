//! What a hunt is after.

use std::fmt;

use engine::{CluePattern, Generator, Puzzle, Recipe, Se, Symmetry, Weights, named};
use serde::{Deserialize, Serialize};

use super::search::Shape;
use super::{HuntError, Known, digest};

/// No puzzle is known to be deeper than 3.
const HIGHEST_BAR_FOR_DEPTH: f64 = 4.0;

named! {
    /// What a hunt maximises.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Objective {
        /// The [`score`](engine::score()).
        #[default]
        Score,
        /// The Sudoku Explainer rating.
        Se,
        /// The trial-and-error [`depth`](engine::depth()), and within a depth the rating.
        Depth,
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

/// What to hunt for. Whatever is left out is as in the hunt that is resumed, or else the default.
///
/// ```
/// use ninefold::hunt::Request;
/// use ninefold::{Hunt, Objective};
///
/// let mut request = Request::default();
/// (request.seed, request.objective) = (Some("night".into()), Some(Objective::Se));
/// assert!(Hunt::start(request)?.to_string().starts_with("seed night, objective se"));
/// # Ok::<(), ninefold::hunt::HuntError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// Any text. A new hunt in a folder picks a number if there is none.
    pub seed: Option<String>,
    /// What to maximise.
    pub objective: Option<Objective>,
    /// The weights of the score.
    pub weights: Option<Weights>,
    /// How to come by new puzzles.
    pub method: Option<Method>,
    /// Puzzles to start from.
    pub inputs: Vec<Puzzle>,
    /// The cells that hold the clues.
    pub pattern: Option<CluePattern>,
    /// A symmetry that those cells have. The default is none.
    pub symmetry: Option<Symmetry>,
    /// Keeps every find whose objective reaches this bar. A resumed hunt may get another.
    pub keep: Option<f64>,
    /// What is left out of the finds. A resumed hunt adds these to those that it has.
    pub known: Known,
}

impl Request {
    /// The limit on `inputs`, which stay in the checkpoint until they are judged.
    pub const MOST_INPUTS: usize = 500_000;

    pub(super) fn settings(&self) -> Settings {
        let inputs = self.inputs.iter().map(Puzzle::givens);
        Settings {
            seed: self.seed.clone().unwrap_or_default(),
            objective: self.objective.unwrap_or_default(),
            weights: self.weights.unwrap_or_default(),
            method: self.method.unwrap_or_default(),
            inputs: (!self.inputs.is_empty()).then(|| digest::short(digest::digest(inputs))),
            pattern: self.pattern,
            symmetry: self.symmetry.filter(|&symmetry| symmetry != Symmetry::None),
            keep: self.keep,
        }
    }

    /// Whether a new hunt can start from it.
    pub(super) fn check(&self) -> Result<(), HuntError> {
        if self.inputs.len() > Request::MOST_INPUTS {
            return Err(HuntError::TooManyInputs);
        }
        let settings = self.settings();
        if let Some(pattern) = settings.pattern {
            let symmetry = settings.symmetry.unwrap_or(Symmetry::None);
            let recipe = Recipe::new("").level(None).symmetry(symmetry).pattern(pattern);
            Generator::new(recipe).map_err(|why| HuntError::Impossible(why.to_string()))?;
        }
        match self.inputs.iter().find(|input| !settings.shape().fits(input.givens())) {
            Some(input) => Err(HuntError::InputOutOfShape(*input.givens())),
            None => self.check_bar(settings.objective),
        }
    }

    pub(super) fn check_bar(&self, objective: Objective) -> Result<(), HuntError> {
        let highest = match objective {
            Objective::Score => f64::MAX,
            Objective::Se => Se::MAX.into(),
            Objective::Depth => HIGHEST_BAR_FOR_DEPTH,
        };
        match self.keep {
            // Every puzzle that a hunt comes across scores more.
            Some(bar)
                if self.objective.is_none()
                    && objective == Objective::Score
                    && (0.0..=Se::MAX.into()).contains(&bar) =>
            {
                Err(HuntError::UnclearBar(bar))
            }
            Some(bar) if !(0.0..=highest).contains(&bar) => {
                let range = if bar < 0.0 || objective == Objective::Score {
                    "from 0".into()
                } else {
                    format!("to {highest}")
                };
                Err(HuntError::Impossible(format!(
                    "{bar} is no bar for the objective {objective}, whose bars go {range}"
                )))
            }
            _ => Ok(()),
        }
    }

    /// The saved settings that this request contradicts.
    #[cfg(feature = "files")]
    pub(super) fn differences(&self, saved: &Settings) -> Vec<super::Setting> {
        use super::Setting;
        fn differs<T: PartialEq>(given: Option<T>, saved: T) -> Option<T> {
            given.is_some_and(|given| given != saved).then_some(saved)
        }
        let inputs = differs(self.settings().inputs.map(Some), saved.inputs);
        let differences = [
            differs(self.seed.as_ref(), &saved.seed).cloned().map(Setting::Seed),
            differs(self.objective, saved.objective).map(Setting::Objective),
            differs(self.weights, saved.weights).map(Setting::Weights),
            differs(self.method, saved.method).map(Setting::Method),
            differs(self.pattern.map(Some), saved.pattern).map(Setting::Pattern),
            differs(self.symmetry, saved.symmetry.unwrap_or(Symmetry::None)).map(Setting::Symmetry),
            inputs.map(|saved| Setting::Inputs(saved.is_some())),
        ];
        differences.into_iter().flatten().collect()
    }
}

/// It displays as all that a hunt keeps for life, which tells it from other hunts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub seed: String,
    pub objective: Objective,
    pub weights: Weights,
    pub method: Method,
    /// A digest of the puzzles that it started from.
    pub inputs: Option<u64>,
    pub pattern: Option<CluePattern>,
    pub symmetry: Option<Symmetry>,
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
        self.keep.is_some_and(|bar| value >= bar)
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { seed, objective, weights, method, .. } = self;
        write!(f, "seed {seed}, objective {objective}, weights {weights}, method {method}")?;
        self.pattern.map_or(Ok(()), |pattern| write!(f, ", pattern {pattern}"))?;
        self.symmetry.map_or(Ok(()), |symmetry| write!(f, ", symmetry {symmetry}"))?;
        self.inputs.map_or(Ok(()), |digest| write!(f, ", inputs {digest:012x}"))
    }
}
