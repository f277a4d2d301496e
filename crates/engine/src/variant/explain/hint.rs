//! Help for someone who is stuck, at any size and under any rules.

use std::collections::BTreeSet;

use super::route::{Goal, Router};
use super::{Picture, deductions, picture};
use crate::explain::{self, Mistake};
use crate::grid::PencilMarks;
use crate::monitor::{Cancelled, Monitor};
use crate::variant::any_puzzle::Form;
use crate::variant::cell::symbol;
use crate::variant::layout::Layout;
use crate::variant::position::Position;
use crate::variant::sets::Digits;
use crate::variant::step::Proof;
use crate::variant::{AnyGrid, AnyPuzzle, Candidate, Cell, Grid, Puzzle};

/// The easiest way to the next digit.
pub type Hint = crate::Hint<Candidate, Picture>;

/// What to tell a player.
pub type Advice = crate::Advice<Cell, Hint>;

impl AnyPuzzle {
    /// Finds a player's mistakes, or else the easiest way to the next digit. The `entries` may come with
    /// or without the givens, and their own rules play no part. Those of another size count as none.
    /// With the player's `marks`, a cell that has one is an entry, and the others' count as they are.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn hint(
        &self,
        entries: &AnyGrid,
        marks: Option<&PencilMarks>,
        monitor: Monitor<'_>,
    ) -> Result<Advice, Cancelled> {
        let crate::Position { puzzle, struck } = match &self.0 {
            Form::Classic(puzzle) => puzzle.into(),
            Form::Marked(position) => **position,
            Form::Variant(puzzle) => {
                let entries = entries.to_variant();
                let entries =
                    if entries.size() == puzzle.givens.size() { &entries } else { &puzzle.givens };
                return advise(puzzle, entries, &BTreeSet::new(), monitor);
            }
        };
        let (digits, more) = match marks {
            Some(marks) => (marks.singles(), crate::Grid::EMPTY.candidates() - marks.0),
            None => (
                entries.values().try_into().map_or(crate::Grid::EMPTY, crate::Grid::from_values),
                Default::default(),
            ),
        };
        explain::advise(&puzzle, &digits, struck | more, monitor).map(Advice::from)
    }
}

/// A hint for a player who has also `struck` some candidates.
#[doc(hidden)]
pub fn advise(
    puzzle: &Puzzle,
    entries: &Grid,
    struck: &BTreeSet<Candidate>,
    monitor: Monitor<'_>,
) -> Result<Advice, Cancelled> {
    let mistakes = mistakes(puzzle, entries, struck);
    if !mistakes.is_empty() {
        return Ok(Advice::Mistakes(mistakes));
    }
    let known = with_givens(puzzle, entries);
    if let Some((puzzle, known)) = puzzle.classic().zip(known.classic()) {
        let is_struck = |&candidate: &crate::Candidate| struck.contains(&candidate.into());
        let struck = crate::Candidate::all().filter(is_struck).collect();
        return Ok(explain::advise(&puzzle, &known, struck, monitor)?.into());
    }
    let (layout, solution) = (Layout::of(&known), &puzzle.solution.values);
    let mut start = Position::new(&layout, &known.values);
    for Candidate { cell, digit } in struck {
        start.remove(cell.index(layout.size), Digits::only(*digit));
    }
    let steps =
        Router { goal: Goal::OnePlacement, solution, allowed: None, monitor }.steps(&start)?;
    let Some(first) = steps.first() else { return Ok(Advice::Solved) };
    let digit = match first.proof {
        Proof::Places { digit, .. }
        | Proof::Fish { digit, .. }
        | Proof::CageDigit { digit, .. } => Some(symbol(digit)),
        _ => None,
    };
    let (area, cells) = picture::area(first, &start);
    Ok(Advice::Hint(Hint::new(deductions(&steps, start), &area, layout.names(cells), digit)))
}

/// The wrong entries, and then the empty cells whose true candidate is struck.
#[doc(hidden)]
pub fn mistakes(
    puzzle: &Puzzle,
    entries: &Grid,
    struck: &BTreeSet<Candidate>,
) -> Vec<Mistake<Cell>> {
    let (known, solution) = (with_givens(puzzle, entries), &puzzle.solution);
    let wrong_entry = |cell: Cell| {
        let digit = entries.get(cell).filter(|&digit| solution.get(cell) != Some(digit))?;
        let rightly_holds_it =
            |&peer: &Cell| [known.get(peer), solution.get(peer)] == [Some(digit); 2];
        let peer = known.peers(cell).into_iter().find(rightly_holds_it);
        Some(Mistake::entry(cell, symbol(digit), puzzle.givens.get(cell).map(symbol), peer))
    };
    let is_needed = |Candidate { cell, digit }: &&Candidate| {
        known.get(*cell).is_none() && solution.get(*cell) == Some(*digit)
    };
    let cells = (0..known.values.len()).map(|cell| Cell::at(cell, known.size()));
    let lost_marks = struck.iter().filter(is_needed).map(|lost| Mistake::lost_mark(lost.cell));
    cells.filter_map(wrong_entry).chain(lost_marks).collect()
}

fn with_givens(puzzle: &Puzzle, entries: &Grid) -> Grid {
    let both = puzzle.givens.values.iter().zip(&entries.values);
    let values = both.map(|(&given, &entry)| if given == 0 { entry } else { given });
    puzzle.givens.holding(&values.collect::<Vec<u8>>())
}
