//! An explanation to step through, as data and as one page of HTML. The scripts beside this file draw
//! it, in that page and in the browser app.

use std::collections::{BTreeMap, BTreeSet};

use engine::Named;
use engine::variant::{Deduction, Grid};
use serde::Serialize;

use crate::write::{Board, escape_markup};

/// A puzzle with its steps. Its serde form is all that is needed to draw them.
///
/// ```
/// use ninefold::{Explainer, Monitor, Walkthrough, variant::Puzzle};
///
/// let puzzle: Puzzle = ".1....2..3....3.".parse()?;
/// let steps = Explainer::new().explain_variant(&puzzle, Monitor::NONE)?;
/// let page = Walkthrough::new(puzzle.givens(), puzzle.solution(), steps).page("Tea & cake");
/// assert!(page.contains("<h1>Tea &amp; cake</h1>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Walkthrough {
    #[serde(flatten)]
    board: Board,
    solution: String,
    steps: Vec<Deduction>,
    /// Of the techniques that are used.
    meanings: BTreeMap<&'static str, &'static str>,
    singles: BTreeSet<&'static str>,
}

impl Walkthrough {
    /// The steps may be of either engine.
    pub fn new(
        givens: &Grid,
        solution: &Grid,
        steps: impl IntoIterator<Item: Into<Deduction>>,
    ) -> Walkthrough {
        let steps: Vec<Deduction> = steps.into_iter().map(Into::into).collect();
        let techniques = || steps.iter().map(|step| step.technique);
        Walkthrough {
            board: Board::new(givens),
            solution: solution.cells(),
            meanings: techniques().map(|used| (used.name(), used.meaning())).collect(),
            singles: techniques().filter(|used| used.is_single()).map(Named::name).collect(),
            steps,
        }
    }

    /// A page of HTML that needs no other file. It reads back as the puzzle.
    pub fn page(&self, title: &str) -> String {
        let (style, script) = (include_str!("walkthrough.css"), include_str!("walkthrough.js"));
        self.fill(include_str!("page.html"), style, script)
            .replace("/*TITLE*/", &escape_markup(title))
    }

    /// A page with nothing but the board at the first step, for a frame in another page.
    pub fn board_page(&self) -> String {
        self.fill(include_str!("board.html"), "", "")
    }

    fn fill(&self, page: &str, own_style: &str, own_script: &str) -> String {
        let styles = [include_str!("colours.css"), include_str!("board.css"), own_style];
        let modules = [include_str!("board.js"), include_str!("step.js"), own_script];
        // Joined into one module, they need not import each other.
        let lines = modules.iter().flat_map(|module| module.split_inclusive('\n'));
        let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
        let data = serde_json::to_string(self).expect("its keys are texts");
        page.replace("/*STYLE*/", &styles.concat())
            .replace("/*SCRIPT*/", &script)
            // A `<` in the data could end its script, and a `*` pass for the title's place.
            .replace("/*DATA*/", &data.replace('<', "\\u003c").replace('*', "\\u002a"))
    }
}
