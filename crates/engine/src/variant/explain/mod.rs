//! Steps in words and pictures.

mod classic;
mod hint;
mod picture;
mod route;
mod words;

pub use hint::advise;
pub use hint::mistakes;
pub use hint::{Advice, Hint};
pub use picture::Picture;

use super::any_puzzle::Form;
use super::layout::Layout;
use super::position::Position;
use super::step::Step;
use super::{AnyPuzzle, Candidate, Puzzle};
use crate::explain::Explainer;
use crate::monitor::{Cancelled, Monitor};
use route::{Goal, Router};

/// One step. It has the serde form of a classic one, with a digit of `grid` and `marks` as one symbol.
pub type Deduction = crate::Deduction<Candidate, Picture>;

impl Explainer {
    /// The steps of a puzzle of any size and rules. Unless it is classic, those beyond level expert are
    /// trials and then guesses, and they are always the gentlest, less those that are not needed.
    ///
    /// ```
    /// use ninefold::{Explainer, Monitor, variant};
    ///
    /// let puzzle: variant::Puzzle = ".1....2..3....3.".parse()?;
    /// let steps = Explainer::new().explain_variant(&puzzle, Monitor::NONE)?;
    /// assert_eq!(steps.len(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain_variant(
        &self,
        puzzle: &Puzzle,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
        if let Some(classic) = puzzle.classic() {
            return self.explain_any(&classic.into(), monitor);
        }
        let layout = Layout::of(&puzzle.givens);
        let start = Position::new(&layout, &puzzle.givens.values);
        let router = Router {
            goal: Goal::Solution,
            solution: &puzzle.solution.values,
            allowed: self.techniques.as_deref(),
            monitor,
        };
        Ok(deductions(&router.steps(&start)?, start))
    }

    /// The steps to the solution of a puzzle of any kind, from the pencil marks where the puzzle has some.
    pub fn explain_any(
        &self,
        puzzle: &AnyPuzzle,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
        let steps = match &puzzle.0 {
            Form::Classic(puzzle) => self.explain_with(puzzle, monitor),
            Form::Marked(position) => self.explain_with(**position, monitor),
            Form::Variant(puzzle) => return self.explain_variant(puzzle, monitor),
        };
        Ok(steps?.into_iter().map(Into::into).collect())
    }
}

fn deductions(steps: &[Step], mut position: Position<'_>) -> Vec<Deduction> {
    let layout = position.layout;
    let candidate = |(cell, digit): (usize, u8)| Candidate { cell: layout.cell(cell), digit };
    let take = |step: &Step| {
        let trial = route::trial(step, &position);
        let lines = picture::lines(&trial, layout);
        let removed = step
            .eliminate
            .iter()
            .flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit)));
        let deduction = Deduction {
            technique: step.technique,
            text: words::why(step, &position),
            place: step.place.map(candidate),
            eliminate: removed.map(candidate).collect(),
            details: words::trial(&trial, position),
            eureka: Vec::new(),
            effect: words::effect(step, layout),
            picture: Picture::new(step, &lines, &position),
            lines,
        };
        position.apply(step);
        deduction
    };
    steps.iter().map(take).collect()
}
