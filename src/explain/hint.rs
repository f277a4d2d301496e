//! Help for someone who is stuck.

use super::finder::StepFinder;
use super::route::{self, Goal};
use super::{Deduction, names};
use crate::grid::{Candidate, Cell, DigitSet, Grid, HouseSet};
use crate::logic::Marks;
use crate::solve::Puzzle;

/// An entry that differs from the solution.
#[derive(Debug, PartialEq)]
pub(crate) struct Mistake {
    pub cell: Cell,
    pub text: String,
}

pub(crate) fn mistakes(puzzle: &Puzzle, entries: &Grid) -> Vec<Mistake> {
    let wrong =
        entries.givens().filter(|&(cell, digit)| puzzle.solution().get(cell) != Some(digit));
    let mistake = |(cell, digit)| {
        let is_right_rival = |peer: &Cell| {
            puzzle.solution().get(*peer) == Some(digit)
                && puzzle.givens().get(*peer).or(entries.get(*peer)) == Some(digit)
        };
        let reason =
            match (puzzle.givens().get(cell), Cell::peers(cell).iter().find(is_right_rival)) {
                (Some(given), _) => format!("the puzzle gives {given} there"),
                (_, Some(peer)) => format!("it sees the {digit} in {peer}"),
                _ => "the puzzle cannot be finished with it".into(),
            };
        Mistake { cell, text: format!("{cell} is not {digit}: {reason}.") }
    };
    wrong.map(mistake).collect()
}

/// The easiest way to the next placement. The last step makes it.
pub(crate) struct Hint(pub Vec<Deduction>);

/// `marks` must still hold the solution. There is no hint for a full grid.
pub(crate) fn hint(puzzle: &Puzzle, marks: &Marks) -> Option<Hint> {
    let route = route::gentlest(marks, Goal::OnePlacement, &mut StepFinder::new(puzzle, None));
    let steps = route::with_singles(marks, &route, Goal::OnePlacement);
    (!steps.is_empty()).then(|| Hint(Deduction::each(&steps, *marks)))
}

impl Hint {
    /// The houses of the first step, or else the boxes of its cells.
    pub fn area(&self) -> HouseSet {
        let picture = &self.0[0].picture;
        match picture.houses {
            HouseSet::EMPTY => picture.cells.iter().map(|cell| cell.houses()[0]).collect(),
            houses => houses,
        }
    }

    pub fn where_to_look(&self) -> String {
        let first = &self.0[0];
        let digits: DigitSet =
            first.picture.key.iter().map(|Candidate { digit, .. }| digit).collect();
        let area =
            if self.area().len() > 4 { "the whole grid".into() } else { names::all(self.area()) };
        // For a single, the digit would give it all away.
        match digits.single() {
            Some(digit) if first.place.is_none() => format!("Look at the {digit}s in {area}."),
            _ => format!("Look at {area}."),
        }
    }

    pub fn which_technique(&self) -> String {
        let techniques: Vec<&str> = self.0.iter().map(|step| step.technique.name()).collect();
        format!("Use: {}.", techniques.join(", then "))
    }
}
