//! Solutions for people: which steps to show, and what to draw for them.

mod finder;
mod repertoire;
mod route;
#[cfg(test)]
mod tests;

use super::grid::{CandidateSet, Cell};
use super::lesson::basic_chain_lesson;
use super::marks::Marks;
use super::solve::Position;
use super::step::Step;
use crate::deduction::{Deduction, Goal, Picture, Reach, Request, without_repeats};
use crate::monitor::Cancelled;
use crate::scales::Technique;
use crate::words::Language;
use finder::StepFinder;
use route::RouteStep;

/// With its words, a longer proof would not fit on a screen.
const LINES_OF_A_HINT: usize = 14;

pub(crate) fn explain(
    position: &Position,
    request: Request<'_>,
) -> Result<Vec<Deduction>, Cancelled> {
    let Request { goal, only, language, monitor, .. } = request;
    let (mut marks, mut finder) =
        (position.marks(), StepFinder::new(position.solution(), only, monitor));
    let told = |step: &Step| deduction(step, &marks, language);
    let route = match goal {
        _ if marks.is_solved() => Vec::new(),
        Goal::Hint(Reach::Step) => {
            let step = route::single(&marks).map(Ok);
            let step = step.unwrap_or_else(|| finder.gentlest_within(LINES_OF_A_HINT, &marks))?;
            return Ok(vec![told(&step)]);
        }
        Goal::Hint(Reach::All) => {
            let steps = finder.every_step(&marks, only.is_some())?;
            return Ok(without_repeats(steps, |step| (step.technique, step.effect()))
                .iter()
                .map(told)
                .collect());
        }
        Goal::Hint(Reach::Digit) => route::gentlest(&marks, goal, &mut finder)?,
        Goal::Solution => whole_route(position, request, &mut finder)?,
    };
    let steps = route::with_singles(&marks, &route, goal);
    let take = |step: &Step| {
        let deduction = deduction(step, &marks, language);
        marks.apply(step);
        deduction
    };
    Ok(steps.iter().map(take).collect())
}

pub(crate) fn techniques_used(
    position: &Position,
    request: Request<'_>,
) -> Result<Vec<Technique>, Cancelled> {
    let mut finder = StepFinder::new(position.solution(), request.only, request.monitor);
    let route = whole_route(position, request, &mut finder)?;
    let steps = route::with_singles(&position.marks(), &route, request.goal);
    Ok(steps.iter().map(|step| step.technique).collect())
}

fn whole_route(
    position: &Position,
    Request { goal, only, shortest, monitor, .. }: Request<'_>,
    finder: &mut StepFinder<'_>,
) -> Result<Vec<RouteStep>, Cancelled> {
    let marks = position.marks();
    let route = route::gentlest(&marks, goal, finder)?;
    if shortest {
        return route::shortest(&marks, route, finder);
    }
    // Advanced patterns do the work of many a chain, but a lesson in that chain has to show it.
    let used = || route.iter().map(|planned| planned.step.technique);
    if only.is_none()
        && used().any(|own| own.is_advanced())
        && let Some(lesson) =
            basic_chain_lesson(marks).filter(|&own| used().all(|used| used != own))
    {
        let known = lesson.taught_with();
        return route::gentlest(
            &marks,
            goal,
            &mut StepFinder::new(position.solution(), Some(&known), monitor),
        );
    }
    Ok(route)
}

fn deduction(step: &Step, marks: &Marks, language: Language) -> Deduction {
    let (proof, highlight) = (&step.proof, step.proof.highlight(marks));
    let pattern = highlight.pattern & *marks.candidates();
    let present = |set: CandidateSet| {
        (set & *marks.candidates()).in_reading_order().into_iter().map(Into::into).collect()
    };
    let tie = |tie: Vec<_>| tie.into_iter().map(Into::into).collect();
    let contents =
        |cell: Cell| (marks.grid().values()[cell.index()], marks.digits(cell).bits().into());
    let picture = Picture {
        houses: highlight.houses.iter().map(|house| house.to_string()).collect(),
        cells: pattern.cells().iter().map(Into::into).collect(),
        pattern: present(pattern - step.eliminate),
        sets: highlight.sets.into_iter().map(present).collect(),
        ties: highlight.ties.into_iter().map(tie).collect(),
        links: highlight.branches,
        ..Picture::of(9, Cell::all().map(contents))
    };
    let (why, lines) = (proof.why(step, marks), proof.lines(step, marks));
    let eureka = proof.eureka(step);
    Deduction {
        eureka,
        ..Deduction::new(step.technique, step.effect(), why, lines, picture, language)
    }
}
