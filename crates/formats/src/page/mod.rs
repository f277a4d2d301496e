//! An explanation to step through, as data and as one page of HTML. The scripts beside this file draw
//! it, in that page and in the browser app.

pub mod site;
mod template;

use std::collections::{BTreeMap, BTreeSet};

use engine::words::{Language, Message};
use engine::{Deduction, Grid, Named};
use serde::Serialize;

use crate::write::{Board, escape_markup};
use template::{Template, words_of};

/// A page holds them in its import map. Each imports only those before it.
const MODULES: [(&str, &str); 3] = [
    ("#page/board.js", include_str!("board.js")),
    ("#page/step.js", include_str!("step.js")),
    ("#page/walkthrough.js", include_str!("walkthrough.js")),
];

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
    /// A hint keeps it to itself.
    solution: Option<String>,
    steps: Vec<Deduction>,
    singles: BTreeSet<&'static str>,
    #[serde(skip)]
    language: Language,
}

#[derive(Serialize)]
struct Data<'a> {
    #[serde(flatten)]
    walkthrough: &'a Walkthrough,
    words: BTreeMap<String, String>,
}

impl Walkthrough {
    /// The steps lead from the givens to the solution.
    pub fn new(givens: &Grid, solution: &Grid, steps: Vec<Deduction>) -> Walkthrough {
        Walkthrough { solution: Some(solution.cells()), ..Walkthrough::of_hint(givens, steps) }
    }

    /// The steps of a hint, after which the page shows no solution.
    pub fn of_hint(givens: &Grid, steps: Vec<Deduction>) -> Walkthrough {
        let techniques = steps.iter().map(|step| step.technique);
        let singles = techniques.filter(|used| used.is_single()).map(Named::name).collect();
        Walkthrough {
            board: Board::new(givens),
            solution: None,
            singles,
            steps,
            language: Language::default(),
        }
    }

    /// The language of the page around the steps. The default is English.
    pub fn language(self, language: Language) -> Walkthrough {
        Walkthrough { language, ..self }
    }

    /// The messages that the scripts ask for, with their arguments left open, like `{count}`.
    fn words(&self) -> BTreeMap<String, String> {
        let slugs = BTreeSet::from_iter(self.steps.iter().map(|step| step.technique.slug()));
        let about = slugs
            .iter()
            .flat_map(|slug| ["name", "meaning"].map(|what| format!("{what}-of-{slug}")));
        words_of(&MODULES, about, self.language)
    }

    /// A page of HTML that needs no other file. It reads back as the puzzle. An empty title stands for
    /// the usual one.
    pub fn page(&self, title: &str) -> String {
        let usual = self.language.tell(Message::new("page-title"));
        let title = if title.is_empty() { &usual } else { title };
        self.fill(include_str!("page.html"), include_str!("walkthrough.css"), &MODULES)
            .replace("/*TITLE*/", &escape_markup(title))
    }

    /// A page with nothing but the board at the first step, for a frame in another page.
    pub fn board_page(&self) -> String {
        self.fill(include_str!("board.html"), "", &MODULES[..2])
    }

    fn fill(&self, page: &str, style: &str, modules: &[(&str, &str)]) -> String {
        let (data, language) = (Data { walkthrough: self, words: self.words() }, self.language);
        Template { page, style, modules, language }.filled(&data)
    }
}
