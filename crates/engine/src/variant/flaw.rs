//! Why a grid is no proper puzzle, and which cells are at fault.

use std::sync::LazyLock;

use super::bounded::{BoundedSearch, Order};
use super::cell::symbol;
use super::layout::Layout;
use super::position::Position;
use super::sets::Cells;
use super::{Cell, Grid, Kind, Rule, totals};
use crate::solve::{Verdict, reasons};

/// For each question on the side. A reason goes without what takes longer.
const GUESSES: usize = 1000;

/// Why a grid is no proper puzzle. It displays as a sentence that names the cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
#[non_exhaustive]
pub struct Flaw {
    /// What the grid is instead.
    pub verdict: Verdict,
    /// The cells to mark on a board, in reading order.
    pub cells: Vec<Cell>,
    reason: String,
}

fn count(layout: &Layout, values: &[u8], wanted: usize) -> Option<usize> {
    BoundedSearch::run(Position::new(layout, values), wanted, GUESSES, Order::Least).count()
}

/// The rule under which a classic grid has exactly one solution, if there is one.
pub(crate) fn rule_that_settles(values: &[u8; 81]) -> Option<Rule> {
    static LAYOUTS: LazyLock<[(Rule, Layout); 2]> = LazyLock::new(|| {
        let boxes: Vec<u8> = Kind::CLASSIC.boxes().collect();
        [Rule::X, Rule::Windoku]
            .map(|rule| (rule, Layout::new(Kind::CLASSIC.with(rule).expect("it is 9x9"), &boxes)))
    });
    LAYOUTS.iter().find(|(_, layout)| count(layout, values, 2) == Some(1)).map(|&(rule, _)| rule)
}

impl Grid {
    #[doc(hidden)]
    pub fn has_clashes(&self) -> bool {
        Position::new(&Layout::of(self), &self.values).is_broken
    }

    /// The cells whose digits break a rule as they stand, in reading order.
    pub fn clashing_cells(&self) -> Vec<Cell> {
        let layout = Layout::of(self);
        layout.names(clashes(self, &layout).into_iter().map(|(cells, _)| cells).collect())
    }
}

impl From<crate::Flaw> for Flaw {
    fn from(flaw: crate::Flaw) -> Flaw {
        let verdict = match flaw {
            crate::Flaw::SeveralSolutions(_) | crate::Flaw::NeedsRule(..) => Verdict::Multiple,
            crate::Flaw::Clashes(_) => Verdict::Invalid,
            _ => Verdict::Unsolvable,
        };
        let cells = flaw.cells().into_iter().map(Into::into).collect();
        Flaw { verdict, cells, reason: flaw.to_string() }
    }
}

impl Flaw {
    /// For givens that pencil marks would make a proper puzzle.
    #[doc(hidden)]
    pub fn needing_marks(self) -> Flaw {
        let reason =
            "it is a proper puzzle only with its pencil marks, and this takes givens alone";
        Flaw { reason: reason.into(), ..self }
    }

    pub(super) fn several_solutions(grid: &Grid, first: &Grid, second: &Grid) -> Flaw {
        let differences =
            (0..grid.values.len()).filter(|&cell| first.values[cell] != second.values[cell]);
        let cells: Vec<Cell> = differences.map(|cell| Cell::at(cell, grid.size())).collect();
        let settles = |&rule: &Rule| {
            !grid.kind.has(rule)
                && grid
                    .clone()
                    .with(rule)
                    .is_ok_and(|grid| count(&Layout::of(&grid), &grid.values, 2) == Some(1))
        };
        let reason = match [Rule::X, Rule::Windoku].into_iter().find(settles) {
            Some(rule) => reasons::needs_rule(rule),
            None => reasons::several_solutions(&cells),
        };
        Flaw { verdict: Verdict::Multiple, cells, reason }
    }

    pub(super) fn no_solution(grid: &Grid, layout: &Layout) -> Flaw {
        let (cells, clashes): (Vec<Cells>, Vec<String>) = clashes(grid, layout).into_iter().unzip();
        if !clashes.is_empty() {
            let cells = layout.names(cells.into_iter().collect());
            return Flaw { verdict: Verdict::Invalid, cells, reason: reasons::clashes(&clashes) };
        }
        if let Some(why) = totals::contradiction(layout) {
            return Flaw {
                verdict: Verdict::Unsolvable,
                cells: Vec::new(),
                reason: format!("there is no solution: {why}"),
            };
        }
        let is_suspect = |cell: usize| {
            let mut values = grid.values.clone();
            values[cell] = 0;
            Some((cell, count(layout, &values, 1)? == 1))
        };
        let givens = (0..grid.values.len()).filter(|&cell| grid.values[cell] != 0);
        let answers: Option<Vec<(usize, bool)>> = givens.map(is_suspect).collect();
        let cells = layout.names(
            answers
                .iter()
                .flatten()
                .filter(|(_, is_suspect)| *is_suspect)
                .map(|&(cell, _)| cell)
                .collect(),
        );
        let reason = match answers {
            Some(answers) if !answers.is_empty() => reasons::no_solution(&cells),
            _ => "there is no solution".into(),
        };
        Flaw { verdict: Verdict::Unsolvable, cells, reason }
    }
}

/// The givens that break a rule as they stand.
fn clashes(grid: &Grid, layout: &Layout) -> Vec<(Cells, String)> {
    let (position, mut clashes) = (Position::new(layout, &grid.values), Vec::new());
    let givens = layout.cells - position.open;
    for first in givens.iter() {
        let is_twin = |&cell: &usize| cell > first && grid.values[cell] == grid.values[first];
        for second in (layout.peers[first] & givens).iter().filter(is_twin) {
            let pair = Cells::from_iter([first, second]);
            // Lines are named before boxes.
            let mut houses = layout.houses[layout.size..].iter().chain(&layout.houses);
            let place = houses
                .find(|house| pair.is_within(house.cells))
                .map_or("one cage".into(), ToString::to_string);
            let (first, second, digit) =
                (layout.cell(first), layout.cell(second), symbol(grid.values[first]));
            clashes.push((pair, format!("{first} and {second} are both {digit} in {place}")));
        }
    }
    for (cage, named) in layout.cages.iter().zip(grid.cages.iter()) {
        let (left, is_full) =
            (position.left_of(cage.sum, cage.cells), cage.cells.is_within(givens));
        if left < 0 || is_full != (left == 0) {
            let (first, sum, so_far) = (named.cells[0], cage.sum, cage.sum - left);
            clashes.push((
                cage.cells & givens,
                format!("those in the cage of {sum} at {first} add up to {so_far}"),
            ));
        }
    }
    clashes
}
