//! Explanations and hints. Steps go both ways as JSON.

use ninefold::play::Game;
use ninefold::read::Record;
use ninefold::{
    Cancelled, Candidate, Explainer, Language, Monitor, Position, Reach, Technique, Walkthrough,
};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::failure::{Failure, OUT_OF_TIME, guarded};
use crate::given::Given;
use crate::options::{self, Time};
use crate::puzzle::Puzzle;
use crate::read_options::ReadOptions;
use crate::task::{Work, run};

#[derive(Deserialize)]
struct Explaining {
    #[serde(default)]
    shortest: bool,
    techniques: Option<Vec<String>>,
    #[serde(default)]
    language: Language,
    #[serde(default)]
    reach: Reach,
    max_time: Option<Time>,
}

impl Explaining {
    fn explainer(&self) -> Result<Explainer, Failure> {
        let explainer =
            Explainer::new().shortest(self.shortest).language(self.language).reach(self.reach);
        let Some(names) = &self.techniques else { return Ok(explainer) };
        let sets: Result<Vec<_>, _> = names.iter().map(|name| Technique::set_named(name)).collect();
        Ok(explainer.techniques(sets.map_err(|why| format!("techniques: {why}"))?.concat()))
    }

    /// Proves the puzzle and hands it to `then`, all within the time.
    fn on<T, U>(
        &self,
        puzzle: &Puzzle,
        work: &Work<'_, U>,
        then: impl FnOnce(&Position, Monitor<'_>) -> Result<T, Cancelled>,
    ) -> Result<T, Failure> {
        work.monitor.within(options::limit(self.max_time), |monitor| {
            let proper = puzzle.record.prove(monitor).or(Err(OUT_OF_TIME))??;
            Ok(then(&proper, monitor).or(Err(OUT_OF_TIME))?)
        })
    }
}

fn entries_for<U>(puzzle: &Puzzle, given: Given, work: &Work<'_, U>) -> Result<Record, Failure> {
    let (shape, size) = (puzzle.record.grid.shape(), puzzle.record.grid.shape().side());
    let options = ReadOptions { size: Some(size), keeps_marks: true, ..ReadOptions::default() };
    let entries = given.puzzle(&options, work).map_err(|why| format!("entries: {why}"))?.record;
    if entries.grid.shape() != shape {
        return Err(format!("entries: the puzzle is {size}x{size}, and they are not").into());
    }
    Ok(entries)
}

/// The solution and the steps.
#[pyfunction]
pub fn explain(
    py: Python<'_>,
    puzzle: &Puzzle,
    entries: Option<&Bound<'_, PyAny>>,
    options: &str,
) -> PyResult<(Puzzle, String)> {
    let (options, puzzle) = (options::parse::<Explaining>(options)?, puzzle.clone());
    let given = entries.map(Given::of).transpose()?;
    run(py, None, move |work| {
        let explainer = options.explainer()?;
        let entries = given.map(|given| entries_for(&puzzle, given, work)).transpose()?;
        let explained = options.on(&puzzle, work, |proper, monitor| {
            let start =
                entries.map_or(Ok(proper.clone()), |own| explainer.resume(proper, &own.entries()));
            Ok(match start {
                Ok(start) => {
                    Ok((proper.solution().clone(), explainer.explain_with(start, monitor)?))
                }
                Err(mistakes) => Err(Vec::from_iter(mistakes.into_iter().map(|own| own.text))),
            })
        })?;
        let (solution, steps) =
            explained.map_err(|texts| format!("entries: {}", texts.join(" ")))?;
        Ok((solution.into(), serde_json::to_string(&steps)?))
    })
}

/// The library's advice.
#[pyfunction]
pub fn hint(puzzle: &Puzzle, entries: &Bound<'_, PyAny>, options: &str) -> PyResult<String> {
    let (options, puzzle) = (options::parse::<Explaining>(options)?, puzzle.clone());
    let given = Given::of(entries)?;
    run(entries.py(), None, move |work| {
        let (explainer, entries) =
            (options.explainer()?, entries_for(&puzzle, given, work)?.entries());
        let advice =
            options.on(&puzzle, work, |proper, monitor| explainer.hint(proper, &entries, monitor));
        Ok(serde_json::to_string(&advice?)?)
    })
}

/// A lesson with the pencil marks of the position where its technique is needed.
#[pyfunction]
pub fn open_lesson(py: Python<'_>, lesson: &Puzzle, technique: &str) -> PyResult<Puzzle> {
    let (mut lesson, technique) = (lesson.clone(), technique.to_string());
    run(py, None, move |work| {
        let (technique, monitor) = (Technique::lesson_named(&technique)?, work.monitor);
        let game = Game::practising(technique, lesson.record.prove_givens(monitor)??, "", monitor)?;
        let filled =
            game.grid().iter().filter_map(|(cell, digit)| Some(Candidate { cell, digit: digit? }));
        lesson.record.marks = Some(Box::new(filled.chain(game.marks()).collect()));
        Ok(lesson)
    })
}

/// Without a solution it is the page of a hint.
#[pyfunction]
pub fn walkthrough(
    puzzle: &Puzzle,
    solution: Option<&Puzzle>,
    steps: &str,
    title: Option<&str>,
    language: &str,
) -> PyResult<String> {
    Ok(guarded(|| {
        let (givens, steps) = (&puzzle.record.grid, serde_json::from_str(steps)?);
        let walkthrough = match solution {
            Some(solution) => Walkthrough::new(givens, &solution.record.grid, steps),
            None => Walkthrough::of_hint(givens, steps),
        };
        Ok(walkthrough.language(language.parse()?).page(title.unwrap_or_default()))
    })?)
}

#[pyfunction]
pub fn board_page(puzzle: &Puzzle, steps: &str) -> PyResult<String> {
    let page =
        || Ok(Walkthrough::of_hint(&puzzle.record.grid, serde_json::from_str(steps)?).board_page());
    Ok(guarded(page)?)
}
