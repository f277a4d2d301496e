//! What a caller asks a hunt for.

use engine::classic::Grid;
use engine::{CluePattern, Generator, Kind, Puzzle, Recipe, Se, Symmetry, Weights};
use serde::{Deserialize, Serialize};

use crate::digest;
use crate::error::HuntError;
use crate::inputs::MOST_INPUTS;
use crate::known::Known;
use crate::moves::Shape;
use crate::record::Record;
use crate::settings::{Method, Objective, Settings};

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
    /// What to go for.
    pub objective: Option<Objective>,
    /// The weights of the score.
    pub weights: Option<Weights>,
    /// How to come by new puzzles.
    pub method: Option<Method>,
    /// Classic puzzles to start from.
    pub inputs: Vec<Puzzle>,
    /// The cells that hold the clues.
    pub pattern: Option<CluePattern>,
    /// A symmetry that those cells have. The default is none.
    pub symmetry: Option<Symmetry>,
    /// Takes only minimal puzzles for finds. Without a pattern or a symmetry, all are.
    pub minimal: Option<bool>,
    /// Keeps every find whose objective is this bar or better. A resumed hunt may get another.
    pub keep: Option<f64>,
    /// What is left out of the finds. A resumed hunt adds these to those that it has.
    pub known: Known,
}

impl Request {
    /// The limit on `inputs`, which stay in the checkpoint until they are judged.
    pub const MOST_INPUTS: usize = MOST_INPUTS;

    fn givens(&self) -> impl Iterator<Item = &Grid> {
        self.inputs.iter().filter_map(|input| input.givens().classic())
    }

    /// The record of a new hunt.
    pub(super) fn record(&self) -> Record {
        Record::new(self.settings(), self.givens().copied().collect())
    }

    pub(super) fn settings(&self) -> Settings {
        let symmetry = self.symmetry.filter(|&symmetry| symmetry != Symmetry::None);
        Settings {
            seed: self.seed.clone().unwrap_or_default(),
            objective: self.objective.unwrap_or_default(),
            weights: self.weights.unwrap_or_default(),
            method: self.method.unwrap_or_default(),
            inputs: (!self.inputs.is_empty()).then(|| digest::short(digest::digest(self.givens()))),
            pattern: self.pattern,
            symmetry,
            minimal: self.minimal == Some(true) && (self.pattern.is_some() || symmetry.is_some()),
            keep: self.keep,
        }
    }

    /// Whether a new hunt can start from it.
    pub(super) fn check(&self) -> Result<(), HuntError> {
        if self.inputs.len() > Request::MOST_INPUTS {
            return Err(HuntError::TooManyInputs);
        }
        let mut kinds = self.inputs.iter().map(|input| input.givens().kind());
        if let Some(kind) = kinds.find(|&kind| kind != Kind::CLASSIC) {
            return Err(HuntError::Impossible(format!(
                "a hunt starts from classic puzzles, not from a {kind}"
            )));
        }
        let settings = self.settings();
        if let (Objective::FewClues, Shape::Pattern(_))
        | (Objective::ManyClues, Shape::Pattern(_) | Shape::Symmetric(_)) =
            (settings.objective, settings.shape())
        {
            let shape = if settings.pattern.is_some() { "pattern" } else { "symmetry" };
            let why = format!("a hunt for {} cannot keep to a {shape}", settings.objective);
            return Err(HuntError::Impossible(why));
        }
        if let Some(pattern) = settings.pattern {
            let symmetry = settings.symmetry.unwrap_or(Symmetry::None);
            let recipe = Recipe::new("").level(None).symmetry(symmetry).pattern(pattern);
            Generator::new(recipe).map_err(|why| HuntError::Impossible(why.to_string()))?;
        }
        match self.givens().find(|input| !settings.shape().fits(input)) {
            Some(input) => Err(HuntError::InputOutOfShape((*input).into())),
            None => self.check_bar(settings.objective),
        }
    }

    pub(super) fn check_bar(&self, objective: Objective) -> Result<(), HuntError> {
        let (lowest, highest) = objective.aim().bars.clone().into_inner();
        match self.keep {
            // Every puzzle that a hunt comes across scores more.
            Some(bar)
                if self.objective.is_none()
                    && objective == Objective::Score
                    && (0.0..=Se::MAX.into()).contains(&bar) =>
            {
                Err(HuntError::UnclearBar(bar))
            }
            Some(bar) if !(lowest..=highest).contains(&bar) => {
                let range = if bar < lowest || objective == Objective::Score {
                    format!("from {lowest}")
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
    pub(super) fn differences(&self, saved: &Settings) -> Vec<crate::settings::Setting> {
        use crate::settings::Setting;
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
            differs(self.minimal.filter(|_| saved.shape() != Shape::Free), saved.minimal)
                .map(Setting::Minimal),
            inputs.map(|saved| Setting::Inputs(saved.is_some())),
        ];
        differences.into_iter().flatten().collect()
    }
}
