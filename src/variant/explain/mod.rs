//! Steps in words and pictures, and hints.

mod picture;
mod route;
mod words;

pub use picture::Picture;

use super::cell::symbol;
use super::layout::Layout;
use super::position::Position;
use super::step::{Proof, Step};
use super::{Candidate, Cell, Grid, Puzzle};
use crate::explain::{Explainer, Hint, Mistake};
use crate::monitor::{Cancelled, Monitor};
use route::{Goal, Router};

/// One step. It has the serde form of a classic one, with a digit of `grid` and `marks` as one symbol.
pub type Deduction = crate::Deduction<Candidate, Picture>;

/// What to tell a player.
pub type Advice = crate::Advice<Cell, Hint<Candidate, Picture>>;

impl Explainer {
    /// The steps of a puzzle of another size or with other rules. Beyond level expert they are trials,
    /// and then guesses. They are always the gentlest, less those that are not needed.
    ///
    /// ```
    /// use ninefold::{Explainer, Monitor, variant};
    ///
    /// let puzzle: variant::Puzzle = ".1....2..3....3.".parse()?;
    /// let steps = Explainer::new().explain_variant(&puzzle, Monitor::NONE)?;
    /// assert_eq!(steps.len(), 12);
    /// assert!(variant::walkthrough("Four", &puzzle, &steps).contains("<h1>Four</h1>"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain_variant(
        &self,
        puzzle: &Puzzle,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Deduction>, Cancelled> {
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
}

/// A page of HTML that steps through an explanation on the board, and needs no other file.
pub fn walkthrough(title: &str, puzzle: &Puzzle, steps: &[Deduction]) -> String {
    crate::explain::page(title, puzzle, steps)
}

/// Finds a player's mistakes, or else the easiest way to the next digit. The `entries` may come with
/// or without the givens, and their own rules play no part. Those of another size count as none.
pub fn hint(puzzle: &Puzzle, entries: &Grid, monitor: Monitor<'_>) -> Result<Advice, Cancelled> {
    let (layout, givens, solution) =
        (Layout::of(&puzzle.givens), &puzzle.givens.values, &puzzle.solution.values);
    let entries = if entries.size() == layout.size { &entries.values } else { givens };
    let known: Vec<u8> = givens
        .iter()
        .zip(entries)
        .map(|(&given, &entry)| if given == 0 { entry } else { given })
        .collect();
    let mistake = |cell: usize| {
        let digit = entries[cell];
        let peer =
            layout.peers[cell].iter().find(|&peer| known[peer] == digit && solution[peer] == digit);
        let given = (givens[cell] != 0).then(|| symbol(givens[cell]));
        Mistake::entry(layout.cell(cell), symbol(digit), given, peer.map(|peer| layout.cell(peer)))
    };
    let mistakes: Vec<Mistake<Cell>> = layout
        .cells
        .iter()
        .filter(|&cell| ![0, solution[cell]].contains(&entries[cell]))
        .map(mistake)
        .collect();
    if !mistakes.is_empty() {
        return Ok(Advice::Mistakes(mistakes));
    }
    let start = Position::new(&layout, &known);
    let steps =
        Router { goal: Goal::OnePlacement, solution, allowed: None, monitor }.steps(&start)?;
    let Some(first) = steps.first() else { return Ok(Advice::Solved) };
    let digit = match first.proof {
        Proof::Places { digit, .. }
        | Proof::Fish { digit, .. }
        | Proof::CageDigit { digit, .. } => Some(symbol(digit)),
        _ => None,
    };
    Ok(Advice::Hint(Hint::new(deductions(&steps, start), &picture::area(first, &start), digit)))
}

fn deductions(steps: &[Step], mut position: Position<'_>) -> Vec<Deduction> {
    let layout = position.layout;
    let candidate = |(cell, digit): (usize, u8)| Candidate { cell: layout.cell(cell), digit };
    let take = |step: &Step| {
        let trial = route::trial(step, &position);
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
            picture: Picture::new(step, &trial, &position),
        };
        position.apply(step);
        deduction
    };
    steps.iter().map(take).collect()
}
