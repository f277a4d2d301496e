//! An explanation to step through, as data and as one page of HTML. The scripts beside this file draw
//! it, in that page and in the browser app.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Deduction, Grid, Named};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;

use crate::write::{Board, escape_markup};

/// A page holds them in its import map. Each imports only those before it.
const MODULES: [(&str, &str); 3] = [
    ("#page/board.js", include_str!("board.js")),
    ("#page/step.js", include_str!("step.js")),
    ("#page/walkthrough.js", include_str!("walkthrough.js")),
];

/// What would end or change a `data:` address, or the script that it stands in.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'<');

/// A puzzle with its steps. Its serde form is all that is needed to draw them.
///
/// ```
/// use ninefold::{Explainer, Puzzle, Walkthrough};
///
/// let puzzle: Puzzle = ".1....2..3....3.".parse()?;
/// let steps = Explainer::new().explain(&puzzle);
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
    meanings: BTreeMap<&'static str, String>,
    singles: BTreeSet<&'static str>,
}

impl Walkthrough {
    /// The steps lead from the givens to the solution.
    pub fn new(givens: &Grid, solution: &Grid, steps: Vec<Deduction>) -> Walkthrough {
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
        self.fill(include_str!("page.html"), include_str!("walkthrough.css"), &MODULES)
            .replace("/*TITLE*/", &escape_markup(title))
    }

    /// A page with nothing but the board at the first step, for a frame in another page.
    pub fn board_page(&self) -> String {
        self.fill(include_str!("board.html"), "", &MODULES[..2])
    }

    fn fill(&self, page: &str, own_style: &str, modules: &[(&str, &str)]) -> String {
        let styles = [include_str!("colours.css"), include_str!("board.css"), own_style];
        let address = |code| {
            format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(code, ESCAPED))
        };
        let imports: BTreeMap<_, _> =
            modules.iter().map(|&(name, code)| (name, address(code))).collect();
        let data = serde_json::to_string(self).expect("its keys are texts");
        page.replace("/*STYLE*/", &styles.concat())
            .replace("/*MODULES*/", &serde_json::json!({ "imports": imports }).to_string())
            // A `<` in the data could end its script, and a `*` pass for the title's place.
            .replace("/*DATA*/", &data.replace('<', "\\u003c").replace('*', "\\u002a"))
    }
}
