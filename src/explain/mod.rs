//! Solutions for people: which steps to show, and their words and pictures.

mod chain_words;
mod finder;
mod hint;
mod names;
pub(crate) mod page;
mod picture;
mod route;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use finder::techniques_named;
pub(crate) use hint::{Hint, Mistake, hint, mistakes};
pub(crate) use picture::Picture;
pub(crate) use words::effect;

use crate::grid::Candidate;
use crate::logic::{Marks, Step, Technique};
use crate::solve::Puzzle;
use finder::StepFinder;
use route::Goal;

/// One step of an explanation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Deduction {
    /// How it is made.
    pub technique: Technique,
    /// Why it holds, in English. The wording may change between releases.
    pub text: String,
    /// A chain, link by link. Lines of a nested proof are indented.
    pub details: Vec<String>,
    /// A chain in Eureka notation, one line for each branch.
    pub eureka: Vec<String>,
    /// The digit that it places, if any.
    pub place: Option<Candidate>,
    /// The candidates that it removes, apart from those that a placement does.
    pub eliminate: Vec<Candidate>,
    pub(crate) picture: Picture,
}

impl Deduction {
    pub(crate) fn new(step: &Step, before: &Marks) -> Deduction {
        let (details, eureka) = chain_words::spell_out(step, before);
        let mut eliminate: Vec<Candidate> = step.eliminate.iter().collect();
        eliminate.sort_unstable();
        Deduction {
            technique: step.technique,
            text: words::why(step, before),
            details,
            eureka,
            place: step.place,
            eliminate,
            picture: Picture::new(step, before),
        }
    }

    /// Takes the steps in turn from `marks`.
    fn each(steps: &[Step], mut marks: Marks) -> Vec<Deduction> {
        let take = |step: &Step| {
            let deduction = Deduction::new(step, &marks);
            marks.apply(step);
            deduction
        };
        steps.iter().map(take).collect()
    }
}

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
    techniques: Option<Vec<Technique>>,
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
        let (start, mut finder) =
            (Marks::new(puzzle.givens()), StepFinder::new(puzzle, self.techniques.as_deref()));
        let mut route = route::gentlest(&start, Goal::Solution, &mut finder);
        if self.shortest {
            route = route::shortest(&start, route, &mut finder);
        }
        Deduction::each(&route::with_singles(&start, &route, Goal::Solution), start)
    }
}
