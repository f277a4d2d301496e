//! Solutions for people: which steps to show, and what to draw for them.

mod finder;
mod repertoire;
mod route;
#[cfg(test)]
mod tests;

use super::grid::Cell;
use super::marks::Marks;
use super::solve::Position;
use super::step::Step;
use crate::deduction::{Deduction, Goal, Picture};
use crate::monitor::{Cancelled, Monitor};
use crate::scales::Technique;
use finder::StepFinder;

/// The gentlest steps to the goal, or else the fewest. Beyond singles it takes all techniques, or `only` those.
pub(crate) fn explain(
    position: &Position,
    goal: Goal,
    only: Option<&[Technique]>,
    shortest: bool,
    monitor: Monitor<'_>,
) -> Result<Vec<Deduction>, Cancelled> {
    let (mut marks, mut finder) =
        (position.marks(), StepFinder::new(position.solution(), only, monitor));
    let mut route = route::gentlest(&marks, goal, &mut finder)?;
    if shortest {
        route = route::shortest(&marks, route, &mut finder)?;
    }
    let steps = route::with_singles(&marks, &route, goal);
    let take = |step: &Step| {
        let deduction = deduction(step, &marks);
        marks.apply(step);
        deduction
    };
    Ok(steps.iter().map(take).collect())
}

fn deduction(step: &Step, marks: &Marks) -> Deduction {
    let (proof, highlight) = (&step.proof, step.proof.highlight(marks));
    let pattern = highlight.pattern & *marks.candidates();
    let contents =
        |cell: Cell| (marks.grid().values()[cell.index()], marks.digits(cell).bits().into());
    let picture = Picture {
        houses: highlight.houses.iter().map(|house| house.to_string()).collect(),
        cells: pattern.cells().iter().map(Into::into).collect(),
        pattern: (pattern - step.eliminate)
            .in_reading_order()
            .into_iter()
            .map(Into::into)
            .collect(),
        links: highlight.branches,
        ..Picture::of(9, Cell::all().map(contents))
    };
    let (why, lines) = (proof.why(step, marks), proof.lines(step, marks));
    let eureka = proof.eureka(step);
    Deduction { eureka, ..Deduction::new(step.technique, step.effect(), why, lines, picture) }
}
