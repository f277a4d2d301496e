//! An explanation as one page of HTML. The page's script draws the board from the data made here.

use serde_json::{Value, json};

use super::{Deduction, effect};
use crate::grid::{Candidate, Cell, Grid};
use crate::write::escape_markup;

fn indices(candidates: impl IntoIterator<Item = Candidate>) -> Vec<usize> {
    candidates.into_iter().map(Candidate::index).collect()
}

fn step_data(step: &Deduction) -> Value {
    let picture = &step.picture;
    let node = |(literal, from): &(crate::logic::Literal, Vec<Candidate>)| {
        json!([literal.candidate.index(), literal.on, indices(from.clone())])
    };
    json!({
        "technique": step.technique.name(),
        "single": step.technique.is_single(),
        "text": step.text,
        "details": step.details,
        "eureka": step.eureka,
        "effect": effect(step.place, step.eliminate.clone()),
        "grid": picture.marks.grid(),
        "marks": Cell::all().map(|cell| picture.marks.digits(cell).bits()).collect::<Vec<u16>>(),
        "area": picture.houses.cells().iter().map(Cell::index).collect::<Vec<usize>>(),
        "cells": picture.cells.iter().map(Cell::index).collect::<Vec<usize>>(),
        "key": indices(picture.key.iter()),
        "branches": picture.branches.iter().map(|branch| branch.iter().map(node).collect()).collect::<Vec<Vec<Value>>>(),
        "place": indices(step.place),
        "eliminate": indices(step.eliminate.clone()),
    })
}

pub(crate) fn page(title: &str, givens: &Grid, solution: &Grid, steps: &[Deduction]) -> String {
    // The data holds no text of the user's, and no `<` that could end its script.
    let data = json!({"givens": givens, "solution": solution, "steps": steps.iter().map(step_data).collect::<Vec<Value>>()});
    let page = include_str!("page.html")
        .replace("/*STYLE*/", include_str!("page.css"))
        .replace("/*SCRIPT*/", include_str!("page.js"))
        .replace("/*DATA*/", &data.to_string().replace('<', "\\u003c"));
    page.replace("/*TITLE*/", &escape_markup(title))
}
