//! Solutions and hints for people.

mod hint;

pub use hint::{Advice, Hint, Mistake, hint};

use crate::classic;
use crate::deduction::{Deduction, Goal};
use crate::monitor::{Cancelled, Monitor};
use crate::scales::Technique;
use crate::solve::{Position, Puzzle, to_the_end};

/// Finds a solution that a person can follow.
///
/// Unless a puzzle is classic, its steps beyond level expert are trials and then guesses.
///
/// ```
/// use ninefold::{Explainer, Puzzle};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// for step in Explainer::new().explain(&Puzzle::new(grid.parse()?)?) {
///     println!("{}: {}", step.technique, step.text);
/// }
/// assert_eq!(Explainer::new().explain(&".1....2..3....3.".parse()?).len(), 12);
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

    /// Looks for few steps beyond singles rather than for gentle ones, if the puzzle is classic.
    pub fn shortest(self, shortest: bool) -> Explainer {
        Explainer { shortest, ..self }
    }

    /// Uses only singles and these. Where they run out, a step is a [`Technique::Guess`].
    pub fn techniques(self, techniques: impl IntoIterator<Item = Technique>) -> Explainer {
        Explainer { techniques: Some(techniques.into_iter().collect()), ..self }
    }

    /// The steps from the givens to the solution. They may change between releases.
    pub fn explain(&self, puzzle: &Puzzle) -> Vec<Deduction> {
        to_the_end(|monitor| self.explain_with(puzzle, monitor))
    }

    /// The steps from a position to its solution. It takes a monitor, since the hardest puzzles take seconds.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn explain_with(
        &self,
        position: impl Into<Position>,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
        self.steps(&position.into(), Goal::Solution, monitor)
    }

    fn steps(
        &self,
        position: &Position,
        goal: Goal,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
        let (only, solution) = (self.techniques.as_deref(), position.solution());
        match position.classic() {
            Some(position) => classic::explain(&position, goal, only, self.shortest, monitor),
            None => crate::general::explain(
                &solution.constraints(),
                position.start(),
                solution.values(),
                goal,
                only,
                monitor,
            ),
        }
    }
}
