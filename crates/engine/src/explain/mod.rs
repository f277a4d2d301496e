//! Solutions for people: which steps to show, and their words and pictures.

mod chain_words;
mod deduction;
mod finder;
mod hint;
mod meanings;
mod names;
mod picture;
mod repertoire;
mod route;
#[cfg(test)]
mod tests;
mod words;

pub use deduction::Deduction;
pub use hint::advise;
pub use hint::{Advice, Hint, Mistake, hint};
pub use picture::{ChainLink, Picture, ProofLine};

use crate::logic::Technique;
use crate::monitor::{Cancelled, Monitor};
use crate::solve::{Position, Puzzle};
use finder::StepFinder;
use route::Goal;

/// Finds a solution that a person can follow.
///
/// ```
/// use ninefold::{Explainer, Puzzle};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// for step in Explainer::new().explain(&Puzzle::new(grid.parse()?)?) {
///     println!("{}: {}", step.technique, step.text);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Explainer {
    pub(crate) techniques: Option<Vec<Technique>>,
    shortest: bool,
}

impl Explainer {
    /// Takes the gentlest techniques that work, and leaves out the steps that are not needed.
    pub fn new() -> Explainer {
        Explainer::default()
    }

    /// Looks for few steps beyond singles rather than for gentle ones.
    pub fn shortest(self, shortest: bool) -> Explainer {
        Explainer { shortest, ..self }
    }

    /// Uses only singles and these. Where they run out, a step is a [`Technique::Guess`].
    pub fn techniques(self, techniques: impl IntoIterator<Item = Technique>) -> Explainer {
        Explainer { techniques: Some(techniques.into_iter().collect()), ..self }
    }

    /// The steps from the givens to the solution. They may change between releases.
    pub fn explain(&self, puzzle: &Puzzle) -> Vec<Deduction> {
        self.explain_with(puzzle, Monitor::NONE).unwrap_or_default()
    }

    /// The steps from a position to its solution. It takes a monitor, since the hardest puzzles take seconds.
    pub fn explain_with(
        &self,
        position: impl Into<Position>,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
        let position = position.into();
        let start = position.marks();
        let mut finder = StepFinder::new(position.solution(), self.techniques.as_deref(), monitor);
        let mut route = route::gentlest(&start, Goal::Solution, &mut finder)?;
        if self.shortest {
            route = route::shortest(&start, route, &mut finder)?;
        }
        Ok(Deduction::each(&route::with_singles(&start, &route, Goal::Solution), start))
    }
}
