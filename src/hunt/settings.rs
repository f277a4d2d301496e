//! What a hunt is after.

use serde::{Deserialize, Serialize};

use super::inputs::digest;
use crate::names::named;
use crate::score::Weights;
use crate::solve::Puzzle;

named! {
    /// What a hunt maximises.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Objective {
        /// The [`score`](crate::score()).
        #[default]
        Score,
        /// The Sudoku Explainer rating.
        Se,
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
}

impl Request {
    /// The limit on `inputs`, which stay in the checkpoint until they are judged.
    pub const MOST_INPUTS: usize = 500_000;

    pub(super) fn settings(&self) -> Settings {
        Settings {
            seed: self.seed.clone().unwrap_or_default(),
            objective: self.objective.unwrap_or_default(),
            weights: self.weights.unwrap_or_default(),
            method: self.method.unwrap_or_default(),
            inputs: (!self.inputs.is_empty())
                .then(|| digest(self.inputs.iter().map(Puzzle::givens))),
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
            inputs.map(|saved| Setting::Inputs(saved.is_some())),
        ];
        differences.into_iter().flatten().collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub seed: String,
    pub objective: Objective,
    pub weights: Weights,
    pub method: Method,
    /// A digest of the puzzles that it started from.
    pub inputs: Option<u64>,
}
