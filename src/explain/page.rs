//! An explanation as one page of HTML. The page's script draws the board from the steps.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Deduction;
use crate::solve::Position;
use crate::variant::Puzzle;
use crate::write::escape_markup;

/// A page of HTML that steps through an explanation on the board, and needs no other file.
///
/// ```
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let puzzle: ninefold::Puzzle = puzzle.parse()?;
/// let page = ninefold::walkthrough("Tea & cake", &puzzle, &ninefold::Explainer::new().explain(&puzzle));
/// assert!(page.contains("<h1>Tea &amp; cake</h1>"));
/// # Ok::<(), ninefold::ParsePuzzleError>(())
/// ```
pub fn walkthrough(title: &str, position: impl Into<Position>, steps: &[Deduction]) -> String {
    page(title, &position.into().puzzle.into(), steps)
}

pub(crate) fn page(title: &str, puzzle: &Puzzle, steps: &[impl Serialize]) -> String {
    let givens = puzzle.givens();
    let data = serde_json::json!({
        "givens": givens.cells(),
        "solution": puzzle.solution().cells(),
        // With this, and on a line of its own, the data reads back as the puzzle.
        "variant": givens.kind().variant(),
        "regions": givens.regions(),
        "cages": givens.cages(),
        "houses": givens.houses().into_iter().collect::<BTreeMap<_, _>>(),
        "steps": steps,
    });
    include_str!("page.html")
        .replace("/*STYLE*/", include_str!("page.css"))
        .replace("/*SCRIPT*/", include_str!("page.js"))
        // A `<` in the data could end its script, and a `*` pass for the title's place.
        .replace("/*DATA*/", &data.to_string().replace('<', "\\u003c").replace('*', "\\u002a"))
        .replace("/*TITLE*/", &escape_markup(title))
}
